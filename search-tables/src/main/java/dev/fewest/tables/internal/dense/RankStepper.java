package dev.fewest.tables.internal.dense;

import dev.fewest.api.Stepper;
import dev.fewest.tables.internal.model.Coordinate;
import dev.fewest.tables.internal.model.Model;
import dev.fewest.tables.internal.model.MoveMasks;
import dev.fewest.tables.internal.model.Ranking;
import java.util.List;

/** Takes a rank apart, moves each coordinate by its table, and ranks them again. For one thread. */
final class RankStepper implements Stepper {
    private final Model model;
    private final Ranking ranking;
    private final int[][] next;
    private final MoveMasks masks;
    private final int[] before;
    private final int[] after;

    RankStepper(Model model, List<Coordinate> coordinates) {
        this(
                model,
                new Ranking(coordinates),
                coordinates.stream().map(Coordinate::next).toArray(int[][]::new),
                new MoveMasks(coordinates.stream().map(Coordinate::next).toList(), model.moves()));
    }

    private RankStepper(Model model, Ranking ranking, int[][] next, MoveMasks masks) {
        this.model = model;
        this.ranking = ranking;
        this.next = next;
        this.masks = masks;
        before = new int[next.length];
        after = new int[next.length];
    }

    /** For another thread. */
    RankStepper copy() {
        return new RankStepper(model, ranking, next, masks);
    }

    @Override
    public int maxMoves() {
        return model.moves();
    }

    @Override
    public long cost(int move) {
        return model.cost(move);
    }

    /** Where the coordinates are only some of a state's, a code may be {@link Ranking#CLASH}. */
    @Override
    public int step(long code, long[] codes, int[] moves) {
        ranking.unrank(code, before);
        int count = masks.legal(before, moves);
        for (int at = 0; at < count; at++) {
            for (int index = 0; index < next.length; index++) {
                after[index] = next[index][before[index] * model.moves() + moves[at]];
            }
            codes[at] = ranking.rank(after);
        }
        return count;
    }
}
