package dev.fewest.host.internal.run;

import dev.fewest.api.limit.Budget;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicLong;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Supplier;
import java.util.function.ToLongFunction;
import org.jspecify.annotations.Nullable;

/**
 * Finds scratch space that threads share. One thread calls a plugin without a pause. Another wakes now and then to call
 * it too, until it has caught the first in the middle of enough calls. So a busy machine takes longer, but misses no more.
 */
public final class Interleaving {
    private static final int OVERLAPS = 150;
    private static final int OVERLAPS_IF_SLOW = 50;
    private static final long SLOW_NANOS = 200_000_000;
    private static final long MOST_NANOS = 5_000_000_000L;
    private static final long NAP_NANOS = 20_000;

    private final List<int[]> states;
    private final long[] expected;

    /** It is odd while the steady thread is inside a call. */
    private final AtomicLong phase = new AtomicLong();

    private final Set<Long> overlapped = new HashSet<>();
    private volatile boolean ended;
    private volatile int @Nullable [] wrongAt;

    private Interleaving(List<int[]> states, ToLongFunction<int[]> alone) {
        this.states = states;
        expected = states.stream().map(int[]::clone).mapToLong(alone).toArray();
    }

    /** Each thread gets its own {@code worker}, which sums up what the plugin says of a state. */
    public static Interleaving of(List<int[]> states, Supplier<ToLongFunction<int[]>> worker, Budget budget) {
        Interleaving race = new Interleaving(states, worker.get());
        ToLongFunction<int[]> steady = worker.get();
        ToLongFunction<int[]> waking = worker.get();
        CompletableFuture<Void> other = CompletableFuture.runAsync(() -> race.callSteadily(steady), Threads.POOL);
        try {
            race.interrupt(waking, budget);
        } finally {
            race.ended = true;
        }
        other.join();
        return race;
    }

    /** A state at which the plugin threw, or gave another answer than it does to one thread. */
    public Optional<int[]> wrongAt() {
        return Optional.ofNullable(wrongAt);
    }

    /** How many calls overlapped. */
    public int overlaps() {
        return overlapped.size();
    }

    /** Whether so many did that shared scratch space would have shown. */
    public boolean isConclusive() {
        return overlaps() >= OVERLAPS_IF_SLOW;
    }

    private void callSteadily(ToLongFunction<int[]> worker) {
        ToLongFunction<int[]> watched = state -> {
            phase.incrementAndGet();
            long answer = worker.applyAsLong(state);
            phase.incrementAndGet();
            return answer;
        };
        for (long call = 0; !ended; call++) {
            verify(watched, call);
        }
    }

    private void interrupt(ToLongFunction<int[]> worker, Budget budget) {
        long began = System.nanoTime();
        long seen = 0;
        for (long call = 0, spent = 0; !ended && spent < MOST_NANOS; spent = System.nanoTime() - began) {
            budget.checkpoint();
            // While the steady thread gets on, it has a core of its own. Else only a nap lets it run, and be
            // interrupted.
            if (phase.get() == seen) {
                LockSupport.parkNanos(NAP_NANOS);
            }
            long woke = System.nanoTime();
            seen = phase.get();
            do {
                verify(worker, call++);
            } while (System.nanoTime() - woke < NAP_NANOS);
            if (seen % 2 == 1
                    && overlapped.add(seen)
                    && overlaps() >= (spent < SLOW_NANOS ? OVERLAPS : OVERLAPS_IF_SLOW)) {
                return;
            }
        }
    }

    private void verify(ToLongFunction<int[]> worker, long call) {
        int at = (int) (call % expected.length);
        boolean same;
        try {
            same = worker.applyAsLong(states.get(at).clone()) == expected[at];
        } catch (RuntimeException | AssertionError onlyBesideAnotherThread) {
            same = false;
        }
        if (!same) {
            wrongAt = states.get(at);
            ended = true;
        }
    }
}
