package dev.fewest.engines.internal.breadth;

import dev.fewest.api.kit.Ledger;
import java.util.Arrays;

/**
 * Successors on their way from one task to one shard of a {@link ReachedSet}, which keeps those that are new. Those
 * that come one after another from one block travel as one item.
 */
final class Candidates {
    private static final int FIRST_ROOM = 4;

    private final Ledger ledger;
    private final int words;

    /** The key of each item's block. */
    long[] keys = {};

    /** For each item, a bit for each of the block's states that it holds. */
    int[] members = {};

    /** For each item, its parent's place in the round. */
    int[] parents = {};

    int size;

    /** Whether the last item is the one state that the search is looking for. */
    boolean endsInTarget;

    Candidates(Ledger ledger, int words) {
        this.ledger = ledger;
        this.words = words;
    }

    void add(long[] from, int at, int member, int parent) {
        int last = size - 1;
        if (words == 1 && last >= 0 && keys[last] == from[at] && parents[last] == parent) {
            members[last] |= member;
            return;
        }
        if (size == members.length) {
            int room = Math.max(FIRST_ROOM, 2 * size);
            ledger.reserve((words + 1L) * Long.BYTES * (room - size));
            keys = Arrays.copyOf(keys, Math.multiplyExact(room, words));
            members = Arrays.copyOf(members, room);
            parents = Arrays.copyOf(parents, room);
        }
        put(size++, from, at, member, parent);
    }

    void put(int item, long[] from, int at, int someMembers, int parent) {
        keys[item * words] = from[at];
        for (int word = 1; word < words; word++) {
            keys[item * words + word] = from[at + word];
        }
        members[item] = someMembers;
        parents[item] = parent;
    }

    /** Drops all after an item, and all of that but the lowest of the given members. */
    void endInTarget(int item, int targets) {
        members[item] = Integer.lowestOneBit(targets);
        size = item + 1;
        endsInTarget = true;
    }

    /** Fills {@code code} with that of the lowest of some of an item's members. */
    void read(int item, int someMembers, long[] code) {
        code[0] = keys[item * words] | Integer.numberOfTrailingZeros(someMembers);
        for (int word = 1; word < words; word++) {
            code[word] = keys[item * words + word];
        }
    }
}
