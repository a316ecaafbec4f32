package dev.fewest.twisty.cube;

import static dev.fewest.twisty.cube.LayerTurn.FACES;

import dev.fewest.api.InputException;
import dev.fewest.twisty.Algorithm;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;

/**
 * A cube as it was written: a scramble, or a list of stickers, which may be in the same six letters.
 *
 * @param colours the stickers, or empty for a scramble
 * @param otherReading what to add to a message about impossible stickers that could also be turns
 */
record CubeText(List<LayerTurn> scramble, String colours, String otherReading) {
    static final String SCRAMBLE = "scramble";
    static final String STICKERS = "stickers";
    static final String COMMENT_START = "//|#";

    /** So many letters run together are stickers with some left out, sooner than a scramble. */
    private static final int FEWEST_STICKERS = 20;

    private static final Pattern COMMENT = Pattern.compile("(?:" + COMMENT_START + ").*");
    private static final Pattern NOTHING = Pattern.compile("[\\h,/()]*+");
    private static final Pattern ONLY_STICKERS = Pattern.compile("(?i)[URFDLB\\s\\h,/]*+|[WRGYOB\\s\\h,/]*+");
    private static final Pattern BETWEEN_STICKERS = Pattern.compile("[\\s\\h,/]");
    private static final Pattern RUN_TOGETHER = Pattern.compile("[A-Za-z]{2}");

    /** The text on one line, without comments. */
    static String cleaned(String text) {
        String bare = COMMENT.matcher(text).replaceAll("");
        return bare.strip().replace('\n', ' ').replace('\r', ' ').replace('\t', ' ');
    }

    /** The letters of a text in capitals, if it holds only what a list of stickers may; else empty. */
    static String letters(String text) {
        return ONLY_STICKERS.matcher(text).matches()
                ? BETWEEN_STICKERS.matcher(text).replaceAll("").toUpperCase(Locale.ROOT)
                : "";
    }

    /** Whether these are a cube's stickers in number, but for a slip or two. */
    static boolean isBalanced(String letters, int size) {
        int slips = 0;
        for (char wanted : (letters.matches("[URFDLB]*+") ? FACES : Stickers.COLOURS).toCharArray()) {
            slips += Math.abs(size * size - Stickers.count(letters, wanted));
        }
        return slips <= 2;
    }

    /** The stickers in colours, or empty if the text is a scramble. {@code notation} is what the user said, or empty. */
    static String coloursIn(String text, String notation) {
        String letters = letters(text);
        if (letters.isEmpty() || !letters.matches("[URFDLB]++")) {
            // Every cube has green and orange, whereas Rw and y are moves.
            return letters.contains("G") || letters.contains("O") || text.contains("WW") ? letters : "";
        }
        boolean areStickers = letters.length() >= FEWEST_STICKERS
                && (notation.equals(STICKERS)
                        || (notation.isEmpty() && RUN_TOGETHER.matcher(text).find()));
        return areStickers ? Stickers.recoloured(letters, FACES, Stickers.COLOURS) : "";
    }

    static CubeText read(String text, CubeNotation moves, String notation) {
        int size = moves.size();
        if (NOTHING.matcher(text).matches()) {
            throw new InputException("there is no scramble: write one such as \"R U2 F'\", or solved for none");
        }
        String letters = letters(text);
        String colours = coloursIn(text, notation);
        if (!colours.isEmpty()) {
            String otherwise = colours.equals(letters) ? "" : "; if they are turns, add --notation scramble";
            if (colours.length() != FACES.length() * size * size) {
                throw new InputException(
                        "there are " + colours.length() + " stickers: give " + FACES.length() * size * size + ", "
                                + size * size + " for each of the faces U R F D L B" + otherwise);
            }
            return new CubeText(List.of(), colours, otherwise);
        }
        if (notation.isEmpty() && !letters.isEmpty() && isBalanced(letters, size)) {
            throw new InputException("these " + letters.length() + " letters could be turns or stickers: add"
                    + " --notation scramble, or --notation stickers");
        }
        return new CubeText(text.equalsIgnoreCase("solved") ? List.of() : Algorithm.read(text, moves), "", "");
    }

    boolean isScramble() {
        return colours.isEmpty();
    }

    String cube(Stickers stickers) {
        return isScramble() ? stickers.after(scramble, stickers.solved()) : colours;
    }
}
