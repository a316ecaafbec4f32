package dev.fewest.host;

import dev.fewest.host.internal.run.Threads;
import java.util.ArrayDeque;
import java.util.Objects;
import java.util.Queue;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Runs jobs on several threads, and hands their results on in the order of submission, each as soon as it can be. It
 * holds only a window of jobs, so a batch of any length streams.
 *
 * <pre>{@code
 * try (Batch<Result> batch = new Batch<>(4, System.out::println)) {
 *     problems.forEach(problem -> batch.submit(() -> fewest.solve(problem)));
 * }
 * }</pre>
 *
 * @param <T> what a job gives
 */
public final class Batch<T> implements AutoCloseable {
    private static final int WINDOW_PER_THREAD = 128;

    private final int threads;
    private final int window;
    private final Consumer<? super T> results;
    private final Queue<Slot<T>> waiting = new ArrayDeque<>();
    private final Queue<Slot<T>> undelivered = new ArrayDeque<>();
    private int workers;
    private boolean delivering;
    private boolean broken;
    private @Nullable Throwable failure;

    /** Starts a batch. {@code results} is called by one thread at a time. */
    public Batch(int threads, Consumer<? super T> results) {
        this.threads = Math.max(1, threads);
        this.window = (int) Math.min(Integer.MAX_VALUE, (long) WINDOW_PER_THREAD * this.threads);
        this.results = results;
    }

    /** Adds a job, waiting while the window is full. It throws what an earlier job or the consumer threw. */
    public synchronized void submit(Supplier<? extends T> job) {
        waitWhile(() -> undelivered.size() >= window && !broken);
        throwFailure();
        if (broken) {
            throw new IllegalStateException("the batch has failed, and takes no more jobs");
        }
        Slot<T> slot = new Slot<>(job);
        waiting.add(slot);
        undelivered.add(slot);
        if (workers < threads) {
            Threads.POOL.execute(this::work);
            workers++;
        }
    }

    /** Waits until every result has been handed on. It throws what a job or the consumer threw. */
    @Override
    public synchronized void close() {
        waitWhile(() -> workers > 0);
        throwFailure();
    }

    private void work() {
        try {
            for (Slot<T> slot = nextJob(); slot != null; slot = nextJob()) {
                if (finish(slot, slot.job.get())) {
                    for (T result = nextResult(); result != null; result = nextResult()) {
                        results.accept(result);
                    }
                }
            }
        } catch (Throwable thrown) {
            fail(thrown);
        }
    }

    private synchronized @Nullable Slot<T> nextJob() {
        Slot<T> slot = waiting.poll();
        if (slot == null) {
            workers--;
            notifyAll();
        }
        return slot;
    }

    /** Returns whether this thread is now the one that delivers. */
    private synchronized boolean finish(Slot<T> slot, T result) {
        slot.result = Objects.requireNonNull(result, "a job gave null");
        boolean free = !delivering;
        delivering = true;
        return free;
    }

    private synchronized @Nullable T nextResult() {
        Slot<T> first = undelivered.peek();
        if (first == null || first.result == null) {
            delivering = false;
            return null;
        }
        undelivered.remove();
        if (undelivered.size() == window / 2) {
            notifyAll();
        }
        return first.result;
    }

    private synchronized void fail(Throwable thrown) {
        if (failure == null) {
            failure = thrown;
        }
        broken = true;
        waiting.clear();
        workers--;
        notifyAll();
    }

    private synchronized void waitWhile(BooleanSupplier condition) {
        boolean interrupted = false;
        while (condition.getAsBoolean()) {
            try {
                wait();
            } catch (InterruptedException e) {
                interrupted = true;
            }
        }
        if (interrupted) {
            Thread.currentThread().interrupt();
        }
    }

    /** Throws a failure once: try-with-resources cannot add an exception to itself. */
    private void throwFailure() {
        Throwable thrown = failure;
        failure = null;
        Threads.rethrow(thrown);
    }

    private static final class Slot<T> {
        private final Supplier<? extends T> job;
        private @Nullable T result;

        Slot(Supplier<? extends T> job) {
            this.job = job;
        }
    }
}
