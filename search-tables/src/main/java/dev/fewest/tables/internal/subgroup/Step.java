package dev.fewest.tables.internal.subgroup;

import dev.fewest.api.engine.SearchContext;
import dev.fewest.api.kit.Ledger;

/**
 * How many moves it should take to get from a group into a subgroup: the depth of the cosets, and more if a search cannot
 * see that far. The constants were fitted to cubes, the face-turning octahedron and the megaminx.
 */
final class Step {
    private static final int SURVEYED_STATES = 1 << 13;
    private static final double LEAST_LOG_GROWTH = 0.2;

    /** Cosets multiply more slowly than words do. */
    private static final double UNSURVEYED = 1.1;

    /** Past its reach, a search's waste grows with the excess and with its square, as logarithms of states. */
    private static final double WASTE = 1.5;

    private static final double SQUARE_WASTE = 0.1;

    /** A step may take this many moves more or less by chance. */
    private static final double LUCK = 2;

    private final Subgroup upper;
    private final Subgroup lower;
    private final double logIndex;
    private double logGrowth;
    private double depth;
    private boolean surveyed;

    /** How much larger the logarithm of the index has seemed to searches than it is. */
    private double hardness;

    private int learntAt;

    Step(Subgroup upper, Subgroup lower) {
        this.upper = upper;
        this.lower = lower;
        logIndex = upper.logIndex(lower);
        logGrowth = upper.logBranching;
        depth = 1 + UNSURVEYED * logIndex / logGrowth;
    }

    /** Sees how fast the cosets near the subgroup really multiply. False if that was known. */
    boolean survey(GroupProblem problem, SearchContext context) {
        if (surveyed) {
            return false;
        }
        surveyed = true;
        try (Ledger ledger = new Ledger(context)) {
            Projection all = Projection.ofAll(new Invariants(problem, upper, lower, ledger, context));
            ProjectionTable.Growth growth = ProjectionTable.survey(all, SURVEYED_STATES, ledger, context);
            if (growth.factor() > 1) {
                logGrowth = Math.max(LEAST_LOG_GROWTH, Math.log(growth.factor()));
            }
            depth = 1 + growth.distance() + Math.max(0, logIndex - Math.log(growth.states())) / logGrowth;
        }
        return true;
    }

    double moves(Effort effort) {
        double excess = Math.max(0, excess(effort) + hardness(effort));
        return depth + (WASTE + SQUARE_WASTE * excess) * excess / logGrowth;
    }

    /** Bad luck looks like hardness, so that fades as the searches grow. */
    private double hardness(Effort effort) {
        return hardness > 0 ? hardness / (1 + (effort.level() - learntAt) / 2.0) : hardness;
    }

    private double excess(Effort effort) {
        return logIndex - logGrowth - effort.logReach();
    }

    /** Takes note that a search took so many moves. */
    void took(double moves, Effort effort) {
        if (Math.abs(moves - moves(effort)) > LUCK) {
            double waste = Math.max(0, (moves + moves(effort)) / 2 - depth) * logGrowth;
            double excess = (Math.sqrt(WASTE * WASTE + 4 * SQUARE_WASTE * waste) - WASTE) / (2 * SQUARE_WASTE);
            hardness = waste > 0 ? excess - excess(effort) : Math.min(hardness, -excess(effort));
            learntAt = effort.level();
        }
    }

    /** Takes note that a search found no way of fewer moves; infinity if it found none at all. */
    void tookAtLeast(double moves, Effort effort) {
        if (moves > moves(effort)) {
            took(Math.min(moves + LUCK, 2 * moves(effort) + 20), effort);
        }
    }
}
