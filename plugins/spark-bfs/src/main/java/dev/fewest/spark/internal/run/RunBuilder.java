package dev.fewest.spark.internal.run;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** Builds a run from codes that come in order. A code that repeats the one before is dropped. */
public final class RunBuilder {
    private static final int CHUNK_BYTES = 1 << 18;
    private static final int MOST_BYTES_A_WORD = 10;

    private final int width;
    private final long[] last;
    private final List<byte[]> chunks = new ArrayList<>();
    private byte[] chunk = {};
    private int used;
    private long size;

    public RunBuilder(int width) {
        this.width = width;
        last = new long[width];
    }

    public void add(long[] codes, int offset) {
        int shared = 0;
        while (shared < width - 1 && codes[offset + shared] == last[shared]) {
            shared++;
        }
        long increase = codes[offset + shared] - last[shared];
        if (increase == 0 && size > 0) {
            return;
        }
        makeRoom();
        if (width > 1) {
            write(shared);
        }
        write(increase);
        last[shared] += increase;
        for (int word = shared + 1; word < width; word++) {
            last[word] = codes[offset + word];
            write(last[word]);
        }
        size++;
    }

    public Run finish() {
        closeChunk();
        return new Run(width, size, chunks.toArray(new byte[0][]));
    }

    /** No code straddles two chunks. */
    private void makeRoom() {
        int needed = (width + 1) * MOST_BYTES_A_WORD;
        if (used + needed > chunk.length) {
            if (chunk.length >= CHUNK_BYTES) {
                closeChunk();
            } else {
                chunk = Arrays.copyOf(chunk, 2 * chunk.length + needed);
            }
        }
    }

    private void closeChunk() {
        if (used > 0) {
            chunks.add(Arrays.copyOf(chunk, used));
            used = 0;
        }
    }

    private void write(long value) {
        long rest = value;
        while ((rest & ~0x7FL) != 0) {
            chunk[used++] = (byte) (rest | 0x80);
            rest >>>= 7;
        }
        chunk[used++] = (byte) rest;
    }
}
