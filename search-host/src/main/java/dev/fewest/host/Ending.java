package dev.fewest.host;

import org.jspecify.annotations.Nullable;

/** How a run ended, before it is dressed as a result. */
record Ending(
        Status status,
        String reason,
        @Nullable Fault fault,
        @Nullable Solution solution) {
    /** The end of a run that has no solution to show for it, such as an exploration. */
    static final Ending DONE = of(Status.SOLVED, "");

    static Ending of(Status status, String reason) {
        return new Ending(status, reason, null, null);
    }

    static Ending solved(Solution solution) {
        return new Ending(Status.SOLVED, "", null, solution);
    }

    static Ending failed(Fault fault, String reason) {
        return new Ending(Status.ERROR, reason, fault, null);
    }
}
