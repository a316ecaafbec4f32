package dev.fewest.host.generate;

import dev.fewest.api.limit.StopReason;
import dev.fewest.host.Status;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** How a {@link Generator}'s work ended. Immutable. */
public final class Generation {
    private final Status status;
    private final @Nullable StopReason stop;
    private final long count;
    private final String reason;

    Generation(Status status, @Nullable StopReason stop, long count, String reason) {
        this.status = status;
        this.stop = stop;
        this.count = count;
        this.reason = reason;
    }

    /**
     * {@link Status#SOLVED} if all the instances were made, {@link Status#UNSOLVABLE} if it is proven that there are too
     * few among the states that {@link #reason()} names, and otherwise what stopped the work.
     */
    public Status status() {
        return status;
    }

    /** How many instances were handed over. */
    public long count() {
        return count;
    }

    /** Why there are fewer instances than were asked for; empty if there are not. */
    public String reason() {
        return reason;
    }

    /** Which limit stopped the work, if one did. */
    public Optional<StopReason> stopReason() {
        return Optional.ofNullable(stop);
    }
}
