package dev.fewest.twisty.cube;

import static dev.fewest.twisty.cube.LayerTurn.FACES;

import dev.fewest.api.Excerpt;
import dev.fewest.api.InputException;
import dev.fewest.twisty.Algorithm;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The moves of one size of cube in the WCA's notation, with the slices and lower-case wide turns of common use. */
final class CubeNotation implements Algorithm.Notation<LayerTurn> {
    /** Each letter turns as the face in its place in {@link LayerTurn#FACES} does. */
    private static final String ROTATIONS = "yxz";

    private static final String SLICES = "  SEM";
    private static final String WIDE = "urfdlb";
    private static final Pattern MOVE = Pattern.compile("(?:([1-9]?)([URFDLB])(w?)|([xyzMESurfdlb]))(-|'2|[123]?'?)");

    /** Where every move but the last has a hyphen, they may only be there to part the moves. */
    private static final Pattern HYPHENATED = Pattern.compile("(?:[A-Za-z]-)++[A-Za-z][^A-Za-z-]*+");

    /** In {@code R3Uw} the digit could go with either move. */
    private static final Pattern SHARED_DIGIT = Pattern.compile("[A-Za-z]3[URFDLB]w");

    private final int size;

    /** Words as short as {@code Rw2} are few, and make up most scrambles. */
    private final Map<String, List<LayerTurn>> shortWords = new ConcurrentHashMap<>();

    CubeNotation(int size) {
        this.size = size;
    }

    int size() {
        return size;
    }

    @Override
    public List<LayerTurn> moves(String word) {
        return word.length() <= 3 ? shortWords.computeIfAbsent(word, this::read) : read(word);
    }

    /** A word may run several together, as {@code RU'} does. */
    private List<LayerTurn> read(String word) {
        if (HYPHENATED.matcher(word).matches()) {
            throw refusal(word, "a hyphen reverses a move, so put spaces between moves");
        }
        if (size > 3 && SHARED_DIGIT.matcher(word).find()) {
            throw refusal(word, "the 3 could go with either move, so put spaces between them");
        }
        List<LayerTurn> turns = new ArrayList<>();
        Matcher move = MOVE.matcher(word);
        for (int at = 0; at < word.length(); at = move.end()) {
            if (!move.region(at, word.length()).lookingAt()) {
                throw refusal(word, "use U R F D L B, Rw, M E S or x y z, alone or followed by ' or 2");
            }
            String suffix = move.group(5);
            int times = suffix.contains("2") ? 2 : suffix.contains("3") ? 3 : 1;
            int quarters = suffix.contains("'") || suffix.equals("-") ? 4 - times : times;
            turns.add(move.group(4) == null ? ofFace(move, quarters) : ofLetter(move.group(4), quarters));
        }
        return turns;
    }

    /** {@code 3Rw} is three layers, and {@code 3R} only the third. */
    private LayerTurn ofFace(Matcher move, int quarters) {
        boolean wide = !move.group(3).isEmpty();
        int last = move.group(1).isEmpty() ? (wide ? 2 : 1) : Integer.parseInt(move.group(1));
        // Where a second layer is a face, a digit before a turn is a slip sooner than a slice.
        if (last > size || (size == 2 && !move.group(1).isEmpty())) {
            throw refusal(move.group(), "this cube has " + size + " layers, so give a larger --size");
        }
        return new LayerTurn(FACES.indexOf(move.group(2)), wide ? 1 : last, last, quarters);
    }

    private LayerTurn ofLetter(String letter, int quarters) {
        if (ROTATIONS.contains(letter)) {
            return new LayerTurn(ROTATIONS.indexOf(letter), 1, size, quarters);
        }
        if (SLICES.contains(letter) && size % 2 == 1) {
            return new LayerTurn(SLICES.indexOf(letter), size / 2 + 1, size / 2 + 1, quarters);
        }
        if (SLICES.contains(letter)) {
            throw refusal(letter, "this cube has no middle layer");
        }
        if (size != 3) {
            throw refusal(
                    letter,
                    size == 2
                            ? "use the capitals U R F D L B"
                            : "on a big cube some mean two layers by it"
                                    + " and some only the second, so write Rw or 2R");
        }
        return new LayerTurn(WIDE.indexOf(letter), 1, 2, quarters);
    }

    @Override
    public LayerTurn inverse(LayerTurn move) {
        return new LayerTurn(move.face(), move.first(), move.last(), 4 - move.quarters());
    }

    private static InputException refusal(String word, String why) {
        return new InputException(Excerpt.quoted(word) + " is not a turn: " + why);
    }
}
