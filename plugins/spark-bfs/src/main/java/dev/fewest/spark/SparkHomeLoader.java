package dev.fewest.spark;

import dev.fewest.api.engine.SearchEngine;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;

/** Loads this engine a second time, beside the jars of the user's Spark in place of its own. */
final class SparkHomeLoader extends URLClassLoader {
    private static final ClassLoader PLUGIN = SparkHomeLoader.class.getClassLoader();
    private static final Map<SparkHome, SearchEngine> ENGINES = new ConcurrentHashMap<>();

    static {
        registerAsParallelCapable();
    }

    /** It takes the plugin's name, by which the host knows whose stack frames these are. */
    private SparkHomeLoader(List<URL> places) {
        super(PLUGIN.getName(), places.toArray(URL[]::new), getPlatformClassLoader());
    }

    /** Whether the class is such a copy. Its loader is of the first copy of this class, so only the names are alike. */
    static boolean loaded(Class<?> type) {
        return type.getClassLoader().getClass().getName().equals(SparkHomeLoader.class.getName());
    }

    /** The copy of the engine that runs on this installation. The first call fixes its class path. */
    static SearchEngine engineOn(Class<?> engine, SparkHome home, String extraClassPath) {
        return ENGINES.computeIfAbsent(home, unused -> load(engine, home.classPath(extraClassPath)));
    }

    private static SearchEngine load(Class<?> engine, List<Path> classPath) {
        try {
            List<URL> places = new ArrayList<>();
            places.add(engine.getProtectionDomain().getCodeSource().getLocation());
            for (Path place : classPath) {
                places.add(place.toUri().toURL());
            }
            return (SearchEngine) new SparkHomeLoader(places)
                    .loadClass(engine.getName())
                    .getConstructor()
                    .newInstance();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        } catch (ReflectiveOperationException e) {
            throw new IllegalStateException("cannot load spark-bfs beside --spark-home: " + e, e);
        }
    }

    @Override
    protected Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
        return name.startsWith("dev.fewest.api.") || name.startsWith("org.slf4j.")
                ? PLUGIN.loadClass(name)
                : super.loadClass(name, resolve);
    }
}
