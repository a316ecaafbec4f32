package dev.fewest.psvn;

import dev.fewest.api.Excerpt;
import dev.fewest.api.InputException;
import java.util.Locale;

/** A word as it is written, and its {@code key}: PSVN ignores letter case. */
record Token(String text, String key, String file, int line) {
    static Token of(String text, String file, int line) {
        return new Token(text, text.toUpperCase(Locale.ROOT), file, line);
    }

    boolean is(String keyword) {
        return key.equals(keyword);
    }

    static boolean isNumber(String word) {
        for (int at = 0; at < word.length(); at++) {
            if (word.charAt(at) < '0' || word.charAt(at) > '9') {
                return false;
            }
        }
        return !word.isEmpty();
    }

    String quoted() {
        return Excerpt.quoted(text);
    }

    /** An error that goes on from this word, as in "is no value". */
    InputException refusal(String predicate) {
        return fault(quoted() + " " + predicate);
    }

    /** An error on this word's line. */
    InputException fault(String message) {
        return new InputException(file + ":" + line + ": " + message);
    }
}
