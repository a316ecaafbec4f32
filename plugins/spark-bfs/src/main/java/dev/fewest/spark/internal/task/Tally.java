package dev.fewest.spark.internal.task;

import dev.fewest.api.engine.Explorer;
import java.io.Serializable;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** All that the driver learns of a layer: its size, what it took to make, its first few states and one goal. */
@SuppressWarnings("ArrayRecordComponent") // Tallies are never compared.
public record Tally(
        long states, long storedBytes, long generated, long shuffledBytes, List<int[]> samples, int @Nullable [] goal)
        implements Serializable {
    public static final Tally NOTHING = new Tally(0, 0, 0, 0, List.of(), null);

    public Tally plus(Tally other) {
        return new Tally(
                states + other.states,
                storedBytes + other.storedBytes,
                generated + other.generated,
                shuffledBytes + other.shuffledBytes,
                Stream.concat(samples.stream(), other.samples.stream())
                        .limit(Explorer.SAMPLES)
                        .toList(),
                goal == null ? other.goal : goal);
    }
}
