package dev.fewest.app.report;

import dev.fewest.app.cli.Exit;
import dev.fewest.host.input.Reading;

/** How much an instance needs looking at, from the least. */
enum Severity {
    NONE,
    LIMIT,
    FAILURE,
    /** It cannot be won, and nothing says that this is meant. It is an answer, but seldom the one that was hoped for. */
    UNSOLVABLE,
    MISMATCH;

    static Severity of(Exit exit) {
        return switch (exit) {
            case OK -> NONE;
            case LIMIT -> LIMIT;
            case BAD_INPUT, FAILURE -> FAILURE;
            case MISMATCH -> MISMATCH;
        };
    }

    static Severity of(Exit exit, Reading reading, boolean unsolvable) {
        return exit == Exit.OK && unsolvable && reading.instance().expected().isEmpty() ? UNSOLVABLE : of(exit);
    }
}
