package dev.fewest.api;

import java.math.BigDecimal;
import java.util.OptionalLong;

/**
 * What a cost of 1 is worth to the user. Rules, heuristics, engines and results count in whole numbers, so sums are
 * exact; a puzzle with costs such as 2.75 gives its moves the cost 275 and declares two decimals. Immutable.
 *
 * <pre>{@code
 * builder.costScale(CostScale.ofDecimals(2));
 * BigDecimal length = problem.costScale().toUser(solution.cost());
 * }</pre>
 *
 * @param decimals how many of a cost's last digits stand after the point, from 0 to {@link #MAX_DECIMALS}
 */
public record CostScale(int decimals) {
    /** The most decimals: with these, {@link Moves#MAX_COST} is worth 1. */
    public static final int MAX_DECIMALS = 12;

    /** Costs are the user's own numbers. */
    public static final CostScale WHOLE = new CostScale(0);

    /** Checks the range. */
    public CostScale {
        if (decimals < 0 || decimals > MAX_DECIMALS) {
            throw new IllegalArgumentException("a scale has 0 to " + MAX_DECIMALS + " decimals, not " + decimals);
        }
    }

    /** Costs count tenths, hundredths and so on. */
    public static CostScale ofDecimals(int decimals) {
        return new CostScale(decimals);
    }

    /** The cost in the user's unit, without trailing zeros. The distance -1, for unsolvable, stays -1. */
    public BigDecimal toUser(long cost) {
        if (decimals == 0 || cost < 0) {
            return BigDecimal.valueOf(cost);
        }
        BigDecimal value = BigDecimal.valueOf(cost, decimals).stripTrailingZeros();
        return value.scale() < 0 ? value.setScale(0) : value;
    }

    /** {@link #toUser} in plain digits. */
    public String print(long cost) {
        return decimals == 0 ? Long.toString(cost) : toUser(cost).toPlainString();
    }

    /** The inverse of {@link #toUser}; empty if the value has more decimals than this scale, or is too large. */
    public OptionalLong toCost(BigDecimal value) {
        if (value.signum() < 0) {
            return value.compareTo(BigDecimal.valueOf(-1)) == 0 ? OptionalLong.of(-1) : OptionalLong.empty();
        }
        try {
            return OptionalLong.of(value.scaleByPowerOfTen(decimals).longValueExact());
        } catch (ArithmeticException inexact) {
            return OptionalLong.empty();
        }
    }

    @Override
    public String toString() {
        return "steps of " + print(1);
    }
}
