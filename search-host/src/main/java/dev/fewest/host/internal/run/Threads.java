package dev.fewest.host.internal.run;

import dev.fewest.host.internal.load.Origins;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import org.jspecify.annotations.Nullable;

/** The one pool of threads that searches and batches run on. */
public final class Threads {
    /** Daemon threads, so that a plugin that hangs cannot keep the process alive. */
    public static final ExecutorService POOL = Executors.newCachedThreadPool(task -> {
        Thread thread = new Thread(task, "fewest-search");
        thread.setDaemon(true);
        // A plugin's loader would outlive the search that it was inherited from.
        thread.setContextClassLoader(Origins.classPath());
        return thread;
    });

    private Threads() {}

    /** Runs a task on the pool with this thread's context loader, which may be a plugin's. */
    static void startHelper(Runnable task) {
        ClassLoader loader = Thread.currentThread().getContextClassLoader();
        POOL.execute(() -> Origins.inContext(loader, () -> {
            task.run();
            return true;
        }));
    }

    /** Throws on this thread what another has caught, if anything. */
    public static void rethrow(@Nullable Throwable thrown) {
        if (thrown instanceof Error error) {
            throw error;
        }
        if (thrown != null) {
            throw thrown instanceof RuntimeException unchecked ? unchecked : new IllegalStateException(thrown);
        }
    }
}
