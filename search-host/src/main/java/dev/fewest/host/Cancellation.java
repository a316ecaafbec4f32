package dev.fewest.host;

/** A switch that stops every search whose {@link Request} holds it. Any thread may throw it. */
public final class Cancellation {
    private volatile boolean cancelled;

    /** Creates a switch that has not been thrown. */
    public Cancellation() {}

    /** Stops the searches; each ends as a limit, with its lower bound. */
    public void cancel() {
        cancelled = true;
    }

    /** Whether {@link #cancel} has been called. */
    public boolean isCancelled() {
        return cancelled;
    }
}
