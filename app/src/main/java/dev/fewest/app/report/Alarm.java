package dev.fewest.app.report;

import dev.fewest.app.cli.Exit;
import dev.fewest.host.input.Reading;

/** How much an instance needs looking at. */
enum Alarm {
    NONE(0),
    LIMIT(1),
    FAILURE(2),
    /** It cannot be won, and nothing says that this is meant. It is an answer, but seldom the one that was hoped for. */
    UNSOLVABLE(3),
    MISMATCH(4);

    private final int rank;

    Alarm(int rank) {
        this.rank = rank;
    }

    int rank() {
        return rank;
    }

    static Alarm of(Exit exit) {
        return switch (exit) {
            case OK -> NONE;
            case LIMIT -> LIMIT;
            case BAD_INPUT, FAILURE -> FAILURE;
            case MISMATCH -> MISMATCH;
        };
    }

    static Alarm of(Exit exit, Reading reading, boolean unsolvable) {
        return exit == Exit.OK && unsolvable && reading.instance().expected().isEmpty() ? UNSOLVABLE : of(exit);
    }
}
