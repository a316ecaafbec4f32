package dev.fewest.host.internal.run;

import dev.fewest.api.Codec;
import dev.fewest.api.Heuristic;
import dev.fewest.api.engine.Outcome;
import dev.fewest.api.engine.Schedule;
import dev.fewest.api.engine.SearchEngine;
import java.util.function.IntConsumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** A run as its engine or tool sees it. */
final class RunContext extends AttemptContext {
    private @Nullable Preparation preparation;
    private volatile @Nullable FinderTurns turns;
    private boolean settles = true;

    RunContext(SearchRun run) {
        super(run, Long.MAX_VALUE);
    }

    /** Prepares the problem on first use, which is under the run's limits. */
    @Override
    Preparation prepared() {
        if (preparation == null) {
            preparation = new Preparation(this);
        }
        return preparation;
    }

    /** Whether a solution that is in hand at a limit makes the answer {@code solved}. */
    boolean settles() {
        return settles;
    }

    @Override
    public Outcome run(Schedule schedule) {
        settles = schedule.settles();
        if (!run.problem.knownSolution().isEmpty()) {
            Replay known = Replay.ofNames(run.problem, run.problem.knownSolution());
            if (known.solves()) {
                run.bounds.offer(known);
            }
        }
        try (FinderTurns finders = new FinderTurns(schedule, this)) {
            turns = finders;
            return finders.prove();
        } finally {
            turns = null;
        }
    }

    @Override
    void takeTurns(long now) {
        FinderTurns finders = turns;
        if (finders != null) {
            finders.offerTurn(now);
        }
    }

    /** The finders of other searches must not take the cores either: those may be waiting for this one's table. */
    @Override
    public void parallel(int tasks, Supplier<IntConsumer> newWorker) {
        run.resources.cores().claimAllDuring(() -> super.parallel(tasks, newWorker));
    }

    @Override
    public void lowerBound(long bound) {
        super.lowerBound(bound);
        FinderTurns finders = turns;
        if (finders != null) {
            finders.stopIfBoundsMeet();
        }
    }

    @Override
    public void offer(Outcome solution) {
        replay(solution, run.suspects()[0]);
    }

    @Override
    public Heuristic heuristic() {
        return prepared().heuristics.forWholeSearch();
    }

    @Override
    public Heuristic heuristicFor(long work) {
        return prepared().heuristics.planner().after(work);
    }

    @Override
    public void handOver(SearchEngine next) {
        run.provenance.handTo(next);
    }

    @Override
    Codec used(Encoders.Bound bound) {
        run.provenance.usedEncoder(bound);
        return bound.codec();
    }

    @Override
    public void progress(String activity, double share) {
        run.report(activity, share);
    }

    @Override
    public <T> T setUp(Supplier<T> work) {
        return run.setup.time(work);
    }

    @Override
    public void idle(Runnable waiting) {
        run.resources.cores().lendDuring(waiting);
    }
}
