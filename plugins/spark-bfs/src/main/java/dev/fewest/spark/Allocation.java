package dev.fewest.spark;

import org.apache.spark.SparkConf;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** What follows from how a cluster hands out executors: all at the start, or as tasks queue up. */
final class Allocation {
    private static final Logger LOG = LoggerFactory.getLogger(Allocation.class);
    private static final int LEAST_PARTITIONS = 4;

    /** With no ceiling to go by, this gives the 200 partitions that Spark SQL takes. */
    private static final long ASSUMED_CORES = 100;

    /** Sites often set a ceiling far above what they have. */
    private static final long MOST_CORES = 1000;

    private Allocation() {}

    static boolean isDynamic(SparkConf conf) {
        return conf.getBoolean("spark.dynamicAllocation.enabled", false)
                && !SparkOptions.isLocal(conf.get(SparkOptions.MASTER_KEY));
    }

    /** Two for each core. A dynamic cluster grows only for tasks that wait, so the cores that it may get count. */
    static int partitions(SparkConf conf, int coresNow) {
        long cores = coresNow;
        if (isDynamic(conf) && !conf.contains("spark.default.parallelism")) {
            long executors = conf.getInt("spark.dynamicAllocation.maxExecutors", Integer.MAX_VALUE);
            long ceiling = Math.min(
                    executors * conf.getInt("spark.executor.cores", 1),
                    conf.getInt("spark.cores.max", Integer.MAX_VALUE));
            cores = Math.max(cores, ceiling == Integer.MAX_VALUE ? ASSUMED_CORES : Math.min(ceiling, MOST_CORES));
        }
        return (int) Math.max(LEAST_PARTITIONS, 2 * cores);
    }

    /** Without a checkpoint folder a layer is only in its executors, so none that holds one may be given back. */
    static void protectLayers(SparkConf conf) {
        if (isDynamic(conf) && !conf.contains("spark.checkpoint.dir")) {
            conf.remove("spark.dynamicAllocation.cachedExecutorIdleTimeout");
            // With this, blocks on disk would not hold an executor.
            conf.set("spark.shuffle.service.fetch.rdd.enabled", "false");
            LOG.warn("With dynamic allocation, executors that hold a layer are kept even when idle;"
                    + " set spark.checkpoint.dir to a folder that they all share, so that they can go");
        }
    }
}
