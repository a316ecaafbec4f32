package dev.fewest.check.internal.engine;

import dev.fewest.api.Problem;
import dev.fewest.api.limit.SearchStopped;
import dev.fewest.check.internal.Flaw;
import dev.fewest.check.internal.Law;
import dev.fewest.check.internal.StateGraph;
import dev.fewest.check.internal.VectorPuzzle;
import dev.fewest.check.internal.graph.Lanes;
import dev.fewest.host.Cancellation;
import dev.fewest.host.Fault;
import dev.fewest.host.Fewest;
import dev.fewest.host.Request;
import dev.fewest.host.Result;
import dev.fewest.host.Status;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicLong;

/**
 * Runs an engine under each limit in turn, on lanes that are too many to search yet shallow enough for an engine that
 * recurses. The rules count their own use, so an engine cannot hide work by leaving its meter alone.
 */
final class LimitCheck {
    private static final Lanes TREE =
            new Lanes(10_000_000, 10, 2, 5_592_405, Lanes.Trait.TWO_WAY, Lanes.Trait.CUT, Lanes.Trait.NOISY);
    private static final int STOP_AT = 500;
    private static final int GRACE = 100_000;
    private static final Duration PATIENCE = Duration.ofSeconds(20);
    private static final long POOL = 1 << 20;
    private static final int EXPANSIONS_BEFORE_WEIGHING = 200_000;
    private static final long UNRESERVED_BYTES = 12 << 20;

    private final Examination exam;
    private final Request request;
    private boolean hung;

    LimitCheck(Examination exam) {
        this.exam = exam;
        request = exam.request.withThreads(Math.min(2, exam.request.threads())).withMaxExpanded(Long.MAX_VALUE);
    }

    void run() {
        Fewest host = exam.setup.host();
        int limit = exam.slow ? 6 : 1_000;
        search(Law.EXPANSION_LIMIT, host, request.withMaxExpanded(limit), new Tripwire(limit, () -> {}, GRACE / 10));

        Duration moment = Duration.ofMillis(exam.slow ? 1_500 : 100);
        Runnable sleep = () -> new CompletableFuture<>()
                .completeOnTimeout("", moment.toMillis() + 1, TimeUnit.MILLISECONDS)
                .join();
        search(Law.TIME_LIMIT, host, request.withTimeout(moment), new Tripwire(STOP_AT, sleep, GRACE));

        Cancellation stop = new Cancellation();
        // For an engine that works on copies of the rules, as in other processes.
        CompletableFuture.delayedExecutor(moment.toMillis(), TimeUnit.MILLISECONDS)
                .execute(stop::cancel);
        search(Law.CANCELLATION, host, request.withCancellation(stop), new Tripwire(STOP_AT, stop::cancel, GRACE));

        // The heap is weighed twice over, since other threads of this process allocate too.
        long held = exam.slow ? 0 : heldBeyondThePool();
        if (held > UNRESERVED_BYTES && heldBeyondThePool() > UNRESERVED_BYTES) {
            String detail =
                    "under a limit of 1 MB it came to hold " + (held >> 20) + " MB; call reserve before allocating";
            exam.findings.fail(Law.MEMORY_LIMIT, detail, null);
        }
    }

    /** How much more of the heap is in use late in a search, if it gets that far, than after it. */
    private long heldBeyondThePool() {
        AtomicLong during = new AtomicLong();
        Runnable weigh = () -> {
            during.set(heapInUse());
            throw new SearchStopped("the check has seen enough");
        };
        Fewest host = exam.setup.host().withMaxMemory(POOL);
        Request limited = request.withTimeout(PATIENCE).withMaxExpanded(2L * EXPANSIONS_BEFORE_WEIGHING);
        search(Law.MEMORY_LIMIT, host, limited, new Tripwire(EXPANSIONS_BEFORE_WEIGHING, weigh, GRACE));
        return during.get() == 0 ? 0 : during.get() - heapInUse();
    }

    /** An engine that declines the lanes gets a large group, whose rules cannot count. The host still sees if it hangs. */
    private void search(Law law, Fewest host, Request limited, Tripwire wire) {
        if (hung || request.isCancelled()) {
            return;
        }
        Problem lanes = TREE.problem(wire).toBuilder()
                .heuristics(List.of(VectorPuzzle.ZERO))
                .build();
        Result result = host.solve(lanes, limited);
        long distance = TREE.distance();
        for (Problem group : RandomRulesPuzzle.large()) {
            if (result.status() == Status.UNSUPPORTED) {
                result =
                        host.solve(group, law == Law.TIME_LIMIT ? limited : limited.withTimeout(Duration.ofSeconds(1)));
                distance = StateGraph.NO_PATH - 1;
            }
        }
        if (result.status() == Status.UNSUPPORTED) {
            exam.findings.note("the limits were not tested, as the engine declined the problem: " + result.reason());
            return;
        }
        hung = result.fault().equals(Optional.of(Fault.HUNG));
        exam.findings.tried(law, 1);
        if (law == Law.EXPANSION_LIMIT && result.lowerBound().equals(OptionalLong.of(0)) && !exam.slow) {
            exam.findings.note("at a limit the engine gave only the lower bound 0; see SearchContext.lowerBound");
        }
        if (wire.overran()) {
            String advice = "; call Meter.expand for each one, and let SearchStopped pass";
            exam.findings.fail(law, "it went on for over " + wire.grace + " more expansions" + advice, null);
        } else {
            Flaw.in(result, distance)
                    .ifPresent(flaw -> exam.findings.fail(
                            flaw.law() == Law.LOWER_BOUND ? flaw.law() : law, "at the limit, " + flaw.detail(), null));
        }
    }

    private static long heapInUse() {
        System.gc();
        return Runtime.getRuntime().totalMemory() - Runtime.getRuntime().freeMemory();
    }

    /** Counts uses of the rules, acts at a given count, and ends an engine that goes on too long after it. */
    private record Tripwire(long actAt, Runnable action, long grace, AtomicLong uses) implements Runnable {
        Tripwire(long actAt, Runnable action, long grace) {
            this(actAt, action, grace, new AtomicLong());
        }

        /** Synchronized, so that all of the engine's threads wait while the action runs. */
        @Override
        public synchronized void run() {
            if (uses.incrementAndGet() == actAt) {
                action.run();
            }
            if (overran()) {
                throw new IllegalStateException("the engine was told to stop");
            }
        }

        boolean overran() {
            return uses.get() > actAt + grace;
        }
    }
}
