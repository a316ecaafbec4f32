package dev.fewest.spark.internal.task;

import dev.fewest.api.Problem;
import dev.fewest.api.engine.Explorer;
import dev.fewest.spark.internal.run.Run;
import dev.fewest.spark.internal.run.Union;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import org.apache.spark.TaskContext;
import org.apache.spark.api.java.function.PairFlatMapFunction;
import scala.Tuple2;

/** Makes a partition's share of a new layer: the candidates that were sent to it, less the known states. */
public record Settlement(Tasks tasks, Contents contents)
        implements PairFlatMapFunction<Iterator<Tuple2<Integer, Shard>>, Integer, Shard> {
    private static final long UNMERGED_BYTES = 32 << 20;

    /** What the codes are. */
    public enum Contents {
        STATES,
        STATES_TO_TEST_FOR_A_GOAL,
        ARRIVALS
    }

    @Override
    public Iterator<Tuple2<Integer, Shard>> call(Iterator<Tuple2<Integer, Shard>> shards) {
        int width = contents == Contents.ARRIVALS ? 2 * tasks.width() : tasks.width();
        Pulse pulse = new Pulse();
        List<Run> candidates = new ArrayList<>();
        List<Run> known = new ArrayList<>();
        long generated = 0;
        long room = UNMERGED_BYTES;
        while (shards.hasNext()) {
            Shard shard = shards.next()._2();
            if (!shard.isCandidates()) {
                known.add(shard.codes());
                continue;
            }
            candidates.add(shard.codes());
            generated += shard.tally().generated();
            room -= shard.codes().bytes();
            // Merging as they arrive keeps memory near the size of the distinct candidates.
            if (room < 0) {
                Run merged = Union.merge(width, candidates, List.of(), pulse);
                candidates = new ArrayList<>(List.of(merged));
                room = Math.max(UNMERGED_BYTES, 2 * merged.bytes());
            }
        }
        Shard settled = shardOf(Union.merge(width, candidates, known, pulse), generated);
        return List.of(new Tuple2<>(TaskContext.getPartitionId(), settled)).iterator();
    }

    private Shard shardOf(Run run, long generated) {
        Problem problem = tasks.shipment().problem();
        List<int[]> samples = new ArrayList<>();
        States first = new States(run, problem);
        while (contents != Contents.ARRIVALS && samples.size() < Explorer.SAMPLES && first.advance()) {
            samples.add(first.state().clone());
        }
        int[] goal =
                contents == Contents.STATES_TO_TEST_FOR_A_GOAL ? new States(run, problem).find(problem::isGoal) : null;
        long shuffled = TaskContext.get().taskMetrics().shuffleReadMetrics().totalBytesRead();
        return new Shard(run, false, new Tally(run.size(), run.bytes(), generated, shuffled, samples, goal));
    }
}
