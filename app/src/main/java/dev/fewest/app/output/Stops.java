package dev.fewest.app.output;

import dev.fewest.api.limit.StopReason;
import dev.fewest.host.Result;
import java.util.Optional;

/** Adds to the library's reason for a stop the flag that lets the work go further. */
public final class Stops {
    private Stops() {}

    public static String explain(Result result) {
        return explain(result.reason(), result.stopReason());
    }

    public static String explain(String reason, Optional<StopReason> stop) {
        boolean memory = stop.isPresent() && (stop.get() == StopReason.MEMORY || stop.get() == StopReason.HEAP);
        return explainWithoutEngines(reason, stop) + (memory ? " or try another engine" : "");
    }

    /** For work that no other engine could do. */
    public static String explainWithoutEngines(String reason, Optional<StopReason> stop) {
        return reason
                + switch (stop.orElse(StopReason.OTHER)) {
                    case TIME -> "; raise --timeout";
                    case EXPANSIONS -> "; raise --max-expanded";
                    case MEMORY -> "; raise --max-memory";
                    case HEAP -> "; give Java more memory";
                    case CANCELLED, OTHER -> "";
                };
    }
}
