package dev.fewest.sliding.internal;

/**
 * Numbers the placements of some tiles: by the set of places that they occupy along a snake through the board, then by
 * their order along it. A move along the snake keeps the order; any other shifts one tile within it, which is looked up.
 */
final class PatternIndex {
    /** The rank of an order must fit in a char. */
    static final int MOST_TILES = 8;

    private static final int LOW_BITS = 13;

    final int tiles;
    final int orders;
    final int sets;

    /** By {@link #shiftOffset} plus an order: the order after the shift. Filled only where the positions differ. */
    final char[] shifts;

    // The colexicographic rank of a set is a sum over its members, so two halves can be looked up.
    private final int[] lowRanks = new int[1 << LOW_BITS];
    private final int[] highRanks = new int[1 << (PatternDatabases.MOST_CELLS - LOW_BITS)];

    PatternIndex(int cells, int tiles) {
        this.tiles = tiles;
        orders = factorial(tiles);
        int[][] binomials = binomials();
        sets = binomials[cells][tiles];
        for (int bits = 0; bits < lowRanks.length; bits++) {
            lowRanks[bits] = partialRank(bits, 0, binomials);
        }
        for (int bits = 0; bits < highRanks.length; bits++) {
            highRanks[bits] = partialRank(bits << LOW_BITS, tiles - Integer.bitCount(bits), binomials);
        }
        shifts = new char[tiles * tiles * orders];
        tabulateShifts();
    }

    int setRank(int set) {
        return lowRanks[set & ((1 << LOW_BITS) - 1)] + highRanks[set >>> LOW_BITS];
    }

    /** How many members of the set come before a place. */
    static int position(int set, int place) {
        return Integer.bitCount(set & ((1 << place) - 1));
    }

    /** For taking the tile at one position in the order and putting it back at another. */
    int shiftOffset(int from, int to) {
        return (from * tiles + to) * orders;
    }

    private int partialRank(int set, int membersBefore, int[][] binomials) {
        int rank = 0;
        int member = membersBefore;
        for (int rest = set; rest != 0 && member >= 0 && member < tiles; rest &= rest - 1) {
            rank += binomials[Integer.numberOfTrailingZeros(rest)][++member];
        }
        return rank;
    }

    private void tabulateShifts() {
        for (int position = 0; position + 1 < tiles; position++) {
            tabulateSwap(position);
        }
        for (int span = 2; span < tiles; span++) {
            for (int low = 0; low + span < tiles; low++) {
                compose(low, low + 1, low + span);
                compose(low + span, low + span - 1, low);
            }
        }
    }

    /** Orders are ranked by their Lehmer digits, of which a swap makes a, b into b + 1, a or b, a - 1. */
    private void tabulateSwap(int position) {
        int first = factorial(tiles - 1 - position);
        int second = factorial(tiles - 2 - position);
        for (int order = 0; order < orders; order++) {
            int a = order / first % (tiles - position);
            int b = order % first / second;
            int change = a <= b ? (b + 1 - a) * first + (a - b) * second : (b - a) * first + (a - 1 - b) * second;
            shifts[shiftOffset(position, position + 1) + order] = (char) (order + change);
            shifts[shiftOffset(position + 1, position) + order] = (char) (order + change);
        }
    }

    private void compose(int from, int via, int to) {
        int whole = shiftOffset(from, to);
        int before = shiftOffset(from, via);
        int after = shiftOffset(via, to);
        for (int order = 0; order < orders; order++) {
            shifts[whole + order] = shifts[after + shifts[before + order]];
        }
    }

    private static int factorial(int n) {
        return n < 2 ? 1 : n * factorial(n - 1);
    }

    private static int[][] binomials() {
        int[][] binomials = new int[PatternDatabases.MOST_CELLS + 1][MOST_TILES + 1];
        for (int n = 0; n < binomials.length; n++) {
            binomials[n][0] = 1;
            for (int k = 1; k <= MOST_TILES && n > 0; k++) {
                binomials[n][k] = binomials[n - 1][k - 1] + binomials[n - 1][k];
            }
        }
        return binomials;
    }
}
