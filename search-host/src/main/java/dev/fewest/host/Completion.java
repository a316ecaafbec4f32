package dev.fewest.host;

import dev.fewest.api.limit.StopReason;
import dev.fewest.host.internal.run.Ending;
import dev.fewest.host.internal.run.Finished;
import java.util.Optional;

/**
 * How a tool's own work under limits ended; see {@link Fewest#run}. Immutable.
 *
 * @param <T> what the work gives
 */
public final class Completion<T> {
    private final Finished<T> finished;

    Completion(Finished<T> finished) {
        this.finished = finished;
    }

    /** What the work returned, if it came to its end and that was not null. */
    public Optional<T> value() {
        return Optional.ofNullable(finished.ending().value());
    }

    /** What ended it early, if anything did: a limit, an encoder that cannot take it, bad input or an error. */
    public Optional<Status> failure() {
        return Optional.of(finished.ending().status()).filter(status -> status != Status.SOLVED);
    }

    /** Why it ended early; empty if it did not. */
    public String reason() {
        return finished.ending().reason();
    }

    /** Which limit ended it, if one did. */
    public Optional<StopReason> stopReason() {
        return Optional.ofNullable(finished.ending().stop());
    }

    /** What went wrong, if it ended in {@link Status#ERROR}. */
    public Optional<Fault> fault() {
        return finished.ending().failure().map(Ending.Failure::fault);
    }

    /** What it used; the engine's name is the tool's. */
    public Work work() {
        return finished.work();
    }
}
