package dev.fewest.sliding.internal;

import dev.fewest.api.Estimator;
import dev.fewest.api.Heuristic;
import dev.fewest.api.Kernel;
import dev.fewest.api.table.Tables;
import java.util.Optional;

/**
 * {@code pdb} and {@code pdb-large}: disjoint additive pattern databases (Korf and Felner, 2002). Each table holds the
 * fewest moves of its own tiles that bring them home, and the tables are summed.
 *
 * <p>An entry is the least over all the places of the blank, so the sum is admissible but not consistent.
 */
final class PatternDatabases implements Heuristic {
    static final int MOST_CELLS = 25;

    private static final long WORK_FOR_SMALL_TABLES = 6_000_000;

    private final Target target;
    private final boolean large;
    private final boolean heavy;

    PatternDatabases(Target target, boolean large, boolean heavy) {
        this.target = target;
        this.large = large;
        this.heavy = heavy;
    }

    @Override
    public String name() {
        return large ? "pdb-large" : "pdb";
    }

    @Override
    public long setupWork() {
        return large ? ONLY_WHEN_NAMED : WORK_FOR_SMALL_TABLES;
    }

    @Override
    public boolean isReady(Tables tables) {
        for (TileGroup group : partition().groups) {
            if (!tables.has(group.recipe)) {
                return false;
            }
        }
        return true;
    }

    @Override
    public Estimator toGoal(Tables tables) {
        PatternKernel lookUp = new PatternKernel(target, partition(), tables);
        return heavy ? new HeavyPatterns(lookUp, partition().groups.size()) : lookUp::load;
    }

    @Override
    public Optional<Kernel> kernel(Tables tables) {
        return heavy ? Optional.empty() : Optional.of(new PatternKernel(target, partition(), tables));
    }

    private Partition partition() {
        return Partition.of(target.grid, target.blankHome, large);
    }
}
