package dev.fewest.host;

import dev.fewest.api.CostScale;
import java.time.Duration;
import java.util.OptionalLong;

/** A running search at one moment. */
public interface Progress {
    /** What is going on, such as "depth 12"; it may be empty. */
    String activity();

    /** The share of the work that is done, from 0 to 1, or -1 if unknown. */
    double share();

    /** The best lower bound so far. */
    long lowerBound();

    /** The cost of the best solution in hand, if there is one. */
    default OptionalLong upperBound() {
        return OptionalLong.empty();
    }

    /** What the bounds are worth to the user. */
    default CostScale costScale() {
        return CostScale.WHOLE;
    }

    /** States expanded so far. */
    long expanded();

    /** Bytes that the search has reserved. */
    long memory();

    /** Time since the search began. */
    Duration elapsed();
}
