package dev.fewest.host.internal.run;

import dev.fewest.api.Derivation;
import dev.fewest.api.Hosting;
import dev.fewest.api.Problem;
import dev.fewest.api.Solvability;
import java.util.function.UnaryOperator;

/** A problem made ready for one run: with its derived abilities, one heuristic, and only the shortcuts that are allowed. */
final class Preparation {
    final Problem problem;
    final HeuristicChoice heuristics;
    final Encoders encoders;

    private final SearchRun run;
    private final Problem derived;
    private volatile boolean mergedTwins;

    Preparation(RunContext context) {
        run = context.run;
        derived = Derivation.of(run.problem, context::checkpoint);
        heuristics = new HeuristicChoice(derived, context);
        encoders = new Encoders(derived, run.request, run.resources.plugins());
        // Refuse a wrong name even if the engine never asks for a codec.
        encoders.named();
        problem = Hosting.prepare(derived, more -> {
            derived.canonical().map(this::noted).ifPresent(more::canonical);
            return more.heuristics(heuristics.asList()).solvability(this::solvability);
        });
    }

    private UnaryOperator<int[]> noted(UnaryOperator<int[]> canonical) {
        return state -> {
            if (!mergedTwins) {
                mergedTwins = true;
                run.provenance.restsOn("the puzzle's canonical form");
            }
            return canonical.apply(state);
        };
    }

    private Solvability solvability(int[] state) {
        Solvability solvability = run.request.usesPuzzleProofs() ? derived.solvability(state) : Solvability.unknown();
        if (solvability.whyUnsolvable().isPresent()) {
            run.provenance.restsOn("the puzzle's proof of unsolvability");
        }
        return solvability;
    }
}
