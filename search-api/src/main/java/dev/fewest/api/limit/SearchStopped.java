package dev.fewest.api.limit;

/**
 * Ends a search that has reached a limit or was cancelled. Let it pass: the host catches it, and reports a limit with
 * the lower bound that was proven so far.
 */
public final class SearchStopped extends RuntimeException {
    private static final long serialVersionUID = 1;

    /** Creates the exception; {@code reason} tells the user what stopped the search and how to let it go further. */
    public SearchStopped(String reason) {
        super(reason, null, false, false);
    }
}
