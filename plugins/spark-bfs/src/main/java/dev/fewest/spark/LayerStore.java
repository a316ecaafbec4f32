package dev.fewest.spark;

import dev.fewest.api.Shape;
import dev.fewest.api.engine.SearchContext;
import dev.fewest.spark.internal.task.Settlement;
import dev.fewest.spark.internal.task.Settlement.Contents;
import dev.fewest.spark.internal.task.Shard;
import dev.fewest.spark.internal.task.Tally;
import dev.fewest.spark.internal.task.Tasks;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.apache.hadoop.fs.Path;
import org.apache.spark.HashPartitioner;
import org.apache.spark.ShuffleDependency;
import org.apache.spark.api.java.JavaPairRDD;
import org.apache.spark.api.java.JavaRDD;
import org.apache.spark.api.java.JavaSparkContext;
import org.apache.spark.storage.StorageLevel;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * Makes and drops the layers of one search. All share one partitioning, so only candidates are ever shuffled, and each
 * is checkpointed, so none depends on the one before.
 */
final class LayerStore implements AutoCloseable {
    private static final Logger LOG = LoggerFactory.getLogger(LayerStore.class);

    /** For the estimate of a step's memory: how many successors a state is taken to have. */
    private static final int TYPICAL_MOVES = 8;

    private final JavaSparkContext spark;
    private final Tasks tasks;
    private final Shape shape;
    private final SearchContext context;
    private final Jobs jobs;
    private final Set<JavaPairRDD<Integer, Shard>> stored = new HashSet<>();
    private long reserved;

    LayerStore(JavaSparkContext spark, Tasks tasks, Shape shape, SearchContext context) {
        this.spark = spark;
        this.tasks = tasks;
        this.shape = shape;
        this.context = context;
        jobs = new Jobs(spark, context);
    }

    Layer of(List<int[]> states, Contents contents) {
        return settle(spark.parallelizePairs(tasks.seeds(states, shape), 1), List.of(), contents);
    }

    /** The states one move after the frontier, or before it, that are in none of the known layers. */
    Layer neighbours(Layer frontier, boolean backwards, List<Layer> known, Contents contents) {
        return expand(List.of(frontier), tasks.neighbours(frontier.shards(), backwards), known, contents);
    }

    /** The states with one of the {@link #arrivals} in the frontier that are in none of the known layers. */
    Layer origins(Layer frontier, Layer arrivals, List<Layer> known) {
        return expand(List.of(frontier), tasks.origins(frontier.shards(), arrivals.shards()), known, Contents.STATES);
    }

    /** Every move from the layers' states, stored by where it ends. */
    Layer arrivals(List<Layer> layers) {
        return expand(layers, tasks.arrivals(union(shardsOf(layers))), List.of(), Contents.ARRIVALS);
    }

    Layer goalsAmong(List<Layer> layers) {
        return settle(tasks.goals(union(shardsOf(layers))), List.of(), Contents.STATES);
    }

    /** A state of the layer that has a move to {@code target}. */
    int[] parent(Layer layer, int[] target) {
        return any(tasks.parents(layer.shards(), target));
    }

    /** A state that is in both layers. */
    int[] common(Layer one, Layer other) {
        return any(tasks.common(one.shards(), other.shards()));
    }

    void drop(Layer layer) {
        forget(layer.shards());
        stored.remove(layer.shards());
        account(-layer.tally().storedBytes());
    }

    @Override
    public void close() {
        jobs.close();
        stored.forEach(this::forget);
        account(-reserved);
    }

    private Layer expand(
            List<Layer> from, JavaPairRDD<Integer, Shard> candidates, List<Layer> known, Contents contents) {
        Tally size = from.stream().map(Layer::tally).reduce(Tally.NOTHING, Tally::plus);
        long outboxes = Math.min(tasks.partitions(), spark.defaultParallelism()) * tasks.outboxBytes();
        long unpacked = 3L * Long.BYTES * TYPICAL_MOVES * tasks.width() * size.states();
        long working = Math.min(outboxes, unpacked) + TYPICAL_MOVES * size.storedBytes();
        account(working);
        context.meter().expand(size.states());
        Layer layer = settle(candidates, known, contents);
        context.meter().generated(layer.tally().generated());
        account(-working);
        return layer;
    }

    private Layer settle(JavaPairRDD<Integer, Shard> candidates, List<Layer> known, Contents contents) {
        JavaPairRDD<Integer, Shard> shuffled = candidates.partitionBy(new HashPartitioner(tasks.partitions()));
        List<JavaPairRDD<Integer, Shard>> inputs = new ArrayList<>(List.of(shuffled));
        inputs.addAll(shardsOf(known));
        JavaPairRDD<Integer, Shard> shards = union(inputs).mapPartitionsToPair(new Settlement(tasks, contents), true);
        cutLineage(shards);
        stored.add(shards);
        Tally tally = jobs.run(() -> Tasks.tally(shards));
        forgetShuffle(shuffled);
        account(tally.storedBytes());
        return new Layer(shards, tally);
    }

    /** Without a checkpoint folder, a second copy on another executor lets a layer outlive the first. */
    private void cutLineage(JavaPairRDD<Integer, Shard> shards) {
        boolean hasFolder = spark.getCheckpointDir().isPresent();
        shards.persist(
                hasFolder || spark.isLocal() ? StorageLevel.MEMORY_AND_DISK() : StorageLevel.MEMORY_AND_DISK_2());
        if (hasFolder) {
            shards.checkpoint();
        } else {
            shards.rdd().localCheckpoint();
        }
    }

    /** Left to itself, Spark keeps a shuffle's files until the driver next collects its garbage. */
    private void forgetShuffle(JavaPairRDD<Integer, Shard> shuffled) {
        if (shuffled.rdd().dependencies().head() instanceof ShuffleDependency<?, ?, ?> shuffle
                && spark.sc().cleaner().isDefined()) {
            spark.sc().cleaner().get().doCleanupShuffle(shuffle.shuffleId(), false);
        }
    }

    private void forget(JavaPairRDD<Integer, Shard> shards) {
        if (spark.sc().isStopped()) {
            return;
        }
        shards.unpersist(false);
        if (shards.getCheckpointFile().isPresent()) {
            Path folder = new Path(shards.getCheckpointFile().get());
            try {
                folder.getFileSystem(spark.hadoopConfiguration()).delete(folder, true);
            } catch (IOException e) {
                LOG.warn("Cannot delete {}: {}", folder, e.getMessage());
            }
        }
    }

    private int[] any(JavaRDD<int[]> states) {
        List<int[]> found = jobs.run(states::collect);
        if (found.isEmpty()) {
            throw new IllegalStateException("the path cannot be traced back: run 'fewest check puzzle' on the puzzle");
        }
        return found.get(0);
    }

    /** Only in local mode do the layers take this process's memory. */
    private void account(long bytes) {
        if (!spark.isLocal()) {
            return;
        }
        if (bytes > 0) {
            context.reserve(bytes);
        } else {
            context.release(-bytes);
        }
        reserved += bytes;
    }

    /** Since the parts share a partitioner, Spark joins them partition by partition. */
    @SuppressWarnings("unchecked")
    private JavaPairRDD<Integer, Shard> union(List<JavaPairRDD<Integer, Shard>> parts) {
        return spark.union((JavaPairRDD<Integer, Shard>[]) parts.toArray(new JavaPairRDD<?, ?>[0]));
    }

    private static List<JavaPairRDD<Integer, Shard>> shardsOf(List<Layer> layers) {
        return layers.stream().map(Layer::shards).toList();
    }
}
