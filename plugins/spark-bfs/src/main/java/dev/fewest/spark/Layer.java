package dev.fewest.spark;

import dev.fewest.spark.internal.task.Shard;
import dev.fewest.spark.internal.task.Tally;
import org.apache.spark.api.java.JavaPairRDD;

/** A set of states that is stored in the cluster, one shard a partition, and what the driver knows of it. */
record Layer(JavaPairRDD<Integer, Shard> shards, Tally tally) {
    long states() {
        return tally.states();
    }

    boolean isEmpty() {
        return states() == 0;
    }
}
