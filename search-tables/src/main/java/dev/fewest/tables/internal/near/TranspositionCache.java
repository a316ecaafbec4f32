package dev.fewest.tables.internal.near;

import java.util.Arrays;

/** Some of the codes that a tree search has lately taken on, so that it can skip most repeats. For one thread. */
final class TranspositionCache {
    private static final int ENTRIES = 1 << 16;
    private static final int MOST_WORDS = 1 << 18;

    private final int words;
    private final long[] codes;
    /** How many more moves were to be made from each; 0 where there is no code. */
    private final byte[] steps;

    TranspositionCache(int words) {
        this.words = words;
        steps = new byte[Integer.highestOneBit(Math.max(1, Math.min(ENTRIES, MOST_WORDS / words)))];
        codes = new long[steps.length * words];
    }

    /** Returns false if the code was taken on before, with as many moves to go or more. Otherwise it is now. */
    boolean takeOn(long hash, long[] from, int at, int stepsToGo) {
        int entry = (int) hash & (steps.length - 1);
        if (steps[entry] >= stepsToGo
                && Arrays.equals(codes, entry * words, (entry + 1) * words, from, at, at + words)) {
            return false;
        }
        steps[entry] = (byte) Math.min(stepsToGo, Byte.MAX_VALUE);
        System.arraycopy(from, at, codes, entry * words, words);
        return true;
    }
}
