package dev.fewest.host.internal.run;

import dev.fewest.api.InputException;
import dev.fewest.api.Problem;
import dev.fewest.api.engine.Explorer;
import dev.fewest.api.engine.Scope;
import dev.fewest.api.engine.SearchContext;
import dev.fewest.api.engine.SearchEngine;
import dev.fewest.api.limit.SearchStopped;
import dev.fewest.host.Fault;
import dev.fewest.host.PluginException;
import dev.fewest.host.Request;
import dev.fewest.host.Status;
import dev.fewest.host.internal.load.Plugins;
import dev.fewest.host.internal.table.TableStore;
import java.io.IOException;
import java.time.Duration;
import java.util.concurrent.TimeoutException;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import org.slf4j.LoggerFactory;

/** Runs plugins' and tools' code under its limits, and turns every way in which it can end into an {@link Ending}. */
public final class Supervisor {
    private static final Duration GRACE = Duration.ofSeconds(3);

    private final Resources resources;
    private final Admission admission = new Admission();

    /** Its runs share a pool of this many bytes, or of as many as the heap can hold. */
    public Supervisor(Plugins plugins, TableStore tables, ParseTimes parseTimes, long maxMemory) {
        resources = new Resources(plugins, tables, new MemoryPool(maxMemory, tables), new Cores(), parseTimes);
    }

    public long maxMemory() {
        return resources.memory().capacity();
    }

    /** The listener hears of each solution that is cheaper than all before it. */
    public Finished<Solved> solve(Problem problem, Request request, Consumer<Replay> listener) {
        return supervise(
                new SearchRun(problem, request, engineOf(request), resources, listener),
                context -> new Solver(context).solve());
    }

    /** Solves, then counts the cheapest solutions, and hands them to {@code each} until that returns false. */
    public Finished<Solved> count(
            Problem problem, Request request, Consumer<Replay> listener, @Nullable Predicate<Replay> each) {
        return supervise(
                new SearchRun(problem, request, engineOf(request), resources, listener),
                context -> new Solver(context).count(each));
    }

    /** The layers that were finished are in the log, however it ends. */
    public Finished<Void> explore(Problem problem, Scope scope, Request request, LayerLog log) {
        SearchEngine engine = engineOf(request);
        return supervise(new SearchRun(problem, request, engine, resources, solution -> {}), context -> {
            context.handOver(engine);
            Explorer explorer = engine.explorer()
                    .orElseThrow(() -> EarlyEnd.unsupported(engine.name() + " cannot explore; use the engine bfs"));
            if (explorer instanceof SearchEngine lender) {
                context.handOver(lender);
            }
            Problem prepared = context.prepared().problem;
            log.begin(prepared);
            explorer.objection(prepared, scope).ifPresent(objection -> {
                throw EarlyEnd.unsupported(objection);
            });
            explorer.explore(prepared, scope, context, log);
            return Ending.done(null);
        });
    }

    /** Runs a tool's own work, with no engine. */
    public <T> Finished<T> run(
            String tool, Problem problem, Request request, BiFunction<Problem, SearchContext, T> work) {
        return supervise(
                new SearchRun(problem, request.withEngine(tool), null, resources, solution -> {}),
                context -> Ending.done(work.apply(context.prepared().problem, context)));
    }

    private SearchEngine engineOf(Request request) {
        return request.engine().orElseGet(() -> resources.plugins().named(SearchEngine.class, request.engineName()));
    }

    /** Runs the task, and once more with the pool to itself if its neighbours starved it. One set of limits covers both. */
    private <T> Finished<T> supervise(SearchRun run, Function<RunContext, Ending<T>> task) {
        admission.enter(run);
        try {
            Ending<T> ending = attempt(run, task);
            if (ending.status() == Status.LIMIT && run.deservesASecondTry()) {
                admission.clearFor(run);
                ending = attempt(run, task);
            }
            return run.finish(ending);
        } finally {
            admission.leave(run);
        }
    }

    private <T> Ending<T> attempt(SearchRun run, Function<RunContext, Ending<T>> task) {
        // Watching costs a hand-over between threads, which code on the class path is trusted to do without.
        boolean watch = run.request.timeout().isPresent()
                || (run.request.cancellation().isPresent() && run.usesDroppedInCode());
        resources.cores().enter();
        try {
            return watch ? watched(run, task) : guarded(run, task);
        } finally {
            resources.cores().leave();
        }
    }

    private <T> Ending<T> guarded(SearchRun run, Function<RunContext, Ending<T>> task) {
        RunContext context = new RunContext(run);
        try {
            return Plugins.inContextOf(run.suspects()[0], () -> task.apply(context));
        } catch (SearchStopped stop) {
            return Ending.stopped(stop);
        } catch (EarlyEnd early) {
            return audited(early.ending(), context);
        } catch (InputException badInput) {
            return Ending.of(Status.INVALID, badInput.getMessage());
        } catch (OutOfMemoryError exhausted) {
            return Ending.stopped(MemoryPool.heapRanOut());
        } catch (PluginException failure) {
            return audited(Ending.threw(failure, failure.getMessage()), context);
        } catch (Throwable thrown) {
            LoggerFactory.getLogger(Supervisor.class).debug("A search failed", thrown);
            return audited(Ending.threw(thrown, resources.plugins().failure(thrown, run.suspects())), context);
        } finally {
            context.end();
        }
    }

    /** A fault of the puzzle may surface in an engine or an encoder, which would then get the blame. */
    private static <T> Ending<T> audited(Ending<T> ending, RunContext context) {
        return ending.failure()
                .filter(any -> context.run.engine().isPresent())
                .flatMap(failure ->
                        PuzzleAudit.fault(context.run.problem, context).map(fault -> Ending.<T>failed(failure, fault)))
                .orElse(ending);
    }

    private <T> Ending<T> watched(SearchRun run, Function<RunContext, Ending<T>> task) {
        try {
            return Watchdog.await(() -> guarded(run, task), GRACE, run.limits::isOverdue);
        } catch (SearchStopped interrupted) {
            return Ending.stopped(interrupted);
        } catch (TimeoutException hung) {
            String when = run.request.isCancelled() ? "it was cancelled" : "its time was up";
            return Ending.failed(
                    new Ending.Failure(Fault.HUNG, null, null),
                    resources.plugins().blame(hung.getStackTrace(), run.suspects()) + " did not stop when " + when
                            + ", and was abandoned");
        } catch (IOException | RuntimeException | Error failure) {
            return Ending.threw(failure, "the host failed: " + failure);
        }
    }
}
