package dev.fewest.rushhour;

import dev.fewest.api.InputException;
import dev.fewest.api.Solvability;
import java.util.List;
import java.util.stream.IntStream;

/** The red car's way out, at the right end of its row. */
final class RedCar {
    private final RushHourRules rules;
    private final int red;
    private final Piece car;

    RedCar(RushHourRules rules, String letter) {
        this.rules = rules;
        List<Piece> pieces = rules.lot().pieces();
        red = IntStream.range(0, pieces.size())
                .filter(index -> String.valueOf(pieces.get(index).letter()).equals(letter))
                .findFirst()
                .orElseThrow(() -> new InputException(
                        "the board has no red car " + letter + ": add it, or name its letter with --red"));
        car = pieces.get(red);
        if (!car.horizontal()) {
            throw new InputException("the red car " + letter
                    + " is vertical and cannot reach the right edge: lay it along a row, or name another with --red");
        }
    }

    Piece car() {
        return car;
    }

    boolean isReached(int[] state) {
        return state[red] + car.length() == rules.lot().columns();
    }

    /** The red car must move, and so must each piece in its way; a move clears at most one cell of that way. */
    long blockers(int[] state) {
        return isReached(state) ? 0 : 1 + Long.bitCount(way(state) & rules.occupied(state));
    }

    Solvability solvability(int[] state) {
        long way = way(state);
        if ((way & rules.lot().walls()) != 0) {
            return Solvability.unsolvable("a wall stands between " + car.letter() + " and the exit");
        }
        for (int index = 0; index < state.length; index++) {
            Piece piece = rules.lot().pieces().get(index);
            if (piece.horizontal() && (way & rules.covered(index, state[index])) != 0) {
                return Solvability.unsolvable(
                        piece.letter() + " is between " + car.letter() + " and the exit, and cannot leave the row");
            }
        }
        return Solvability.unknown();
    }

    /** The cells from the red car's nose to the edge. */
    private long way(int[] state) {
        int nose = state[red] + car.length();
        int columns = rules.lot().columns();
        return ((1L << (columns - nose)) - 1) << car.cell(nose, columns);
    }
}
