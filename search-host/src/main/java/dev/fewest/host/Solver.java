package dev.fewest.host;

import dev.fewest.api.Problem;
import dev.fewest.api.engine.Outcome;
import dev.fewest.api.engine.SearchEngine;
import dev.fewest.api.engine.SolutionFinder;
import java.math.BigInteger;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Predicate;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Asks an engine for an answer, and lets none through that can be shown to be wrong. */
final class Solver {
    private final Catalog catalog;
    private final Supervisor supervisor;

    Solver(Catalog catalog, Supervisor supervisor) {
        this.catalog = catalog;
        this.supervisor = supervisor;
    }

    Result solve(Problem problem, Request request, SearchEngine engine) {
        return result(problem, supervisor.run(problem, request, engine, run -> search(problem, run)), null);
    }

    /** Solves, then has the engine or {@code fallback} find all the solutions; one budget covers both steps. */
    Result count(
            Problem problem,
            Request request,
            SearchEngine engine,
            Supplier<SearchEngine> fallback,
            @Nullable Predicate<Solution> each) {
        AtomicReference<@Nullable BigInteger> count = new AtomicReference<>();
        Supervisor.Finished finished = supervisor.run(problem, request, engine, run -> {
            Ending first = search(problem, run);
            Solution solution = first.solution();
            if (solution == null) {
                count.set(first.status() == Status.UNSOLVABLE ? BigInteger.ZERO : null);
                return first;
            }
            if (!run.isOptimal()) {
                throw new Refusal(run.engine().name() + " is not optimal, so it cannot count; choose another engine");
            }
            run.lowerBound(solution.cost());
            run.budget().releaseAll();
            SolutionFinder.Solutions all = run.engine()
                    .solutionFinder()
                    .or(() -> fallback.get().solutionFinder())
                    .orElseThrow(() -> new Refusal("no engine here can count solutions"))
                    .find(run.offeredProblem(), solution.cost(), run);
            if (all.count().signum() <= 0) {
                return wrong(run, "counted no solutions where there is one");
            }
            Ending ending = each == null ? first : stream(problem, run, all, solution, each);
            count.set(ending.status() == Status.SOLVED ? all.count() : null);
            return ending;
        });
        return result(problem, finished, count.get());
    }

    private Ending stream(
            Problem problem, Run run, SolutionFinder.Solutions all, Solution first, Predicate<Solution> each) {
        try {
            all.forEach(moves -> {
                run.checkpoint();
                Verification replay = Replay.ofIds(problem, moves);
                if (!replay.solves() || replay.played().cost() != first.cost()) {
                    throw new EarlyEnd(wrong(run, "listed a solution that does not replay at cost " + first.cost()));
                }
                run.budget().forbidRerun();
                if (!each.test(replay.played())) {
                    throw new EarlyEnd(Ending.solved(first));
                }
            });
            return Ending.solved(first);
        } catch (EarlyEnd early) {
            return early.ending;
        }
    }

    private Ending search(Problem problem, Run run) {
        Problem offered = run.offeredProblem();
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
        Outcome outcome = engine.search(offered, run);
        return switch (outcome.kind()) {
            case SOLVED -> replayed(problem, run, outcome);
            case UNSOLVABLE -> unsolvable(offered, run, outcome);
            case STOPPED -> {
                run.lowerBound(outcome.lowerBound());
                yield Ending.of(Status.LIMIT, outcome.reason());
            }
        };
    }

    private Ending replayed(Problem problem, Run run, Outcome outcome) {
        Optional<int[]> moves = outcome.moves();
        Verification replay = moves.isPresent()
                ? Replay.ofIds(problem, moves.get())
                : Replay.ofStates(problem, outcome.path().orElseThrow());
        if (!replay.solves()) {
            return wrong(run, "gave a path that does not replay: " + replay.reason());
        }
        long bound = run.budget().lowerBound();
        long cost = replay.played().cost();
        if (bound > cost) {
            return wrong(run, "claimed that no solution costs less than " + bound + ", then found one for " + cost);
        }
        return Ending.solved(replay.played());
    }

    private Ending unsolvable(Problem offered, Run run, Outcome outcome) {
        String stopReason = run.budget().stopReason();
        if (stopReason != null) {
            return wrong(run, "called the problem unsolvable after it was stopped: " + stopReason);
        }
        if (run.engine().trustsPuzzleProofs()
                && offered.solvability(offered.start()).isSolvable()) {
            return wrong(run, "called the problem unsolvable, but the puzzle says that it has a solution");
        }
        return Ending.of(Status.UNSOLVABLE, outcome.reason());
    }

    private Ending wrong(Run run, String what) {
        return Ending.failed(Fault.WRONG_ANSWER, catalog.describe(run.engine()) + " " + what);
    }

    private static Result result(Problem problem, Supervisor.Finished finished, @Nullable BigInteger solutions) {
        Run run = finished.run();
        return new Result(
                problem, finished.ending(), run.isOptimal(), run.budget().lowerBound(), run.work(), solutions);
    }

    /** Leaves {@link SolutionFinder.Solutions#forEach} before its end. */
    private static final class EarlyEnd extends RuntimeException {
        private static final long serialVersionUID = 1;

        private final transient Ending ending;

        EarlyEnd(Ending ending) {
            super(null, null, false, false);
            this.ending = ending;
        }
    }
}
