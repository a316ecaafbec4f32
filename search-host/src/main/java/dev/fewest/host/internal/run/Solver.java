package dev.fewest.host.internal.run;

import dev.fewest.api.Estimator;
import dev.fewest.api.Heuristic;
import dev.fewest.api.Plugin;
import dev.fewest.api.Problem;
import dev.fewest.api.engine.Outcome;
import dev.fewest.api.engine.SearchEngine;
import dev.fewest.api.engine.SolutionFinder;
import dev.fewest.api.limit.SearchStopped;
import dev.fewest.host.Claim;
import dev.fewest.host.Request;
import dev.fewest.host.Status;
import dev.fewest.host.internal.load.Plugins;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CancellationException;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** Asks an engine for an answer, and lets none through that can be shown to be wrong. */
final class Solver {
    private final RunContext context;
    private final SearchRun run;
    private final SearchEngine engine;
    private final Problem offered;

    Solver(RunContext context) {
        this.context = context;
        run = context.run;
        engine = run.engine().orElseThrow();
        context.handOver(engine);
        offered = context.prepared().problem;
    }

    Ending<Solved> solve() {
        if (engine.trustsPuzzleProofs()) {
            Optional<String> proof = offered.solvability(offered.start()).whyUnsolvable();
            if (proof.isPresent()) {
                return unlessRefuted(proof.get());
            }
        }
        Optional<String> objection = engine.objection(offered);
        if (objection.isPresent()) {
            return Ending.of(Status.UNSUPPORTED, objection.get());
        }
        try {
            Outcome outcome = engine.search(offered, context);
            context.lowerBound(outcome.lowerBound());
            return switch (outcome.kind()) {
                case SOLVED -> solved(outcome);
                case UNSOLVABLE -> unsolvable(outcome);
                case STOPPED -> stopped(new SearchStopped(outcome.reason()));
            };
        } catch (SearchStopped stop) {
            return stopped(stop);
        } catch (OutOfMemoryError exhausted) {
            return stopped(MemoryPool.heapRanOut());
        }
    }

    /** Solves, then has the engine or else the default one find all the solutions; one budget covers both steps. */
    Ending<Solved> count(@Nullable Predicate<Replay> each) {
        Ending<Solved> first = solve();
        Solved answer = first.value();
        if (answer == null || first.stop() != null) {
            return first;
        }
        if (run.provenance.factor() != 1) {
            throw EarlyEnd.unsupported(engine.name() + " is not optimal, so it cannot count; choose another engine");
        }
        long cost = answer.solution().cost();
        context.lowerBound(cost);
        context.release(Long.MAX_VALUE);
        SolutionFinder.Solutions all = engine.solutionFinder()
                .or(() -> run.resources
                        .plugins()
                        .engine(Request.defaults().engineName())
                        .solutionFinder())
                .orElseThrow(() -> EarlyEnd.unsupported("no engine here can count solutions"))
                .find(offered, cost, context);
        if (all.count().signum() <= 0) {
            throw wrong(Claim.SOLUTIONS, "counted no solutions where there is one");
        }
        if (each != null) {
            stream(all, cost, each);
        }
        return Ending.done(new Solved(answer.solution(), all.count()));
    }

    private void stream(SolutionFinder.Solutions all, long cost, Predicate<Replay> each) {
        CancellationException enough = new CancellationException();
        try {
            all.forEach(moves -> {
                context.checkpoint();
                Replay replay = Replay.ofIds(offered, moves);
                if (!replay.solves() || replay.cost() != cost) {
                    throw wrong(Claim.SOLUTIONS, "listed a solution that does not replay at cost " + cost);
                }
                run.forbidRepeat();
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

    private Ending<Solved> solved(Outcome outcome) {
        long cost = context.replay(outcome, run.suspects()[0]).cost();
        Replay best = run.bounds.best().orElseThrow();
        if (run.provenance.factor() == 1 && best.cost() < cost) {
            throw wrong(
                    Claim.OPTIMAL, "called a solution for " + cost + " optimal, having offered one for " + best.cost());
        }
        return Ending.done(withinBound(best));
    }

    private Ending<Solved> stopped(SearchStopped stop) {
        Ending<Solved> limit = Ending.stopped(stop);
        return run.bounds
                .best()
                .map(best -> limit.salvaging(withinBound(best), context.settles()))
                .orElse(limit);
    }

    private Solved withinBound(Replay solution) {
        if (run.lowerBound() > solution.cost()) {
            throw wrong(
                    Claim.LOWER_BOUND,
                    "claimed that no solution costs less than " + run.lowerBound() + ", then found one for "
                            + solution.cost());
        }
        return new Solved(solution, null);
    }

    private Ending<Solved> unsolvable(Outcome outcome) {
        SearchStopped stop = run.limits.reached().orElse(null);
        if (stop != null) {
            throw wrong(Claim.UNSOLVABLE, "called the problem unsolvable after it was stopped: " + stop.getMessage());
        }
        if (run.bounds.best().isPresent()) {
            throw wrong(Claim.UNSOLVABLE, "called the problem unsolvable after it had offered a solution");
        }
        if (engine.trustsPuzzleProofs() && offered.solvability(offered.start()).isSolvable()) {
            throw wrong(Claim.UNSOLVABLE, "called the problem unsolvable, but the puzzle says that it has a solution");
        }
        return unlessRefuted(run.provenance
                .heuristic()
                .map(name -> onTheWordOf(name, outcome.reason()))
                .orElse(outcome.reason()));
    }

    private String onTheWordOf(String heuristic, String reason) {
        return run.expanded() == 0
                ? "the heuristic " + heuristic + " calls the start a dead end"
                : reason + ", but for any that the heuristic " + heuristic + " calls dead ends";
    }

    /** A dropped-in plugin's claim is passed on only if a short plain search finds no solution. */
    private Ending<Solved> unlessRefuted(String reason) {
        if (run.usesDroppedInCode() && (Plugins.isDroppedIn(engine) || run.provenance.restsOnAShortcut())) {
            PlainProbe.solution(run.problem, context).ifPresent(path -> {
                throw refuted(path);
            });
        }
        return Ending.of(Status.UNSOLVABLE, reason);
    }

    private EarlyEnd refuted(List<int[]> path) {
        String but = ", but a plain search solves it in " + (path.size() - 1) + (path.size() == 2 ? " move" : " moves");
        Plugin puzzle = run.problem.puzzle();
        if (offered.solvability(offered.start()).whyUnsolvable().isPresent()) {
            return EarlyEnd.wrong(puzzle, Claim.UNSOLVABLE, "says that there is no solution" + but);
        }
        Heuristic heuristic = context.prepared().heuristics.latest();
        Estimator estimator = heuristic.toGoal(context.tables());
        if (path.stream().anyMatch(state -> estimator.estimate(state) == Estimator.DEAD_END)) {
            Plugin author = run.droppedInProvider().map(Plugin.class::cast).orElse(puzzle);
            return EarlyEnd.wrong(
                    author, Claim.UNSOLVABLE, "sees a dead end by its heuristic " + heuristic.name() + but);
        }
        return Plugins.isDroppedIn(engine)
                ? wrong(Claim.UNSOLVABLE, "called the problem unsolvable" + but)
                : EarlyEnd.wrong(puzzle, Claim.UNSOLVABLE, "has a shortcut by which the problem is unsolvable" + but);
    }

    private EarlyEnd wrong(Claim claim, String what) {
        return EarlyEnd.wrong(run.suspects()[0], claim, what);
    }
}
