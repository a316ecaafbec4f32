package dev.fewest.app.output;

import dev.fewest.host.Status;

/** How a run ends, from the best way to the one that wins over all others. */
public enum Exit {
    /** Every instance was answered. */
    OK(0),
    /** A limit was reached, or a cross-check is inconclusive. */
    LIMIT(3),
    /** Bad usage or input, or an engine that cannot take the problem. */
    BAD_INPUT(2),
    /** A plugin or the program failed. */
    FAILURE(4),
    /** Engines disagree, the expected answer differs, or a check or verification fails. */
    MISMATCH(1);

    private final int code;

    Exit(int code) {
        this.code = code;
    }

    /** What one result makes of the run. */
    public static Exit of(Status status) {
        return switch (status) {
            case SOLVED, UNSOLVABLE -> OK;
            case LIMIT -> LIMIT;
            case UNSUPPORTED, INVALID -> BAD_INPUT;
            case ERROR -> FAILURE;
        };
    }

    /** Whether something is wrong, which a limit alone is not. */
    public boolean isFault() {
        return compareTo(LIMIT) > 0;
    }

    /** The one of the two that wins. */
    public Exit and(Exit other) {
        return compareTo(other) >= 0 ? this : other;
    }

    /** The tone in which a verdict that ends so is shown. */
    public Tone tone() {
        return this == OK ? Tone.GOOD : this == LIMIT ? Tone.DOUBTFUL : Tone.BAD;
    }

    public int code() {
        return code;
    }
}
