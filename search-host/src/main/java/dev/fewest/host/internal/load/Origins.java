package dev.fewest.host.internal.load;

import java.io.File;
import java.net.MalformedURLException;
import java.net.URISyntaxException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Path;
import java.security.CodeSource;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Where classes came from. */
public final class Origins {
    private Origins() {}

    /** Whether the class is one of Fewest's own libraries', as opposed to a drop-in jar's or a user's program's. */
    public static boolean isBuiltIn(Class<?> type) {
        return type.getName().startsWith("dev.fewest.") && !(type.getClassLoader() instanceof PluginLoader);
    }

    /** The jar or the folder that holds the class. */
    public static Optional<URL> location(Class<?> type) {
        return Optional.ofNullable(type.getProtectionDomain().getCodeSource()).map(CodeSource::getLocation);
    }

    /** The jar or the folder that holds the class, if that is a plain file. */
    public static Optional<Path> file(Class<?> type) {
        return location(type).flatMap(Origins::file);
    }

    public static Optional<Path> file(URL location) {
        try {
            return location.getProtocol().equals("file") ? Optional.of(Path.of(location.toURI())) : Optional.empty();
        } catch (URISyntaxException | IllegalArgumentException notAPath) {
            return Optional.empty();
        }
    }

    /** The jars and folders whose code the class can call: a drop-in plugin's own, or else its program's. */
    public static List<URL> visibleFrom(Class<?> type) throws MalformedURLException {
        if (type.getClassLoader() instanceof URLClassLoader loader) {
            return List.of(loader.getURLs());
        }
        List<URL> locations = new ArrayList<>();
        for (String property : List.of("java.class.path", "jdk.module.path")) {
            for (String entry : System.getProperty(property, "").split(File.pathSeparator, -1)) {
                if (!entry.isEmpty()) {
                    locations.add(new File(entry).toURI().toURL());
                }
            }
        }
        return locations;
    }

    /** This thread's context loader, or the host's own in place of a plugin's. */
    public static ClassLoader classPath() {
        ClassLoader context = Thread.currentThread().getContextClassLoader();
        return context == null || context instanceof PluginLoader ? Origins.class.getClassLoader() : context;
    }

    /** Runs code with this context loader, where libraries look for their parts. */
    public static <T> T inContext(@Nullable ClassLoader loader, Supplier<T> code) {
        Thread thread = Thread.currentThread();
        ClassLoader before = thread.getContextClassLoader();
        thread.setContextClassLoader(loader);
        try {
            return code.get();
        } finally {
            thread.setContextClassLoader(before);
        }
    }
}
