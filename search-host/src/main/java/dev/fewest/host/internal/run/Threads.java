package dev.fewest.host.internal.run;

import dev.fewest.host.internal.load.Origins;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;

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
}
