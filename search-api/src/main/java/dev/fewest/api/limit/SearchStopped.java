package dev.fewest.api.limit;

/**
 * Ends a search that has reached a limit or was cancelled. Let it pass: the host catches it, and reports a limit with
 * the lower bound that was proven so far.
 */
public final class SearchStopped extends RuntimeException {
    private static final long serialVersionUID = 1;

    private final StopReason reason;

    /** A stop of the work's own; {@code reason} tells the user what stopped it and how to let it go further. */
    public SearchStopped(String reason) {
        this(StopReason.OTHER, reason);
    }

    /** A stop of a known kind. The message says what happened; the program that set the limit says how to raise it. */
    public SearchStopped(StopReason reason, String message) {
        super(message, null, false, false);
        this.reason = reason;
    }

    /** The kind of stop. */
    public StopReason reason() {
        return reason;
    }
}
