package dev.fewest.host.internal.run;

import dev.fewest.api.engine.Meter;
import dev.fewest.api.limit.SearchStopped;
import dev.fewest.api.limit.StopReason;
import dev.fewest.host.Progress;
import dev.fewest.host.Request;
import dev.fewest.host.internal.table.TableBudget;
import java.time.Duration;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Consumer;
import java.util.function.IntConsumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** The limits and the counts of one run. */
class RunBudget implements TableBudget, Progress {
    private static final long PROGRESS_NANOS = 200_000_000;
    private static final Duration LONGEST_TIMEOUT = Duration.ofDays(36_500);

    private final Request request;
    private final MemoryPool pool;
    private final Cores cores;
    private final long began = System.nanoTime();
    private final long timeoutNanos;
    private final Map<Thread, LeasingMeter> meters = new ConcurrentHashMap<>(2);
    private final AtomicLong leased = new AtomicLong();
    private final AtomicLong reserved = new AtomicLong();
    private final AtomicLong lowerBound = new AtomicLong();
    private final AtomicLong reportedAt = new AtomicLong(began);
    private final AtomicInteger failingLoops = new AtomicInteger();
    private final AtomicLong peak = new AtomicLong();
    private final Stopwatch setup = new Stopwatch();
    private volatile @Nullable SearchStopped finalStop;
    private volatile boolean starved;
    private volatile boolean rerunForbidden;
    private volatile String activity = "";
    private volatile double share = -1;

    RunBudget(Request request, MemoryPool pool, Cores cores) {
        this.request = request;
        this.pool = pool;
        this.cores = cores;
        Duration timeout = request.timeout().orElse(LONGEST_TIMEOUT);
        timeoutNanos = (timeout.compareTo(LONGEST_TIMEOUT) < 0 ? timeout : LONGEST_TIMEOUT).toNanos();
    }

    @Override
    public void checkpoint() {
        checkpoint(System.nanoTime());
    }

    void checkpoint(long now) {
        if (request.isCancelled() || Thread.currentThread().isInterrupted()) {
            throw stop(StopReason.CANCELLED, "the search was cancelled");
        }
        if (now - began >= timeoutNanos) {
            throw stop(StopReason.TIME, "the time limit of " + spell(timeoutNanos) + " was reached");
        }
        if (failingLoops.get() > 0) {
            throw new SearchStopped("another thread of the search has stopped");
        }
        Consumer<Progress> listener = request.progressListener().orElse(null);
        long last = reportedAt.get();
        if (listener != null && now - last >= PROGRESS_NANOS && reportedAt.compareAndSet(last, now)) {
            listener.accept(this);
        }
    }

    /** Grants at least {@code needed} expansions, and up to {@code wanted} while the limit is far off. */
    long lease(long needed, long wanted) {
        while (true) {
            long before = leased.get();
            long left = request.maxExpanded() - before;
            if (left < needed) {
                throw stop(StopReason.EXPANSIONS, "the limit of " + request.maxExpanded() + " expansions was reached");
            }
            long granted = Math.max(needed, Math.min(wanted, left / 16 / request.threads()));
            if (leased.compareAndSet(before, before + granted)) {
                return granted;
            }
        }
    }

    @Override
    public void reserve(long bytes) {
        if (bytes < 0) {
            throw new IllegalArgumentException("cannot reserve " + bytes + " bytes");
        }
        if (!pool.tryTake(bytes)) {
            if (bytes <= pool.usable() - reserved.get()) {
                starved = true;
            }
            throw pool.exhausted();
        }
        long held = reserved.addAndGet(bytes);
        if (held > peak.get()) {
            peak.accumulateAndGet(held, Math::max);
        }
    }

    @Override
    public void release(long bytes) {
        long asked = Math.max(0, bytes);
        long before = reserved.getAndAccumulate(asked, (held, freed) -> Math.max(0, held - freed));
        pool.giveBack(Math.min(before, asked));
    }

    void releaseAll() {
        pool.giveBack(reserved.getAndSet(0));
    }

    @Override
    public long availableMemory() {
        return pool.available();
    }

    @Override
    public int threads() {
        return request.threads();
    }

    @Override
    public void parallel(int tasks, Supplier<IntConsumer> newWorker) {
        AtomicBoolean failed = new AtomicBoolean();
        try {
            new ParallelLoop(cores, request.threads(), tasks, newWorker).run(() -> {
                failed.set(true);
                failingLoops.incrementAndGet();
            });
        } finally {
            if (failed.get()) {
                failingLoops.decrementAndGet();
            }
        }
    }

    @Override
    public <T> T setUp(Supplier<T> work) {
        return setup.time(work);
    }

    @Override
    public <T> T borrowing(Supplier<T> work) {
        long before = reserved.get();
        try {
            return work.get();
        } finally {
            release(reserved.get() - before);
        }
    }

    @Override
    public void idle(Runnable waiting) {
        cores.leave();
        try {
            waiting.run();
        } finally {
            cores.enter();
        }
    }

    @Override
    public void progress(String newActivity, double newShare) {
        activity = newActivity;
        share = newShare;
    }

    public Meter meter() {
        return meters.computeIfAbsent(Thread.currentThread(), thread -> new LeasingMeter(this));
    }

    public void lowerBound(long bound) {
        if (bound > lowerBound.get()) {
            lowerBound.accumulateAndGet(bound, Math::max);
        }
    }

    public double spent() {
        double time = request.timeout().isEmpty() ? 0 : (System.nanoTime() - began) / (timeoutNanos + 1.0);
        double work = request.maxExpanded() == Long.MAX_VALUE ? 0 : expanded() / (request.maxExpanded() + 1.0);
        return Math.max(time, work);
    }

    /** Why the engine was told to stop for good, if it was. Memory is not among these: an engine may do with less. */
    @Nullable
    SearchStopped finalStop() {
        return finalStop;
    }

    /** Whether memory was refused that would have been there but for other searches. */
    boolean wasStarved() {
        return starved && !rerunForbidden;
    }

    /** For a run that has begun to hand out results, which a second run would repeat. */
    void forbidRerun() {
        rerunForbidden = true;
    }

    Request request() {
        return request;
    }

    long peakMemory() {
        return peak.get();
    }

    Duration setupTime() {
        return setup.elapsed();
    }

    boolean isOverdue() {
        return request.isCancelled() || System.nanoTime() - began >= timeoutNanos;
    }

    @Override
    public String activity() {
        return activity;
    }

    @Override
    public double share() {
        return share;
    }

    @Override
    public long lowerBound() {
        return lowerBound.get();
    }

    @Override
    public long expanded() {
        long sum = 0;
        for (LeasingMeter meter : meters.values()) {
            sum += meter.expandedCount();
        }
        return sum;
    }

    long generated() {
        long sum = 0;
        for (LeasingMeter meter : meters.values()) {
            sum += meter.generatedCount();
        }
        return sum;
    }

    @Override
    public long memory() {
        return reserved.get();
    }

    @Override
    public Duration elapsed() {
        return Duration.ofNanos(System.nanoTime() - began);
    }

    private SearchStopped stop(StopReason reason, String message) {
        SearchStopped stop = new SearchStopped(reason, message);
        finalStop = stop;
        return stop;
    }

    private static String spell(long nanos) {
        long millis = nanos / 1_000_000;
        return millis % 1000 == 0 ? millis / 1000 + "s" : millis + "ms";
    }
}
