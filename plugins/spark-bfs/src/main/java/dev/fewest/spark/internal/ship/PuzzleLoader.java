package dev.fewest.spark.internal.ship;

import dev.fewest.api.Puzzle;
import java.net.URL;
import java.net.URLClassLoader;

/** Gives a puzzle on an executor what it has in the host: its own jars, the API and SLF4J, and none of Spark's. */
final class PuzzleLoader extends URLClassLoader {
    PuzzleLoader(URL[] jars) {
        super(jars, getPlatformClassLoader());
    }

    @Override
    protected Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
        return name.startsWith("dev.fewest.api.") || name.startsWith("org.slf4j.")
                ? Puzzle.class.getClassLoader().loadClass(name)
                : super.loadClass(name, resolve);
    }
}
