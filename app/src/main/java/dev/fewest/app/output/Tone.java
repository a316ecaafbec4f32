package dev.fewest.app.output;

import dev.fewest.host.Status;

/** What a piece of text means, which a terminal shows as colour. */
public enum Tone {
    PLAIN(""),
    STRONG("1"),
    FAINT("2"),
    GOOD("32"),
    DOUBTFUL("33"),
    BAD("31"),
    ACCENT("36");

    private final String code;

    Tone(String code) {
        this.code = code;
    }

    /** The tone in which a status is shown. */
    public static Tone of(Status status) {
        return switch (status) {
            case SOLVED -> GOOD;
            case UNSOLVABLE -> ACCENT;
            case LIMIT, UNSUPPORTED -> DOUBTFUL;
            case INVALID, ERROR -> BAD;
        };
    }

    String paint(String text) {
        return this == PLAIN || text.isEmpty() ? text : "\033[" + code + "m" + text + "\033[0m";
    }
}
