package dev.fewest.spark;

import dev.fewest.api.engine.SearchEngine;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.lang.reflect.Constructor;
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

    /** The engine that runs on this installation. The first call fixes its class path. */
    static SearchEngine engineOn(SparkHome home, String extraClassPath) {
        return ENGINES.computeIfAbsent(home, unused -> load(home.classPath(extraClassPath)));
    }

    private static SearchEngine load(List<Path> classPath) {
        try {
            List<URL> places = new ArrayList<>();
            places.add(SparkBfs.class.getProtectionDomain().getCodeSource().getLocation());
            for (Path place : classPath) {
                places.add(place.toUri().toURL());
            }
            Constructor<? extends SearchEngine> atHome = new SparkHomeLoader(places)
                    .loadClass(SparkBfs.class.getName())
                    .asSubclass(SearchEngine.class)
                    .getDeclaredConstructor(long.class, boolean.class);
            atHome.setAccessible(true);
            return atHome.newInstance(SparkBfs.STATES_IN_A_TRAIL, true);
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
