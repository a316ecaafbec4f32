package dev.fewest.rushhour;

import dev.fewest.api.Moves;
import dev.fewest.api.Rules;
import dev.fewest.api.Shape;
import java.util.StringJoiner;
import org.jspecify.annotations.Nullable;

/** A state is each piece's distance from the top or left end of its lane. A move slides one piece any distance. */
final class RushHourRules implements Rules {
    static final int MAX_SIDE = 8;

    private final Lot lot;

    /** By piece and place, the cells that it covers. */
    private final long[][] covers;

    RushHourRules(Lot lot) {
        this.lot = lot;
        covers = new long[lot.pieces().size()][];
        for (int index = 0; index < covers.length; index++) {
            Piece piece = lot.pieces().get(index);
            covers[index] = new long[lot.places(piece)];
            for (int place = 0; place < covers[index].length; place++) {
                for (int part = 0; part < piece.length(); part++) {
                    covers[index][place] |= 1L << piece.cell(place + part, lot.columns());
                }
            }
        }
    }

    /** The id of a slide by {@code distance} cells, which is negative for left or up. */
    static int move(int piece, int distance) {
        return 2 * (piece * MAX_SIDE + Math.abs(distance) - 1) + (distance < 0 ? 1 : 0);
    }

    static int inverse(int move) {
        return move ^ 1;
    }

    Lot lot() {
        return lot;
    }

    long covered(int piece, int place) {
        return covers[piece][place];
    }

    long occupied(int[] state) {
        long occupied = lot.walls();
        for (int piece = 0; piece < state.length; piece++) {
            occupied |= covers[piece][state[piece]];
        }
        return occupied;
    }

    boolean hasNoOverlap(int[] state) {
        int cells = Long.bitCount(lot.walls())
                + lot.pieces().stream().mapToInt(Piece::length).sum();
        return Long.bitCount(occupied(state)) == cells;
    }

    /** The last place that the piece reaches from {@code place} by steps of {@code step}, which is 1 or -1. */
    int farthest(int piece, int place, int step, long occupied) {
        long[] lane = covers[piece];
        long others = occupied & ~lane[place];
        int next = place + step;
        while (next >= 0 && next < lane.length && (lane[next] & others) == 0) {
            next += step;
        }
        return next - step;
    }

    @Override
    public Shape shape() {
        return Shape.of(lot.pieces().stream().mapToInt(lot::places).toArray());
    }

    @Override
    public void moves(int[] state, Moves out) {
        long occupied = occupied(state);
        for (int piece = 0; piece < state.length; piece++) {
            int place = state[piece];
            int last = farthest(piece, place, 1, occupied);
            for (int to = farthest(piece, place, -1, occupied); to <= last; to++) {
                if (to != place) {
                    out.add(move(piece, to - place))[piece] = to;
                }
            }
        }
    }

    @Override
    public String moveName(int[] state, int move) {
        return lot.pieces().get(move / 2 / MAX_SIDE).letter() + (move % 2 == 0 ? "+" : "-") + (move / 2 % MAX_SIDE + 1);
    }

    /** A square prints as one word, and any other board with its rows marked. */
    @Override
    public String print(int[] state) {
        char[] cells = lot.cells(state);
        StringJoiner rows = new StringJoiner(lot.rows() == lot.columns() ? "" : "/");
        for (int first = 0; first < cells.length; first += lot.columns()) {
            rows.add(new String(cells, first, lot.columns()));
        }
        return rows.toString();
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof RushHourRules that && lot.equals(that.lot);
    }

    @Override
    public int hashCode() {
        return lot.hashCode();
    }
}
