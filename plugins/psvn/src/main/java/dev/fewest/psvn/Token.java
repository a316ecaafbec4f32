package dev.fewest.psvn;

import dev.fewest.api.Excerpt;
import java.util.Locale;

/** A word as it is written, and its {@code key}: PSVN ignores letter case. */
record Token(String text, String key, int line) {
    static Token of(String text, int line) {
        return new Token(text, text.toUpperCase(Locale.ROOT), line);
    }

    boolean is(String keyword) {
        return key.equals(keyword);
    }

    boolean isNumber() {
        return isNumber(key);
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
}
