package dev.fewest.engines.internal.finding;

import dev.fewest.api.Moves;
import dev.fewest.api.Predecessors;
import dev.fewest.api.Problem;
import dev.fewest.api.Rules;
import dev.fewest.api.Shape;
import java.nio.IntBuffer;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Queue;
import java.util.SplittableRandom;
import java.util.function.Predicate;
import java.util.stream.IntStream;

/**
 * Skips the steps of a walker: a slot that most moves change alone, such as the place of a player who pushes boxes. A move of
 * the shortened problem is any walk and then one other move, so a search stores only the states in which something happened.
 */
public final class Walks {
    private static final int MOVES_SAMPLED = 400;
    private static final int MOST_PLACES = 1 << 16;

    private final Problem problem;
    private final int walker;

    private Walks(Problem problem, int walker) {
        this.problem = problem;
        this.walker = walker;
    }

    /** Empty unless most moves on a random walk from the start change one and the same slot, and there are other slots. */
    public static Optional<Walks> of(Problem problem) {
        int[] state = problem.start();
        int[] changedAlone = new int[state.length];
        Moves moves = new Moves(problem.quickRules());
        SplittableRandom random = new SplittableRandom(1);
        for (int step = 0; step < MOVES_SAMPLED && moves.from(state).size() > 0; step++) {
            int[] next = moves.state(random.nextInt(moves.size())).clone();
            int slot = Arrays.mismatch(state, next);
            if (slot >= 0 && differOnlyIn(slot, state, next)) {
                changedAlone[slot]++;
            }
            state = next;
        }
        return IntStream.range(0, state.length > 1 ? state.length : 0)
                .filter(slot -> 2 * changedAlone[slot] > MOVES_SAMPLED
                        && problem.rules().shape().size(slot) <= MOST_PLACES)
                .mapToObj(slot -> new Walks(problem, slot))
                .findFirst();
    }

    /** The shortened problem, for one thread. Its moves are free, so a search keeps each state's parent and reopens none. */
    public Problem shortened() {
        int[] start = problem.start();
        Problem.Builder builder =
                problem.toBuilder(new Strides(problem.quickRules()::moves, problem::isGoal), "without walks");
        problem.predecessors()
                .ifPresent(before ->
                        builder.predecessors(new Strides(before, state -> Arrays.equals(state, start))::moves));
        return builder.build();
    }

    /** Fills the steps of the walks into a path of the shortened problem. */
    public List<int[]> withSteps(List<int[]> strides) {
        List<int[]> path = new ArrayList<>(List.of(strides.get(0)));
        Moves moves = new Moves(problem.quickRules());
        for (int[] to : strides.subList(1, strides.size())) {
            int[] from = path.get(path.size() - 1);
            Map<IntBuffer, int[]> parents = new HashMap<>(Map.of(IntBuffer.wrap(from), from));
            for (Queue<int[]> open = new ArrayDeque<>(List.of(from)); !parents.containsKey(IntBuffer.wrap(to)); ) {
                int[] here = open.remove();
                for (int index = moves.from(here).size() - 1; index >= 0; index--) {
                    int[] next = moves.state(index).clone();
                    boolean onTheWay = differOnlyIn(walker, next, from) || differOnlyIn(walker, next, to);
                    if (onTheWay && parents.putIfAbsent(IntBuffer.wrap(next), here) == null) {
                        open.add(next);
                    }
                }
            }
            int end = path.size();
            for (int[] step = to; !Arrays.equals(step, from); step = parents.getOrDefault(IntBuffer.wrap(step), from)) {
                path.add(end, step);
            }
        }
        return path;
    }

    private static boolean differOnlyIn(int slot, int[] one, int[] other) {
        return Arrays.equals(one, 0, slot, other, 0, slot)
                && Arrays.equals(one, slot + 1, one.length, other, slot + 1, one.length);
    }

    /** The moves in one direction. A walk counts as a move by itself only where it ends the search. */
    private final class Strides implements Rules {
        private final Predecessors neighbours;
        private final Predicate<int[]> isEnd;
        private final Moves steps = new Moves(problem.rules());
        private final BitSet visited = new BitSet();
        private final int[] places = new int[shape().size(walker)];

        Strides(Predecessors neighbours, Predicate<int[]> isEnd) {
            this.neighbours = neighbours;
            this.isEnd = isEnd;
        }

        @Override
        public Shape shape() {
            return problem.rules().shape();
        }

        @Override
        public boolean unitCosts() {
            return false;
        }

        @Override
        public void moves(int[] state, Moves out) {
            int[] here = state.clone();
            visited.clear();
            visited.set(here[walker]);
            places[0] = here[walker];
            for (int head = 0, tail = 1; head < tail; head++) {
                here[walker] = places[head];
                for (int index = steps.into(here, neighbours).size() - 1; index >= 0; index--) {
                    int[] next = steps.state(index);
                    boolean isStep = differOnlyIn(walker, here, next);
                    if (isStep && visited.get(next[walker])) {
                        continue;
                    }
                    if (isStep) {
                        visited.set(next[walker]);
                        places[tail++] = next[walker];
                    }
                    if (!isStep || isEnd.test(next)) {
                        System.arraycopy(next, 0, out.add(out.size(), 0), 0, next.length);
                    }
                }
            }
        }
    }
}
