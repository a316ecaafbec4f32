package dev.fewest.spark.internal.ship;

import java.io.IOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Path;
import java.util.List;

/**
 * Gives a plugin what it has in the host: its own jars, the API and SLF4J. So a puzzle on an executor sees none of
 * Spark's jars, and a copy of the engine sees those of the user's Spark in place of its own.
 */
public final class IsolatedLoader extends URLClassLoader {
    private static final ClassLoader OWN = IsolatedLoader.class.getClassLoader();

    static {
        registerAsParallelCapable();
    }

    /** It takes the plugin's name, by which the host knows whose stack frames these are. */
    private IsolatedLoader(URL[] places) {
        super(OWN.getName(), places, getPlatformClassLoader());
    }

    /** A new instance of the named class, from this class path. */
    public static <T> T create(Class<T> kind, String className, List<Path> classPath) {
        try {
            URL[] places = new URL[classPath.size()];
            for (int index = 0; index < places.length; index++) {
                places[index] = classPath.get(index).toUri().toURL();
            }
            Class<?> loaded = new IsolatedLoader(places).loadClass(className);
            return loaded.asSubclass(kind).getConstructor().newInstance();
        } catch (IOException | ReflectiveOperationException e) {
            throw new IllegalStateException("cannot load " + className + ": " + e, e);
        }
    }

    /** Whether this class is itself such a copy. Its loader is of the first copy, so only the names are alike. */
    public static boolean isInCopy() {
        return OWN.getClass().getName().equals(IsolatedLoader.class.getName());
    }

    @Override
    protected Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
        return name.startsWith("dev.fewest.api.") || name.startsWith("org.slf4j.")
                ? OWN.loadClass(name)
                : super.loadClass(name, resolve);
    }
}
