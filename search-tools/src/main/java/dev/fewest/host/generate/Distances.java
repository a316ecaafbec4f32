package dev.fewest.host.generate;

import dev.fewest.api.Problem;
import java.math.BigDecimal;
import java.math.RoundingMode;

/** The distances that are wanted, both included, in the user's unit. */
record Distances(BigDecimal least, BigDecimal most) {
    static final BigDecimal MAX = BigDecimal.TEN.pow(18);

    /** The same in one problem's costs. It holds none if they are too coarse. */
    record Band(long least, long most) {
        boolean contains(long distance) {
            return distance >= least && distance <= most;
        }
    }

    Band of(Problem problem) {
        return new Band(cost(least, problem, RoundingMode.CEILING), cost(most, problem, RoundingMode.FLOOR));
    }

    private static long cost(BigDecimal distance, Problem problem, RoundingMode rounding) {
        return distance.movePointRight(problem.costScale().decimals())
                .min(MAX)
                .setScale(0, rounding)
                .longValueExact();
    }

    @Override
    public String toString() {
        if (least.compareTo(most) == 0) {
            return least.toPlainString();
        }
        return least.toPlainString() + (most.compareTo(MAX) == 0 ? " or more" : " to " + most.toPlainString());
    }
}
