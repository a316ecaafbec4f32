package dev.fewest.pocketcube;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** One, two or three quarter turns clockwise, of a face or of the whole cube about that face. */
record Turn(int face, int quarters, boolean wholeCube) {
    /** The faces that x, y and z turn about: R, U and F. */
    private static final String AXES = "yxz";

    private static final Pattern TURN = Pattern.compile("([URFDLBxyz])(2?)(['\u2019\u2032`]?)");

    /** The turns that a word spells, such as {@code R2} or {@code RU'}, or empty if it spells anything else. */
    static Optional<List<Turn>> spelledBy(String word) {
        List<Turn> turns = new ArrayList<>();
        Matcher turn = TURN.matcher(word);
        for (int at = 0; at < word.length(); at = turn.end()) {
            if (!turn.region(at, word.length()).lookingAt()) {
                return Optional.empty();
            }
            int axis = AXES.indexOf(turn.group(1));
            int quarters = turn.group(2).isEmpty() ? (turn.group(3).isEmpty() ? 1 : 3) : 2;
            turns.add(new Turn(axis < 0 ? Stickers.FACES.indexOf(turn.group(1)) : axis, quarters, axis >= 0));
        }
        return Optional.of(turns);
    }

    /** The name of this turn of a face. */
    String name() {
        return Stickers.FACES.charAt(face) + (quarters == 1 ? "" : quarters == 2 ? "2" : "'");
    }
}
