package dev.fewest.sliding.internal;

import dev.fewest.api.Problem;

/** Adds all that makes a search faster and is no part of the rules. */
public final class Shortcuts {
    private Shortcuts() {}

    /** Heavy tiles get no encoders, since their steppers count moves. */
    public static void addTo(Problem.Builder builder, int rows, int columns, int[] goal, boolean heavy) {
        Target target = new Target(Grid.of(rows, columns), goal);
        builder.heuristic(new TileDistances(target, /* conflicts= */ false, heavy));
        builder.heuristic(new TileDistances(target, /* conflicts= */ true, heavy));
        if (goal.length <= PatternDatabases.MOST_CELLS) {
            builder.heuristic(new PatternDatabases(target, /* large= */ false, heavy));
            builder.heuristic(new PatternDatabases(target, /* large= */ true, heavy));
        }
        if (!heavy) {
            builder.encoder(new NibbleEncoder(target.grid)).encoder(new HalfRankEncoder(target));
        }
    }
}
