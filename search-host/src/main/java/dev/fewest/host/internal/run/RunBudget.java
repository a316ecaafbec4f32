package dev.fewest.host.internal.run;

import dev.fewest.api.engine.Meter;
import dev.fewest.api.limit.SearchStopped;
import dev.fewest.host.internal.table.TableBudget;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.IntConsumer;
import java.util.function.Supplier;

/** What one attempt of a run may use: the run's time and cores, and memory that is given back when the attempt ends. */
abstract class RunBudget implements TableBudget {
    final SearchRun run;
    private final long mostMemory;
    private final Map<Thread, LeasingMeter> meters = new ConcurrentHashMap<>(2);
    private final AtomicLong reserved = new AtomicLong();
    private final AtomicInteger failingLoops = new AtomicInteger();

    RunBudget(SearchRun run, long mostMemory) {
        this.run = run;
        this.mostMemory = mostMemory;
    }

    /** Called at each checkpoint that the limits pass, where the attempt may have to wait for its turn. */
    abstract void takeTurns(long now);

    @Override
    public void checkpoint() {
        checkpoint(System.nanoTime());
    }

    private void checkpoint(long now) {
        run.checkpoint(now);
        if (failingLoops.get() > 0) {
            throw new SearchStopped("another thread of the search has stopped");
        }
        takeTurns(now);
    }

    public Meter meter() {
        return meters.computeIfAbsent(Thread.currentThread(), thread -> run.newMeter(this::checkpoint));
    }

    @Override
    public void reserve(long bytes) {
        if (bytes < 0) {
            throw new IllegalArgumentException("cannot reserve " + bytes + " bytes");
        }
        if (bytes > mostMemory - reserved.get()) {
            throw run.resources.memory().exhausted();
        }
        run.memory.take(bytes);
        reserved.addAndGet(bytes);
    }

    @Override
    public void release(long bytes) {
        long asked = Math.max(0, bytes);
        long before = reserved.getAndAccumulate(asked, (held, freed) -> Math.max(0, held - freed));
        run.memory.giveBack(Math.min(before, asked));
    }

    /** Gives back all that the attempt holds, the shared tables included. */
    void end() {
        release(Long.MAX_VALUE);
        run.resources.tables().growing().leave(this);
    }

    @Override
    public long availableMemory() {
        return Math.min(mostMemory - reserved.get(), run.resources.memory().available());
    }

    @Override
    public int threads() {
        return run.request.threads();
    }

    @Override
    public void parallel(int tasks, Supplier<IntConsumer> newWorker) {
        AtomicBoolean failed = new AtomicBoolean();
        try {
            new ParallelLoop(run.resources.cores(), threads(), tasks, newWorker).run(() -> {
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
    public <T> T borrowing(Supplier<T> work) {
        long before = reserved.get();
        try {
            return work.get();
        } finally {
            release(reserved.get() - before);
        }
    }
}
