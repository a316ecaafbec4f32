package dev.fewest.twisty;

import dev.fewest.api.Excerpt;
import dev.fewest.api.InputException;

/** Reads sequences of moves, with groups {@code (A)3}, conjugates {@code [A: B]} and commutators {@code [A, B]}. */
final class Algorithm<T> {
    static final int LONGEST_AMOUNT = 9;

    private static final String PUNCTUATION = "()[],:";
    private static final int DEEPEST = 30;

    /** What a sequence is worked out as. */
    interface Algebra<T> {
        /** Whether the word is a move, which matters for names that hold punctuation. */
        boolean knows(String word);

        T move(String word);

        T nothing();

        T then(T first, T second);

        T power(T base, int exponent);
    }

    private final String text;
    private final Place place;
    private final Algebra<T> algebra;
    private int at;

    private Algorithm(String text, Place place, Algebra<T> algebra) {
        this.text = text;
        this.place = place;
        this.algebra = algebra;
    }

    static <T> T evaluate(String text, Place place, Algebra<T> algebra) {
        Algorithm<T> reader = new Algorithm<>(withPlainPrimes(text), place, algebra);
        T whole = reader.sequence(0);
        while (reader.skip(',')) {
            whole = algebra.then(whole, reader.sequence(0));
        }
        if (reader.at < reader.text.length()) {
            throw reader.unexpected("remove it, or open a bracket before it");
        }
        return whole;
    }

    /** Word processors curl them. */
    static String withPlainPrimes(String text) {
        return text.replace('\u2019', '\'').replace('\u2032', '\'').replace('\u2018', '\'');
    }

    private T sequence(int depth) {
        if (depth > DEEPEST) {
            throw place.fault("brackets are nested past the limit of " + DEEPEST + ": write some of them out");
        }
        T whole = algebra.nothing();
        for (skipSpace(); at < text.length(); skipSpace()) {
            String word = word();
            if (!word.isEmpty()) {
                at += word.length();
                whole = word.equals(".") && !algebra.knows(word) ? whole : algebra.then(whole, algebra.move(word));
            } else if (skip('(')) {
                whole = algebra.then(whole, closed(sequence(depth + 1), ')'));
            } else if (skip('[')) {
                whole = algebra.then(whole, closed(bracket(depth + 1), ']'));
            } else {
                break;
            }
        }
        return whole;
    }

    private String word() {
        int plain = at;
        while (plain < text.length()
                && !Line.isSpace(text.charAt(plain))
                && PUNCTUATION.indexOf(text.charAt(plain)) < 0) {
            plain++;
        }
        int whole = plain;
        boolean beginsWord = at == 0 || Line.isSpace(text.charAt(at - 1));
        while (beginsWord && whole < text.length() && !Line.isSpace(text.charAt(whole))) {
            whole++;
        }
        return text.substring(at, whole > plain && algebra.knows(text.substring(at, whole)) ? whole : plain);
    }

    private T bracket(int depth) {
        T first = sequence(depth);
        boolean commutator = skip(',');
        if (!commutator && !skip(':')) {
            throw unexpected("write a conjugate as [A: B], a commutator as [A, B] and a group as (A)");
        }
        T second = sequence(depth);
        T conjugate = algebra.then(algebra.then(first, second), algebra.power(first, -1));
        return commutator ? algebra.then(conjugate, algebra.power(second, -1)) : conjugate;
    }

    /** The contents of a bracket, under any amount that follows it. */
    private T closed(T contents, char closing) {
        if (!skip(closing)) {
            throw unexpected("close the bracket with " + closing);
        }
        int start = at;
        while (at < text.length() && text.charAt(at) >= '0' && text.charAt(at) <= '9') {
            at++;
        }
        int amount = at == start ? 1 : place.number(text.substring(start, at), "an amount", 0, 999_999_999);
        return algebra.power(contents, skip('\'') ? -amount : amount);
    }

    private void skipSpace() {
        while (at < text.length() && (Line.isSpace(text.charAt(at)) || beginsComment())) {
            int end = beginsComment() ? text.indexOf('\n', at) : at;
            at = end < 0 ? text.length() : end + 1;
        }
    }

    private boolean beginsComment() {
        return text.charAt(at) == '#' || text.startsWith("//", at);
    }

    private boolean skip(char wanted) {
        boolean found = at < text.length() && text.charAt(at) == wanted;
        at += found ? 1 : 0;
        return found;
    }

    private InputException unexpected(String fix) {
        String what =
                at < text.length() ? "'" + text.charAt(at) + "' is out of place in " : "the end comes too soon in ";
        return place.fault(what + Excerpt.quoted(text.replace('\n', ' ').strip()) + ": " + fix);
    }
}
