package dev.fewest.pocketcube;

import dev.fewest.api.InputException;
import java.util.Locale;
import java.util.stream.IntStream;

/** The colours on a cube as the user holds it, read from a scramble or from a list of its stickers. */
final class Cube {
    /** By face: white on top and green in front, as scrambles assume. */
    static final String COLOURS = "WRGYOB";

    private static final int LONGEST_QUOTE = 20;

    private final char[] stickers;

    private Cube(char[] stickers) {
        this.stickers = stickers;
    }

    static Cube read(String text) {
        String letters = text.replaceAll("[\\s\\h,/]", "").toUpperCase(Locale.ROOT);
        if (letters.isEmpty()) {
            throw new InputException("there is no scramble: write one such as \"R U2 F'\", or solved for none");
        }
        if (letters.matches("[WRGYOB]*+") && letters.matches(".*[WGO].*")) {
            if (letters.length() != Stickers.COUNT) {
                throw new InputException(
                        "there are " + letters.length() + " stickers: give 24, four for each of the faces U R F D L B");
            }
            return new Cube(letters.toCharArray());
        }
        return scrambled(letters.equals("SOLVED") ? "" : text);
    }

    private static Cube scrambled(String scramble) {
        char[] stickers = new char[Stickers.COUNT];
        for (int sticker = 0; sticker < stickers.length; sticker++) {
            stickers[sticker] = COLOURS.charAt(sticker / Stickers.PER_FACE);
        }
        for (String word : scramble.split("[\\s\\h,]+", -1)) {
            for (Turn turn : Turn.spelledBy(word).orElseThrow(() -> notATurn(word))) {
                char[] before = stickers.clone();
                for (int sticker = 0; sticker < stickers.length; sticker++) {
                    stickers[Stickers.after(turn, sticker)] = before[sticker];
                }
            }
        }
        return new Cube(stickers);
    }

    private static InputException notATurn(String word) {
        String quote = word.length() > LONGEST_QUOTE ? word.substring(0, LONGEST_QUOTE) + "..." : word;
        return new InputException(
                "\"" + quote + "\" is not a turn: use the capitals U R F D L B, alone or followed by ' or 2");
    }

    /** The colour that each face has once the cube is solved around the corner at D B L. */
    String faceColours() {
        char[] colours = new char[COLOURS.length()];
        for (int side = 0; side < Corners.TWISTS; side++) {
            int sticker = Stickers.at(Corners.MOVING, side);
            int face = sticker / Stickers.PER_FACE;
            colours[face] = stickers[sticker];
            colours[Stickers.opposite(face)] = COLOURS.charAt(Stickers.opposite(COLOURS.indexOf(stickers[sticker])));
        }
        return new String(colours);
    }

    int[] state() {
        String colours = faceColours();
        int[] state = IntStream.range(0, Corners.MOVING)
                .map(place -> slotAt(place, colours))
                .toArray();
        if (colours.chars().distinct().count() < COLOURS.length() || !Corners.hasEachCorner(state)) {
            throw misread();
        }
        if (!Corners.isValid(state)) {
            throw new InputException("a corner is twisted in place, which no turns can do: check the stickers");
        }
        return state;
    }

    private int slotAt(int place, String colours) {
        return IntStream.range(0, Corners.MOVING * Corners.TWISTS)
                .filter(slot -> IntStream.range(0, Corners.TWISTS)
                        .allMatch(side -> stickers[Stickers.at(place, side + slot)]
                                == colours.charAt(Stickers.at(slot / Corners.TWISTS, side) / Stickers.PER_FACE)))
                .findFirst()
                .orElseThrow(Cube::misread);
    }

    private static InputException misread() {
        return new InputException("these stickers do not make the eight corners of a cube: list the faces in the order"
                + " U R F D L B, each row by row as the unfolded cube shows it");
    }
}
