package dev.fewest.host.internal.run;

import dev.fewest.api.InputException;
import dev.fewest.api.Problem;
import dev.fewest.api.engine.Explorer;
import dev.fewest.api.engine.Scope;
import dev.fewest.api.engine.SearchContext;
import dev.fewest.api.engine.SearchEngine;
import dev.fewest.api.limit.SearchStopped;
import dev.fewest.api.limit.StopReason;
import dev.fewest.host.Fault;
import dev.fewest.host.PluginException;
import dev.fewest.host.Request;
import dev.fewest.host.Status;
import dev.fewest.host.internal.load.Plugins;
import dev.fewest.host.internal.table.TableStore;
import java.io.IOException;
import java.time.Duration;
import java.util.concurrent.TimeoutException;
import java.util.concurrent.locks.Lock;
import java.util.concurrent.locks.ReadWriteLock;
import java.util.concurrent.locks.ReentrantReadWriteLock;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import org.slf4j.LoggerFactory;

/** Runs plugins' and tools' code under its limits, and turns every way in which it can end into an {@link Ending}. */
public final class Supervisor {
    private static final Duration GRACE = Duration.ofSeconds(3);

    private final Plugins plugins;
    private final TableStore tables;
    private final MemoryPool pool;
    private final Cores cores = new Cores();
    private final ReadWriteLock company = new ReentrantReadWriteLock(true);

    /** Its runs share a pool of this many bytes, or of as many as the heap can hold. */
    public Supervisor(Plugins plugins, TableStore tables, long maxMemory) {
        this.plugins = plugins;
        this.tables = tables;
        pool = new MemoryPool(maxMemory, tables);
    }

    public long maxMemory() {
        return pool.capacity();
    }

    public Finished<Answer> solve(Problem problem, Request request) {
        return supervise(problem, request, engineOf(request), run -> new Solver(run).solve());
    }

    /** Solves, then counts the cheapest solutions, and hands them to {@code each} until that returns false. */
    public Finished<Answer> count(Problem problem, Request request, @Nullable Predicate<Replay> each) {
        return supervise(
                problem,
                request,
                engineOf(request),
                run -> new Solver(run).count(() -> engineOf(Request.defaults()), each));
    }

    /** The layers that were finished are in the log, however it ends. */
    public Finished<Void> explore(Problem problem, Scope scope, Request request, LayerLog log) {
        return supervise(problem, request, engineOf(request), run -> {
            SearchEngine engine = run.handTo(run.engine());
            Explorer explorer = engine.explorer()
                    .orElseThrow(() -> EarlyEnd.unsupported(engine.name() + " cannot explore; use the engine bfs"));
            if (explorer instanceof SearchEngine lender) {
                run.handTo(lender);
            }
            Problem offered = run.offeredProblem();
            log.begin(offered);
            explorer.objection(offered, scope).ifPresent(objection -> {
                throw EarlyEnd.unsupported(objection);
            });
            explorer.explore(offered, scope, run, log);
            return Ending.done(null);
        });
    }

    /** Runs a tool's own work, with no engine. */
    public <T> Finished<T> run(
            String tool, Problem problem, Request request, BiFunction<Problem, SearchContext, T> work) {
        return supervise(
                problem, request.withEngine(tool), null, run -> Ending.done(work.apply(run.offeredProblem(), run)));
    }

    private SearchEngine engineOf(Request request) {
        return request.engine().orElseGet(() -> plugins.named(SearchEngine.class, request.engineName()));
    }

    /** Runs the task, and once more with the pool to itself if its neighbours starved it of memory. */
    private <T> Finished<T> supervise(
            Problem problem, Request request, @Nullable SearchEngine engine, Function<RunContext, Ending<T>> task) {
        for (Lock lock = company.readLock(); ; lock = company.writeLock()) {
            lock.lock();
            cores.enter();
            try {
                RunContext run = new RunContext(problem, request, engine, plugins, tables, pool, cores);
                // Watching costs a hand-over between threads, which code on the class path is trusted to do without.
                boolean watch = request.timeout().isPresent()
                        || (request.cancellation().isPresent() && run.usesDroppedInCode());
                Ending<T> ending = watch ? watched(run, task) : guarded(run, task);
                boolean starved = ending.status() == Status.LIMIT && run.wasStarved() && !request.isCancelled();
                if (!starved || lock.equals(company.writeLock())) {
                    return run.finish(ending);
                }
            } finally {
                cores.leave();
                lock.unlock();
            }
        }
    }

    private <T> Ending<T> guarded(RunContext run, Function<RunContext, Ending<T>> task) {
        try {
            return Plugins.inContextOf(run.suspects()[0], () -> task.apply(run));
        } catch (SearchStopped stop) {
            return Ending.stopped(stop);
        } catch (EarlyEnd early) {
            return early.ending();
        } catch (InputException badInput) {
            return Ending.of(Status.INVALID, badInput.getMessage());
        } catch (OutOfMemoryError exhausted) {
            return Ending.stopped(heapRanOut());
        } catch (PluginException failure) {
            return Ending.threw(failure, failure.getMessage());
        } catch (Throwable thrown) {
            LoggerFactory.getLogger(Supervisor.class).debug("A search failed", thrown);
            return Ending.threw(thrown, plugins.failure(thrown, run.suspects()));
        } finally {
            run.releaseAll();
            tables.leave(run);
        }
    }

    static SearchStopped heapRanOut() {
        return new SearchStopped(StopReason.HEAP, "the Java heap ran out");
    }

    private <T> Ending<T> watched(RunContext run, Function<RunContext, Ending<T>> task) {
        try {
            return Watchdog.await(() -> guarded(run, task), GRACE, run::isOverdue);
        } catch (SearchStopped interrupted) {
            return Ending.stopped(interrupted);
        } catch (TimeoutException hung) {
            String when = run.request().isCancelled() ? "it was cancelled" : "its time was up";
            return Ending.failed(
                    new Ending.Failure(Fault.HUNG, null, null),
                    plugins.blame(hung.getStackTrace(), run.suspects()) + " did not stop when " + when
                            + ", and was abandoned");
        } catch (IOException | RuntimeException | Error failure) {
            return Ending.threw(failure, "the host failed: " + failure);
        }
    }
}
