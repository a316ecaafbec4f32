package dev.fewest.twisty;

import dev.fewest.api.Excerpt;
import dev.fewest.twisty.NamedMoves.Entry;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;

/**
 * The turns that are searched unless the user chooses. A {@code .tws} file says which they are. A KPuzzle lists all that
 * a scramble may hold, and of those cubers count the outer blocks: a slice is two turns, and on the 3x3x3 a wide turn is
 * a face turn with a rotation.
 */
final class UsualTurns {
    private final NamedMoves moves;
    private final List<Transform> rotations;
    private final List<String> kept = new ArrayList<>();

    /** What one kept turn does, or none, with any rotation after it. */
    private final Set<Transform> withinOneTurn;

    private UsualTurns(NamedMoves moves) {
        this.moves = moves;
        rotations = Rotations.group(moves);
        withinOneTurn = new HashSet<>(rotations);
    }

    static List<String> of(RuleFile file) {
        List<String> names = file.moves().all().stream()
                .filter(entry -> !entry.isAlias() && !Rotations.isRotation(entry.name(), file.moves()))
                .map(Entry::name)
                .toList();
        return file.isKPuzzle() ? new UsualTurns(file.moves()).outerBlocksOf(names) : names;
    }

    private List<String> outerBlocksOf(List<String> names) {
        List<String> slices = new ArrayList<>();
        List<String> wide = new ArrayList<>();
        Set<Transform> seen = new HashSet<>();
        for (String name : names) {
            if (isOneTurn(moves.entry(name)) && seen.add(moves.transform(name))) {
                (isSlice(name) ? slices : isWide(name) ? wide : kept).add(name);
            }
        }
        if (!wide.isEmpty() || !slices.isEmpty()) {
            kept.forEach(this::cover);
        }
        for (String name : wide) {
            if (!withinOneTurn.contains(moves.transform(name))) {
                kept.add(name);
                cover(name);
            }
        }
        for (String slice : slices) {
            if (kept.stream().noneMatch(turn -> isHalfOf(turn, slice))) {
                throw moves.entry(slice)
                        .place()
                        .fault(Excerpt.quoted(slice) + " is named as a slice, which cubers count as two turns, but no"
                                + " two here make it: list the moves that count as one with --turns");
            }
        }
        return kept;
    }

    /** A derived move is a turn if it is another turn seen from another side, as {@code [x: U]} is. */
    private boolean isOneTurn(Entry entry) {
        long turns = 0;
        for (Power part : moves.read(entry.sequence(), entry.place())) {
            if (!Rotations.isRotation(part.name(), moves)) {
                turns += Math.abs(part.amount()) * (isOneTurn(moves.entry(part.name())) ? 1L : 2L);
            }
            if (turns > 1) {
                return false;
            }
        }
        return entry.transform() != null || turns == 1;
    }

    private boolean isSlice(String name) {
        return name.matches("[MESmes]")
                ? moves.has("U") && moves.has("R") && moves.has("F")
                : name.matches("\\d+[A-Z]+|\\d+-\\d+\\w+") && moves.has(faceOf(name));
    }

    private boolean isWide(String name) {
        return name.matches("\\d*([A-Z]+w|[a-z]+)") && moves.has(faceOf(name));
    }

    private static String faceOf(String name) {
        return name.replaceAll("^[\\d-]+|w$", "").toUpperCase(Locale.ROOT);
    }

    private void cover(String turn) {
        for (int amount = -1; amount <= 1; amount += 2) {
            Transform once = moves.transform(new Power(turn, amount));
            withinOneTurn.add(once);
            rotations.forEach(rotation -> withinOneTurn.add(once.then(rotation)));
        }
    }

    private boolean isHalfOf(String turn, String slice) {
        return withinOneTurn.contains(moves.transform(List.of(new Power(turn, -1), new Power(slice, 1))))
                || withinOneTurn.contains(moves.transform(List.of(new Power(turn, 1), new Power(slice, 1))));
    }
}
