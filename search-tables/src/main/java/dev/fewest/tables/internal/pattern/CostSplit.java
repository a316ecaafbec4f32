package dev.fewest.tables.internal.pattern;

import dev.fewest.api.limit.Budget;
import dev.fewest.tables.internal.model.Coordinate;
import dev.fewest.tables.internal.model.Model;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;

/**
 * Finds coordinates of which no move changes two at once, such as all the tiles but the blank. Patterns that own
 * different ones never charge for the same move, so their tables can be added (Korf and Felner, 2002).
 */
final class CostSplit {
    private static final int UNCHANGED = -1;
    private static final int ANYWHERE = -2;

    private CostSplit() {}

    static List<Integer> independent(Model model, Budget budget) {
        List<Coordinate> coordinates = model.coordinates();
        List<BitSet> conflicts =
                coordinates.stream().map(unused -> new BitSet()).toList();
        for (int move = 0; move < model.moves(); move++) {
            budget.checkpoint();
            int[] origins = new int[coordinates.size()];
            for (int index = 0; index < origins.length; index++) {
                origins[index] = origin(coordinates.get(index), move);
            }
            int[] changed = IntStream.range(0, origins.length)
                    .filter(index -> origins[index] != UNCHANGED)
                    .toArray();
            for (int one : changed) {
                for (int other : changed) {
                    if (one != other && (origins[one] == ANYWHERE || origins[one] != origins[other])) {
                        conflicts.get(one).set(other);
                    }
                }
            }
        }
        List<Integer> chosen = new ArrayList<>();
        IntStream.range(0, coordinates.size())
                .boxed()
                .sorted(Comparator.comparing((Integer index) -> !matters(coordinates.get(index)))
                        .thenComparing(index -> conflicts.get(index).cardinality()))
                .forEachOrdered(index -> {
                    if (chosen.stream().noneMatch(conflicts.get(index)::get)) {
                        chosen.add(index);
                    }
                });
        chosen.sort(null);
        return chosen;
    }

    /** Whether some goal asks anything of the coordinate. */
    private static boolean matters(Coordinate coordinate) {
        return coordinate.goals().stream().anyMatch(allowed -> allowed.cardinality() < coordinate.size());
    }

    /** The one place, if there is just one, from which the move changes the coordinate. Only one piece can be there. */
    private static int origin(Coordinate coordinate, int move) {
        int origin = UNCHANGED;
        for (int value = 0; value < coordinate.size(); value++) {
            int after = coordinate.after(value, move);
            if (after != value && after != Coordinate.ILLEGAL) {
                int place = coordinate.track() * Long.SIZE + coordinate.place(value);
                origin = origin == UNCHANGED || origin == place ? place : ANYWHERE;
            }
        }
        return origin;
    }
}
