package dev.fewest.tables.internal.model;

/** How many of some hashes differ, and how many pairs of them are equal. */
public record Repeats(int distinct, long equalPairs) {
    /** Takes up to 48 bytes for each hash while it counts. */
    public static Repeats in(long[] hashes) {
        int bits = 33 - Integer.numberOfLeadingZeros(hashes.length);
        long[] seen = new long[1 << bits];
        int[] counts = new int[seen.length];
        int distinct = 0;
        long pairs = 0;
        for (long hash : hashes) {
            int at = (int) ((hash * 0x9E3779B97F4A7C15L) >>> -bits);
            while (counts[at] > 0 && seen[at] != hash) {
                at = (at + 1) & (seen.length - 1);
            }
            seen[at] = hash;
            distinct += counts[at] == 0 ? 1 : 0;
            pairs += counts[at]++;
        }
        return new Repeats(distinct, pairs);
    }
}
