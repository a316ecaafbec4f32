package dev.fewest.check;

import dev.fewest.api.Derivation;
import dev.fewest.api.Moves;
import dev.fewest.api.Problem;
import dev.fewest.api.Puzzle;
import dev.fewest.api.Shape;
import dev.fewest.api.Source;
import dev.fewest.check.internal.ReferenceEngine;
import dev.fewest.check.internal.StateKey;
import dev.fewest.check.internal.Vectors;
import dev.fewest.host.Fewest;
import dev.fewest.host.Request;
import dev.fewest.host.Solution;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.function.Predicate;
import java.util.function.Supplier;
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

    /** The states that the start can reach, or a few more than {@code most} of them. */
    static List<int[]> reachable(Problem problem, int most) {
        List<int[]> states = new ArrayList<>(List.of(problem.start()));
        Set<StateKey> seen = new HashSet<>(Set.of(new StateKey(problem.start())));
        Moves moves = new Moves(problem.rules());
        for (int next = 0; next < states.size() && states.size() <= most; next++) {
            moves.from(states.get(next));
            for (int index = 0; index < moves.size(); index++) {
                int[] state = moves.state(index).clone();
                if (seen.add(new StateKey(state))) {
                    states.add(state);
                }
            }
        }
        return states;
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
        if (goals.isEmpty() || (moves > 0 && problem.predecessors().isEmpty())) {
            Request brief = Request.defaults().withEngine(new ReferenceEngine()).withMaxExpanded(SEARCHABLE);
            Optional<List<int[]>> path = host.solve(problem, brief).solution().map(Solution::states);
            return path.map(states -> states.get(Math.max(0, states.size() - 1 - moves)));
        }
        int[] goal = goals.get(random.nextInt(goals.size()));
        if (moves == 0) {
            return Optional.of(goal);
        }
        Moves before =
                new Moves(problem.rules()).into(goal, problem.predecessors().orElseThrow());
        return before.size() == 0 ? Optional.empty() : Optional.of(before.state(random.nextInt(before.size())));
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

    static boolean isLost(Problem problem, int[] state) {
        return problem.solvability(state).whyUnsolvable().isPresent();
    }

    /** Judged once for each shape, since finding out can take as long as the search. */
    private boolean isSearchable(Problem problem) {
        Shape shape = problem.rules().shape();
        return Vectors.count(shape) <= SEARCHABLE
                || searchableByShape.computeIfAbsent(
                        shape.toString(),
                        unused -> reachable(problem, SEARCHABLE).size() <= SEARCHABLE);
    }
}
