package dev.fewest.host;

import java.util.Locale;

/** How the work on one instance ended. */
public enum Status {
    /** A solution was found, and replayed through the plain rules. */
    SOLVED,
    /** It is proven that there is no solution. */
    UNSOLVABLE,
    /** A limit or a cancellation stopped the search. */
    LIMIT,
    /** The engine or the encoder cannot take this problem. */
    UNSUPPORTED,
    /** The instance or an option is wrong. */
    INVALID,
    /** A plugin failed. */
    ERROR;

    /** The spelling in JSON and CSV. */
    public String label() {
        return name().toLowerCase(Locale.ROOT);
    }
}
