package dev.fewest.spark.internal.run;

import java.io.Serializable;
import java.util.Arrays;
import java.util.List;

/**
 * Distinct codes of one width, in unsigned order and compressed. Immutable.
 *
 * <p>A code is stored as how many leading words it shares with the one before (left out when codes are one word), the
 * increase of the next word, and the remaining words. Each of these takes seven bits a byte.
 */
public final class Run implements Serializable {
    private static final long serialVersionUID = 1;

    final int width;
    final byte[][] chunks;
    private final long size;

    Run(int width, long size, byte[][] chunks) {
        this.width = width;
        this.size = size;
        this.chunks = chunks;
    }

    /** The codes that are in any of {@code included} and in none of {@code excluded}. */
    public static Run merge(int width, List<Run> included, List<Run> excluded, Runnable pulse) {
        RunWriter merged = new RunWriter(width);
        Union wanted = new Union(included);
        Union unwanted = new Union(excluded);
        while (!wanted.isEmpty()) {
            pulse.run();
            long[] code = wanted.least();
            if (!unwanted.skipTo(code)) {
                merged.add(code, 0);
            }
            wanted.advance();
        }
        return merged.finish();
    }

    public long size() {
        return size;
    }

    public long bytes() {
        return Arrays.stream(chunks).mapToLong(chunk -> chunk.length).sum();
    }

    public Cursor cursor() {
        return new Cursor(this);
    }
}
