package dev.fewest.check.internal.engine;

import dev.fewest.api.Problem;
import dev.fewest.api.limit.SearchStopped;
import dev.fewest.check.internal.Breach;
import dev.fewest.check.internal.Findings;
import dev.fewest.check.internal.Law;
import dev.fewest.check.internal.Setup;
import dev.fewest.host.Cancellation;
import dev.fewest.host.Fault;
import dev.fewest.host.Fewest;
import dev.fewest.host.Request;
import dev.fewest.host.Result;
import dev.fewest.host.Status;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicLong;

/**
 * Runs an engine on a tree that is too big to search, under each limit in turn, and along a very long corridor. The
 * rules count their own use, so an engine cannot hide work by leaving its meter alone.
 */
final class LimitCheck {
    private static final int DEPTH = 58;
    private static final int CORRIDOR = 250_000;
    private static final int MOVES_PER_CASE = 1_000;
    private static final int EXPANSIONS = 1_000;
    private static final int EXPANSIONS_OF_A_SLOW_ENGINE = 6;
    private static final int STOP_AT = 500;
    private static final int GRACE = 100_000;
    private static final Duration PATIENCE = Duration.ofSeconds(20);
    private static final long POOL = 1 << 20;
    private static final int EXPANSIONS_BEFORE_WEIGHING = 200_000;
    private static final long UNRESERVED_BYTES = 12 << 20;

    private final Examination exam;
    private final Request request;
    private final Setup setup;
    private final Findings findings;
    private final boolean slow;
    private final Duration moment;
    private boolean hung;

    LimitCheck(Examination exam) {
        this.exam = exam;
        request = exam.request.withThreads(Math.min(2, exam.request.threads())).withMaxExpanded(Long.MAX_VALUE);
        setup = exam.setup;
        findings = exam.findings;
        slow = exam.slow;
        moment = Duration.ofMillis(slow ? 1_500 : 100);
    }

    void run() {
        List<Runnable> parts = new ArrayList<>(List.of(this::expansions, this::time, this::cancellation));
        if (!slow) {
            parts.add(this::memory);
        }
        for (Runnable part : parts) {
            if (!hung && !request.isCancelled()) {
                part.run();
            }
        }
    }

    private void expansions() {
        int limit = slow ? EXPANSIONS_OF_A_SLOW_ENGINE : EXPANSIONS;
        Watch watch = new Watch(limit, () -> {}, GRACE / 10);
        Result result = searchTree(Law.EXPANSION_LIMIT, setup.host(), request.withMaxExpanded(limit), watch);
        if (result.lowerBound().equals(OptionalLong.of(0)) && !slow) {
            findings.note("at a limit the engine gave only the lower bound 0; see SearchContext.lowerBound");
        }
    }

    private void time() {
        Watch watch = new Watch(STOP_AT, this::sleepAMoment, GRACE);
        searchTree(Law.TIME_LIMIT, setup.host(), request.withTimeout(moment), watch);
    }

    private void cancellation() {
        Cancellation stop = new Cancellation();
        // For an engine that works on copies of the rules, as in other processes.
        CompletableFuture.delayedExecutor(moment.toMillis(), TimeUnit.MILLISECONDS)
                .execute(stop::cancel);
        Watch watch = new Watch(STOP_AT, stop::cancel, GRACE);
        searchTree(Law.CANCELLATION, setup.host(), request.withCancellation(stop), watch);
    }

    /** The heap is weighed twice over, since other threads of this process allocate too. */
    private void memory() {
        long held = heldBeyondThePool();
        if (held > UNRESERVED_BYTES && !hung && heldBeyondThePool() > UNRESERVED_BYTES) {
            report(
                    Law.MEMORY_LIMIT,
                    "under a limit of 1 MB it came to hold " + (held >> 20) + " MB; call reserve before allocating");
        }
    }

    /** How much more of the heap is in use late in a search, if it gets that far, than after it. */
    private long heldBeyondThePool() {
        AtomicLong during = new AtomicLong();
        Watch watch = new Watch(
                EXPANSIONS_BEFORE_WEIGHING,
                () -> {
                    during.set(heapInUse());
                    throw new SearchStopped("the check has seen enough");
                },
                GRACE);
        searchTree(Law.MEMORY_LIMIT, setup.host().withMaxMemory(POOL), request.withTimeout(PATIENCE), watch);
        return during.get() == 0 ? 0 : during.get() - heapInUse();
    }

    void corridor() {
        int length = (int) Math.min(CORRIDOR, (long) MOVES_PER_CASE * exam.cases());
        Problem corridor = new TreePuzzle().problem(1, length, 0, () -> {});
        Result result = setup.host().solve(corridor, request.withMaxExpanded(2L * length));
        if (Flaw.ranOutOfStack(result)) {
            findings.note("the engine ran out of stack on a path of " + length + " moves");
        } else {
            Flaw.in(result, length)
                    .ifPresent(flaw -> report(flaw.law(), "in a corridor of " + length + " moves, " + flaw.detail()));
        }
    }

    private Result searchTree(Law law, Fewest host, Request limited, Watch watch) {
        Result result = host.solve(new TreePuzzle().problem(2, DEPTH, 0, watch), limited);
        hung = result.fault().equals(Optional.of(Fault.HUNG));
        if (result.status() == Status.UNSUPPORTED) {
            findings.note("the limits were not tested, as the engine declined the problem: " + result.reason());
            return result;
        }
        findings.tried(law, 1);
        if (watch.overran()) {
            report(
                    law,
                    "it went on for over " + watch.grace + " more expansions; call Meter.expand for each one, and"
                            + " let SearchStopped pass");
        } else {
            Flaw.in(result, DEPTH)
                    .ifPresent(flaw ->
                            report(flaw.law() == Law.LOWER_BOUND ? flaw.law() : law, "at the limit, " + flaw.detail()));
        }
        return result;
    }

    private void report(Law law, String detail) {
        exam.fail(new Breach(law, detail, null, null, exam.repeat(), 1));
    }

    private void sleepAMoment() {
        try {
            Thread.sleep(moment.toMillis() + 1);
        } catch (InterruptedException interrupted) {
            Thread.currentThread().interrupt();
        }
    }

    private static long heapInUse() {
        System.gc();
        return Runtime.getRuntime().totalMemory() - Runtime.getRuntime().freeMemory();
    }

    /** Counts uses of the rules, acts at a given count, and ends an engine that goes on too long after it. */
    private static final class Watch implements Runnable {
        private final long actAt;
        private final Runnable action;
        private final long grace;
        private long uses;

        Watch(long actAt, Runnable action, long grace) {
            this.actAt = actAt;
            this.action = action;
            this.grace = grace;
        }

        /** Synchronized, so that all of the engine's threads wait while the action runs. */
        @Override
        public synchronized void run() {
            if (++uses == actAt) {
                action.run();
            }
            if (overran()) {
                throw new IllegalStateException("the engine was told to stop");
            }
        }

        synchronized boolean overran() {
            return uses > actAt + grace;
        }
    }
}
