package dev.fewest.engines.internal.disk;

import dev.fewest.api.limit.Budget;
import java.util.Arrays;

/** Sorts codes of any width in place, in signed lexicographic order, by their most significant bytes first. */
final class CodeSorter {
    private static final int SMALL = 48;
    private static final int RADIX = 1 << Byte.SIZE;
    private static final int CODES_PER_CHECKPOINT = 1 << 14;

    private final long[] codes;
    private final int words;
    private final Budget budget;
    private final int[] next = new int[RADIX];

    private CodeSorter(long[] codes, int words, Budget budget) {
        this.codes = codes;
        this.words = words;
        this.budget = budget;
    }

    static void sort(long[] codes, int count, int words, Budget budget) {
        new CodeSorter(codes, words, budget).sort(0, count, 0);
    }

    /** Recurses on all but the largest bucket, which bounds the depth however wide the codes are. */
    private void sort(int first, int last, int firstByte) {
        int from = first;
        int to = last;
        for (int position = firstByte; position < words * Long.BYTES; position++) {
            if (to - from <= SMALL) {
                insertionSort(from, to);
                return;
            }
            if (to - from >= CODES_PER_CHECKPOINT) {
                budget.checkpoint();
            }
            int[] bounds = distribute(from, to, position);
            int largest = 0;
            for (int digit = 1; digit < RADIX; digit++) {
                if (bounds[digit + 1] - bounds[digit] > bounds[largest + 1] - bounds[largest]) {
                    largest = digit;
                }
            }
            for (int digit = 0; digit < RADIX; digit++) {
                if (digit != largest && bounds[digit + 1] - bounds[digit] > 1) {
                    sort(bounds[digit], bounds[digit + 1], position + 1);
                }
            }
            from = bounds[largest];
            to = bounds[largest + 1];
        }
    }

    /** Swaps each code into the bucket of one of its bytes, and returns where the buckets begin. */
    private int[] distribute(int from, int to, int position) {
        int word = position / Long.BYTES;
        int shift = Long.SIZE - Byte.SIZE * (1 + position % Long.BYTES);
        int[] bounds = new int[RADIX + 1];
        for (int index = from; index < to; index++) {
            bounds[digit(index, word, shift) + 1]++;
        }
        bounds[0] = from;
        for (int digit = 0; digit < RADIX; digit++) {
            next[digit] = bounds[digit];
            bounds[digit + 1] += bounds[digit];
        }
        // Each pass sends every unplaced code home without waiting to see what it displaces.
        for (boolean unplaced = true; unplaced; ) {
            unplaced = false;
            for (int digit = 0; digit < RADIX; digit++) {
                for (int index = next[digit]; index < bounds[digit + 1]; index++) {
                    swap(index, next[digit(index, word, shift)]++);
                }
                unplaced |= next[digit] < bounds[digit + 1];
            }
        }
        return bounds;
    }

    private int digit(int index, int word, int shift) {
        return (int) ((codes[index * words + word] ^ Long.MIN_VALUE) >>> shift) & (RADIX - 1);
    }

    private void insertionSort(int from, int to) {
        if (words == 1) {
            Arrays.sort(codes, from, to);
            return;
        }
        for (int index = from + 1; index < to; index++) {
            for (int at = index; at > from && precedes(at, at - 1); at--) {
                swap(at, at - 1);
            }
        }
    }

    private boolean precedes(int one, int other) {
        return Arrays.compare(codes, one * words, (one + 1) * words, codes, other * words, (other + 1) * words) < 0;
    }

    private void swap(int one, int other) {
        int word = 0;
        do {
            long kept = codes[one * words + word];
            codes[one * words + word] = codes[other * words + word];
            codes[other * words + word] = kept;
        } while (++word < words);
    }
}
