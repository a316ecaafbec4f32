package dev.fewest.host;

import dev.fewest.api.InputException;
import dev.fewest.api.Plugin;
import dev.fewest.api.Problem;
import dev.fewest.api.engine.SearchEngine;
import dev.fewest.api.limit.SearchStopped;
import java.util.Objects;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.concurrent.atomic.AtomicReference;
import java.util.concurrent.locks.Lock;
import java.util.concurrent.locks.ReadWriteLock;
import java.util.concurrent.locks.ReentrantReadWriteLock;
import java.util.function.Function;
import org.slf4j.LoggerFactory;

/** Runs plugin code under its limits, and turns every way in which it can end into an {@link Ending}. */
final class Supervisor {
    private static final long POLL_MILLIS = 100;
    private static final int POLLS_OF_GRACE = 30;

    /** A run that is over, and how it ended. */
    record Finished(Run run, Ending ending) {}

    private final Catalog catalog;
    private final TableCache cache;
    private final MemoryPool pool;
    private final Cores cores = new Cores();
    private final ReadWriteLock company = new ReentrantReadWriteLock(true);

    Supervisor(Catalog catalog, TableCache cache, MemoryPool pool) {
        this.catalog = catalog;
        this.cache = cache;
        this.pool = pool;
    }

    /** Runs the task, and once more with the pool to itself if its neighbours starved it of memory. */
    Finished run(Problem problem, Request request, SearchEngine engine, Function<Run, Ending> task) {
        Finished first = attempt(company.readLock(), problem, request, engine, task);
        boolean starved =
                first.ending().status() == Status.LIMIT && first.run().budget().wasStarved();
        return starved && !request.isCancelled() ? attempt(company.writeLock(), problem, request, engine, task) : first;
    }

    private Finished attempt(
            Lock lock, Problem problem, Request request, SearchEngine engine, Function<Run, Ending> task) {
        lock.lock();
        cores.enter();
        try {
            Run run = new Run(problem, request, engine, catalog, new RunBudget(request, pool, cores), cache);
            // Watching costs a hand-over between threads, which the code on the class path is trusted to do without.
            boolean watch = request.timeout().isPresent()
                    || (request.isCancellable() && (isDroppedIn(engine) || isDroppedIn(problem.puzzle())));
            return new Finished(run, watch ? watched(run, task) : guarded(run, task));
        } finally {
            cores.leave();
            lock.unlock();
        }
    }

    private static boolean isDroppedIn(Plugin plugin) {
        return plugin.getClass().getClassLoader() instanceof PluginLoader;
    }

    private Ending guarded(Run run, Function<Run, Ending> task) {
        try {
            return PluginLoader.inContextOf(run.engine().getClass(), () -> task.apply(run));
        } catch (SearchStopped stop) {
            return Ending.of(Status.LIMIT, String.valueOf(stop.getMessage()));
        } catch (Refusal refusal) {
            return Ending.of(Status.UNSUPPORTED, String.valueOf(refusal.getMessage()));
        } catch (InputException badInput) {
            return Ending.of(Status.INVALID, String.valueOf(badInput.getMessage()));
        } catch (OutOfMemoryError exhausted) {
            return Ending.of(Status.LIMIT, "the Java heap ran out; give Java more memory or try another engine");
        } catch (PluginException failure) {
            return Ending.failed(Fault.THREW, String.valueOf(failure.getMessage()));
        } catch (Throwable thrown) {
            LoggerFactory.getLogger(Supervisor.class).debug("A search failed", thrown);
            return Ending.failed(Fault.THREW, catalog.failure(thrown, run.engine(), run.puzzle()));
        } finally {
            run.budget().releaseAll();
        }
    }

    /** Runs the task on a thread of its own, which can be left behind if it never looks at the clock. */
    private Ending watched(Run run, Function<Run, Ending> task) {
        AtomicReference<Thread> runner = new AtomicReference<>(Thread.currentThread());
        Future<Ending> future = Cores.THREADS.submit(() -> {
            runner.set(Thread.currentThread());
            return guarded(run, task);
        });
        // Grace is counted in polls, not on the clock, so that a long pause of the whole process convicts nobody.
        int overduePolls = 0;
        while (overduePolls < POLLS_OF_GRACE) {
            try {
                return future.get(POLL_MILLIS, TimeUnit.MILLISECONDS);
            } catch (TimeoutException stillRunning) {
                overduePolls += run.budget().isOverdue() ? 1 : 0;
            } catch (InterruptedException interrupted) {
                future.cancel(true);
                Thread.currentThread().interrupt();
                return Ending.of(Status.LIMIT, "the search was cancelled");
            } catch (ExecutionException failure) {
                return Ending.failed(Fault.THREW, "the host failed: " + failure.getCause());
            }
        }
        String culprit =
                catalog.blame(Objects.requireNonNull(runner.get()).getStackTrace(), run.engine(), run.puzzle());
        future.cancel(true);
        String when = run.budget().isCancelled() ? "it was cancelled" : "its time was up";
        return Ending.failed(Fault.HUNG, culprit + " did not stop when " + when + ", and was abandoned");
    }
}
