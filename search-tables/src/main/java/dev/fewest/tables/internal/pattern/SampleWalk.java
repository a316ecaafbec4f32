package dev.fewest.tables.internal.pattern;

import dev.fewest.api.limit.Budget;
import dev.fewest.tables.internal.model.Coordinate;
import dev.fewest.tables.internal.model.Model;
import dev.fewest.tables.internal.model.MoveMasks;
import dev.fewest.tables.internal.model.Ranking;
import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;

/** States of a model along a seeded random walk, with what the walk shows of its moves. Immutable. */
final class SampleWalk {
    private static final int COUNT = 192;
    private static final int STEPS_BETWEEN = 25;

    final List<int[]> states = new ArrayList<>();
    /** How often each coordinate changed. */
    final int[] mobility;
    /** The mean number of legal moves. */
    final double branching;

    SampleWalk(Model model, Budget budget) {
        List<Coordinate> coordinates = model.coordinates();
        MoveMasks masks =
                new MoveMasks(coordinates.stream().map(Coordinate::next).toList(), model.moves());
        int[] first = new int[coordinates.size()];
        model.read(model.anchor(), new long[first.length], first);
        mobility = new int[first.length];
        SplittableRandom random = new SplittableRandom(1);
        int[] legal = new int[model.moves()];
        int[] values = first;
        long choices = 0;
        for (int step = 1; step <= COUNT * STEPS_BETWEEN; step++) {
            int count = masks.legal(values, legal);
            choices += count;
            values = count == 0 ? first : after(coordinates, values, legal[random.nextInt(count)]);
            if (step % STEPS_BETWEEN == 0) {
                budget.checkpoint();
                // The model forgets some tests, so its walk can do what no real one does.
                values = Ranking.clashes(coordinates, values, values.length) ? first : values;
                states.add(values);
            }
        }
        branching = (double) choices / (COUNT * STEPS_BETWEEN);
    }

    private int[] after(List<Coordinate> coordinates, int[] values, int move) {
        int[] next = new int[values.length];
        for (int index = 0; index < values.length; index++) {
            next[index] = coordinates.get(index).after(values[index], move);
            mobility[index] += next[index] == values[index] ? 0 : 1;
        }
        return next;
    }
}
