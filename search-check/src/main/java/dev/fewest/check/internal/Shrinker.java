package dev.fewest.check.internal;

import dev.fewest.api.Problem;
import dev.fewest.api.Puzzle;
import dev.fewest.api.Source;
import dev.fewest.check.internal.graph.Lanes;
import dev.fewest.check.internal.graph.SimplerGraphs;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Finds a smaller problem that shows the same fault. Every candidate is parsed anew, as a user's command would be. */
public final class Shrinker {
    private static final int MOST_TRIALS = 3_000;

    private final Predicate<Problem> fails;
    private final Function<Problem, List<int[]>> pathOf;
    private final long deadline;
    private int trials;

    private Shrinker(Predicate<Problem> fails, Function<Problem, List<int[]>> pathOf, Duration patience) {
        deadline = System.nanoTime() + patience.toNanos();
        this.fails = fails;
        this.pathOf = pathOf;
    }

    /** Moves the start along the path that {@code pathOf} gives, which may be empty, and simplifies a graph. */
    public static Problem shrink(
            Problem problem, Predicate<Problem> fails, Function<Problem, List<int[]>> pathOf, Duration patience) {
        Shrinker shrinker = new Shrinker(fails, pathOf, patience);
        Set<Source> seen = new HashSet<>(Set.of(problem.source()));
        Problem smallest = problem;
        for (Problem next = problem; next != null; next = shrinker.smaller(smallest, seen)) {
            smallest = next;
        }
        return smallest;
    }

    private @Nullable Problem smaller(Problem problem, Set<Source> seen) {
        List<Supplier<Source>> proposals = new ArrayList<>();
        List<int[]> path = Lanes.of(problem).isPresent() ? List.of() : pathOf.apply(problem);
        // Every state near the goal, then ever longer strides towards the start.
        for (int left = 0; left < path.size() - 1; left = nextStop(left, path.size() - 2)) {
            int[] state = path.get(path.size() - 1 - left);
            proposals.add(() -> problem.startingAt(state).source());
        }
        proposals.addAll(SimplerGraphs.than(problem));
        for (Supplier<Source> proposal : proposals) {
            if (trials++ > MOST_TRIALS || System.nanoTime() - deadline > 0) {
                break;
            }
            Problem candidate = parse(problem.puzzle(), proposal);
            if (candidate != null && seen.add(candidate.source()) && fails.test(candidate)) {
                return candidate;
            }
        }
        return null;
    }

    private static int nextStop(int left, int last) {
        return left == last ? last + 1 : Math.min(last, left + 1 + left / 32);
    }

    private static @Nullable Problem parse(Puzzle puzzle, Supplier<Source> proposal) {
        try {
            return puzzle.parse(proposal.get());
        } catch (RuntimeException refused) {
            return null;
        }
    }
}
