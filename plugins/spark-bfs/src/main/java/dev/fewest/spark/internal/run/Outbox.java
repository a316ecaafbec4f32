package dev.fewest.spark.internal.run;

import java.util.Arrays;
import java.util.Map;
import java.util.TreeMap;

/** Collects codes in any order, and deals them out as one run for each partition. */
public final class Outbox {
    private static final int DIGIT_BITS = 11;
    private static final int DIGIT_MASK = (1 << DIGIT_BITS) - 1;

    private final int width;
    private final int keyWidth;
    private final int partitions;
    private long[] codes = {};
    private long[] spare = {};
    private int used;

    /** The first {@code keyWidth} words of a code choose its partition. */
    public Outbox(int width, int keyWidth, int partitions) {
        this.width = width;
        this.keyWidth = keyWidth;
        this.partitions = partitions;
    }

    public void add(long[] source, int offset) {
        if (used + width > codes.length) {
            codes = Arrays.copyOf(codes, codes.length + codes.length / 2 + 64 * width);
        }
        for (int word = 0; word < width; word++) {
            codes[used++] = source[offset + word];
        }
    }

    public int words() {
        return used;
    }

    /** Empties the outbox into runs by partition, leaving out the partitions that get nothing. */
    public Map<Integer, Run> drain() {
        sort();
        RunBuilder[] builders = new RunBuilder[partitions];
        for (int offset = 0; offset < used; offset += width) {
            int partition = partitionOf(offset);
            if (builders[partition] == null) {
                builders[partition] = new RunBuilder(width);
            }
            builders[partition].add(codes, offset);
        }
        used = 0;
        Map<Integer, Run> runs = new TreeMap<>();
        for (int partition = 0; partition < partitions; partition++) {
            if (builders[partition] != null) {
                runs.put(partition, builders[partition].finish());
            }
        }
        return runs;
    }

    private int partitionOf(int offset) {
        long hash = 0;
        for (int word = 0; word < keyWidth; word++) {
            hash = (hash + codes[offset + word]) * 0x9E3779B97F4A7C15L;
            hash ^= hash >>> 32;
        }
        long fraction = (hash * 0xD6E8FEB86659FD93L) >>> 32;
        return (int) ((fraction * partitions) >>> 32);
    }

    private void sort() {
        if (spare.length < used) {
            spare = new long[codes.length];
        }
        if (width == 1) {
            radixSort();
        } else {
            mergeSort();
        }
    }

    private void radixSort() {
        long bitsInUse = 0;
        for (int index = 0; index < used; index++) {
            bitsInUse |= codes[index];
        }
        for (int shift = 0; shift < Long.SIZE && bitsInUse >>> shift != 0; shift += DIGIT_BITS) {
            int[] starts = new int[DIGIT_MASK + 2];
            for (int index = 0; index < used; index++) {
                starts[((int) (codes[index] >>> shift) & DIGIT_MASK) + 1]++;
            }
            for (int digit = 1; digit <= DIGIT_MASK; digit++) {
                starts[digit] += starts[digit - 1];
            }
            for (int index = 0; index < used; index++) {
                spare[starts[(int) (codes[index] >>> shift) & DIGIT_MASK]++] = codes[index];
            }
            swapBuffers();
        }
    }

    private void mergeSort() {
        for (int span = width; span < used; span *= 2) {
            for (int from = 0; from < used; from += 2 * span) {
                merge(from, Math.min(from + span, used), Math.min(from + 2 * span, used));
            }
            swapBuffers();
        }
    }

    private void merge(int from, int middle, int to) {
        int left = from;
        int right = middle;
        for (int out = from; out < to; out += width) {
            if (right == to
                    || (left < middle
                            && Arrays.compareUnsigned(codes, left, left + width, codes, right, right + width) <= 0)) {
                System.arraycopy(codes, left, spare, out, width);
                left += width;
            } else {
                System.arraycopy(codes, right, spare, out, width);
                right += width;
            }
        }
    }

    private void swapBuffers() {
        long[] sorted = spare;
        spare = codes;
        codes = sorted;
    }
}
