package dev.fewest.check.internal;

import dev.fewest.api.Problem;
import dev.fewest.api.Puzzle;
import dev.fewest.api.Source;
import dev.fewest.check.internal.graph.Lanes;
import dev.fewest.check.internal.graph.SimplerGraphs;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Supplier;

/** Finds a smaller problem that shows the same fault. Every candidate is parsed anew, as a user's command would be. */
public final class Shrinker {
    private static final int MOST_TRIALS = 3_000;

    private Shrinker() {}

    /**
     * Moves the start along a path to the goal, and simplifies a graph.
     *
     * @param path the states of a solution of the problem, or none
     * @param pathIfAtFault gives such a path for a candidate that shows the fault, and is empty for any other
     */
    public static Problem shrink(
            Problem problem,
            List<int[]> path,
            Function<Problem, Optional<List<int[]>>> pathIfAtFault,
            Duration patience) {
        long deadline = System.nanoTime() + patience.toNanos();
        Set<Source> seen = new HashSet<>(Set.of(problem.source()));
        Problem smallest = problem;
        Iterator<Supplier<Source>> proposals = proposals(problem, path);
        for (int trial = 0; trial <= MOST_TRIALS && proposals.hasNext() && System.nanoTime() - deadline <= 0; trial++) {
            Optional<Problem> candidate = parse(problem.puzzle(), proposals.next());
            Optional<List<int[]>> shorter =
                    candidate.filter(next -> seen.add(next.source())).flatMap(pathIfAtFault);
            if (shorter.isPresent()) {
                smallest = candidate.orElseThrow();
                proposals = proposals(smallest, shorter.get());
            }
        }
        return smallest;
    }

    private static Iterator<Supplier<Source>> proposals(Problem problem, List<int[]> path) {
        List<Supplier<Source>> proposals = new ArrayList<>();
        int moves = Lanes.of(problem).isPresent() ? 0 : path.size() - 1;
        // Every state near the goal, then ever longer strides towards the start.
        for (int left = 0; left < moves; left = nextStop(left, moves - 1)) {
            int[] state = path.get(moves - left);
            proposals.add(() -> problem.startingAt(state).source());
        }
        proposals.addAll(SimplerGraphs.than(problem));
        return proposals.iterator();
    }

    private static int nextStop(int left, int last) {
        return left == last ? last + 1 : Math.min(last, left + 1 + left / 32);
    }

    private static Optional<Problem> parse(Puzzle puzzle, Supplier<Source> proposal) {
        try {
            return Optional.of(puzzle.parse(proposal.get()));
        } catch (RuntimeException refused) {
            return Optional.empty();
        }
    }
}
