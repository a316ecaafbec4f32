package dev.fewest.check.internal.engine;

import dev.fewest.api.Problem;
import dev.fewest.check.internal.CommandLines;
import dev.fewest.check.internal.Law;
import dev.fewest.check.internal.ReferenceEngine;
import dev.fewest.check.internal.space.StateGraph;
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

    @Override
    public List<Law> laws() {
        return limitFlags.isEmpty()
                ? List.of(Law.RUNS, Law.REPLAYS, Law.UNSOLVABLE, Law.ENDS, Law.LOWER_BOUND)
                : List.of(Law.LOWER_BOUND);
    }

    @Override
    public Finding run(Problem problem, StateGraph space) {
        Result result = host.solve(problem, request);
        Optional<Flaw> flaw = Flaw.in(result, space.toGoal(0)).or(() -> endless(result, space));
        // The host passes on the puzzle's proof without asking the engine.
        boolean byProof = problem.solvability(problem.start()).whyUnsolvable().equals(Optional.of(result.reason()));
        return new Finding(result.distance().isPresent() && !byProof, byProof ? "" : result.reason(), flaw);
    }

    private Optional<Flaw> endless(Result result, StateGraph space) {
        boolean late = result.work().elapsed().compareTo(request.timeout().orElseThrow()) >= 0;
        boolean spent = result.work().expanded() > request.maxExpanded() / 2;
        if (result.status() != Status.LIMIT || !limitFlags.isEmpty() || space.size() > FEW_STATES || !(late || spent)) {
            return Optional.empty();
        }
        return Optional.of(
                new Flaw(Law.ENDS, "it ran on until " + result.reason().replaceFirst(";.*", ""), late));
    }

    @Override
    public String command(Problem problem, CommandLines commands) {
        List<String> flags = new ArrayList<>(limitFlags);
        if (limitFlags.isEmpty()) {
            flags.addAll(List.of("--max-expanded", Long.toString(request.maxExpanded())));
        }
        flags.addAll(List.of("--engine", request.engineName()));
        return commands.line("solve", problem, flags, request.options());
    }

    /** The command that also shows the right answer, where no limit is part of the fault. */
    String comparison(Problem problem, CommandLines commands) {
        List<String> flags = List.of("--engines", request.engineName() + "," + ReferenceEngine.NAME);
        return commands.line("crosscheck", problem, flags, request.options());
    }
}
