package dev.fewest.host.internal.run;

import dev.fewest.api.Heuristic;
import dev.fewest.api.engine.Outcome;
import dev.fewest.api.engine.Schedule;
import dev.fewest.api.engine.SearchEngine;
import dev.fewest.api.limit.SearchStopped;
import dev.fewest.api.limit.StopReason;
import java.time.Duration;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import java.util.function.DoubleSupplier;
import java.util.function.Supplier;

/** One finder of a schedule, on a thread of its own. It works only during its turns, and waits at a checkpoint between them. */
final class FinderContext extends AttemptContext {
    static final long TURN_NANOS = 20_000_000;

    /** A finder may hold one part in so many of the memory. */
    private static final int MEMORY_PARTS = 4;

    /** A prover that is silent for this long may be blocked by a lock that a waiting finder holds. */
    private static final Duration SILENCE = Duration.ofMillis(500);

    /** Its turns so far, each divided by its weight at the time. Only the thread that deals the turns uses it. */
    double served;

    private final SearchEngine engine;
    private final DoubleSupplier weight;
    private final Preparation prepared;
    private final Consumer<Throwable> onFailure;
    private volatile long turnEnds;
    private volatile boolean dismissed;
    private boolean started;
    private boolean ended;

    FinderContext(Schedule.Finder finder, RunContext prover, Consumer<Throwable> onFailure) {
        super(prover.run, prover.run.resources.memory().capacity() / MEMORY_PARTS);
        engine = finder.engine();
        weight = finder.weight();
        this.onFailure = onFailure;
        prepared = prover.prepared();
    }

    double weight() {
        return weight.getAsDouble();
    }

    @Override
    Preparation prepared() {
        return prepared;
    }

    /** Lets it work until that time. */
    synchronized void resume(long until) {
        turnEnds = until;
        if (!started) {
            started = true;
            Threads.startHelper(this::search);
        }
        notifyAll();
    }

    synchronized void dismiss() {
        dismissed = true;
        ended |= !started;
        notifyAll();
    }

    synchronized boolean hasEnded() {
        return ended;
    }

    /** Returns at that time, or sooner if it has ended. */
    synchronized void awaitEnd(long until) {
        for (long left = until - System.nanoTime(); left > 0 && !ended; left = until - System.nanoTime()) {
            pause(left);
        }
    }

    private void search() {
        run.resources.cores().enter();
        try {
            if (engine.objection(prepared.problem).isEmpty()) {
                explain(engine.name() + " as a finder");
                Outcome outcome = engine.search(prepared.problem, this);
                if (outcome.kind() == Outcome.Kind.SOLVED) {
                    offer(outcome);
                }
            }
        } catch (SearchStopped | OutOfMemoryError stop) {
            // The prover meets the run's limits itself, and goes on without a finder that has run out of memory.
            explain("to end " + engine.name() + ": " + stop.getMessage());
        } catch (Throwable failure) {
            onFailure.accept(failure);
        } finally {
            end();
            run.resources.cores().leave();
            synchronized (this) {
                ended = true;
                notifyAll();
            }
        }
    }

    @Override
    void takeTurns(long now) {
        if (now - turnEnds >= 0) {
            run.resources.cores().lendDuring(this::awaitTurn);
        }
        if (dismissed) {
            throw new SearchStopped("the search is over");
        }
    }

    private synchronized void awaitTurn() {
        while (!dismissed && System.nanoTime() - turnEnds >= 0) {
            pause(SILENCE.toNanos());
            if (run.sinceCheckpoint().compareTo(SILENCE) >= 0) {
                turnEnds = System.nanoTime() + TURN_NANOS;
            }
        }
    }

    private void pause(long nanos) {
        try {
            TimeUnit.NANOSECONDS.timedWait(this, nanos);
        } catch (InterruptedException interrupted) {
            Thread.currentThread().interrupt();
            throw new SearchStopped(StopReason.CANCELLED, "the search was cancelled");
        }
    }

    @Override
    public void offer(Outcome solution) {
        if (!dismissed) {
            replay(solution, engine);
        }
    }

    /** A finder must not build the prover's tables, since it would do so only during its turns. */
    @Override
    public Heuristic heuristic() {
        return prepared.heuristics.standIn().orElseGet(prepared.heuristics::latest);
    }

    /** Only the prover's work pays for tables. */
    @Override
    public Heuristic heuristicFor(long work) {
        return heuristic();
    }

    @Override
    public Outcome run(Schedule schedule) {
        return schedule.prove();
    }

    @Override
    public void handOver(SearchEngine next) {
        explain(next.name() + " within " + engine.name());
    }

    @Override
    public void progress(String activity, double share) {
        // The progress that users see is the prover's.
    }

    @Override
    public <T> T setUp(Supplier<T> work) {
        return work.get();
    }

    /** It gives up its core at the end of its turn anyway. */
    @Override
    public void idle(Runnable waiting) {
        waiting.run();
    }
}
