package dev.fewest.check.internal.laws;

import static dev.fewest.check.internal.laws.Broken.require;

import dev.fewest.api.Moves;
import dev.fewest.api.Problem;
import dev.fewest.api.limit.Budget;
import dev.fewest.check.internal.Law;
import dev.fewest.host.internal.run.Threads;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicLong;
import java.util.concurrent.locks.LockSupport;
import java.util.function.BiConsumer;
import java.util.function.Supplier;
import java.util.function.ToLongFunction;
import java.util.stream.LongStream;

/**
 * Finds scratch space that threads share. One thread calls the plugin without a pause. Another wakes now and then to call
 * it too, until it has caught the first in the middle of enough calls. So a busy machine takes longer, but misses no more.
 */
final class ThreadLaw {
    private static final int STATES = 200;
    private static final int OVERLAPS = 150;
    private static final int OVERLAPS_OF_SLOW_CALLS = 50;
    private static final long SLOW_NANOS = 200_000_000;
    private static final long MOST_NANOS = 5_000_000_000L;
    private static final long NAP_NANOS = 20_000;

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
        }
    }

    /** Each thread gets its own {@code worker}, which sums up what the plugin says of a state. */
    static void check(Trial trial, String what, Supplier<ToLongFunction<int[]>> worker) {
        List<int[]> states = trial.sample(trial.subjects, STATES).stream()
                .filter(trial.space::isConnected)
                .map(trial.space::state)
                .toList();
        // It is slow, so each piece of code gets it on the examples, and on one other problem.
        if (states.size() < 2 || trial.findings.hasBreaches() || (trial.isBrief() && !trial.findings.isFirst(what))) {
            return;
        }
        trial.once(Law.THREADS, () -> {
            long[] expected =
                    states.stream().map(int[]::clone).mapToLong(worker.get()).toArray();
            BiConsumer<ToLongFunction<int[]>, Long> verify = (own, call) -> {
                int at = (int) (call % states.size());
                Broken.guard(Law.THREADS, states.get(at), () -> {
                    require(
                            own.applyAsLong(states.get(at).clone()) == expected[at],
                            () -> what
                                    + " gave another answer while two threads ran; keep scratch space out of shared fields");
                    return true;
                });
            };
            int overlaps = interleave(worker.get(), worker.get(), verify, trial.context);
            trial.findings.tried(Law.THREADS, overlaps);
            if (overlaps < OVERLAPS_OF_SLOW_CALLS) {
                trial.findings.note("not covered, as too few calls overlapped: whether threads can share " + what);
            }
        });
    }

    /** Returns how many of the steady thread's calls the other one fell into. */
    private static int interleave(
            ToLongFunction<int[]> steady,
            ToLongFunction<int[]> waking,
            BiConsumer<ToLongFunction<int[]>, Long> verify,
            Budget budget) {
        // It is odd while the steady thread is inside a call.
        AtomicLong phase = new AtomicLong();
        ToLongFunction<int[]> watched = state -> {
            phase.incrementAndGet();
            long answer = steady.applyAsLong(state);
            phase.incrementAndGet();
            return answer;
        };
        CompletableFuture<Optional<Broken>> ended = new CompletableFuture<>();
        AtomicBoolean enough = new AtomicBoolean();
        Threads.POOL.execute(() -> {
            try {
                LongStream.iterate(0, call -> !enough.get(), call -> call + 1)
                        .forEach(call -> verify.accept(watched, call));
            } catch (Broken broken) {
                ended.complete(Optional.of(broken));
            } finally {
                ended.complete(Optional.empty());
            }
        });
        Set<Long> overlapped = new HashSet<>();
        try {
            for (long began = System.nanoTime(), spent = 0, call = 0;
                    !ended.isDone()
                            && spent < MOST_NANOS
                            && overlapped.size() < (spent < SLOW_NANOS ? OVERLAPS : OVERLAPS_OF_SLOW_CALLS);
                    spent = System.nanoTime() - began) {
                budget.checkpoint();
                LockSupport.parkNanos(NAP_NANOS);
                long woke = System.nanoTime();
                long seen = phase.get();
                do {
                    verify.accept(waking, call++);
                } while (System.nanoTime() - woke < NAP_NANOS);
                if (seen % 2 == 1) {
                    overlapped.add(seen);
                }
            }
        } finally {
            enough.set(true);
        }
        ended.join().ifPresent(broken -> {
            throw broken;
        });
        return overlapped.size();
    }
}
