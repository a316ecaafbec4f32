package dev.fewest.spark;

import dev.fewest.api.Codec;
import dev.fewest.api.InputException;
import dev.fewest.api.Problem;
import dev.fewest.api.Shape;
import dev.fewest.api.engine.SearchContext;
import dev.fewest.api.limit.Budget;
import dev.fewest.api.limit.SearchStopped;
import dev.fewest.spark.internal.ship.Shipment;
import dev.fewest.spark.internal.task.Tasks;
import java.time.Duration;
import java.util.OptionalInt;
import java.util.function.Function;
import java.util.function.Supplier;
import org.apache.spark.api.java.JavaSparkContext;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Gives a search a cluster to work on, and begins it again if the cluster loses one of its layers. */
final class Attempts {
    private static final Logger LOG = LoggerFactory.getLogger(Attempts.class);
    private static final int MOST_ATTEMPTS = 4;
    private static final Duration QUIET_WAIT = Duration.ofSeconds(30);

    private Attempts() {}

    static <T> T run(Problem problem, SearchContext context, Function<LayerStore, T> search) {
        OptionalInt chosen = SparkOptions.partitions(context.options());
        // Spark finds its own parts through the context loader, which must not be that of another Spark.
        Thread thread = Thread.currentThread();
        ClassLoader before = thread.getContextClassLoader();
        thread.setContextClassLoader(Attempts.class.getClassLoader());
        try (Session session = Session.join(SparkOptions.settings(context.options()), context)) {
            Session.Running running = session.await(context);
            JavaSparkContext spark = running.spark();
            awaitExecutor(spark, context);
            int partitions = chosen.orElseGet(() -> spark.isLocal()
                    ? context.threads()
                    : Allocation.partitions(spark.getConf(), spark.defaultParallelism()));
            LOG.info("Spark {} on {}, with {} partitions", spark.version(), spark.master(), partitions);
            try (Shipment shipment = running.shipper().ship(problem)) {
                Shape shape = problem.rules().shape();
                Tasks tasks = new Tasks(shipment, Codec.packed(shape).words(), partitions);
                return repeat(() -> new LayerStore(spark, tasks, shape, context), search);
            }
        } finally {
            thread.setContextClassLoader(before);
        }
    }

    private static <T> T repeat(Supplier<LayerStore> emptyStore, Function<LayerStore, T> search) {
        for (int attempt = 1; attempt <= MOST_ATTEMPTS; attempt++) {
            try (LayerStore store = emptyStore.get()) {
                return search.apply(store);
            } catch (Jobs.LayerLost lost) {
                LOG.warn("Part of a layer was lost with its executors, so the search begins again");
            }
        }
        throw new SearchStopped("executors were lost with their layers " + MOST_ATTEMPTS
                + " times; set spark.checkpoint.dir to a folder that they all share");
    }

    /** A cluster may be busy, so only the search's own limits end this wait. */
    private static void awaitExecutor(JavaSparkContext spark, Budget budget) {
        if (spark.isLocal() || Allocation.isDynamic(spark.getConf())) {
            return;
        }
        budget.progress("waiting for an executor", -1);
        long began = System.nanoTime();
        boolean told = false;
        while (spark.sc().isStopped() || spark.sc().getExecutorIds().isEmpty()) {
            budget.checkpoint();
            if (spark.sc().isStopped()) {
                throw new InputException("the Spark master at " + spark.master() + " ended the application before it"
                        + " had an executor: see the workers' logs, and check that they run Spark " + spark.version());
            }
            if (!told && System.nanoTime() - began > QUIET_WAIT.toNanos()) {
                told = true;
                LOG.warn("Still waiting for an executor: check that {} has workers with room", spark.master());
            }
            Waits.pause();
        }
    }
}
