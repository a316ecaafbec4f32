package dev.fewest.psvn;

import dev.fewest.api.InputException;
import org.jspecify.annotations.Nullable;

/** The words of a text. Line ends mean nothing, but to end a comment, which a word starts with {@code #} or {@code ;}. */
final class Tokens {
    private final String file;
    private final String text;
    private int at;
    private int line = 1;
    private int lastLine = 1;
    private int lastEnd;
    private @Nullable Token next;

    Tokens(String file, String text) {
        this.file = file;
        this.text = text;
        next = scan();
    }

    /** Null at the end. */
    @Nullable
    Token peek() {
        return next;
    }

    boolean nextIs(String keyword) {
        return next != null && next.is(keyword);
    }

    /** {@code wanted} says what is missing if the text has ended. */
    Token take(String wanted) {
        Token taken = next;
        if (taken == null) {
            throw fault(lastLine, "the file ends too soon: add " + wanted);
        }
        lastLine = taken.line();
        lastEnd = at;
        next = scan();
        return taken;
    }

    long number(String what, long min, long max) {
        Token token = take(what);
        long value = token.isNumber() && token.key().length() < 18 ? Long.parseLong(token.key()) : -1;
        if (value < min || value > max) {
            throw fault(
                    token.line(),
                    token.quoted() + " cannot be " + what + ": use a whole number from " + min + " to " + max);
        }
        return value;
    }

    /** The comment that follows the last word taken, on its line; empty if there is none. */
    String comment() {
        String rest = text.substring(lastEnd).lines().findFirst().orElse("").strip();
        return rest.matches("[#;].*") ? rest.substring(1) : "";
    }

    int lastLine() {
        return lastLine;
    }

    InputException fault(int faultyLine, String message) {
        return new InputException(file + ":" + faultyLine + ": " + message);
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
                return Token.of(text.substring(start, at), line);
            }
        }
        return null;
    }

    private static boolean isSpace(char letter) {
        return Character.isWhitespace(letter)
                || (letter > '~' && (Character.isSpaceChar(letter) || letter == '\uFEFF'));
    }
}
