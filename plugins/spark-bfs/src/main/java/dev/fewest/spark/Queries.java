package dev.fewest.spark;

import dev.fewest.spark.internal.run.Run;
import dev.fewest.spark.internal.task.Shard;
import dev.fewest.spark.internal.task.Tally;
import dev.fewest.spark.internal.task.Tasks;
import java.util.Iterator;
import org.apache.spark.api.java.JavaPairRDD;
import org.apache.spark.api.java.JavaRDD;
import scala.Tuple2;

/** Applies tasks to layers. These methods are static so that what Spark serializes holds nothing of the driver's. */
final class Queries {
    private Queries() {}

    static JavaPairRDD<Integer, Shard> neighbours(Tasks tasks, Layer layer, boolean backwards) {
        return layer.shards().flatMapToPair(shard -> tasks.neighbours(codes(shard), backwards));
    }

    static JavaPairRDD<Integer, Shard> goals(Tasks tasks, JavaPairRDD<Integer, Shard> shards) {
        return shards.flatMapToPair(shard -> tasks.goals(codes(shard)));
    }

    static JavaPairRDD<Integer, Shard> arrivals(Tasks tasks, JavaPairRDD<Integer, Shard> shards) {
        return shards.flatMapToPair(shard -> tasks.arrivals(codes(shard)));
    }

    static JavaPairRDD<Integer, Shard> origins(Tasks tasks, Layer layer, Layer arrivals) {
        return JavaPairRDD.fromJavaRDD(layer.shards()
                .zipPartitions(arrivals.shards(), (ends, moves) -> tasks.origins(only(ends), only(moves))));
    }

    static JavaRDD<int[]> parents(Tasks tasks, Layer layer, int[] target) {
        return layer.shards().flatMap(shard -> tasks.parent(codes(shard), target));
    }

    static JavaRDD<int[]> common(Tasks tasks, Layer one, Layer other) {
        return one.shards().zipPartitions(other.shards(), (these, those) -> tasks.common(only(these), only(those)));
    }

    static JavaRDD<Tally> tallies(JavaPairRDD<Integer, Shard> shards) {
        return shards.map(shard -> shard._2().tally());
    }

    private static Run only(Iterator<Tuple2<Integer, Shard>> partition) {
        return codes(partition.next());
    }

    private static Run codes(Tuple2<Integer, Shard> shard) {
        return shard._2().codes();
    }
}
