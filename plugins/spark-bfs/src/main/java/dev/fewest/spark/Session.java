package dev.fewest.spark;

import dev.fewest.api.InputException;
import dev.fewest.api.limit.Budget;
import dev.fewest.spark.internal.ship.Shipper;
import java.io.IOException;
import java.time.Duration;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutionException;
import org.apache.hadoop.security.UserGroupInformation;
import org.apache.spark.SparkConf;
import org.apache.spark.SparkEnv;
import org.apache.spark.api.java.JavaSparkContext;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * The one Spark context that a process may have. Searches with the same settings share it, others wait for their turn
 * and replace it, and Spark's own shutdown hook stops it at exit.
 */
final class Session implements AutoCloseable {
    private static final Logger LOG = LoggerFactory.getLogger(Session.class);
    private static final Duration TIME_TO_REGISTER = Duration.ofSeconds(45);
    private static final long LEAST_HEAP = 450L << 20;

    private static @Nullable Session current;

    /** A context that has started. */
    record Running(JavaSparkContext spark, Shipper shipper) {}

    private final Map<String, String> settings;
    private final String master;
    private final long began = System.nanoTime();
    private final CompletableFuture<Running> starting;
    private int users;

    private Session(Map<String, String> settings, @Nullable Session replaced) {
        this.settings = settings;
        master = settings.getOrDefault(SparkOptions.MASTER_KEY, "");
        starting = Waits.start(() -> {
            if (replaced != null) {
                replaced.stop();
            }
            return start();
        });
    }

    /** Joins or begins the session with these settings. To close it is to leave it; Spark goes on running. */
    static Session join(Map<String, String> settings, Budget budget) {
        Session joined;
        while ((joined = tryToJoin(settings)) == null) {
            budget.checkpoint();
            Waits.pause();
        }
        return joined;
    }

    private static synchronized @Nullable Session tryToJoin(Map<String, String> settings) {
        if (current == null || !current.settings.equals(settings) || current.hasEnded()) {
            if (current != null && current.users > 0) {
                return null;
            }
            current = new Session(settings, current);
        }
        current.users++;
        return current;
    }

    @Override
    public void close() {
        synchronized (Session.class) {
            users--;
        }
    }

    /** Waits until Spark has started. */
    Running await(Budget budget) {
        budget.progress("starting Spark", -1);
        try {
            return Waits.result(starting, () -> {
                budget.checkpoint();
                if (master.startsWith(StandaloneMaster.SCHEME)
                        && !starting.isDone()
                        && System.nanoTime() - began > TIME_TO_REGISTER.toNanos()
                        && !isRegistered()) {
                    throw StandaloneMaster.unreachable(master, "no answer in " + TIME_TO_REGISTER.toSeconds() + "s");
                }
            });
        } catch (ExecutionException failed) {
            if (failed.getCause() instanceof InputException refusal) {
                throw refusal;
            }
            throw new InputException(
                    "Spark did not start on '" + master + "' (" + Waits.firstLine(Waits.rootCause(failed))
                            + "): check --master and Spark's settings",
                    failed);
        }
    }

    /** Spark may go on starting long after the master has answered, if it is told to wait for executors. */
    private static boolean isRegistered() {
        SparkEnv environment = SparkEnv.get();
        return environment != null && environment.conf().contains("spark.app.id");
    }

    private boolean hasEnded() {
        return starting.isCompletedExceptionally()
                || (starting.isDone() && starting.join().spark().sc().isStopped());
    }

    private void stop() {
        starting.thenAccept(running -> running.spark().stop())
                .exceptionally(neverStarted -> null)
                .join();
    }

    private Running start() {
        if (Runtime.getRuntime().maxMemory() < LEAST_HEAP) {
            throw new InputException("Spark needs a heap of 512 MB or more: set FEWEST_JAVA_OPTS=-Xmx1g");
        }
        if (master.startsWith(StandaloneMaster.SCHEME)) {
            StandaloneMaster.requireListening(master);
        }
        SparkConf conf = new SparkConf(false);
        settings.forEach(conf::set);
        dropDriverSetting(conf, "spark.driver.memory", "-Xmx");
        dropDriverSetting(conf, "spark.driver.extraJavaOptions", "");
        Allocation.protectLayers(conf);
        logIn();
        JavaSparkContext spark = new JavaSparkContext(conf);
        return new Running(spark, new Shipper(spark));
    }

    private static void dropDriverSetting(SparkConf conf, String name, String javaFlag) {
        if (conf.contains(name)) {
            LOG.warn(
                    "{} has no effect, since this process is the driver: set FEWEST_JAVA_OPTS='{}{}'",
                    name,
                    javaFlag,
                    conf.get(name));
            conf.remove(name);
        }
    }

    /** Hadoop asks the system for the user's name, and a container's user id often has none. */
    private static void logIn() {
        try {
            UserGroupInformation.getLoginUser();
        } catch (IOException nameless) {
            if (!UserGroupInformation.isSecurityEnabled()) {
                String name = System.getenv().getOrDefault("HADOOP_USER_NAME", "");
                UserGroupInformation.setLoginUser(
                        UserGroupInformation.createRemoteUser(name.isBlank() ? "fewest" : name));
            }
        }
    }
}
