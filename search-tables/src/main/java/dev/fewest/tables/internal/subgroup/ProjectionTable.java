package dev.fewest.tables.internal.subgroup;

import dev.fewest.api.kit.Ledger;
import dev.fewest.api.limit.Budget;
import dev.fewest.api.table.TableRecipe;
import dev.fewest.api.table.Tables;
import dev.fewest.tables.internal.Digest;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Arrays;

/**
 * The distances of the states of a {@link Projection} that are nearest to home, by their hashes. A word holds four entries,
 * each a distance and eleven bits of the hash. So a few states are lost and a few are mistaken for others, which a search
 * that promises nothing can bear.
 */
final class ProjectionTable {
    /** Larger tables, dozens to a chain, would crowd all else out of the cache. */
    static final int MOST_CACHED = 1 << 20;

    /** Smaller ones are built as soon as they are read. */
    private static final int LEAST_CACHED = 1 << 18;

    private static final int MOST_DISTANCE = 30;
    private static final int DISTANCE_MASK = 31;
    private static final long LANES = 0x0001_0001_0001_0001L;
    private static final long CHECKS = 0xFFE0_FFE0_FFE0_FFE0L;

    final Projection projection;

    /** The table, and then its radius. */
    private final long[] words;

    private final int entries;
    private final int buckets;

    /** How far a search got, as a distance with a fraction, and how many new states each of its last ones led to. */
    record Growth(int states, double distance, double factor) {}

    private ProjectionTable(Projection projection, int entries, Ledger ledger) {
        this.projection = projection;
        this.entries = entries;
        buckets = entries / 2 + 64;
        words = ledger.longs(buckets + 1);
    }

    static Growth survey(Projection projection, int entries, Ledger ledger, Budget budget) {
        return new ProjectionTable(projection, entries, ledger).build(budget);
    }

    ProjectionTable(Projection projection, int entries, Tables tables, Ledger ledger, Budget budget) {
        this(projection, entries, ledger);
        if (entries < LEAST_CACHED || entries > MOST_CACHED) {
            build(budget);
        } else {
            tables.get(new Recipe())
                    .order(ByteOrder.LITTLE_ENDIAN)
                    .asLongBuffer()
                    .get(words);
        }
    }

    /** A state that is not in the table is at least this far. */
    int radius() {
        return (int) words[buckets];
    }

    /** One more than the radius if the state is not in the table. */
    int distance(long hash) {
        long word = words[bucket(hash)];
        long differences = (word ^ check(hash) * LANES) & CHECKS;
        long matches = (differences - LANES) & ~differences & LANES << 15;
        int found = (int) (word >>> (Long.numberOfTrailingZeros(matches) - 15)) & DISTANCE_MASK;
        // Arithmetic in place of a branch, which would keep the look-ups of several moves from overlapping.
        int hit = (int) ((matches | -matches) >> 63);
        return (found & hit) | ((radius() + 1) & ~hit);
    }

    private int bucket(long hash) {
        return (int) (((hash >>> 32) * buckets) >>> 32);
    }

    /** Never 0, which is an empty entry. */
    private static long check(long hash) {
        return (1 + ((((hash >>> 12) & 0xFFFFF) * 2047) >>> 20)) << 5;
    }

    private boolean add(long hash, int distance) {
        long word = words[bucket(hash)];
        long differences = (word ^ check(hash) * LANES) & CHECKS;
        if (word >>> 48 != 0 || ((differences - LANES) & ~differences & LANES << 15) != 0) {
            return false;
        }
        words[bucket(hash)] = word << 16 | check(hash) | distance;
        return true;
    }

    /** Breadth first from home, until the table is full or finding more would take too long. */
    private Growth build(Budget budget) {
        Invariants invariants = projection.invariants;
        int stride = invariants.tokens();
        int mostExpanded = (int) Math.min(3L * entries / invariants.moves() + 1, 4L * entries / (stride + 1) + 64);
        try (Ledger scratch = new Ledger(budget)) {
            scratch.reserve(2L * stride * mostExpanded);
            char[] queue = Arrays.copyOf(invariants.home(), stride * mostExpanded);
            long[] hashes = new long[invariants.moves()];
            long[] prefetched = new long[hashes.length];
            add(projection.hash(queue, 0), 0);
            int size = 1;
            int layerEnd = 0;
            int distance = 0;
            int at = 0;
            for (; at < Math.min(size, mostExpanded) && size < entries; at++) {
                if (at == layerEnd) {
                    if (distance == MOST_DISTANCE) {
                        break;
                    }
                    layerEnd = size;
                    distance++;
                }
                if (at % 256 == 0) {
                    budget.checkpoint();
                }
                projection.hashMoves(queue, at * stride, invariants.backward.keys(), hashes);
                for (int move = 0; move < hashes.length; move++) {
                    // Reads that no branch depends on overlap, and leave the buckets in the processor's cache.
                    prefetched[move] = words[bucket(hashes[move])];
                }
                for (int move = 0; move < hashes.length; move++) {
                    if (add(hashes[move], distance) && size++ < mostExpanded) {
                        char[][] images = invariants.backward.places();
                        projection.move(queue, at * stride, images, move, queue, (size - 1) * stride);
                    }
                }
            }
            words[buckets] = distance;
            double factor = (double) size / at;
            double fraction = size > at ? Math.log((double) size / layerEnd) / Math.log(factor) : -0.5;
            return new Growth(size, distance - 1 + Math.min(1, fraction), factor);
        }
    }

    private final class Recipe implements TableRecipe {
        @Override
        public String key() {
            Invariants invariants = projection.invariants;
            Digest digest = new Digest();
            digest.add(projection.tokens);
            invariants.sets.forEach(digest::add);
            digest.add(new String(invariants.home()).chars().toArray());
            for (char[] images : invariants.backward.places()) {
                digest.add(new String(images).chars().toArray());
            }
            return "subgroups, layout 1: " + entries + " states of a phase's projection " + digest.finish();
        }

        @Override
        public int size() {
            return Long.BYTES * words.length;
        }

        @Override
        public void fill(byte[] table, Budget budget) {
            Arrays.fill(words, 0);
            build(budget);
            ByteBuffer.wrap(table).order(ByteOrder.LITTLE_ENDIAN).asLongBuffer().put(words);
        }
    }
}
