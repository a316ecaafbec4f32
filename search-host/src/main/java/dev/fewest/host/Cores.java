package dev.fewest.host;

import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.atomic.AtomicInteger;

/** Counts the threads that are searching, so that a search takes on helpers only where cores are idle. */
final class Cores {
    /** Daemon threads, so that a plugin that hangs cannot keep the process alive. */
    static final ExecutorService THREADS = Executors.newCachedThreadPool(task -> {
        Thread thread = new Thread(task, "fewest-search");
        thread.setDaemon(true);
        if (thread.getContextClassLoader() instanceof PluginLoader) {
            // It would outlive the search that it was inherited from.
            thread.setContextClassLoader(Cores.class.getClassLoader());
        }
        return thread;
    });

    private final AtomicInteger busy = new AtomicInteger();

    void enter() {
        busy.incrementAndGet();
    }

    void leave() {
        busy.decrementAndGet();
    }

    boolean enterIfBelow(int limit) {
        int now = busy.get();
        return now < limit && busy.compareAndSet(now, now + 1);
    }

    boolean leaveIfAbove(int limit) {
        int now = busy.get();
        return now > limit && busy.compareAndSet(now, now - 1);
    }
}
