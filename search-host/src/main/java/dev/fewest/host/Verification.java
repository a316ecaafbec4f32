package dev.fewest.host;

/** What came of playing some moves through a problem's plain rules. */
public final class Verification {
    private final Solution played;
    private final boolean legal;
    private final boolean solves;
    private final String reason;

    Verification(Solution played, boolean legal, boolean solves, String reason) {
        this.played = played;
        this.legal = legal;
        this.solves = solves;
        this.reason = reason;
    }

    /** Whether every move was legal in its turn. */
    public boolean isLegal() {
        return legal;
    }

    /** Whether the moves are legal and end at a goal. */
    public boolean solves() {
        return solves;
    }

    /** The moves up to the first that is not legal, with their cost. */
    public Solution played() {
        return played;
    }

    /** Why the moves are no solution; empty if they are one. */
    public String reason() {
        return reason;
    }
}
