package dev.fewest.spark;

import dev.fewest.api.InputException;
import dev.fewest.api.engine.SearchEngine;
import dev.fewest.spark.internal.ship.IsolatedLoader;
import dev.fewest.spark.internal.ship.PuzzleJars;
import java.io.File;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/** The user's own installation of Spark, read as {@code spark-submit} reads it. */
final class SparkHome {
    private static final Map<Path, SparkHome> KNOWN = new ConcurrentHashMap<>();
    private static final String CLASS_PATH_VARIABLES = "$HADOOP_CONF_DIR:$YARN_CONF_DIR:$SPARK_DIST_CLASSPATH";

    private final Path folder;
    private final Path conf;
    private @Nullable SearchEngine engine;

    private SparkHome(Path folder) {
        this.folder = folder;
        String chosen = System.getenv().getOrDefault("SPARK_CONF_DIR", "");
        conf = chosen.isBlank() ? folder.resolve("conf") : Path.of(chosen);
    }

    /** One object for each folder, which must hold a Spark 4. */
    static SparkHome at(String name) {
        return KNOWN.computeIfAbsent(Path.of(name).toAbsolutePath(), folder -> {
            List<Path> cores = list(folder.resolve("jars"), "spark-core_*.jar");
            if (cores.isEmpty()) {
                throw new InputException("--spark-home " + name
                        + " has no jars/spark-core_*.jar: name the folder that holds Spark's bin, conf and jars");
            }
            String core = String.valueOf(cores.get(0).getFileName());
            if (!core.startsWith("spark-core_2.13-4.")) {
                throw new InputException("--spark-home " + name + " has " + core + ", and spark-bfs needs Spark 4.x");
            }
            return new SparkHome(folder);
        });
    }

    Path folder() {
        return folder;
    }

    /** The text of {@code spark-defaults.conf}. */
    Optional<String> defaults() {
        Path file = conf.resolve("spark-defaults.conf");
        try {
            return Files.exists(file)
                    ? Optional.of(new String(Files.readAllBytes(file), StandardCharsets.UTF_8))
                    : Optional.empty();
        } catch (IOException e) {
            throw new InputException("cannot read " + file + ": check its permissions", e);
        }
    }

    /** The copy of the engine that runs on this installation. The first call fixes its class path. */
    synchronized SearchEngine copyOf(Class<?> original, String extraClassPath) {
        if (engine == null) {
            List<Path> places = new ArrayList<>(List.of(PuzzleJars.jarOf(original)));
            places.addAll(classPath(extraClassPath));
            engine = IsolatedLoader.create(SearchEngine.class, original.getName(), places);
        }
        return engine;
    }

    /** The driver's class path. Hadoop's settings, and so YARN's address, are found on it. */
    List<Path> classPath(String extra) {
        List<Path> places = new ArrayList<>(expand(extra));
        places.add(conf);
        places.addAll(list(folder.resolve("jars"), "*.jar"));
        places.addAll(expand(siteClassPath()));
        return places;
    }

    private String siteClassPath() {
        Path script = conf.resolve("spark-env.sh");
        if (!Files.isRegularFile(script)) {
            Map<String, String> variables = new HashMap<>(System.getenv());
            variables.keySet().retainAll(List.of("HADOOP_CONF_DIR", "YARN_CONF_DIR", "SPARK_DIST_CLASSPATH"));
            return String.join(File.pathSeparator, variables.values());
        }
        ProcessBuilder shell = new ProcessBuilder(
                        "bash",
                        "-c",
                        ". \"$0\" >&2 </dev/null; printf %s \"" + CLASS_PATH_VARIABLES + "\"",
                        script.toString())
                .redirectError(ProcessBuilder.Redirect.INHERIT);
        shell.environment().put("SPARK_HOME", folder.toString());
        shell.environment().put("SPARK_CONF_DIR", conf.toString());
        try {
            return new String(shell.start().getInputStream().readAllBytes(), StandardCharsets.UTF_8);
        } catch (IOException e) {
            throw new InputException("cannot run " + script + " with bash: " + e.getMessage(), e);
        }
    }

    private static List<Path> expand(String classPath) {
        List<Path> places = new ArrayList<>();
        for (String entry : classPath.split(File.pathSeparator, -1)) {
            if (entry.endsWith("*")) {
                places.addAll(list(Path.of(entry.substring(0, entry.length() - 1)), "*.jar"));
            } else if (!entry.isBlank()) {
                places.add(Path.of(entry));
            }
        }
        return places;
    }

    private static List<Path> list(Path folder, String glob) {
        List<Path> files = new ArrayList<>();
        try (DirectoryStream<Path> listing = Files.newDirectoryStream(folder, glob)) {
            listing.forEach(files::add);
        } catch (IOException noSuchFolder) {
            return List.of();
        }
        files.sort(null);
        return files;
    }
}
