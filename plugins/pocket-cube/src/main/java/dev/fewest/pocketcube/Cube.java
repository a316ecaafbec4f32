package dev.fewest.pocketcube;

import dev.fewest.api.InputException;
import java.util.Arrays;
import java.util.List;

/** The colours on a cube as the user holds it, read from a scramble or from a list of its stickers. */
final class Cube {
    /** By face: white on top and green in front, as scrambles assume. */
    static final String COLOURS = "WRGYOB";

    private final char[] stickers;

    Cube(char[] stickers) {
        this.stickers = stickers;
    }

    static Cube scrambled(List<CubeMove> scramble) {
        char[] stickers = new char[Stickers.COUNT];
        for (int sticker = 0; sticker < stickers.length; sticker++) {
            stickers[sticker] = COLOURS.charAt(sticker / Stickers.PER_FACE);
        }
        for (CubeMove move : scramble) {
            char[] before = stickers.clone();
            for (int sticker = 0; sticker < stickers.length; sticker++) {
                stickers[Stickers.after(move, sticker)] = before[sticker];
            }
        }
        return new Cube(stickers);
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
        int[] state = new int[Corners.MOVING];
        Arrays.setAll(state, place -> slotAt(place, colours));
        if (colours.chars().distinct().count() < COLOURS.length() || !Corners.hasEachCorner(state)) {
            throw misread();
        }
        if (!Corners.isValid(state)) {
            throw new InputException("a corner is twisted in place, which no turns can do: check the stickers");
        }
        return state;
    }

    private int slotAt(int place, String colours) {
        for (int slot = 0; slot < Corners.MOVING * Corners.TWISTS; slot++) {
            int side = 0;
            while (side < Corners.TWISTS
                    && stickers[Stickers.at(place, side + slot)]
                            == colours.charAt(Stickers.at(slot / Corners.TWISTS, side) / Stickers.PER_FACE)) {
                side++;
            }
            if (side == Corners.TWISTS) {
                return slot;
            }
        }
        throw misread();
    }

    private static InputException misread() {
        return new InputException("these stickers do not make the eight corners of a cube: list the faces in the order"
                + " U R F D L B, each row by row as the unfolded cube shows it");
    }
}
