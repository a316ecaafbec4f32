package dev.fewest.check;

import dev.fewest.api.Derivation;
import dev.fewest.api.Moves;
import dev.fewest.api.Problem;
import dev.fewest.api.Puzzle;
import dev.fewest.api.Shape;
import dev.fewest.api.Source;
import dev.fewest.check.internal.ReferenceEngine;
import dev.fewest.check.internal.Vectors;
import dev.fewest.host.Fewest;
import dev.fewest.host.Request;
import dev.fewest.host.Result;
import dev.fewest.host.Solution;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.random.RandomGenerator;
import java.util.stream.Stream;

/** Mixes trivial and unsolvable problems into a generator's, and drops those whose unsolvability no search can confirm. */
final class Sampler {
    private static final int CYCLE = 16;

    private static final int MOST_DRAWS = 50;

    /** What the reference engine searches through in about a second. */
    private static final int SEARCHABLE = 200_000;

    private final Fewest host;
    private final Puzzle puzzle;
    private final Supplier<Problem> generator;
    private final Random random;
    private final Map<String, Boolean> searchableByShape = new HashMap<>();

    Sampler(Fewest host, Puzzle puzzle, Supplier<Problem> generator, Random random) {
        this.host = host;
        this.puzzle = puzzle;
        this.generator = generator;
        this.random = random;
    }

    Stream<Problem> stream() {
        return Stream.iterate(0L, number -> number + 1).map(number -> host.call(puzzle, () -> next(number)));
    }

    /** The problem from another state. If its source would mean something else, the text says which state it is. */
    static Problem restart(Problem problem, int[] state) {
        Problem moved = problem.startingAt(state);

        if (parsesBack(moved)) {
            return moved;
        }
        Source described = problem.source()
                .withText(problem.source().text() + " (from " + problem.rules().print(state) + ")");
        return problem.toBuilder().restart(unused -> described).build().startingAt(state);
    }

    /** Whether the problem's source leads back to its start. */
    static boolean parsesBack(Problem problem) {
        try {
            Problem parsed = problem.puzzle().parse(problem.source());
            return parsed.rules().print(parsed.start()).equals(problem.rules().print(problem.start()));
        } catch (RuntimeException refused) {
            return false;
        }
    }

    private Problem next(long number) {
        Problem problem = Derivation.of(generator.get());
        for (int draws = 1; draws < MOST_DRAWS && isLost(problem, problem.start()) && !isSearchable(problem); draws++) {
            problem = Derivation.of(generator.get());
        }
        Problem usual = problem;
        Optional<int[]> special = switch ((int) (number % CYCLE)) {
            case 2 -> nearGoal(usual, 0);
            case 4 -> lost(usual);
            case 9 -> nearGoal(usual, 1);
            default -> Optional.empty();
        };
        return special.map(state -> restart(usual, state)).orElse(usual);
    }

    /** A goal, or a state one move before one. */
    private Optional<int[]> nearGoal(Problem problem, int moves) {
        List<int[]> goals = problem.goals().orElse(List.of());
        if (!goals.isEmpty() && (moves == 0 || problem.predecessors().isPresent())) {
            int[] goal = goals.get(random.nextInt(goals.size()));
            return moves == 0
                    ? Optional.of(goal)
                    : step(
                            new Moves(problem.rules())
                                    .into(goal, problem.predecessors().orElseThrow()),
                            random);
        }
        return search(problem)
                .solution()
                .map(Solution::states)
                .map(path -> path.get(Math.max(0, path.size() - 1 - moves)));
    }

    /** A valid state that the puzzle calls unsolvable, or else any valid state, which may be. */
    private Optional<int[]> lost(Problem problem) {
        Predicate<int[]> valid = problem.validStates().orElse(state -> false);
        Shape shape = problem.rules().shape();
        return Stream.generate(() -> Vectors.random(shape, random))
                .limit(problem.validStates().isPresent() ? MOST_DRAWS : 0)
                .filter(valid)
                .max(Comparator.comparing(state -> isLost(problem, state)))
                .filter(state -> isSearchable(problem.startingAt(state)));
    }

    private static boolean isLost(Problem problem, int[] state) {
        return problem.solvability(state).whyUnsolvable().isPresent();
    }

    /** Judged once for each shape, since finding out can take as long as the search. */
    private boolean isSearchable(Problem problem) {
        Shape shape = problem.rules().shape();
        return Vectors.count(shape) <= SEARCHABLE
                || searchableByShape.computeIfAbsent(
                        shape.toString(),
                        unused -> Instances.reachable(problem, SEARCHABLE).size() <= SEARCHABLE);
    }

    private Result search(Problem problem) {
        return host.solve(
                problem, Request.defaults().withEngine(new ReferenceEngine()).withMaxExpanded(SEARCHABLE));
    }

    private static Optional<int[]> step(Moves moves, RandomGenerator random) {
        return moves.size() == 0
                ? Optional.empty()
                : Optional.of(moves.state(random.nextInt(moves.size())).clone());
    }
}
