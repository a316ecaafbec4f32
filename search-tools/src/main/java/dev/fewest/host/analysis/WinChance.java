package dev.fewest.host.analysis;

import dev.fewest.api.kit.Ledger;
import dev.fewest.api.limit.Budget;
import java.util.Arrays;
import java.util.OptionalDouble;
import java.util.function.IntToDoubleFunction;

/** The chance that a {@link RandomWalk} ends in a win: by elimination if it is small, and otherwise by iteration. */
final class WinChance {
    private static final int ALWAYS_ELIMINATED = 400;
    private static final int MOST_ELIMINATED = 4000;
    private static final int MOST_ROUNDS = 40;
    private static final double TOLERANCE = 1e-13;
    private static final double NEGLIGIBLE = 1e-290;
    private static final double MOST_ERROR = 1e-6;

    private final RandomWalk walk;
    private final Ledger ledger;
    private final Budget budget;

    private WinChance(RandomWalk walk, Ledger ledger, Budget budget) {
        this.walk = walk;
        this.ledger = ledger;
        this.budget = budget;
    }

    /** Empty if games last so long that rounding errors could add up to {@link #MOST_ERROR}. */
    static OptionalDouble of(RandomWalk walk, Ledger ledger, Budget budget) {
        WinChance chance = new WinChance(walk, ledger, budget);
        OptionalDouble iterated = walk.size() > ALWAYS_ELIMINATED ? chance.iterate() : OptionalDouble.empty();
        return iterated.isPresent() || walk.size() > MOST_ELIMINATED ? iterated : chance.eliminate();
    }

    /** Takes out one state after another. It never subtracts (Grassmann, Taksar and Heyman), so it loses no digits. */
    private OptionalDouble eliminate() {
        ledger.reserve((long) Double.BYTES * walk.size() * (walk.size() + 2));
        double[][] rows = new double[walk.size()][];
        for (int state = 0; state < rows.length; state++) {
            budget.checkpoint();
            double[] row = walk.row(state);
            for (int earlier = 0; earlier < state; earlier++) {
                double via = row[2 + earlier];
                row[2 + earlier] = 0;
                for (int column = 0; via > 0 && column < row.length; column++) {
                    row[column] += via * rows[earlier][column];
                }
            }
            row[2 + state] = 0;
            double leaving = Arrays.stream(row).sum();
            if (leaving < NEGLIGIBLE) {
                return OptionalDouble.empty();
            }
            Arrays.setAll(row, column -> row[column] / leaving);
            rows[state] = row;
        }
        return OptionalDouble.of(rows[rows.length - 1][1]);
    }

    /** Each move of a game can add one residual to the error, so the mean length of a game bounds it. */
    private OptionalDouble iterate() {
        ledger.reserve((3L + Bicgstab.VECTORS) * Double.BYTES * walk.size());
        Bicgstab solver = new Bicgstab(walk, budget);
        int start = walk.size() - 1;
        double[] chances = new double[walk.size()];
        double[] lengths = new double[walk.size()];
        boolean settled = refine(solver, lengths, state -> 1, 0, 0.5)
                && 2 * lengths[start] * TOLERANCE <= MOST_ERROR
                && refine(solver, chances, walk::win, TOLERANCE, NEGLIGIBLE);
        return settled ? OptionalDouble.of(Math.min(1, Math.max(0, chances[start]))) : OptionalDouble.empty();
    }

    /**
     * Corrects the values until each is its reward plus the mean of the next, within the tolerances. Residuals that are
     * small enough are left out of a round, so that the tiny chances far from a goal get their digits too.
     */
    private boolean refine(
            Bicgstab solver, double[] values, IntToDoubleFunction reward, double relative, double absolute) {
        double[] residuals = new double[values.length];
        int failures = 0;
        for (int round = 0; round < MOST_ROUNDS && failures < 3; round++) {
            boolean settled = true;
            for (int state = 0; state < values.length; state++) {
                double residual = reward.applyAsDouble(state) + walk.mean(state, values) - values[state];
                double allowed = relative * Math.abs(values[state]) + absolute;
                settled &= Math.abs(residual) <= allowed;
                residuals[state] = Math.abs(residual) <= allowed / 8 ? 0 : residual;
            }
            if (settled) {
                return true;
            }
            failures += solver.addSolution(residuals, values, relative > 0 ? 1e-8 : 1e-3) ? 0 : 1;
        }
        return false;
    }
}
