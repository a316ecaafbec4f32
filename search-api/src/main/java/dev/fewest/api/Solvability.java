package dev.fewest.api;

import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The answer of a quick test for whether a goal can be reached from a state. */
public final class Solvability {
    private static final Solvability SOLVABLE = new Solvability(true, null);
    private static final Solvability UNKNOWN = new Solvability(false, null);

    private final boolean solvable;
    private final @Nullable String proof;

    private Solvability(boolean solvable, @Nullable String proof) {
        this.solvable = solvable;
        this.proof = proof;
    }

    /** A goal can certainly be reached. */
    public static Solvability solvable() {
        return SOLVABLE;
    }

    /** No goal can be reached, for the reason given in the user's terms. */
    public static Solvability unsolvable(String reason) {
        return new Solvability(false, reason);
    }

    /** Only a search can tell. */
    public static Solvability unknown() {
        return UNKNOWN;
    }

    /** Whether a goal can certainly be reached. */
    public boolean isSolvable() {
        return solvable;
    }

    /** Why no goal can be reached, if that is proven. */
    public Optional<String> whyUnsolvable() {
        return Optional.ofNullable(proof);
    }
}
