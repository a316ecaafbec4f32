package dev.fewest.host.internal.run;

import dev.fewest.api.Problem;
import dev.fewest.api.engine.Outcome;
import dev.fewest.api.engine.SearchEngine;
import dev.fewest.api.engine.SolutionFinder;
import dev.fewest.api.limit.SearchStopped;
import dev.fewest.host.Claim;
import dev.fewest.host.Status;
import java.util.Optional;
import java.util.concurrent.CancellationException;
import java.util.function.Predicate;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Asks an engine for an answer, and lets none through that can be shown to be wrong. */
final class Solver {
    private final RunContext run;
    private final Problem offered;

    Solver(RunContext run) {
        this.run = run;
        offered = run.offeredProblem();
    }

    Ending<Answer> solve() {
        SearchEngine engine = run.handTo(run.engine().choose(offered));
        if (engine.trustsPuzzleProofs()) {
            Optional<String> proof = offered.solvability(offered.start()).whyUnsolvable();
            if (proof.isPresent()) {
                return Ending.of(Status.UNSOLVABLE, proof.get());
            }
        }
        Optional<String> objection = engine.objection(offered);
        if (objection.isPresent()) {
            return Ending.of(Status.UNSUPPORTED, objection.get());
        }
        try {
            Outcome outcome = engine.search(offered, run);
            run.lowerBound(outcome.lowerBound());
            return switch (outcome.kind()) {
                case SOLVED -> solved(outcome);
                case UNSOLVABLE -> unsolvable(outcome);
                case STOPPED -> stopped(new SearchStopped(outcome.reason()));
            };
        } catch (SearchStopped stop) {
            return stopped(stop);
        } catch (OutOfMemoryError exhausted) {
            return stopped(Supervisor.heapRanOut());
        }
    }

    /** Solves, then has the engine or {@code fallback} find all the solutions; one budget covers both steps. */
    Ending<Answer> count(Supplier<SearchEngine> fallback, @Nullable Predicate<Replay> each) {
        Ending<Answer> first = solve();
        Answer answer = first.value();
        if (answer == null || first.stop() != null) {
            return first;
        }
        if (run.factor() != 1) {
            throw EarlyEnd.unsupported(
                    run.engine().name() + " is not optimal, so it cannot count; choose another engine");
        }
        long cost = answer.solution().cost();
        run.lowerBound(cost);
        run.releaseAll();
        SolutionFinder.Solutions all = run.engine()
                .solutionFinder()
                .or(() -> fallback.get().solutionFinder())
                .orElseThrow(() -> EarlyEnd.unsupported("no engine here can count solutions"))
                .find(offered, cost, run);
        if (all.count().signum() <= 0) {
            throw wrong(Claim.SOLUTIONS, "counted no solutions where there is one");
        }
        if (each != null) {
            stream(all, cost, each);
        }
        return Ending.done(new Answer(answer.solution(), all.count()));
    }

    private void stream(SolutionFinder.Solutions all, long cost, Predicate<Replay> each) {
        CancellationException enough = new CancellationException();
        try {
            all.forEach(moves -> {
                run.checkpoint();
                Replay replay = Replay.ofIds(offered, moves);
                if (!replay.solves() || replay.cost() != cost) {
                    throw wrong(Claim.SOLUTIONS, "listed a solution that does not replay at cost " + cost);
                }
                run.forbidRerun();
                if (!each.test(replay)) {
                    throw enough;
                }
            });
        } catch (CancellationException thrown) {
            if (!thrown.equals(enough)) {
                throw thrown;
            }
        }
    }

    private Ending<Answer> solved(Outcome outcome) {
        long cost = run.replay(outcome).cost();
        Replay best = run.best().orElseThrow();
        if (run.factor() == 1 && best.cost() < cost) {
            throw wrong(
                    Claim.OPTIMAL, "called a solution for " + cost + " optimal, having offered one for " + best.cost());
        }
        return Ending.done(withinBound(best));
    }

    private Ending<Answer> stopped(SearchStopped stop) {
        Ending<Answer> limit = Ending.stopped(stop);
        return run.best().map(best -> limit.salvaging(withinBound(best))).orElse(limit);
    }

    private Answer withinBound(Replay solution) {
        if (run.lowerBound() > solution.cost()) {
            throw wrong(
                    Claim.LOWER_BOUND,
                    "claimed that no solution costs less than " + run.lowerBound() + ", then found one for "
                            + solution.cost());
        }
        return new Answer(solution, null);
    }

    private Ending<Answer> unsolvable(Outcome outcome) {
        SearchStopped stop = run.finalStop();
        if (stop != null) {
            throw wrong(Claim.UNSOLVABLE, "called the problem unsolvable after it was stopped: " + stop.getMessage());
        }
        if (run.best().isPresent()) {
            throw wrong(Claim.UNSOLVABLE, "called the problem unsolvable after it had offered a solution");
        }
        if (run.engine().trustsPuzzleProofs()
                && offered.solvability(offered.start()).isSolvable()) {
            throw wrong(Claim.UNSOLVABLE, "called the problem unsolvable, but the puzzle says that it has a solution");
        }
        return Ending.of(Status.UNSOLVABLE, outcome.reason());
    }

    private EarlyEnd wrong(Claim claim, String what) {
        return EarlyEnd.wrong(run.engine(), claim, what);
    }
}
