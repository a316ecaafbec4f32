package dev.fewest.tables.internal.placement;

/**
 * Numbers the placements of some distinct pieces: by the set of places that they occupy, then by their order along those.
 * A set is a bit mask. An order has a digit for each piece, which counts the earlier pieces in lower places. Immutable.
 */
public final class Placements {
    /** The number of an order must fit in a char. */
    public static final int MOST_PIECES = 8;

    public static final int MOST_PLACES = 30;

    public final int pieces;
    public final int orders;
    final int places;
    final int sets;

    // The colexicographic rank of a set is a sum over its members, so two halves can be looked up.
    private final int lowBits;
    private final int[] lowRanks;
    private final int[] highRanks;

    Placements(int places, int pieces) {
        this.places = places;
        this.pieces = pieces;
        orders = factorial(pieces);
        int[][] binomials = binomials(places, pieces);
        sets = binomials[places][pieces];
        lowBits = places / 2;
        lowRanks = new int[1 << lowBits];
        highRanks = new int[1 << (places - lowBits)];
        for (int bits = 0; bits < lowRanks.length; bits++) {
            lowRanks[bits] = partialRank(bits, 0, binomials);
        }
        for (int bits = 0; bits < highRanks.length; bits++) {
            highRanks[bits] = partialRank(bits << lowBits, pieces - Integer.bitCount(bits), binomials);
        }
    }

    /** How many members of the set come before a place. */
    public static int position(int set, int place) {
        return Integer.bitCount(set & ((1 << place) - 1));
    }

    /** The order of one more piece than the set has, given the order of those. */
    public static int orderWith(int order, int set, int place) {
        return order * (Integer.bitCount(set) + 1) + position(set, place);
    }

    public int index(int set, int order) {
        return setRank(set) * orders + order;
    }

    /**
     * The index of places that are taken from other values. For each piece in turn the renaming has the index of one of
     * those, then the piece's place for each value there.
     */
    public int indexRenamed(int[] others, int[] renaming) {
        int set = 0;
        int order = 0;
        for (int at = 0, radix = 1; at < renaming.length; at += places + 1, radix++) {
            int place = 1 << renaming[at + 1 + others[renaming[at]]];
            order = order * radix + Integer.bitCount(set & (place - 1));
            set |= place;
        }
        return index(set, order);
    }

    int setRank(int set) {
        return lowRanks[set & (lowRanks.length - 1)] + highRanks[set >>> lowBits];
    }

    /** The set of the next rank, which is the next larger number with as many bits. */
    static int setAfter(int set) {
        int carried = set + Integer.lowestOneBit(set);
        return carried | ((set ^ carried) >>> 2 >>> Integer.numberOfTrailingZeros(set));
    }

    static int factorial(int n) {
        return n < 2 ? 1 : n * factorial(n - 1);
    }

    private int partialRank(int set, int membersBefore, int[][] binomials) {
        int rank = 0;
        int member = membersBefore;
        for (int rest = set; rest != 0 && member >= 0 && member < pieces; rest &= rest - 1) {
            rank += binomials[Integer.numberOfTrailingZeros(rest)][++member];
        }
        return rank;
    }

    private static int[][] binomials(int places, int pieces) {
        int[][] binomials = new int[places + 1][pieces + 1];
        for (int n = 0; n <= places; n++) {
            binomials[n][0] = 1;
            for (int k = 1; k <= pieces && n > 0; k++) {
                binomials[n][k] = binomials[n - 1][k - 1] + binomials[n - 1][k];
            }
        }
        return binomials;
    }
}
