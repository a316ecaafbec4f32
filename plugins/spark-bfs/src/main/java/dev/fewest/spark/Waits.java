package dev.fewest.spark;

import dev.fewest.api.limit.SearchStopped;
import dev.fewest.api.limit.StopReason;
import java.util.Objects;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Supplier;

/** Spark's calls block, so they run on other threads while the search's own keeps looking at its limits. */
final class Waits {
    private static final long POLL_MILLIS = 50;
    private static final ExecutorService THREADS = Executors.newCachedThreadPool(task -> {
        Thread thread = new Thread(task, "spark-bfs");
        thread.setDaemon(true);
        thread.setContextClassLoader(Waits.class.getClassLoader());
        return thread;
    });

    private Waits() {}

    static <T> CompletableFuture<T> start(Supplier<T> call) {
        return CompletableFuture.supplyAsync(call, THREADS);
    }

    /**
     * The result, with {@code check} run again and again until it is there.
     *
     * @throws ExecutionException if the call failed, unless {@code check} then throws
     */
    static <T> T result(Future<T> call, Runnable check) throws ExecutionException {
        check.run();
        while (true) {
            try {
                return call.get(POLL_MILLIS, TimeUnit.MILLISECONDS);
            } catch (TimeoutException stillRunning) {
                check.run();
            } catch (ExecutionException failed) {
                // Ctrl-C stops Spark as well, and is the better explanation.
                check.run();
                throw failed;
            } catch (InterruptedException interrupted) {
                Thread.currentThread().interrupt();
                throw new SearchStopped(StopReason.CANCELLED, "the search was cancelled");
            }
        }
    }

    /** For a loop that waits for something. */
    static void pause() {
        LockSupport.parkNanos(TimeUnit.MILLISECONDS.toNanos(POLL_MILLIS));
    }

    static Throwable rootCause(Throwable failure) {
        Throwable cause = failure;
        while (cause.getCause() != null) {
            cause = cause.getCause();
        }
        return cause;
    }

    /** Spark's messages carry whole stack traces. */
    static String firstLine(Throwable failure) {
        return Objects.requireNonNullElse(failure.getMessage(), failure.toString())
                .lines()
                .findFirst()
                .orElse("");
    }
}
