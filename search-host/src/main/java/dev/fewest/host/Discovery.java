package dev.fewest.host;

import dev.fewest.api.Option;
import dev.fewest.api.Plugin;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.Iterator;
import java.util.List;
import java.util.Objects;
import java.util.ServiceConfigurationError;
import java.util.ServiceLoader;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Makes the plugins that the class path and the jars register, so that one that fails spoils no other. */
final class Discovery {
    private static final int LONGEST_NAME = 64;
    private static final int MOST_PROVIDERS = 1000;

    private final List<Plugin> given;
    private final List<Found> found = new ArrayList<>();

    private Discovery(List<Plugin> given) {
        this.given = given;
    }

    static List<Found> find(List<Path> paths, List<Plugin> given) {
        Discovery discovery = new Discovery(given);
        for (Plugin plugin : given) {
            discovery.addGiven(plugin);
        }
        ClassLoader context = Thread.currentThread().getContextClassLoader();
        ClassLoader classPath =
                context == null || context instanceof PluginLoader ? Discovery.class.getClassLoader() : context;
        for (Catalog.Kind kind : Catalog.Kind.values()) {
            discovery.found.addAll(discovery.providers(kind, classPath, List.of(), Found.BUILT_IN));
        }
        for (Path path : paths) {
            PluginPaths.walk(path, discovery::addJars, discovery.found::add);
        }
        return discovery.found;
    }

    private void addGiven(Plugin plugin) {
        int before = found.size();
        for (Catalog.Kind kind : Catalog.Kind.values()) {
            if (kind.type().isInstance(plugin)) {
                found.add(examine(kind, plugin, Found.BUILT_IN));
            }
        }
        if (found.size() == before) {
            throw new IllegalArgumentException(plugin.getClass().getName() + " is no puzzle, engine or encoder");
        }
    }

    private void addJars(PluginLoader loader) {
        for (Catalog.Kind kind : Catalog.Kind.values()) {
            List<String> declared = loader.providers(kind);
            if (!declared.isEmpty()) {
                found.addAll(PluginLoader.inContext(loader, () -> providers(kind, loader, declared, loader.getName())));
            }
        }
    }

    /** A missing superclass or a class file that is too new throws from {@code hasNext}, so all of it is guarded. */
    private List<Found> providers(Catalog.Kind kind, ClassLoader loader, List<String> declared, String source) {
        Iterator<? extends Plugin> providers =
                ServiceLoader.load(kind.type(), loader).iterator();
        List<Found> made = new ArrayList<>();
        for (int index = 0; index < MOST_PROVIDERS; index++) {
            try {
                if (!providers.hasNext()) {
                    break;
                }
                Plugin plugin = providers.next();
                if (!isReplaced(plugin)) {
                    made.add(examine(kind, plugin, source));
                }
            } catch (ServiceConfigurationError | LinkageError | RuntimeException failure) {
                String className = index < declared.size() ? declared.get(index) : "#" + (index + 1);
                made.add(Found.brokenClass(kind, className, source, "it " + Causes.explain(failure)));
            }
        }
        return made;
    }

    private boolean isReplaced(Plugin registered) {
        for (Plugin plugin : given) {
            if (plugin.getClass().equals(registered.getClass())) {
                return true;
            }
        }
        return false;
    }

    /** Tries once what every listing and help page will ask of the plugin. */
    private static Found examine(Catalog.Kind kind, Plugin plugin, String loadedFrom) {
        Class<?> type = plugin.getClass();
        String source = type.getClassLoader() instanceof PluginLoader ? Blame.jarOf(type) : loadedFrom;
        try {
            String name = plugin.name();
            if (!isValid(name)) {
                String error = "its name '" + Causes.oneLine(String.valueOf(name))
                        + "' is not valid; use lower-case letters, digits and hyphens, " + LONGEST_NAME + " at most";
                return Found.brokenClass(kind, type.getName(), source, error);
            }
            Objects.requireNonNull(plugin.description(), "description() returned null");
            Set<String> options = new HashSet<>();
            for (Option option : Objects.requireNonNull(plugin.options(), "options() returned null")) {
                if (!options.add(option.name())) {
                    return Found.working(kind, name, source, plugin)
                            .withError("it declares the option '" + option.name() + "' twice, in " + source);
                }
            }
            return Found.working(kind, name, source, plugin);
        } catch (Throwable failure) {
            return Found.brokenClass(kind, type.getName(), source, "it " + Causes.explain(failure));
        }
    }

    private static boolean isValid(@Nullable String name) {
        if (name == null || name.isEmpty() || name.length() > LONGEST_NAME || name.startsWith("-")) {
            return false;
        }
        for (int at = 0; at < name.length(); at++) {
            char letter = name.charAt(at);
            if ((letter < 'a' || letter > 'z') && (letter < '0' || letter > '9') && letter != '-') {
                return false;
            }
        }
        return true;
    }
}
