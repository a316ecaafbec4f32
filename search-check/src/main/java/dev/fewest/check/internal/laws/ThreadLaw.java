package dev.fewest.check.internal.laws;

import dev.fewest.api.Moves;
import dev.fewest.api.Problem;
import dev.fewest.check.internal.Law;
import dev.fewest.host.internal.run.Interleaving;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.function.Supplier;
import java.util.function.ToLongFunction;

/** Threads share a problem, its heuristics and its codecs, and must get the answers that one thread gets. */
final class ThreadLaw {
    private static final int STATES = 200;

    private ThreadLaw() {}

    /** All that threads may ask of one problem. */
    static void check(Trial trial) {
        Problem problem = trial.problem;
        check(trial, "the moves or the goal test", () -> {
            Moves moves = new Moves(problem.rules());
            return state -> VettedMoves.digest(problem, moves.from(state), state);
        });
        problem.predecessors()
                .filter(any -> !problem.isReversible())
                .ifPresent(before -> check(trial, "the predecessors", () -> {
                    Moves moves = new Moves(problem.rules());
                    return state -> VettedMoves.digest(moves.into(state, before));
                }));
        problem.canonical()
                .ifPresent(
                        twin -> check(trial, "the canonical twin", () -> state -> Arrays.hashCode(twin.apply(state))));
        problem.moveClasses().ifPresent(classes -> check(trial, "the move classes", () -> classes::applyAsInt));
        if (problem.declaredRules().isEmpty()) {
            check(
                    trial,
                    "print or the test of solvability",
                    () -> state -> Objects.hash(
                            trial.print(state), problem.solvability(state).whyUnsolvable()));
            check(
                    trial,
                    "parse",
                    () -> state -> Arrays.hashCode(problem.puzzle()
                            .parse(problem.startingAt(state).source())
                            .start()));
        }
    }

    /** Each thread gets its own {@code worker}, which sums up what the plugin says of a state. */
    static void check(Trial trial, String what, Supplier<ToLongFunction<int[]>> worker) {
        List<int[]> states = trial.sample(trial.subjects, STATES).stream()
                .filter(trial.space::isConnected)
                .map(trial.space::state)
                .toList();
        // It is slow, so each piece of code gets it on two problems.
        if (states.size() < 2
                || trial.findings.hasFailures()
                || !(trial.findings.isFirst(what) || trial.findings.isFirst(what + " again"))) {
            return;
        }
        trial.once(Law.THREADS, () -> {
            Interleaving race = Interleaving.of(states, worker, trial.context);
            trial.findings.tried(Law.THREADS, race.overlaps());
            race.wrongAt().ifPresent(state -> {
                throw new Broken(
                        Law.THREADS,
                        state,
                        what + " gave another answer while two threads ran; keep scratch space out of shared fields");
            });
            if (!race.isConclusive()) {
                trial.findings.note("not covered, as too few calls overlapped: whether threads can share " + what);
            }
        });
    }
}
