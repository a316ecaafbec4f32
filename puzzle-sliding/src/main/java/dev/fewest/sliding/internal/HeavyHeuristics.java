package dev.fewest.sliding.internal;

import dev.fewest.api.Estimator;
import dev.fewest.api.Heuristic;
import dev.fewest.api.table.Tables;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** The heuristics for heavy tiles, under the names of their counterparts. None has a kernel, which counts moves. */
public final class HeavyHeuristics {
    private HeavyHeuristics() {}

    /** Weakest first. */
    public static List<Heuristic> of(Target target) {
        List<Heuristic> heuristics = new ArrayList<>();
        heuristics.add(new Weighted("manhattan", target, false));
        heuristics.add(new Weighted("linear-conflict", target, true));
        if (target.grid.cells <= PatternDatabases.MOST_CELLS) {
            heuristics.add(new HeavyPatterns(target, PatternDatabases.small(target)));
            heuristics.add(new HeavyPatterns(target, PatternDatabases.large(target)));
        }
        return heuristics;
    }

    private record Weighted(String name, Target target, boolean conflicts) implements Heuristic {
        @Override
        public boolean isConsistent() {
            return true;
        }

        @Override
        public Estimator toGoal(Tables tables) {
            return new HeavyDistance(target, conflicts);
        }

        @Override
        public Optional<Estimator> fromStart(int[] start) {
            return Optional.of(new HeavyDistance(new Target(target.grid, start), conflicts));
        }
    }
}
