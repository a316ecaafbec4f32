package dev.fewest.tables.internal.model;

import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * Takes a state to the one that its solution would scramble the goal into (Felner and others, 2005). The two are equally
 * far from the goal where there is one goal, all pieces differ, and every move is always legal and has an inverse of its
 * cost. Immutable.
 *
 * @param targets for each piece and value, the piece whose home it is in
 * @param images likewise, that piece's value in the dual state
 */
@SuppressWarnings("ArrayRecordComponent")
public record Dual(int[][] targets, int[][] images) {
    private static final int NONE = -1;
    private static final long MOST_WORK = 1 << 24;

    /** Empty unless the dual is sure to be as far from the goal. */
    public static Optional<Dual> of(Model model, Runnable checkpoint) {
        List<Coordinate> pieces = model.coordinates();
        long work = pieces.stream()
                .mapToLong(piece -> (long) piece.size() * piece.next().length)
                .sum();
        if (model.goals() != 1
                || work > MOST_WORK
                || pieces.stream().anyMatch(piece -> piece.goals().get(0).cardinality() != 1)
                || !model.hasInversesOn(pieces, checkpoint)) {
            return Optional.empty();
        }
        Map<List<Integer>, Integer> residents = new HashMap<>();
        for (int index = 0; index < pieces.size(); index++) {
            Coordinate piece = pieces.get(index);
            if (residents.put(List.of(piece.track(), piece.place(home(piece))), index) != null) {
                return Optional.empty();
            }
        }
        int[][] targets = new int[pieces.size()][];
        int[][] images = new int[pieces.size()][];
        for (int index = 0; index < pieces.size(); index++) {
            Coordinate piece = pieces.get(index);
            checkpoint.run();
            targets[index] = new int[piece.size()];
            images[index] = new int[piece.size()];
            for (int value = 0; value < piece.size(); value++) {
                int resident = residents.getOrDefault(List.of(piece.track(), piece.place(value)), NONE);
                int image = resident == NONE ? NONE : imageOfHome(piece, value, pieces.get(resident));
                if (image == NONE) {
                    return Optional.empty();
                }
                targets[index][value] = resident;
                images[index][value] = image;
            }
        }
        return Optional.of(new Dual(targets, images));
    }

    private static int home(Coordinate piece) {
        return piece.goals().get(0).nextSetBit(0);
    }

    /** Where the resident is once any moves have brought the piece home from the value; NONE if the moves matter. */
    private static int imageOfHome(Coordinate piece, int value, Coordinate resident) {
        int[] partner = new int[piece.size()];
        int[] queue = new int[piece.size()];
        Arrays.fill(partner, NONE);
        partner[value] = home(resident);
        queue[0] = value;
        int end = 1;
        for (int at = 0; at < end; at++) {
            for (int move = 0; move < piece.moves(); move++) {
                int next = piece.after(queue[at], move);
                int beside = resident.after(partner[queue[at]], move);
                if (partner[next] == NONE) {
                    partner[next] = beside;
                    queue[end++] = next;
                } else if (partner[next] != beside) {
                    return NONE;
                }
            }
        }
        return partner[home(piece)];
    }

    /** For each fact of the model, the one that stands for it in the dual state. A fact of no piece stands for itself. */
    public int[] onFacts(Model model) {
        int[] dual = Permutations.identity(model.facts().count());
        for (int piece = 0; piece < targets.length; piece++) {
            for (int value = 0; value < targets[piece].length; value++) {
                int fact = model.factOf(piece, value);
                int image = model.factOf(targets[piece][value], images[piece][value]);
                if (fact != CoordinateKey.NO_FACT && image != CoordinateKey.NO_FACT) {
                    dual[fact] = image;
                }
            }
        }
        return dual;
    }

    /** Every place is some piece's home, so each value of {@code dual} is written once. */
    public void apply(int[] values, int[] dual) {
        for (int index = 0; index < targets.length; index++) {
            dual[targets[index][values[index]]] = images[index][values[index]];
        }
    }
}
