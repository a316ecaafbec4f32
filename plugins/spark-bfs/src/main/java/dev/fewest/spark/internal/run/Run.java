package dev.fewest.spark.internal.run;

import java.io.Serializable;
import java.util.Arrays;

/**
 * Distinct codes of one width, in unsigned order and compressed. Immutable.
 *
 * <p>A code is stored as how many leading words it shares with the one before (left out when codes are one word), the
 * increase of the next word, and the remaining words. Each of these takes seven bits a byte.
 */
@SuppressWarnings("ArrayRecordComponent") // Runs are never compared.
public record Run(int width, long size, byte[][] chunks) implements Serializable {
    public long bytes() {
        return Arrays.stream(chunks).mapToLong(chunk -> chunk.length).sum();
    }
}
