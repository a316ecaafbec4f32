package dev.fewest.check.internal;

import dev.fewest.host.Result;
import java.math.BigDecimal;
import java.util.Optional;

/** The factor of the least cost within which an engine promises its solutions to be. */
public final class Factor {
    private Factor() {}

    /** The promised factor, spelt, if a path of this cost shows that the result is not within it. */
    public static Optional<String> brokenBy(Result result, long cost) {
        if (result.factor().isEmpty() || result.isOptimal()) {
            return Optional.empty();
        }
        double factor = result.factor().getAsDouble();
        // A double may lie just below the fraction that it stands for.
        BigDecimal most = new BigDecimal(Math.nextUp(factor)).multiply(BigDecimal.valueOf(cost));
        return BigDecimal.valueOf(result.distance().orElseThrow()).compareTo(most) > 0
                ? Optional.of(BigDecimal.valueOf(factor).stripTrailingZeros().toPlainString())
                : Optional.empty();
    }
}
