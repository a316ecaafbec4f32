package dev.fewest.twisty;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Pattern;

/** The moves that only change how the puzzle is held. Both formats tell them from turns by their names. */
final class Rotations {
    static final int MOST = 512;

    private static final Pattern NAME = Pattern.compile("[xyz][2']?|[A-Z_]+v");
    private static final Pattern LOWER_CASE_NAME = Pattern.compile("[a-z_]+v");

    private Rotations() {}

    /** In lower case the name must be a move's with a v after it, so that {@code uv} is one but {@code rev} is not. */
    static boolean isRotation(String name, NamedMoves moves) {
        String face = name.substring(0, name.length() - 1);
        return NAME.matcher(name).matches()
                || (LOWER_CASE_NAME.matcher(name).matches()
                        && (moves.has(face) || moves.has(face.toUpperCase(Locale.ROOT))));
    }

    /** All that the named rotations make together, from the identity on; empty if that is more than {@link #MOST}. */
    static List<Transform> group(NamedMoves moves) {
        List<Transform> group = new ArrayList<>(List.of(moves.transform(List.of())));
        Set<Transform> seen = new HashSet<>(group);
        List<Transform> generators = new ArrayList<>();
        for (NamedMoves.Entry entry : moves.all()) {
            if (!isRotation(entry.name(), moves) || seen.contains(moves.transform(entry.name()))) {
                continue;
            }
            generators.add(moves.transform(entry.name()));
            for (int at = 0; at < group.size() && group.size() <= MOST; at++) {
                for (Transform generator : generators) {
                    Transform product = group.get(at).then(generator);
                    if (seen.add(product)) {
                        group.add(product);
                    }
                }
            }
        }
        return group.size() <= MOST ? group : List.of();
    }
}
