package dev.fewest.tables.internal.pattern;

import dev.fewest.api.limit.Budget;
import dev.fewest.tables.internal.model.Coordinate;
import dev.fewest.tables.internal.model.MoveMasks;
import dev.fewest.tables.internal.model.Permutations;
import dev.fewest.tables.internal.model.Ranking;
import dev.fewest.tables.internal.placement.PlacementRecipe;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.nio.ByteOrder;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.IntConsumer;

/**
 * Fills a pattern's table by Dijkstra's algorithm, backwards from the goals, on all cores. The table is its own queue:
 * each distance in turn is a scan for the entries that hold it.
 *
 * <p>The entries that differ only in the last coordinate make a row. A row is taken apart once, and a move within it, such
 * as a free step of a blank, needs no ranking.
 */
final class PatternBuilder {
    private static final int DEAD_END = PlacementRecipe.DEAD_END;
    /** Greater distances are stored as this. */
    private static final int FARTHEST = DEAD_END - 1;

    private static final VarHandle ENTRY = MethodHandles.arrayElementVarHandle(byte[].class);
    private static final VarHandle EIGHT = MethodHandles.byteArrayViewVarHandle(long[].class, ByteOrder.nativeOrder());
    private static final long EACH_BYTE = 0x0101_0101_0101_0101L;
    private static final int BLOCK = 1 << 16;
    private static final int ENTRIES_PER_CHECKPOINT = 1 << 10;

    private static final int MOST_FUSED_ENTRIES = 1 << 16;

    private final List<Coordinate> coordinates = new ArrayList<>();
    /** All ones for a coordinate that the pattern owns, else 0. */
    private final int[] owned;

    private final Ranking ranking;
    private final byte[] table;
    private final Budget budget;
    private final int moves;
    private final int count;
    private final int[] charges;
    /** For each coordinate and {@code value * moves + move}, a value that the move takes to this one. */
    private final int[][] sources;
    /** Likewise, another value that the move takes to the same one as this. */
    private final int[][] siblings;

    private final MoveMasks masks;
    private final AtomicInteger farthest = new AtomicInteger();
    private boolean merges;
    /** Marks the entries that were expanded. A mark that a race loses only repeats some work. */
    private long[] expanded = {};

    /** A move is charged for only where it changes a member that is owned. */
    PatternBuilder(List<Coordinate> members, boolean[] owns, int[] charges, byte[] table, Budget budget) {
        this.charges = charges;
        this.table = table;
        this.budget = budget;
        moves = charges.length;
        owned = new int[owns.length];
        for (int index = 0; index < owned.length; index++) {
            Coordinate next = members.get(index);
            long onTrack = members.stream()
                    .filter(other -> other.track() == next.track())
                    .count();
            addOrFuse(onTrack == 1 ? next.alone() : next, owns[index] ? -1 : 0);
        }
        count = coordinates.size();
        ranking = new Ranking(coordinates);
        sources = new int[count][];
        siblings = new int[count][];
        for (int index = 0; index < count; index++) {
            invert(index, coordinates.get(index).next());
        }
        masks = new MoveMasks(List.of(sources), moves);
    }

    /** Small neighbours that share no places are moved as one, which leaves the ranks as they are. */
    private void addOrFuse(Coordinate next, int isOwned) {
        int last = coordinates.size() - 1;
        if (last >= 0
                && owned[last] == isOwned
                && coordinates.get(last).places() == 1
                && next.places() == 1
                && (long) coordinates.get(last).size()
                                * next.size()
                                * Math.max(moves, next.goals().size())
                        <= Math.min(MOST_FUSED_ENTRIES, table.length)) {
            coordinates.set(last, coordinates.get(last).times(next));
        } else {
            coordinates.add(next);
            owned[last + 1] = isOwned;
        }
    }

    private void invert(int index, int[] next) {
        sources[index] = new int[next.length];
        siblings[index] = new int[next.length];
        Arrays.fill(sources[index], Coordinate.ILLEGAL);
        for (int entry = 0; entry < next.length; entry++) {
            if (next[entry] != Coordinate.ILLEGAL) {
                int target = next[entry] * moves + entry % moves;
                siblings[index][entry] = sources[index][target];
                merges |= sources[index][target] != Coordinate.ILLEGAL;
                sources[index][target] = entry / moves;
            }
        }
    }

    void build() {
        long working = table.length / Byte.SIZE;
        budget.reserve(working);
        try {
            expanded = new long[table.length / Long.SIZE + 1];
            for (long from = 0; from < table.length; from += BLOCK) {
                budget.checkpoint();
                Arrays.fill(table, (int) from, (int) Math.min(table.length, from + BLOCK), (byte) DEAD_END);
            }
            Ranking.forEachGoal(coordinates, budget::checkpoint, values -> table[(int) ranking.rank(values)] = 0);
            int blocks = (table.length - 1) / BLOCK + 1;
            for (int distance = 0; distance <= farthest.get(); distance++) {
                int reached = distance;
                if (blocks == 1) {
                    new Worker(reached).accept(0);
                } else {
                    budget.parallel(blocks, () -> new Worker(reached));
                }
            }
        } finally {
            budget.release(working);
        }
    }

    private final class Worker implements IntConsumer {
        private final int distance;
        private final int[] values = new int[count];
        private final int[] before = new int[count];
        private final int last = count - 1;
        private final Coordinate inner = coordinates.get(last);
        /** The moves that the row's other coordinates allow, and those that may lead to another row. */
        private final long[] rowAllows = new long[masks.words];

        private final long[] leavesRow = new long[masks.words];
        /** The last coordinate's value at each column of the row, and the column of each value or else -1. */
        private final int[] valueAt = Permutations.identity(inner.size());

        private final int[] columnOf = valueAt.clone();
        private int rowStart;
        private int rowEnd;
        /** Entries at this distance that are yet to be expanded. Free moves add to them. */
        private int[] pending = new int[Long.SIZE];

        private int waiting;
        private int highest;
        private int expansions;

        Worker(int distance) {
            this.distance = distance;
        }

        @Override
        public void accept(int block) {
            budget.checkpoint();
            int end = (int) Math.min(table.length, (block + 1L) * BLOCK);
            for (int entry = find(block * BLOCK, end); entry < end; entry = find(entry + 1, end)) {
                if ((expanded[entry >>> 6] & 1L << entry) == 0) {
                    push(entry);
                }
                while (waiting > 0) {
                    if (++expansions % ENTRIES_PER_CHECKPOINT == 0) {
                        budget.checkpoint();
                    }
                    expand(pending[--waiting]);
                }
            }
            farthest.accumulateAndGet(highest, Math::max);
        }

        private int find(int from, int end) {
            byte wanted = (byte) distance;
            int entry = from;
            while (entry <= end - Long.BYTES && lacks((long) EIGHT.get(table, entry), wanted)) {
                entry += Long.BYTES;
            }
            while (entry < end && table[entry] != wanted) {
                entry++;
            }
            return entry;
        }

        private static boolean lacks(long eight, byte wanted) {
            long others = eight ^ EACH_BYTE * (wanted & 0xFF);
            return ((others - EACH_BYTE) & ~others & EACH_BYTE << 7) == 0;
        }

        private void expand(int entry) {
            expanded[entry >>> 6] |= 1L << entry;
            if (entry < rowStart || entry >= rowEnd) {
                enterRow(entry);
            }
            int value = valueAt[entry - rowStart];
            values[last] = value;
            for (int word = 0; word < rowAllows.length; word++) {
                long legal = rowAllows[word] & masks.allowedBy(last, value, word);
                for (long rest = legal & leavesRow[word]; rest != 0; rest &= rest - 1) {
                    leaveRow(word * Long.SIZE + Long.numberOfTrailingZeros(rest));
                }
                long within = legal & ~leavesRow[word] & masks.changing(last, value, word);
                for (long rest = within; rest != 0; rest &= rest - 1) {
                    int move = word * Long.SIZE + Long.numberOfTrailingZeros(rest);
                    int column = columnOf[sources[last][value * moves + move]];
                    if (column >= 0 && (table[rowStart + column] & 0xFF) > distance) {
                        lower(rowStart + column, owned[last] & charges[move]);
                    }
                }
            }
        }

        private void enterRow(int entry) {
            long taken = ranking.unrank(entry, values);
            int columns = inner.size();
            if (inner.places() > 1) {
                taken &= ~(1L << inner.place(values[last]));
                columns = 0;
                for (int place = 0, value = 0; place < inner.places(); place++) {
                    int isTaken = (int) (taken >>> place) & 1;
                    for (int end = value + inner.width(); value != end; value++, columns += 1 - isTaken) {
                        valueAt[columns] = value;
                        columnOf[value] = columns | -isTaken;
                    }
                }
            }
            rowStart = entry - columnOf[values[last]];
            rowEnd = rowStart + columns;
            for (int word = 0; word < rowAllows.length; word++) {
                rowAllows[word] = masks.allowedByFirst(last, values, word);
                leavesRow[word] = merges ? -1 : 0;
                for (int index = 0; index < last; index++) {
                    leavesRow[word] |= masks.changing(index, values[index], word);
                }
            }
        }

        private void leaveRow(int move) {
            for (int index = 0; index < count; index++) {
                before[index] = sources[index][values[index] * moves + move];
            }
            do {
                relax(move);
            } while (merges && advanceSiblings(move));
        }

        /** Steps to the next combination of values that the move takes to the same ones. */
        private boolean advanceSiblings(int move) {
            for (int index = 0; index < count; index++) {
                before[index] = siblings[index][before[index] * moves + move];
                if (before[index] != Coordinate.ILLEGAL) {
                    return true;
                }
                before[index] = sources[index][values[index] * moves + move];
            }
            return false;
        }

        private void relax(int move) {
            int entry = (int) ranking.rank(before);
            if (entry == Ranking.CLASH || (table[entry] & 0xFF) <= distance) {
                return;
            }
            int changes = 0;
            for (int index = 0; index < count; index++) {
                changes |= owned[index] & (before[index] ^ values[index]);
            }
            lower(entry, changes == 0 ? 0 : charges[move]);
        }

        private void lower(int entry, int charge) {
            int reached = Math.min(FARTHEST, distance + charge);
            if (reached == distance) {
                // No thread writes less than this, so it needs no atomic write.
                table[entry] = (byte) distance;
                push(entry);
                return;
            }
            for (byte known = table[entry]; (known & 0xFF) > reached; known = (byte) ENTRY.getVolatile(table, entry)) {
                if (ENTRY.compareAndSet(table, entry, known, (byte) reached)) {
                    highest = Math.max(highest, reached);
                    return;
                }
            }
        }

        private void push(int entry) {
            if (waiting == pending.length) {
                pending = Arrays.copyOf(pending, 2 * waiting);
            }
            pending[waiting++] = entry;
        }
    }
}
