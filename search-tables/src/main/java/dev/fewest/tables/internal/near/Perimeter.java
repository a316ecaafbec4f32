package dev.fewest.tables.internal.near;

import dev.fewest.api.Codec;
import dev.fewest.api.Estimator;
import dev.fewest.api.Problem;
import dev.fewest.api.kit.DistanceTable;
import dev.fewest.api.kit.Expander;
import dev.fewest.api.kit.StateSpace;
import dev.fewest.api.limit.Budget;
import org.jspecify.annotations.Nullable;

/** The states nearest to the goals, stored whole with their exact distances (Dillenburg and Nelson, 1994). Immutable. */
final class Perimeter {
    private static final double LEAST_GROWTH_FOR_FILTERS = 3;
    private static final double MOST_WASTE_IN_FILTERS = 3;
    private static final int SAMPLES = 16;

    final StateSpace space;
    final @Nullable CompiledRules compiled;
    /** If there is one, a state stands for its class, and all counts are of classes. */
    final @Nullable SymmetryGroup group;
    /** How many states it was meant to have. */
    final double wanted;

    private final DistanceTable table;
    private final int firstOuter;
    private final double growth;
    private final double branching;

    Perimeter(
            Problem problem,
            @Nullable CompiledRules compiled,
            @Nullable SymmetryGroup group,
            double wanted,
            Budget budget) {
        this.compiled = compiled;
        this.group = group;
        this.wanted = wanted;
        Problem merged = compiled == null || group == null
                ? problem
                : problem.toBuilder()
                        .predecessors(compiled.backwards.rules::moves)
                        .canonical(group::canonical)
                        .build();
        space = StateSpace.of(merged, Codec.packed(problem.rules())).reversed();
        table = DistanceTable.ofAbout((long) wanted, space, budget);
        firstOuter = firstAt(table.radius());
        growth = (double) (size() - firstOuter) / Math.max(1, firstOuter - firstAt(table.radius() - 1));
        Expander expander = space.expander();
        int sampled = Math.min(SAMPLES, size());
        long moves = 0;
        for (int rank = size() - sampled; rank < size(); rank++) {
            moves += expander.expand(space.encode(state(rank)), 0);
        }
        branching = (double) moves / Math.max(1, sampled);
    }

    /** It keeps this one's twins, by which the filters were hashed: another problem may choose other canonical states. */
    Perimeter resized(double states, Budget budget) {
        return new Perimeter(space.problem(), compiled, group, states, budget);
    }

    /** About what a state takes: its code in a hash table and in a list, its distance and its rank. */
    static long bytesPerState(Problem problem) {
        return 40 + 24L * Codec.packed(problem.rules()).words();
    }

    private int firstAt(long distance) {
        int low = 0;
        int high = size();
        while (low < high) {
            int middle = (low + high) >>> 1;
            if (table.distance(table.nearest(middle)) < distance) {
                low = middle + 1;
            } else {
                high = middle;
            }
        }
        return low;
    }

    int size() {
        return table.solvable();
    }

    long bytes() {
        return table.size() * bytesPerState(space.problem());
    }

    /** The states are ranked from the nearest. */
    int[] state(int rank) {
        return table.state(table.nearest(rank));
    }

    boolean isOuter(int rank) {
        return rank >= firstOuter;
    }

    /** The exact distance, or the {@link #floor}. */
    long distance(long[] codes, int at) {
        int index = table.indexOf(codes, at);
        long distance = index < 0 ? DistanceTable.NONE : table.distance(index);
        return distance == DistanceTable.NONE ? floor() : distance;
    }

    /** The state's code: in the scratch, or in a new array where twins share one. */
    long[] encode(int[] state, long[] scratch) {
        if (space.mergesTwins()) {
            return space.encode(state);
        }
        space.codec().encode(state, scratch, 0);
        return scratch;
    }

    /** No state that is not stored is nearer than this. */
    long floor() {
        return isComplete() ? Estimator.DEAD_END : table.radius() + 1;
    }

    /** Whether it holds every state that can reach a goal. */
    boolean isComplete() {
        return table.radius() == Long.MAX_VALUE;
    }

    /** Whether the layers grow so fast, and repeat so little, that a tree search lists the next ones well. */
    boolean suitsFilters() {
        return space.problem().rules().unitCosts()
                && growth >= LEAST_GROWTH_FOR_FILTERS
                && branching <= MOST_WASTE_IN_FILTERS * growth;
    }

    /** How many times more states a tree search lists with each step than there are. */
    double wastePerStep() {
        // On plain rules it remembers enough to skip about half of the repeats.
        double tried =
                compiled == null ? Math.sqrt((branching - 1) * growth) : branching * compiled.backwards.followerShare();
        return Math.max(1, tried / growth);
    }

    double sizeWithNextLayer() {
        return (double) size() * size() / Math.max(1, firstOuter == 0 ? size() : firstOuter);
    }

    /** About how many states lie within so many moves of the stored ones. Growth slows, so this errs high. */
    double statesWithin(int steps) {
        return size() + outerTimes(growth, steps);
    }

    /** About how many states a tree search generates to list those. */
    double generatedWithin(int steps) {
        return size() + outerTimes(growth * wastePerStep(), steps);
    }

    private double outerTimes(double factor, int steps) {
        double sum = 0;
        for (int step = 1; step <= steps; step++) {
            sum += (size() - firstOuter) * Math.pow(factor, step);
        }
        return sum;
    }
}
