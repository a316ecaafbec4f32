package dev.fewest.check.internal.engine;

import dev.fewest.api.Derivation;
import dev.fewest.api.Problem;
import dev.fewest.api.engine.SearchEngine;
import dev.fewest.api.limit.StopReason;
import dev.fewest.check.internal.CommandLines;
import dev.fewest.check.internal.Flaw;
import dev.fewest.check.internal.Law;
import dev.fewest.check.internal.ReferenceEngine;
import dev.fewest.check.internal.StateGraph;
import dev.fewest.host.Fewest;
import dev.fewest.host.Request;
import dev.fewest.host.Result;
import dev.fewest.host.Status;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Solves, within the request's limits and the host's memory. {@code limitFlags} spell any limit that is meant to bite. */
record SolveOracle(Fewest host, Request request, List<String> limitFlags) implements Oracle {
    /** So few states have too few paths for even an exhaustive depth-first search to reach the limits. */
    private static final int FEW_STATES = 5;

    private static final int STATES_THAT_FIT_ANY_STACK = 300;

    SolveOracle with(Request other) {
        return new SolveOracle(host, other, limitFlags);
    }

    @Override
    public Ruling run(KnownProblem known) {
        SearchEngine engine = request.engine().orElseThrow();
        // An engine that promises no factor may go on offering solutions until it is stopped, so it is stopped soon.
        boolean mayRunOn = promisesNothing(engine);
        long soon = Math.min(request.maxExpanded(), 500 + 20 * known.states());
        Result result = host.solve(known.problem(), mayRunOn ? request.withMaxExpanded(soon) : request);
        boolean excused = mayRunOn && (result.bestSolution().isPresent() || known.distance() == StateGraph.NO_PATH);
        if (mayRunOn && !excused && result.stopReason().equals(Optional.of(StopReason.EXPANSIONS))) {
            result = host.solve(known.problem(), request);
            excused = result.bestSolution().isPresent();
        }
        if (result.thrown().orElse(null) instanceof StackOverflowError && known.states() > STATES_THAT_FIT_ANY_STACK) {
            return new Ruling(List.of(), false, "it ran out of stack", Optional.empty());
        }
        boolean mustEnd = !excused && limitFlags.isEmpty();
        Optional<Flaw> endless = ranOn(result).filter(flaw -> mustEnd && known.states() <= FEW_STATES);
        boolean byProof = isByProof(result, engine);
        boolean answered =
                (result.distance().isPresent() || result.bestSolution().isPresent()) && !byProof;
        List<Law> tested = new ArrayList<>(result.lowerBound().isPresent() ? List.of(Law.LOWER_BOUND) : List.of());
        if (answered && limitFlags.isEmpty()) {
            tested.addAll(List.of(Law.RUNS, Law.REPLAYS, Law.UNSOLVABLE, Law.ENDS));
            result.factor().ifPresent(factor -> tested.add(factor == 1 ? Law.OPTIMAL : Law.FACTOR));
        }
        return new Ruling(
                tested,
                answered,
                byProof ? "" : result.reason(),
                Flaw.in(result, known.distance()).or(() -> endless));
    }

    /** The host passes on the puzzle's proof without asking the engine. */
    private boolean isByProof(Result result, SearchEngine engine) {
        return result.status() == Status.UNSOLVABLE
                && Derivation.of(result.problem())
                        .solvability(result.problem().start())
                        .whyUnsolvable()
                        .isPresent()
                && host.call(engine, engine::trustsPuzzleProofs);
    }

    private static Optional<Flaw> ranOn(Result result) {
        return result.stopReason()
                .filter(stop -> stop == StopReason.TIME || stop == StopReason.EXPANSIONS)
                .map(stop -> new Flaw(Law.ENDS, "it ran on until a limit stopped it", stop == StopReason.TIME));
    }

    private boolean promisesNothing(SearchEngine engine) {
        try {
            return Double.isInfinite(engine.factor(request.options()));
        } catch (RuntimeException reportedByTheSearch) {
            return false;
        }
    }

    /** Where no limit is part of the fault, the command also shows the right answer. */
    @Override
    public String command(Problem problem, Law broken, CommandLines commands) {
        if (limitFlags.isEmpty() && broken != Law.ENDS && broken != Law.LOWER_BOUND) {
            List<String> flags = List.of("--engines", request.engineName() + "," + ReferenceEngine.NAME);
            return commands.line("crosscheck", problem, flags, request.options());
        }
        List<String> flags = new ArrayList<>(
                limitFlags.isEmpty() ? List.of("--max-expanded", "" + request.maxExpanded()) : limitFlags);
        flags.addAll(List.of("--engine", request.engineName()));
        return commands.line("solve", problem, flags, request.options());
    }
}
