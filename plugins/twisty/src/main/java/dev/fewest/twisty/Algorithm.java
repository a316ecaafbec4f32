package dev.fewest.twisty;

import dev.fewest.api.Excerpt;
import dev.fewest.api.InputException;
import java.util.ArrayList;
import java.util.List;

/**
 * Reads a sequence of moves as cubers write it, with groups {@code (A)3}, conjugates {@code [A: B]} and commutators
 * {@code [A, B]}.
 *
 * @param <M> a move
 */
public final class Algorithm<M> {
    static final int MOST_MOVES = 100_000;

    private static final String PUNCTUATION = "()[],:";
    private static final int DEEPEST = 30;

    /**
     * How one puzzle spells its moves.
     *
     * @param <M> a move
     */
    public interface Notation<M> {
        /** Whether a word that holds brackets or commas is all one move. */
        default boolean isOneMove(String word) {
            return false;
        }

        /** The moves that a word spells; throws {@link InputException} if it spells none. */
        List<M> moves(String word);

        /** The move that undoes this one. */
        M inverse(M move);
    }

    private final String text;
    private final Notation<M> notation;
    private final List<M> moves = new ArrayList<>();
    private int at;

    private Algorithm(String text, Notation<M> notation) {
        this.text = text;
        this.notation = notation;
    }

    /** The moves one by one, with all brackets written out; throws {@link InputException} for any other text. */
    public static <M> List<M> read(String text, Notation<M> notation) {
        Algorithm<M> reader = new Algorithm<>(withPlainPrimes(text), notation);
        do {
            reader.sequence(0);
        } while (reader.skip(','));
        if (reader.at < reader.text.length()) {
            throw reader.unexpected("remove it, or open a bracket before it");
        }
        return reader.moves;
    }

    /** The sequence that undoes this one. */
    public static <M> List<M> inverse(List<M> moves, Notation<M> notation) {
        List<M> undoing = new ArrayList<>();
        for (int index = moves.size() - 1; index >= 0; index--) {
            undoing.add(notation.inverse(moves.get(index)));
        }
        return undoing;
    }

    /** Word processors and phones put other marks in their place. */
    static String withPlainPrimes(String text) {
        String plain = text;
        for (char mark : "\u2018\u2019\u2032\u02b9\u02bc\u00b4`".toCharArray()) {
            plain = plain.replace(mark, '\'');
        }
        return plain;
    }

    private void sequence(int depth) {
        if (depth > DEEPEST) {
            throw new InputException("brackets are nested past the limit of " + DEEPEST + ": write some of them out");
        }
        for (skipSpace(); at < text.length(); skipSpace()) {
            String word = word();
            int first = moves.size();
            if (!word.isEmpty()) {
                at += word.length();
                // A full stop is a pause.
                add(word.equals(".") && !notation.isOneMove(word) ? List.of() : notation.moves(word), 1);
            } else if (skip('(')) {
                sequence(depth + 1);
                close(first, ')');
            } else if (skip('[')) {
                conjugateOrCommutator(depth + 1);
                close(first, ']');
            } else {
                break;
            }
        }
    }

    private String word() {
        int plain = at;
        while (plain < text.length()
                && !WordLine.isSpace(text.charAt(plain))
                && PUNCTUATION.indexOf(text.charAt(plain)) < 0) {
            plain++;
        }
        int whole = plain;
        boolean beginsWord = at == 0 || WordLine.isSpace(text.charAt(at - 1));
        while (beginsWord && whole < text.length() && !WordLine.isSpace(text.charAt(whole))) {
            whole++;
        }
        return text.substring(at, whole > plain && notation.isOneMove(text.substring(at, whole)) ? whole : plain);
    }

    private void conjugateOrCommutator(int depth) {
        int first = moves.size();
        sequence(depth);
        int second = moves.size();
        boolean commutator = skip(',');
        if (!commutator && !skip(':')) {
            throw unexpected("write a conjugate as [A: B], a commutator as [A, B] and a group as (A)");
        }
        sequence(depth);
        int end = commutator ? moves.size() : second;
        add(inverse(moves.subList(first, second), notation), 1);
        add(inverse(moves.subList(second, end), notation), 1);
    }

    /** Applies any amount after the bracket to the moves from {@code first} on. */
    private void close(int first, char closing) {
        if (!skip(closing)) {
            throw unexpected("close the bracket with " + closing);
        }
        int start = at;
        while (at < text.length() && text.charAt(at) >= '0' && text.charAt(at) <= '9') {
            at++;
        }
        int times = at == start ? 1 : FileLine.INSTANCE.number(text.substring(start, at), "an amount", 0, MOST_MOVES);
        List<M> inside = moves.subList(first, moves.size());
        List<M> once = skip('\'') ? inverse(inside, notation) : List.copyOf(inside);
        inside.clear();
        add(once, once.isEmpty() ? 0 : times);
    }

    private void add(List<M> more, int times) {
        if (moves.size() + (long) more.size() * times > MOST_MOVES) {
            throw new InputException("the sequence is past the limit of " + MOST_MOVES + " moves: shorten it");
        }
        for (int count = 0; count < times; count++) {
            moves.addAll(more);
        }
    }

    private void skipSpace() {
        while (at < text.length() && (WordLine.isSpace(text.charAt(at)) || beginsComment())) {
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
        return new InputException(what + Excerpt.quoted(text.replace('\n', ' ').strip()) + ": " + fix);
    }
}
