package dev.fewest.host.internal.run;

import dev.fewest.api.engine.Outcome;
import dev.fewest.api.engine.Schedule;
import dev.fewest.api.limit.SearchStopped;
import dev.fewest.api.limit.StopReason;
import java.util.Comparator;
import java.util.List;
import java.util.concurrent.locks.ReentrantLock;
import org.jspecify.annotations.Nullable;

/**
 * Runs a {@link Schedule}. At its checkpoints the prover offers the finders a short turn: on an idle core if there is one,
 * and otherwise on its own core, as far as their share allows. So no attempt ever has to start again, and the run keeps to
 * its number of threads.
 */
final class FinderTurns implements AutoCloseable {
    private static final long TURN_NANOS = FinderContext.TURN_NANOS;

    /** Unused time is saved up for no more than this many turns. */
    private static final int MOST_TURNS_SAVED = 2;

    /** With this share or more the finders get the prover's core even if another is idle, so that they can use both. */
    private static final double MAJOR_SHARE = 0.75;

    private static final long FAREWELL_NANOS = 500_000_000;

    private final Schedule schedule;
    private final RunContext prover;
    private final SearchRun run;
    private final ReentrantLock dealing = new ReentrantLock();
    private final SearchStopped boundsMet = new SearchStopped("the bounds have met");
    private volatile @Nullable Throwable failure;
    private @Nullable List<FinderContext> finders;
    private @Nullable FinderContext playing;
    private long turnEnds;
    private long dealtAt = System.nanoTime();
    private double credit;

    FinderTurns(Schedule schedule, RunContext prover) {
        this.schedule = schedule;
        this.prover = prover;
        run = prover.run;
    }

    Outcome prove() {
        try {
            return schedule.prove();
        } catch (SearchStopped stop) {
            if (stop.reason() == StopReason.MEMORY) {
                findAnySolution();
            }
            if (!run.bounds.haveMet()) {
                throw stop;
            }
            return Outcome.solved(run.bounds.best().orElseThrow().moveIds());
        }
    }

    /** A prover that has run out of memory leaves its core to the finders, until they have a solution or give up. */
    private void findAnySolution() {
        while (run.bounds.best().isEmpty() && !run.limits.isOverdue() && deal(System.nanoTime(), true)) {
            Threads.rethrow(failure);
        }
    }

    void stopIfBoundsMeet() {
        if (run.bounds.haveMet()) {
            throw boundsMet;
        }
    }

    /** Called by any of the prover's threads. */
    void offerTurn(long now) {
        Threads.rethrow(failure);
        if (dealing.tryLock()) {
            try {
                if (playing == null || now - turnEnds >= 0 || playing.hasEnded()) {
                    offerFreshTurn(now);
                }
            } finally {
                dealing.unlock();
            }
        }
        stopIfBoundsMeet();
    }

    private void offerFreshTurn(long now) {
        double share = schedule.finderShare(run.elapsed());
        credit = Math.min(credit + share * (double) (now - dealtAt), MOST_TURNS_SAVED * TURN_NANOS);
        dealtAt = now;
        boolean idleCore = run.resources.cores().haveOneToSpare(prover.threads());
        if (share > 0 && idleCore && share < MAJOR_SHARE) {
            deal(now, false);
        } else if (share > 0 && credit > 0) {
            deal(now, true);
            credit -= (double) (System.nanoTime() - now);
        }
    }

    /** Gives a turn to the finder that has had least for its weight, and returns false if none wants one. */
    private boolean deal(long now, boolean waits) {
        FinderContext next = leastServed();
        playing = next;
        if (next == null) {
            return false;
        }
        // One that was waiting has no claim to the turns that it missed.
        for (FinderContext finder : finders()) {
            finder.served = Math.max(finder.served, next.served);
        }
        next.served += 1 / Math.max(Double.MIN_NORMAL, next.weight());
        turnEnds = now + TURN_NANOS;
        next.resume(turnEnds);
        if (waits) {
            run.resources.cores().lendDuring(() -> next.awaitEnd(turnEnds));
        }
        return true;
    }

    private @Nullable FinderContext leastServed() {
        return finders().stream()
                .filter(finder -> finder.weight() > 0 && !finder.hasEnded())
                .min(Comparator.comparingDouble(finder -> finder.served))
                .orElse(null);
    }

    private List<FinderContext> finders() {
        if (finders == null) {
            finders = schedule.finders().stream()
                    .map(finder -> new FinderContext(finder, prover, thrown -> failure = thrown))
                    .toList();
        }
        return finders;
    }

    /** Waits a little for the finders to give back their memory. */
    @Override
    public void close() {
        List<FinderContext> all = finders == null ? List.of() : finders;
        all.forEach(FinderContext::dismiss);
        long until = System.nanoTime() + FAREWELL_NANOS;
        all.forEach(finder -> finder.awaitEnd(until));
    }
}
