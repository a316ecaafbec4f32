package dev.fewest.check.internal.engine;

import dev.fewest.api.Problem;
import dev.fewest.api.engine.SearchEngine;
import dev.fewest.api.limit.StopReason;
import dev.fewest.check.internal.CommandLines;
import dev.fewest.check.internal.Law;
import dev.fewest.check.internal.ReferenceEngine;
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
    public Finding run(Case known) {
        Result result = host.solve(known.problem(), request);
        if (Flaw.ranOutOfStack(result) && known.states() > STATES_THAT_FIT_ANY_STACK) {
            return new Finding(List.of(), false, "it ran out of stack", Optional.empty());
        }
        Optional<Flaw> flaw = Flaw.in(result, known.distance()).or(() -> endless(result, known));
        boolean byProof = isByProof(result);
        boolean answered = result.distance().isPresent() && !byProof;
        List<Law> tested = new ArrayList<>();
        if (answered && limitFlags.isEmpty()) {
            tested.addAll(List.of(Law.RUNS, Law.REPLAYS, Law.UNSOLVABLE, Law.ENDS));
            result.factor().ifPresent(factor -> tested.add(factor == 1 ? Law.OPTIMAL : Law.FACTOR));
        }
        if (result.lowerBound().isPresent()) {
            tested.add(Law.LOWER_BOUND);
        }
        return new Finding(tested, answered, byProof ? "" : result.reason(), flaw);
    }

    /** The host passes on the puzzle's proof without asking the engine. */
    private boolean isByProof(Result result) {
        Problem problem = result.problem();
        SearchEngine engine = request.engine().orElseThrow();
        return result.status() == Status.UNSOLVABLE
                && problem.solvability(problem.start()).whyUnsolvable().isPresent()
                && host.call(engine, engine::trustsPuzzleProofs);
    }

    private Optional<Flaw> endless(Result result, Case known) {
        StopReason stop = result.stopReason().orElse(StopReason.OTHER);
        if (!limitFlags.isEmpty() || known.states() > FEW_STATES) {
            return Optional.empty();
        }
        if (stop == StopReason.TIME) {
            return Optional.of(new Flaw(Law.ENDS, "it ran on until its time was up", true));
        }
        return stop == StopReason.EXPANSIONS
                ? Flaw.of(Law.ENDS, "it ran on for " + request.maxExpanded() + " expansions")
                : Optional.empty();
    }

    /** Where no limit is part of the fault, the command also shows the right answer. */
    @Override
    public String command(Problem problem, Law broken, CommandLines commands) {
        if (limitFlags.isEmpty() && broken != Law.ENDS && broken != Law.LOWER_BOUND) {
            List<String> flags = List.of("--engines", request.engineName() + "," + ReferenceEngine.NAME);
            return commands.line("crosscheck", problem, flags, request.options());
        }
        List<String> flags = new ArrayList<>(limitFlags);
        if (limitFlags.isEmpty()) {
            flags.addAll(List.of("--max-expanded", Long.toString(request.maxExpanded())));
        }
        flags.addAll(List.of("--engine", request.engineName()));
        return commands.line("solve", problem, flags, request.options());
    }
}
