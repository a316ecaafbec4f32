package dev.fewest.spark.internal.run;

import java.util.List;

/** Reads several runs as one sorted sequence, with repeats, through a heap of their cursors. */
public final class Union {
    private final Cursor[] heap;
    private int size;

    public Union(List<Run> runs) {
        heap = new Cursor[runs.size()];
        for (Run run : runs) {
            Cursor cursor = new Cursor(run);
            if (cursor.advance()) {
                heap[size++] = cursor;
            }
        }
        for (int parent = size / 2 - 1; parent >= 0; parent--) {
            sink(parent);
        }
    }

    /** The codes that are in any of {@code included} and in none of {@code excluded}. */
    public static Run merge(int width, List<Run> included, List<Run> excluded, Runnable pulse) {
        RunBuilder merged = new RunBuilder(width);
        Union unwanted = new Union(excluded);
        for (Union wanted = new Union(included); wanted.size > 0; wanted.advance()) {
            pulse.run();
            if (!unwanted.skipTo(wanted.least())) {
                merged.add(wanted.least(), 0);
            }
        }
        return merged.finish();
    }

    /** The least code that is left, in an array that the next move overwrites. */
    public long[] least() {
        return heap[0].code();
    }

    public void advance() {
        if (!heap[0].advance()) {
            heap[0] = heap[--size];
        }
        sink(0);
    }

    /** Skips the codes that come before {@code prefix}, and tells whether the next one starts with it. */
    public boolean skipTo(long[] prefix) {
        while (size > 0) {
            int order = compare(prefix, least());
            if (order <= 0) {
                return order == 0;
            }
            advance();
        }
        return false;
    }

    private void sink(int from) {
        Cursor sinking = heap[from];
        int parent = from;
        for (int child = 2 * parent + 1; child < size; child = 2 * parent + 1) {
            if (child + 1 < size && compare(heap[child + 1].code(), heap[child].code()) < 0) {
                child++;
            }
            if (compare(sinking.code(), heap[child].code()) <= 0) {
                break;
            }
            heap[parent] = heap[child];
            parent = child;
        }
        heap[parent] = sinking;
    }

    private static int compare(long[] prefix, long[] code) {
        int word = 0;
        while (word < prefix.length - 1 && prefix[word] == code[word]) {
            word++;
        }
        return Long.compareUnsigned(prefix[word], code[word]);
    }
}
