package dev.fewest.host.internal.run;

import java.util.concurrent.Phaser;
import java.util.concurrent.atomic.AtomicLong;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.IntConsumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Runs numbered tasks on the calling thread, and on helpers that join and leave as cores fall idle or are needed. */
final class ParallelLoop {
    private final Cores cores;
    private final int threads;
    private final int tasks;
    private final Supplier<IntConsumer> newWorker;
    private final AtomicLong nextTask = new AtomicLong();
    private final Phaser running = new Phaser(1);
    private final AtomicReference<@Nullable Throwable> failure = new AtomicReference<>();

    ParallelLoop(Cores cores, int threads, int tasks, Supplier<IntConsumer> newWorker) {
        this.cores = cores;
        this.threads = threads;
        this.tasks = tasks;
        this.newWorker = newWorker;
    }

    /** Calls {@code onFailure} at the first failure, so that the tasks in hand can be cut short. */
    void run(Runnable onFailure) {
        work(false, onFailure);
        cores.lendDuring(running::arriveAndAwaitAdvance);
        Threads.rethrow(failure.get());
    }

    /** Returns whether this thread still holds its core. */
    private boolean work(boolean helper, Runnable onFailure) {
        try {
            IntConsumer worker = newWorker.get();
            while (failure.get() == null) {
                if (helper && cores.leaveIfAbove(threads)) {
                    return false;
                }
                long task = nextTask.getAndIncrement();
                if (task >= tasks) {
                    break;
                }
                if (task + 1 < tasks && cores.enterIfBelow(threads)) {
                    recruit(onFailure);
                }
                worker.accept((int) task);
            }
        } catch (Throwable thrown) {
            if (failure.compareAndSet(null, thrown)) {
                onFailure.run();
            }
        }
        return true;
    }

    private void recruit(Runnable onFailure) {
        running.register();
        try {
            Threads.startHelper(() -> {
                if (work(true, onFailure)) {
                    cores.leave();
                }
                running.arriveAndDeregister();
            });
        } catch (OutOfMemoryError noMoreThreads) {
            cores.leave();
            running.arriveAndDeregister();
        }
    }
}
