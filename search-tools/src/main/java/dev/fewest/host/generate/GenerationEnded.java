package dev.fewest.host.generate;

import dev.fewest.api.limit.StopReason;
import dev.fewest.host.Status;
import org.jspecify.annotations.Nullable;

/** Ends a generator's work from any depth, with enough instances or without. */
final class GenerationEnded extends RuntimeException {
    private static final long serialVersionUID = 1;

    final Status status;
    final @Nullable StopReason stop;

    GenerationEnded(StopReason stop, String reason) {
        super(reason, null, false, false);
        this.status = Status.LIMIT;
        this.stop = stop;
    }

    GenerationEnded(Status status, String reason) {
        super(reason, null, false, false);
        this.status = status;
        this.stop = null;
    }
}
