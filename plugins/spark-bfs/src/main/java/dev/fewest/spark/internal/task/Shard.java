package dev.fewest.spark.internal.task;

import dev.fewest.spark.internal.run.Run;
import java.io.Serializable;
import java.util.List;

/** One partition's share of a layer, or a batch of candidates for it. */
public record Shard(Run codes, boolean isCandidates, Tally tally) implements Serializable {
    static Shard candidates(Run codes, long generated) {
        return new Shard(codes, true, new Tally(0, 0, generated, 0, List.of(), null));
    }
}
