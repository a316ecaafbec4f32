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
    static final int BLOCK_BITS = 5;
    private static final long IN_BLOCK = (1 << BLOCK_BITS) - 1;
    private static final int SHARD_SHIFT = 24;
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
            long place = (long) parent << BLOCK_BITS | (codes[at] & IN_BLOCK);
            codes[at] &= ~IN_BLOCK;
            byShard[(int) (StateTable.hash(codes, at, words) >>> SHARD_SHIFT) & (SHARDS - 1)].add(codes, at, place);
        }
    }

    /** Marks and keeps the candidates that are new to their end, up to the first that the other end has reached. */
    void admit(int shard, Candidates candidates, boolean fromGoals) {
        StateTable table = shards[shard];
        long[] codes = candidates.codes;
        long ownMark = fromGoals ? 2 : 1;
        table.prefetch(codes, candidates.size);
        int kept = 0;
        for (int index = 0; index < candidates.size && !candidates.endsInTarget; index++) {
            long place = candidates.places[index];
            int shift = 2 * (int) (place & IN_BLOCK);
            long entry = table.findOrAdd(codes, index * words);
            long marks = table.get(entry, MARKS);
            long seenBy = marks >>> shift & 3;
            if (seenBy != ownMark) {
                if (seenBy == 0) {
                    table.set(entry, MARKS, marks | ownMark << shift);
                } else {
                    candidates.endsInTarget = true;
                }
                codes[index * words] |= place & IN_BLOCK;
                candidates.put(kept++, codes, index * words, place);
            }
        }
        candidates.size = kept;
    }

    public void forEach(ObjIntConsumer<long[]> action) {
        long[] code = new long[words];
        for (StateTable table : shards) {
            table.forEach((keys, at) -> {
                System.arraycopy(keys, at, code, 0, words);
                for (long marks = table.get(table.find(keys, at), MARKS); marks != 0; marks &= marks - 1) {
                    code[0] = keys[at] | Long.numberOfTrailingZeros(marks) / 2;
                    action.accept(code, 0);
                }
            });
        }
    }
}
