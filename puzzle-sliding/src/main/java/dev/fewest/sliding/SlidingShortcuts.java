package dev.fewest.sliding;

import dev.fewest.api.Problem;
import dev.fewest.sliding.internal.Grid;
import dev.fewest.sliding.internal.HalfRankEncoder;
import dev.fewest.sliding.internal.HeavyHeuristics;
import dev.fewest.sliding.internal.LinearConflict;
import dev.fewest.sliding.internal.Manhattan;
import dev.fewest.sliding.internal.NibbleEncoder;
import dev.fewest.sliding.internal.PatternDatabases;
import dev.fewest.sliding.internal.Target;

/** Adds all that makes a search faster and is no part of the rules. */
final class SlidingShortcuts {
    private SlidingShortcuts() {}

    static void addTo(Problem.Builder builder, SlidingRules rules, int[] goal) {
        Target target = new Target(Grid.of(rules.rows(), rules.columns()), goal);
        builder.heuristic(new Manhattan(target)).heuristic(new LinearConflict(target));
        if (rules.cells() <= PatternDatabases.MOST_CELLS) {
            builder.heuristic(PatternDatabases.small(target)).heuristic(PatternDatabases.large(target));
        }
        builder.encoder(new NibbleEncoder(target.grid())).encoder(new HalfRankEncoder(target));
    }

    /** The encoders stay out, since their steppers count moves. */
    static void addForHeavyTiles(Problem.Builder builder, SlidingRules rules, int[] goal) {
        builder.heuristics(HeavyHeuristics.of(new Target(Grid.of(rules.rows(), rules.columns()), goal)));
    }
}
