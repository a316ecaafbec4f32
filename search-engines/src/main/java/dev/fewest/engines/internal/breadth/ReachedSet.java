package dev.fewest.engines.internal.breadth;

import dev.fewest.api.kit.Ledger;
import dev.fewest.api.kit.StateTable;
import java.util.function.ObjIntConsumer;

/**
 * The states that a search has reached from either end, in shards that threads fill apart from each other.
 *
 * <p>Codes that differ only in their five lowest bits form a block, which takes one entry: two bits for each, one for
 * each end. Where a puzzle fills its range of codes, that is up to 32 times less memory, and most look-ups stay in the
 * cache; where it does not, nothing is lost.
 */
public final class ReachedSet {
    static final int SHARDS = 16;
    private static final long IN_BLOCK = Integer.SIZE - 1;
    private static final int SHARD_SHIFT = 24;

    /** A bit for each state reached from the start, below one for each reached from the goals; never both. */
    private static final int MARKS = 0;

    private final int words;
    private final StateTable[] shards = new StateTable[SHARDS];

    public ReachedSet(Ledger ledger, int words) {
        this.words = words;
        for (int shard = 0; shard < SHARDS; shard++) {
            shards[shard] = new StateTable(ledger, words, 1);
        }
    }

    /** Sorts the codes, which it spoils, into the candidates of their shards. */
    void distribute(long[] codes, int count, int parent, Candidates[] byShard) {
        for (int index = 0; index < count; index++) {
            int at = index * words;
            int member = 1 << (codes[at] & IN_BLOCK);
            codes[at] &= ~IN_BLOCK;
            byShard[(int) (StateTable.hash(codes, at, words) >>> SHARD_SHIFT) & (SHARDS - 1)].add(
                    codes, at, member, parent);
        }
    }

    /** Marks and keeps the candidates that are new to their end, up to the first that the other end has reached. */
    void admit(int shard, Candidates candidates, boolean fromGoals) {
        StateTable table = shards[shard];
        long[] keys = candidates.keys;
        int ownShift = fromGoals ? Integer.SIZE : 0;
        table.prefetch(keys, candidates.size);
        int kept = 0;
        for (int item = 0; item < candidates.size; item++) {
            long entry = table.findOrAdd(keys, item * words);
            long marks = table.get(entry, MARKS);
            int fresh = candidates.members[item] & ~(int) (marks >>> ownShift);
            int met = fresh & (int) (marks >>> (Integer.SIZE - ownShift));
            // Whether an item is new cannot be predicted, so it is written either way.
            candidates.put(kept, keys, item * words, fresh, candidates.parents[item]);
            if (met != 0) {
                candidates.endInTarget(kept, met);
                return;
            }
            table.set(entry, MARKS, marks | Integer.toUnsignedLong(fresh) << ownShift);
            kept += (fresh | -fresh) >>> (Integer.SIZE - 1);
        }
        candidates.size = kept;
    }

    void forEach(ObjIntConsumer<long[]> action) {
        long[] code = new long[words];
        for (StateTable table : shards) {
            table.forEach((keys, at) -> {
                System.arraycopy(keys, at, code, 0, words);
                for (long marks = table.get(table.find(keys, at), MARKS); marks != 0; marks &= marks - 1) {
                    code[0] = keys[at] | (Long.numberOfTrailingZeros(marks) & IN_BLOCK);
                    action.accept(code, 0);
                }
            });
        }
    }
}
