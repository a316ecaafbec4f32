package dev.fewest.host.generate;

import dev.fewest.api.Codec;
import dev.fewest.api.Moves;
import dev.fewest.api.Problem;
import dev.fewest.api.kit.DistanceTable;
import dev.fewest.api.limit.Budget;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.SplittableRandom;

/** One problem's states at the wanted distances. A draw picks a distance evenly, then one of its states. */
final class StartPool {
    private static final class Layer {
        private final long distance;
        private long[] codes = {};
        private int used;

        Layer(long distance) {
            this.distance = distance;
        }
    }

    private final Problem problem;
    private final Codec codec;
    private final long deepest;
    private final List<Layer> layers = new ArrayList<>();

    /** None yet; {@code deepest} is the greatest distance of any state that is not too far, or -1. */
    StartPool(Problem problem, long deepest) {
        this.problem = problem;
        this.deepest = deepest;
        codec = Codec.packed(problem.rules().shape());
    }

    /** Those of a table; with {@code unique}, those that have one optimal solution. */
    static StartPool of(DistanceTable table, Distances.Band band, boolean unique, Budget budget) {
        int rank = lastWithin(table, band.most());
        StartPool found = new StartPool(table.problem(), rank < 0 ? -1 : table.distance(table.nearest(rank)));
        for (; rank >= 0 && table.distance(table.nearest(rank)) >= band.least(); rank--) {
            budget.checkpoint();
            int[] state = table.state(table.nearest(rank));
            if (!unique || hasOneSolution(table, state)) {
                budget.reserve(2L * Long.BYTES * found.codec.words());
                found.add(state, table.distance(table.nearest(rank)));
            }
        }
        return found;
    }

    /** The rank of the farthest state that is within the distance, or -1. */
    static int lastWithin(DistanceTable table, long distance) {
        int rank = table.solvable() - 1;
        while (rank >= 0 && table.distance(table.nearest(rank)) > distance) {
            rank--;
        }
        return rank;
    }

    static boolean hasOneSolution(DistanceTable table, int[] start) {
        Moves moves = new Moves(table.problem().rules());
        int[] state = start;
        for (int[] best = table.bestMoves(state); best.length == 1; best = table.bestMoves(state)) {
            state = moves.state(moves.from(state).indexOf(best[0])).clone();
        }
        return table.problem().isGoal(state);
    }

    /** States of one distance must come together. */
    void add(int[] state, long distance) {
        if (layers.isEmpty() || layers.get(layers.size() - 1).distance != distance) {
            layers.add(new Layer(distance));
        }
        Layer layer = layers.get(layers.size() - 1);
        if (layer.used == layer.codes.length) {
            layer.codes = Arrays.copyOf(layer.codes, Math.max(codec.words(), 2 * layer.used));
        }
        codec.encode(state, layer.codes, layer.used);
        layer.used += codec.words();
    }

    boolean isEmpty() {
        return layers.isEmpty();
    }

    Start draw(SplittableRandom random) {
        int chosen = random.nextInt(layers.size());
        Layer layer = layers.get(chosen);
        int words = codec.words();
        int offset = random.nextInt(layer.used / words) * words;
        int[] state = problem.start();
        codec.decode(layer.codes, offset, state);
        layer.used -= words;
        System.arraycopy(layer.codes, layer.used, layer.codes, offset, words);
        if (layer.used == 0) {
            layers.remove(chosen);
        }
        return new Start(state, layer.distance);
    }

    /** What else a user who finds too few would want to know, as the end of a sentence. */
    String remark(Distances.Band band) {
        if (band.contains(deepest)) {
            return problem.canonical().isPresent() ? ", counting twins once" : "";
        }
        return deepest < 0
                ? "; none of them is a goal"
                : "; the nearest distance below it is " + problem.costScale().print(deepest);
    }
}
