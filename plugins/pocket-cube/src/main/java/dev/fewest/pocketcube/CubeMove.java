package dev.fewest.pocketcube;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** One, two or three quarter turns clockwise, of a face or of the whole cube about that face. */
record CubeMove(int face, int quarters, boolean wholeCube) {
    /** The faces that x, y and z turn about: R, U and F. */
    private static final String AXES = "yxz";

    private static final String PRIME = "['\u2018\u2019\u2032\u02b9\u02bc\u00b4`]";
    private static final Pattern MOVE =
            Pattern.compile("(?:([URFDLB])(w?)|([xyz]))(-|" + PRIME + "2|[123]?" + PRIME + "?)");

    /** Where every move but the last has a hyphen, they may only be there to part the moves. */
    private static final Pattern HYPHENATED = Pattern.compile("(?:[A-Za-z]-)++[A-Za-z][^A-Za-z-]*+");

    private static final Map<String, CubeMove> USUAL = new HashMap<>();

    static {
        for (int turn = 0; turn < 3 * Stickers.FACES.length(); turn++) {
            CubeMove move = new CubeMove(turn / 3, turn % 3 + 1, false);
            USUAL.put(move.name(), move);
        }
    }

    /** The moves that a word spells, such as {@code R2} or {@code RU'}, or empty if it spells anything else. */
    static Optional<List<CubeMove>> spelledBy(String word) {
        CubeMove usual = USUAL.get(word);
        if (usual != null) {
            return Optional.of(List.of(usual));
        }
        if (HYPHENATED.matcher(word).matches()) {
            return Optional.empty();
        }
        List<CubeMove> moves = new ArrayList<>();
        Matcher move = MOVE.matcher(word);
        for (int at = 0; at < word.length(); at = move.end()) {
            if (!move.region(at, word.length()).lookingAt()) {
                return Optional.empty();
            }
            String suffix = move.group(4);
            int turns = suffix.contains("2") ? 2 : suffix.contains("3") ? 3 : 1;
            boolean backwards = suffix.chars().anyMatch(letter -> !Character.isDigit(letter));
            int quarters = backwards ? 4 - turns : turns;
            // A wide turn takes two layers, and this cube has no more.
            moves.add(
                    move.group(3) == null
                            ? new CubeMove(
                                    Stickers.FACES.indexOf(move.group(1)),
                                    quarters,
                                    !move.group(2).isEmpty())
                            : new CubeMove(AXES.indexOf(move.group(3)), quarters, true));
        }
        return Optional.of(moves);
    }

    /** The name of this turn of a face. */
    String name() {
        return Stickers.FACES.charAt(face) + (quarters == 1 ? "" : quarters == 2 ? "2" : "'");
    }
}
