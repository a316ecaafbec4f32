package dev.fewest.engines.internal.finding;

import dev.fewest.api.kit.Ledger;
import java.util.Arrays;

/**
 * Tells how new a state is among those of its group: whether it is the first with some value in some slot, the first with
 * some pair of those, or neither. What has been seen is kept as bits under a hash, so a collision only makes a state seem old.
 */
public final class Novelty {
    public static final int NEW_VALUE = 0;
    public static final int NEW_PAIR = 1;
    public static final int NOTHING_NEW = 2;

    private static final int BITS = 25;
    private static final int GROUPS_REMEMBERED = 64;

    /** In a longer state the pairs cost more than they are worth. */
    private static final int MOST_SLOTS_PAIRED = 256;

    private final long[] seen;
    private final long[] facts;

    /** The last state of a group. What it shares with the next has been seen, and need not be looked up. */
    private final int[][] last;

    private final long[] lastGroups = new long[GROUPS_REMEMBERED];

    public Novelty(int slots, Ledger ledger) {
        seen = ledger.longs(1 << (BITS - 6));
        facts = new long[slots];
        last = new int[GROUPS_REMEMBERED][slots];
        Arrays.fill(lastGroups, -1);
    }

    /** Rates the state, and remembers it. The group is not negative. */
    public int rate(int[] state, long group) {
        int place = (int) (group % GROUPS_REMEMBERED);
        int[] before = last[place];
        if (lastGroups[place] != group) {
            lastGroups[place] = group;
            Arrays.fill(before, -1);
        }
        for (int slot = 0; slot < state.length; slot++) {
            facts[slot] = mixed(((long) slot << 32 | state[slot]) + group * 0x9E3779B97F4A7C15L);
        }
        boolean newValue = false;
        boolean newPair = false;
        for (int slot = 0; slot < state.length; slot++) {
            if (state[slot] != before[slot]) {
                before[slot] = state[slot];
                newValue |= see(facts[slot]);
                for (int other = 0; other < state.length && state.length <= MOST_SLOTS_PAIRED; other++) {
                    newPair |= see(facts[slot] + facts[other]);
                }
            }
        }
        return newValue ? NEW_VALUE : newPair ? NEW_PAIR : NOTHING_NEW;
    }

    private boolean see(long hash) {
        int bit = (int) (hash >>> (Long.SIZE - BITS));
        long word = seen[bit >>> 6];
        seen[bit >>> 6] = word | 1L << bit;
        return (word & 1L << bit) == 0;
    }

    private static long mixed(long value) {
        long hash = (value ^ value >>> 31) * 0xBF58476D1CE4E5B9L;
        return (hash ^ hash >>> 29) * 0x94D049BB133111EBL;
    }
}
