package dev.fewest.spark;

import dev.fewest.api.limit.Budget;
import dev.fewest.api.limit.SearchStopped;
import java.util.Objects;
import java.util.UUID;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.Future;
import java.util.function.Supplier;
import org.apache.spark.api.java.JavaSparkContext;

/** Runs one search's Spark jobs under its limits, and cancels them when it ends. */
final class Jobs implements AutoCloseable {
    private final JavaSparkContext spark;
    private final Budget budget;
    private final String group = "fewest-" + UUID.randomUUID();

    Jobs(JavaSparkContext spark, Budget budget) {
        this.spark = spark;
        this.budget = budget;
    }

    <T> T run(Supplier<T> action) {
        Future<T> job = Waits.start(() -> {
            spark.setJobGroup(group, "spark-bfs", false);
            return action.get();
        });
        try {
            return Waits.result(job, budget::checkpoint);
        } catch (ExecutionException failed) {
            throw explained(Objects.requireNonNull(failed.getCause()));
        }
    }

    private static RuntimeException explained(Throwable failure) {
        String message = String.valueOf(failure.getMessage());
        Throwable cause = Waits.rootCause(failure);
        if (message.contains("CHECKPOINT_RDD_BLOCK_ID_NOT_FOUND")) {
            return new LayerLost();
        }
        if (cause instanceof OutOfMemoryError || message.contains("exited with code 52")) {
            return new SearchStopped("a Spark task ran out of memory; raise --partitions or the executors' memory");
        }
        if (message.contains("No space left on device")) {
            return new SearchStopped("Spark's disk is full; give spark.local.dir more room");
        }
        // What the puzzle threw, with its stack, lets the host name the jar that is at fault.
        return cause instanceof RuntimeException thrown
                ? thrown
                : new IllegalStateException("Spark failed: " + Waits.firstLine(cause), failure);
    }

    @Override
    public void close() {
        if (!spark.sc().isStopped()) {
            spark.sc().cancelJobGroupAndFutureJobs(group);
        }
    }

    /** Every copy of part of a layer was on executors that are gone. */
    static final class LayerLost extends RuntimeException {
        private static final long serialVersionUID = 1;
    }
}
