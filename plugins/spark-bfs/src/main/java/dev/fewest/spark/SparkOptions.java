package dev.fewest.spark;

import dev.fewest.api.InputException;
import dev.fewest.api.Option;
import dev.fewest.api.Options;
import java.io.IOException;
import java.io.StringReader;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Properties;
import java.util.TreeMap;
import java.util.regex.Pattern;

/** The engine's options, and the Spark settings that follow from them. */
final class SparkOptions {
    static final String MASTER_KEY = "spark.master";
    static final Option MASTER = Option.of(
            "master", "URL", "The Spark master, such as spark://HOST:7077. The default, local[*], is this machine.");
    static final Option CONF = Option.of(
            "spark-conf", "SETTINGS", "Spark's own settings, such as spark.executor.memory=8g,spark.cores.max=64.");
    static final Option PROPERTIES =
            Option.file("spark-properties", "A file of Spark's own settings, such as spark-defaults.conf.");
    static final Option HOME = Option.of(
            "spark-home", "DIR", "Your own Spark 4.x, to run on with its settings; it brings YARN and Kubernetes.");
    static final Option PARTITIONS = Option.integer(
            "partitions",
            "N",
            "How many parts each layer has. The default is one a thread, or two a core of a cluster.",
            1,
            1_000_000);
    static final List<Option> ALL = List.of(MASTER, CONF, PROPERTIES, HOME, PARTITIONS);

    private static final String PREFIX = "spark.";
    private static final Pattern BETWEEN_SETTINGS = Pattern.compile("[\\s,;]+(?=spark\\.[^\\s,;=]+=)");

    private SparkOptions() {}

    static OptionalInt partitions(Options options) {
        return options.isSet(PARTITIONS) ? OptionalInt.of(options.integer(PARTITIONS)) : OptionalInt.empty();
    }

    static Optional<SparkHome> home(Options options) {
        return options.find(HOME).filter(name -> !name.isBlank()).map(SparkHome::at);
    }

    /**
     * From weakest to strongest: our defaults, those of {@code --spark-home}, system properties, the file, {@code
     * --spark-conf}, {@code --master}.
     */
    static Map<String, String> settings(Options options) {
        Map<String, String> settings = new TreeMap<>();
        Optional<SparkHome> home = home(options);
        home.flatMap(SparkHome::defaults)
                .ifPresent(text -> copySettings(properties("spark-defaults.conf", text), settings));
        copySettings(System.getProperties(), settings);
        options.contents(PROPERTIES).ifPresent(text -> copySettings(properties("--spark-properties", text), settings));
        options.find(CONF).ifPresent(text -> readPairs(text, settings));
        options.find(MASTER).ifPresent(master -> settings.put(MASTER_KEY, master.strip()));

        settings.putIfAbsent(MASTER_KEY, "local[*]");
        settings.putIfAbsent("spark.app.name", "fewest");
        settings.putIfAbsent("spark.ui.showConsoleProgress", "false");
        // Spark's own three seconds would be most of a small layer's time.
        settings.putIfAbsent("spark.locality.wait", "250ms");
        String master = settings.getOrDefault(MASTER_KEY, "");
        if (home.isEmpty() && (master.equals("yarn") || master.startsWith("k8s://")) && !hasClusterManager(master)) {
            throw new InputException("the Spark that comes with spark-bfs cannot reach '" + master
                    + "': name the cluster's own with --spark-home DIR");
        }
        if (home.isPresent() && master.equals("yarn") && !settings.containsKey("spark.yarn.archive")) {
            // YARN's client would look for them under the variable SPARK_HOME.
            settings.putIfAbsent(
                    "spark.yarn.jars", home.get().folder().resolve("jars").toUri() + "*.jar");
        }
        // This process is the driver, whatever a site prefers for spark-submit.
        settings.replace("spark.submit.deployMode", "client");
        if (isLocal(master)) {
            settings.putIfAbsent("spark.ui.enabled", "false");
            settings.putIfAbsent("spark.driver.host", "127.0.0.1");
            settings.putIfAbsent("spark.driver.bindAddress", "127.0.0.1");
            // A task that runs out of memory must end the search, not the program.
            settings.putIfAbsent("spark.executor.killOnFatalError.depth", "0");
        }
        // Batches are byte arrays already, and Kryo, which many sites set, cannot write records.
        settings.put("spark.serializer", "org.apache.spark.serializer.JavaSerializer");
        return settings;
    }

    /** Someone may have added its jars to the plugin's. */
    private static boolean hasClusterManager(String master) {
        String folder = master.equals("yarn") ? "yarn/Client" : "k8s/Config";
        return SparkOptions.class.getResource("/org/apache/spark/deploy/" + folder + ".class") != null;
    }

    static boolean isLocal(String master) {
        return master.equals("local") || master.startsWith("local[");
    }

    private static void readPairs(String text, Map<String, String> settings) {
        if (text.isBlank()) {
            return;
        }
        for (String pair : BETWEEN_SETTINGS.split(text.strip(), -1)) {
            int equals = pair.indexOf('=');
            if (equals < 0 || !pair.startsWith(PREFIX)) {
                throw new InputException("--spark-conf cannot read '" + pair
                        + "': write spark.NAME=VALUE, with commas between settings");
            }
            settings.put(pair.substring(0, equals), pair.substring(equals + 1));
        }
    }

    private static Properties properties(String name, String text) {
        Properties properties = new Properties();
        try {
            properties.load(new StringReader(text));
        } catch (IOException | IllegalArgumentException e) {
            throw new InputException(name + " is not a properties file: " + e.getMessage(), e);
        }
        return properties;
    }

    private static void copySettings(Properties from, Map<String, String> settings) {
        for (String name : from.stringPropertyNames()) {
            if (name.startsWith(PREFIX)) {
                settings.put(name, from.getProperty(name, "").strip());
            }
        }
    }
}
