package dev.fewest.pocketcube;

import dev.fewest.api.Excerpt;
import dev.fewest.api.InputException;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;

/** Tells a scramble from a list of stickers, which may be written in the same six letters, and reads either. */
final class CubeText {
    static final String SCRAMBLE = "scramble";
    static final String STICKERS = "stickers";

    /** So many letters run together are stickers with a face left out, sooner than a scramble. */
    static final int FEWEST_STICKERS = Stickers.COUNT - Stickers.PER_FACE;

    private static final Pattern COMMENT = Pattern.compile("(?://|#).*");
    private static final Pattern SPACES = Pattern.compile("\\s\\s++|[\\s&&[^ ]]");
    private static final Pattern NOTHING = Pattern.compile("[\\h,/()]*+");
    private static final Pattern ONLY_LETTERS = Pattern.compile("[A-Za-z\\s\\h,/]*+");
    private static final Pattern BETWEEN_STICKERS = Pattern.compile("[\\s\\h,/]");
    private static final Pattern BETWEEN_MOVES = Pattern.compile("[\\s\\h,()]+");
    private static final Pattern GROUPED = Pattern.compile("[^()]*+(?:\\([^()]*+\\)[^()]*+)*+");
    private static final Pattern RUN_TOGETHER = Pattern.compile("[A-Za-z]{2}");

    private CubeText() {}

    /** The text on one line, without comments. */
    static String cleaned(String text) {
        return SPACES.matcher(COMMENT.matcher(text).replaceAll("").strip()).replaceAll(" ");
    }

    /** The letters of a text in capitals, if it has nothing else but what may stand between stickers; else empty. */
    static String letters(String text) {
        if (!ONLY_LETTERS.matcher(text).matches()) {
            return "";
        }
        String letters = BETWEEN_STICKERS.matcher(text).replaceAll("").toUpperCase(Locale.ROOT);
        return letters.matches("[URFDLB]*+|[WRGYOB]*+") ? letters : "";
    }

    /** How many letters would have to come or go for there to be four of each of six. */
    static int imbalance(String letters) {
        String six = letters.matches("[URFDLB]*+") ? Stickers.FACES : Cube.COLOURS;
        return six.chars()
                .map(wanted -> Math.abs(Stickers.PER_FACE
                        - (int) letters.chars()
                                .filter(letter -> letter == wanted)
                                .count()))
                .sum();
    }

    /** {@code notation} is what the user said of a text in the faces' letters, or empty. */
    static Cube read(String text, String notation) {
        if (NOTHING.matcher(text).matches()) {
            throw new InputException("there is no scramble: write one such as \"R U2 F'\", or solved for none");
        }
        String letters = letters(text);
        if (!letters.isEmpty() && letters.matches(".*[WGO].*") && !text.matches(".*[RB]w.*")) {
            return stickers(letters, "");
        }
        if (!letters.isEmpty() && letters.matches("[URFDLB]++") && !notation.equals(SCRAMBLE)) {
            if (letters.length() >= FEWEST_STICKERS
                    && (notation.equals(STICKERS) || RUN_TOGETHER.matcher(text).find())) {
                return stickers(inColours(letters), "; if they are turns, add --notation scramble");
            }
            if (imbalance(letters) <= 2) {
                throw new InputException("these " + letters.length() + " letters could be turns or stickers: add"
                        + " --notation scramble, or --notation stickers");
            }
        }
        return Cube.scrambled(text.equalsIgnoreCase("solved") ? List.of() : moves(text));
    }

    private static String inColours(String faces) {
        StringBuilder colours = new StringBuilder();
        faces.chars().forEach(face -> colours.append(Cube.COLOURS.charAt(Stickers.FACES.indexOf(face))));
        return colours.toString();
    }

    private static Cube stickers(String colours, String otherwise) {
        if (colours.length() != Stickers.COUNT) {
            throw new InputException("there are " + colours.length()
                    + " stickers: give 24, four for each of the faces U R F D L B" + otherwise);
        }
        Cube cube = new Cube(colours.toCharArray());
        try {
            cube.state();
        } catch (InputException noCube) {
            throw new InputException(noCube.getMessage() + otherwise, noCube);
        }
        return cube;
    }

    /** Brackets only group moves for the eye. */
    private static List<CubeMove> moves(String scramble) {
        if (!GROUPED.matcher(scramble).matches()) {
            throw new InputException("the brackets do not match: write a scramble such as \"(R U2) F'\"");
        }
        List<CubeMove> moves = new ArrayList<>();
        for (String word : BETWEEN_MOVES.split(scramble, -1)) {
            moves.addAll(
                    CubeMove.spelledBy(word)
                            .orElseThrow(
                                    () -> new InputException(
                                            Excerpt.quoted(word)
                                                    + " is not a turn: use the capitals U R F D L B between spaces, alone or followed by ' or 2")));
        }
        return moves;
    }
}
