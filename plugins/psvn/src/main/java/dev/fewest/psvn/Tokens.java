package dev.fewest.psvn;

import org.jspecify.annotations.Nullable;

/** The words of a text. Line ends mean nothing, but to end a comment, which a word starts with {@code #} or {@code ;}. */
final class Tokens {
    private final String file;
    private final String text;
    private int at;
    private int line = 1;
    private Token last;
    private int lastEnd;
    private @Nullable Token next;

    Tokens(String file, String text) {
        this.file = file;
        this.text = text;
        last = Token.of("", file, 1);
        next = scan();
    }

    /** Null at the end. */
    @Nullable
    Token peek() {
        return next;
    }

    /** Takes the next word if it is this one. */
    boolean skip(String keyword) {
        boolean found = next != null && next.is(keyword);
        if (found) {
            take(keyword);
        }
        return found;
    }

    /** {@code wanted} says what is missing if the text has ended. */
    Token take(String wanted) {
        if (next == null) {
            throw last.fault("the file ends too soon: add " + wanted);
        }
        last = next;
        lastEnd = at;
        next = scan();
        return last;
    }

    long number(String what, long min, long max) {
        Token token = take(what);
        long value = Token.isNumber(token.key()) && token.key().length() < 18 ? Long.parseLong(token.key()) : -1;
        if (value < min || value > max) {
            throw token.refusal("cannot be " + what + ": use a whole number from " + min + " to " + max);
        }
        return value;
    }

    /** The comment that follows the last word taken, on its line; empty if there is none. */
    String comment() {
        String rest = text.substring(lastEnd).lines().findFirst().orElse("").strip();
        return rest.matches("[#;].*") ? rest.substring(1) : "";
    }

    /** The word that was taken last. */
    Token last() {
        return last;
    }

    private @Nullable Token scan() {
        boolean inComment = false;
        for (; at < text.length(); at++) {
            char letter = text.charAt(at);
            line += letter == '\n' ? 1 : 0;
            inComment = letter != '\n' && (inComment || letter == '#' || letter == ';');
            if (!inComment && !isSpace(letter)) {
                int start = at;
                while (at < text.length() && !isSpace(text.charAt(at))) {
                    at++;
                }
                return Token.of(text.substring(start, at), file, line);
            }
        }
        return null;
    }

    private static boolean isSpace(char letter) {
        return Character.isWhitespace(letter)
                || (letter > '~' && (Character.isSpaceChar(letter) || letter == '\uFEFF'));
    }
}
