package dev.fewest.tables.internal.placement;

/** What becomes of each order of {@link Placements} when the pieces change their positions in it. Immutable. */
public final class Orders {
    /** A list of pieces or of positions takes this many bits for each. */
    static final int BITS = 3;

    private final int pieces;
    private final int count;
    /** What each piece's digit is worth. */
    private final int[] weights;
    /** By {@link #offset} plus an order. Filled only where the two positions differ. */
    private final char[] shifts;

    public Orders(int pieces) {
        this.pieces = pieces;
        count = Placements.factorial(pieces);
        weights = new int[pieces];
        for (int piece = 0; piece < pieces; piece++) {
            weights[piece] = count / Placements.factorial(piece + 1);
        }
        shifts = new char[pieces * pieces * count];
        tabulateSwaps(0, 0, 0);
        for (int span = 2; span < pieces; span++) {
            for (int low = 0; low + span < pieces; low++) {
                compose(low, low + 1, low + span);
                compose(low + span, low + span - 1, low);
            }
        }
    }

    /** The order after the piece at one position is taken out, and put back at another. */
    public int shifted(int order, int from, int to) {
        return from == to ? order : shifts[offset(from, to) + order];
    }

    /** For each order, the one whose every position has the piece from the position that the list gives. */
    char[] rearranged(int sources) {
        char[] table = new char[count];
        for (int order = 0; order < count; order++) {
            table[order] = (char) order;
        }
        int unmoved = (1 << pieces) - 1;
        for (int to = 0; to < pieces; to++) {
            int source = item(sources, to);
            int from = to + Placements.position(unmoved, source);
            unmoved ^= 1 << source;
            for (int order = 0; from != to && order < count; order++) {
                table[order] = shifts[offset(from, to) + table[order]];
            }
        }
        return table;
    }

    private static int item(int list, int index) {
        return (list >>> (BITS * index)) & ((1 << BITS) - 1);
    }

    private int offset(int from, int to) {
        return (from * pieces + to) * count;
    }

    /** Goes through every way to put the later pieces into a list of the first ones, which has this order. */
    private void tabulateSwaps(int listed, int list, int order) {
        for (int position = 0; listed < pieces && position <= listed; position++) {
            int before = list & ((1 << (BITS * position)) - 1);
            int longer = (list - before) << BITS | listed << (BITS * position) | before;
            tabulateSwaps(listed + 1, longer, order + position * weights[listed]);
        }
        for (int position = 0; listed == pieces && position + 1 < pieces; position++) {
            int first = item(list, position);
            int second = item(list, position + 1);
            // Only the digit of the later piece changes.
            char swapped = (char) (first < second ? order - weights[second] : order + weights[first]);
            shifts[offset(position, position + 1) + order] = swapped;
            shifts[offset(position + 1, position) + order] = swapped;
        }
    }

    private void compose(int from, int via, int to) {
        int whole = offset(from, to);
        int before = offset(from, via);
        int after = offset(via, to);
        for (int order = 0; order < count; order++) {
            shifts[whole + order] = shifts[after + shifts[before + order]];
        }
    }
}
