package dev.fewest.tables.internal.placement;

import dev.fewest.api.kit.Ledger;
import dev.fewest.api.limit.Budget;
import dev.fewest.tables.internal.model.Coordinate;
import dev.fewest.tables.internal.model.Ranking;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.IntConsumer;

/**
 * Fills a table by a breadth-first search backwards from the goals, on all cores. Each node of a {@link RegionGraph} holds
 * its part of a layer as a bit set of orders. So no state is ever ranked, and a move that keeps the order advances 64
 * states with one OR. A node gathers from its neighbours, so no two threads write the same word.
 */
final class PlacementSearch {
    static final int DEAD_END = 255;

    private static final int WORDS_PER_TASK = 1 << 13;

    // Where a node's part of a layer is kept.
    private static final byte NOWHERE = 0;
    private static final byte FIRST = 1;
    private static final byte SECOND = 2;

    private final Placements placements;
    private final RegionGraph graph;
    private final byte[] table;
    private final Ledger ledger;
    private final Budget budget;
    private final int words;
    /** By node: the orders in any layer so far. */
    private final long[] reached;
    /** By set: the orders whose entry has been written. */
    private final long[] written;

    private final long[] firstStore;
    /** Needed only once some node is in two layers running, as none is on a grid. */
    private long[] secondStore = {};

    private byte[] lastLayer;
    private byte[] nextLayer;
    private final AtomicLong entries = new AtomicLong();
    private volatile boolean growing = true;

    private PlacementSearch(Placements placements, RegionGraph graph, byte[] table, Ledger ledger, Budget budget) {
        this.placements = placements;
        this.graph = graph;
        this.table = table;
        this.ledger = ledger;
        this.budget = budget;
        words = (placements.orders + Long.SIZE - 1) / Long.SIZE;
        ledger.reserve(2L * graph.nodes());
        reached = ledger.longs(Math.multiplyExact(graph.nodes(), words));
        firstStore = ledger.longs(reached.length);
        written = ledger.longs(placements.sets * words);
        lastLayer = new byte[graph.nodes()];
        nextLayer = new byte[graph.nodes()];
    }

    static void fill(Placements placements, List<Coordinate> pieces, Coordinate follower, byte[] table, Budget budget) {
        try (Ledger ledger = new Ledger(budget)) {
            RegionGraph graph = new RegionGraph(placements, pieces.get(0), follower, ledger, budget);
            PlacementSearch search = new PlacementSearch(placements, graph, table, ledger, budget);
            List<Coordinate> all = new ArrayList<>(pieces);
            all.add(follower);
            Ranking.forEachGoal(all, budget::checkpoint, search::markGoal);
            search.run();
        }
    }

    /** Takes the places of the pieces, and then the follower's value. */
    private void markGoal(int[] values) {
        int set = 0;
        int order = 0;
        for (int piece = 0; piece < placements.pieces; piece++) {
            order = Placements.orderWith(order, set, values[piece]);
            set |= 1 << values[piece];
        }
        int node = graph.node(set, values[placements.pieces]);
        int word = order / Long.SIZE;
        lastLayer[node] = FIRST;
        firstStore[node * words + word] |= 1L << order;
        reached[node * words + word] |= 1L << order;
        entries.addAndGet(write(placements.setRank(set), word, 1L << order, 0));
    }

    private void run() {
        String activity = "building a table of " + placements.pieces + " pieces";
        for (int depth = 1; growing && entries.get() < table.length; depth++) {
            budget.progress(activity, (double) entries.get() / table.length);
            growing = false;
            int distance = Math.min(depth, DEAD_END - 1);
            forAllSets((rank, scratch) -> advance(rank, scratch, distance));
            byte[] spare = lastLayer;
            lastLayer = nextLayer;
            nextLayer = spare;
        }
        if (entries.get() < table.length) {
            forAllSets((rank, scratch) -> markDeadEnds(rank));
        }
    }

    private interface SetTask {
        /** Returns how many entries it wrote. */
        int run(int rank, long[] scratch);
    }

    private void forAllSets(SetTask work) {
        int setsPerTask = Math.max(1, WORDS_PER_TASK / words);
        int tasks = (placements.sets + setsPerTask - 1) / setsPerTask;
        IntConsumer worker = task -> {
            budget.checkpoint();
            long[] scratch = new long[words];
            int count = 0;
            for (int rank = task * setsPerTask; rank < Math.min(placements.sets, (task + 1) * setsPerTask); rank++) {
                count += work.run(rank, scratch);
            }
            entries.addAndGet(count);
        };
        if (tasks == 1) {
            worker.accept(0);
        } else {
            budget.parallel(tasks, () -> worker);
        }
    }

    private int advance(int rank, long[] gathered, int distance) {
        int count = 0;
        for (int node = graph.firstNode[rank]; node < graph.firstNode[rank + 1]; node++) {
            nextLayer[node] = NOWHERE;
            if (gather(node, gathered) && keepNew(node, gathered)) {
                nextLayer[node] = lastLayer[node] == FIRST ? SECOND : FIRST;
                System.arraycopy(gathered, 0, nextLayer[node] == FIRST ? firstStore : second(), node * words, words);
                for (int word = 0; word < words; word++) {
                    count += write(rank, word, gathered[word], distance);
                }
                if (!growing) {
                    growing = true;
                }
            }
        }
        return count;
    }

    /** Collects the orders from which a move leads into the last layer, and returns whether there are any. */
    private boolean gather(int node, long[] gathered) {
        boolean any = false;
        for (int edge = graph.firstEdge[node]; edge < graph.firstEdge[node + 1]; edge++) {
            int target = graph.target(edge);
            if (lastLayer[target] != NOWHERE) {
                if (!any) {
                    Arrays.fill(gathered, 0);
                    any = true;
                }
                long[] store = lastLayer[target] == FIRST ? firstStore : secondStore;
                char[] orderBefore = graph.orderBefore(edge);
                if (orderBefore == null) {
                    addUnchanged(store, target * words, gathered);
                } else {
                    addReordered(store, target * words, orderBefore, gathered);
                }
            }
        }
        return any;
    }

    private static void addUnchanged(long[] store, int from, long[] gathered) {
        for (int word = 0; word < gathered.length; word++) {
            gathered[word] |= store[from + word];
        }
    }

    private static void addReordered(long[] store, int from, char[] orderBefore, long[] gathered) {
        for (int word = 0; word < gathered.length; word++) {
            for (long bits = store[from + word]; bits != 0; bits &= bits - 1) {
                int order = orderBefore[word * Long.SIZE + Long.numberOfTrailingZeros(bits)];
                gathered[order >>> 6] |= 1L << order;
            }
        }
    }

    /** Drops the orders that the node has reached before, and returns whether any is left. */
    private boolean keepNew(int node, long[] gathered) {
        long any = 0;
        for (int word = 0; word < gathered.length; word++) {
            long fresh = gathered[word] & ~reached[node * words + word];
            reached[node * words + word] |= fresh;
            gathered[word] = fresh;
            any |= fresh;
        }
        return any != 0;
    }

    private synchronized long[] second() {
        if (secondStore.length == 0) {
            secondStore = ledger.longs(firstStore.length);
        }
        return secondStore;
    }

    private int markDeadEnds(int rank) {
        for (int word = 0; word < words; word++) {
            write(rank, word, -1L >>> Math.max(0, (word + 1) * Long.SIZE - placements.orders), DEAD_END);
        }
        return 0;
    }

    /** Gives a value to those of 64 orders of a set that have none yet, and returns how many they are. */
    private int write(int rank, int word, long orders, int value) {
        long fresh = orders & ~written[rank * words + word];
        written[rank * words + word] |= fresh;
        int first = rank * placements.orders + word * Long.SIZE;
        for (long rest = fresh; rest != 0; rest &= rest - 1) {
            table[first + Long.numberOfTrailingZeros(rest)] = (byte) value;
        }
        return Long.bitCount(fresh);
    }
}
