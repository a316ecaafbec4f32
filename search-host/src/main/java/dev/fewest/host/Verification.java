package dev.fewest.host;

import dev.fewest.host.internal.run.Replay;

/** What came of playing some moves through a problem's plain rules. */
public final class Verification {
    private final Replay replay;

    Verification(Replay replay) {
        this.replay = replay;
    }

    /** Whether every move was legal in its turn. */
    public boolean isLegal() {
        return replay.isLegal();
    }

    /** Whether the moves are legal and end at a goal. */
    public boolean solves() {
        return replay.solves();
    }

    /** The moves up to the first that is not legal, with their cost. */
    public Solution played() {
        return new Solution(replay);
    }

    /** Why the moves are no solution; empty if they are one. */
    public String reason() {
        return replay.reason();
    }
}
