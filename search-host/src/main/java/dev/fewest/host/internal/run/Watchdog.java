package dev.fewest.host.internal.run;

import dev.fewest.api.limit.SearchStopped;
import dev.fewest.api.limit.StopReason;
import java.io.IOException;
import java.time.Duration;
import java.util.Objects;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.BooleanSupplier;

/** Runs code that may never return, such as a plugin's or a read from a pipe, on a thread that can be left behind. */
public final class Watchdog {
    private static final long POLL_MILLIS = 50;

    private Watchdog() {}

    /**
     * Waits for the code, and gives up on it once it has been overdue for {@code grace} on end.
     *
     * @param overdue asked many times a second; it may throw, to give up at once
     * @throws TimeoutException if the code was given up on, with the stack of its thread
     * @throws IOException if the code throws that or another checked exception; others pass as they are
     * @throws SearchStopped if this thread is interrupted
     */
    public static <T> T await(Callable<T> code, Duration grace, BooleanSupplier overdue)
            throws TimeoutException, IOException {
        AtomicReference<Thread> runner = new AtomicReference<>(Thread.currentThread());
        Future<T> future = Threads.POOL.submit(() -> {
            runner.set(Thread.currentThread());
            return code.call();
        });
        try {
            // Grace is counted in polls, not on the clock, so that a long pause of the whole process convicts nobody.
            for (Duration late = Duration.ZERO; ; ) {
                try {
                    return future.get(POLL_MILLIS, TimeUnit.MILLISECONDS);
                } catch (TimeoutException stillRunning) {
                    late = overdue.getAsBoolean() ? late.plusMillis(POLL_MILLIS) : Duration.ZERO;
                    if (late.compareTo(grace) > 0) {
                        stillRunning.setStackTrace(
                                Objects.requireNonNull(runner.get()).getStackTrace());
                        throw stillRunning;
                    }
                }
            }
        } catch (InterruptedException interrupted) {
            Thread.currentThread().interrupt();
            throw new SearchStopped(StopReason.CANCELLED, "the search was cancelled");
        } catch (ExecutionException failure) {
            if (failure.getCause() instanceof RuntimeException unchecked) {
                throw unchecked;
            }
            if (failure.getCause() instanceof Error error) {
                throw error;
            }
            throw failure.getCause() instanceof IOException io ? io : new IOException(failure.getCause());
        } finally {
            future.cancel(true);
        }
    }
}
