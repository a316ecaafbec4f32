package dev.fewest.api;

import java.math.BigDecimal;
import java.util.OptionalLong;
import org.jspecify.annotations.Nullable;

/**
 * What a cost of 1 is worth to the user. Rules, heuristics, engines and results count in whole numbers, so sums are
 * exact; a puzzle with costs such as 2.75 gives its moves the cost 275 and declares two decimals. Immutable.
 *
 * <pre>{@code
 * builder.costScale(CostScale.ofDecimals(2));
 * BigDecimal length = problem.costScale().toUser(solution.cost());
 * }</pre>
 */
public final class CostScale {
    /** The most decimals: with these, {@link Moves#MAX_COST} is worth 1. */
    public static final int MAX_DECIMALS = 12;

    /** Costs are the user's own numbers. */
    public static final CostScale WHOLE = new CostScale(0);

    private static final int DIGITS_OF_LONG = 19;

    private final int decimals;

    private CostScale(int decimals) {
        this.decimals = decimals;
    }

    /** Costs count tenths, hundredths and so on, for 0 to {@link #MAX_DECIMALS} decimals. */
    public static CostScale ofDecimals(int decimals) {
        if (decimals < 0 || decimals > MAX_DECIMALS) {
            throw new IllegalArgumentException("a scale has 0 to " + MAX_DECIMALS + " decimals, not " + decimals);
        }
        return decimals == 0 ? WHOLE : new CostScale(decimals);
    }

    /** How many of a cost's last digits stand after the point. */
    public int decimals() {
        return decimals;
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
        BigDecimal bare = value.stripTrailingZeros();
        if (bare.scale() > decimals || (long) bare.precision() - bare.scale() > DIGITS_OF_LONG) {
            return OptionalLong.empty();
        }
        if (bare.signum() < 0) {
            return bare.compareTo(BigDecimal.valueOf(-1)) == 0 ? OptionalLong.of(-1) : OptionalLong.empty();
        }
        BigDecimal cost = bare.movePointRight(decimals);
        return cost.toBigInteger().bitLength() < Long.SIZE ? OptionalLong.of(cost.longValue()) : OptionalLong.empty();
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof CostScale that && decimals == that.decimals;
    }

    @Override
    public int hashCode() {
        return decimals;
    }

    @Override
    public String toString() {
        return "steps of " + print(1);
    }
}
