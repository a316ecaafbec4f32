package dev.fewest.tables.internal.placement;

import dev.fewest.api.kit.Ledger;
import dev.fewest.api.kit.WordList;
import dev.fewest.api.limit.Budget;
import dev.fewest.tables.internal.model.Coordinate;
import dev.fewest.tables.internal.model.DisjointSets;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * How moves act on placements, leaving out the order of the pieces. A node is a set of places with a region: values of the
 * follower between which it can go for free. An edge is a move of some piece, and tells what that does to any order.
 * Immutable.
 */
final class RegionGraph {
    static final int NO_NODE = -1;

    private static final int SETS_PER_CHECKPOINT = 1 << 8;

    /** By the rank of a set: its first node. One more entry ends the last set's. */
    final int[] firstNode;

    /** By node, likewise. */
    final int[] firstEdge;

    private final Placements placements;
    private final Coordinate piece;
    private final Coordinate follower;
    private final Ledger ledger;
    private final int moves;
    /** By move: the places where a piece forbids it, and those from which it takes a piece. */
    private final int[] forbidden;

    private final int[] disturbed;
    /** By the follower's value: the moves that it allows, and the place that it keeps from the pieces, as a set. */
    private final int[][] allowed;

    private final int[] blocked;
    /** By the rank of a set times the follower's size, plus its value: which of the set's nodes has it. */
    private final byte[] regions;

    /** The target node in the high half, and in the low half an index of {@link #reorderings}. */
    private final WordList edges;

    private final List<char @Nullable []> reorderings = new ArrayList<>();
    private final Map<Integer, Integer> reorderingIndexes = new HashMap<>();
    private final Orders orders;

    RegionGraph(Placements placements, Coordinate piece, Coordinate follower, Ledger ledger, Budget budget) {
        this.placements = placements;
        this.piece = piece;
        this.follower = follower;
        this.ledger = ledger;
        moves = piece.moves();
        forbidden = new int[moves];
        disturbed = new int[moves];
        for (int entry = 0; entry < piece.next().length; entry++) {
            int place = entry / moves;
            forbidden[entry % moves] |= piece.next()[entry] == Coordinate.ILLEGAL ? 1 << place : 0;
            disturbed[entry % moves] |= piece.next()[entry] == place ? 0 : 1 << place;
        }
        allowed = new int[follower.size()][];
        blocked = new int[follower.size()];
        Arrays.setAll(
                allowed,
                value -> IntStream.range(0, moves)
                        .filter(move -> follower.after(value, move) != Coordinate.ILLEGAL)
                        .toArray());
        Arrays.setAll(blocked, value -> follower.track() == piece.track() ? 1 << follower.place(value) : 0);
        ledger.reserve((long) placements.sets * (follower.size() + Integer.BYTES));
        regions = new byte[Math.multiplyExact(placements.sets, follower.size())];
        firstNode = new int[placements.sets + 1];
        forEachSet(budget, this::addNodes);
        ledger.reserve((long) Integer.BYTES * nodes());
        firstEdge = new int[nodes() + 1];
        edges = new WordList(ledger);
        orders = new Orders(placements.pieces);
        reorderings.add(null);
        forEachSet(budget, this::addEdges);
    }

    int nodes() {
        return firstNode[placements.sets];
    }

    /** {@link #NO_NODE} if the follower is in a piece's place. */
    int node(int set, int value) {
        return node(set, placements.setRank(set), value);
    }

    private int node(int set, int rank, int value) {
        return (set & blocked[value]) != 0 ? NO_NODE : firstNode[rank] + regions[rank * blocked.length + value];
    }

    int target(int edge) {
        return (int) (edges.get(edge) >>> Integer.SIZE);
    }

    /** For each order after the move, the order before it; null where they are the same. */
    char @Nullable [] orderBefore(int edge) {
        return reorderings.get((int) edges.get(edge));
    }

    private interface SetVisitor {
        void visit(int set, int rank);
    }

    private void forEachSet(Budget budget, SetVisitor visitor) {
        int set = (1 << placements.pieces) - 1;
        for (int rank = 0; rank < placements.sets; rank++, set = Placements.setAfter(set)) {
            if (rank % SETS_PER_CHECKPOINT == 0) {
                budget.checkpoint();
            }
            visitor.visit(set, rank);
        }
    }

    /** A free move is taken to go both ways, which can only lower distances. */
    private void addNodes(int set, int rank) {
        DisjointSets joined = new DisjointSets(blocked.length);
        for (int value = 0; value < blocked.length; value++) {
            for (int move : allowed[value]) {
                int after = follower.next()[value * moves + move];
                if ((set & (blocked[value] | blocked[after] | disturbed[move])) == 0) {
                    joined.join(value, after);
                }
            }
        }
        int count = 0;
        for (int value = 0; value < blocked.length; value++) {
            if ((set & blocked[value]) == 0 && joined.root(value) == value) {
                regions[rank * blocked.length + value] = (byte) count++;
            }
        }
        for (int value = 0; value < blocked.length; value++) {
            regions[rank * blocked.length + value] = regions[rank * blocked.length + joined.root(value)];
        }
        firstNode[rank + 1] = firstNode[rank] + count;
    }

    private void addEdges(int set, int rank) {
        for (int node = firstNode[rank]; node < firstNode[rank + 1]; node++) {
            for (int value = 0; value < blocked.length; value++) {
                if (node(set, rank, value) == node) {
                    for (int move : allowed[value]) {
                        if ((set & forbidden[move]) == 0 && (set & disturbed[move]) != 0) {
                            addEdge(set, value, move);
                        }
                    }
                }
            }
            firstEdge[node + 1] = Math.toIntExact(edges.size());
        }
    }

    private void addEdge(int set, int value, int move) {
        int after = set & ~disturbed[move];
        for (int rest = set & disturbed[move]; rest != 0; rest &= rest - 1) {
            after |= 1 << placeAfter(rest, move);
        }
        // The coordinates forget some tests, so a move may put two pieces in one place, as no real one does.
        int target = Integer.bitCount(after) == placements.pieces
                ? node(after, follower.next()[value * moves + move])
                : NO_NODE;
        if (target == NO_NODE) {
            return;
        }
        int positions = 0;
        boolean keepsOrder = true;
        for (int rest = set, before = 0; rest != 0; rest &= rest - 1, before++) {
            int position = Placements.position(after, placeAfter(rest, move));
            positions |= position << (Orders.BITS * before);
            keepsOrder &= position == before;
        }
        int reordering = keepsOrder ? 0 : reorderingIndexes.computeIfAbsent(positions, this::addReordering);
        edges.add((long) target << Integer.SIZE | reordering);
    }

    /** Of the piece in the lowest of these places. */
    private int placeAfter(int places, int move) {
        return piece.next()[Integer.numberOfTrailingZeros(places) * moves + move];
    }

    private int addReordering(int positions) {
        ledger.reserve((long) Character.BYTES * placements.orders);
        reorderings.add(orders.rearranged(positions));
        return reorderings.size() - 1;
    }
}
