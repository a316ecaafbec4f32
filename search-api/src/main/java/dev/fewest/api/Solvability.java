package dev.fewest.api;

import java.util.Optional;

/**
 * The answer of a quick test for whether a goal can be reached from a state.
 *
 * @param isSolvable whether a goal can certainly be reached
 * @param whyUnsolvable why no goal can be reached, if that is proven
 */
public record Solvability(boolean isSolvable, Optional<String> whyUnsolvable) {
    private static final Solvability SOLVABLE = new Solvability(true, Optional.empty());
    private static final Solvability UNKNOWN = new Solvability(false, Optional.empty());

    /** A goal can certainly be reached. */
    public static Solvability solvable() {
        return SOLVABLE;
    }

    /** No goal can be reached, for the reason given in the user's terms. */
    public static Solvability unsolvable(String reason) {
        return new Solvability(false, Optional.of(reason));
    }

    /** Only a search can tell. */
    public static Solvability unknown() {
        return UNKNOWN;
    }
}
