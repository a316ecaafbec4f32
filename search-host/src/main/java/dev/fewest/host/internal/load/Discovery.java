package dev.fewest.host.internal.load;

import dev.fewest.api.Option;
import dev.fewest.api.Plugin;
import dev.fewest.host.Catalog;
import dev.fewest.host.Request;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.EnumSet;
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
    private final List<CatalogEntry> found = new ArrayList<>();

    private Discovery(List<Plugin> given) {
        this.given = given;
    }

    static List<CatalogEntry> find(List<Path> bundled, List<Path> paths, List<Plugin> given) {
        Discovery discovery = new Discovery(given);
        for (Plugin plugin : given) {
            discovery.addGiven(plugin);
        }
        for (Catalog.Kind kind : Catalog.Kind.values()) {
            for (CatalogEntry entry :
                    discovery.providers(kind, Origins.classPath(), List.of(), CatalogEntry.BUILT_IN)) {
                boolean ours = entry.plugin().isPresent()
                        && Origins.isBuiltIn(entry.plugin().get().getClass());
                discovery.found.add(ours ? entry.bundled() : entry);
            }
        }
        int first = discovery.found.size();
        for (Path path : bundled) {
            PluginPaths.walk(path, discovery::addJars, discovery.found::add);
        }
        discovery.found.subList(first, discovery.found.size()).replaceAll(CatalogEntry::bundled);
        for (Path path : paths) {
            PluginPaths.walk(path, discovery::addJars, discovery.found::add);
        }
        return discovery.found;
    }

    private void addGiven(Plugin plugin) {
        Catalog.Kind first = Catalog.Kind.of(plugin.getClass());
        for (Catalog.Kind kind : EnumSet.range(first, Catalog.Kind.HEURISTIC)) {
            if (kind.type().isInstance(plugin)) {
                found.add(examine(kind, plugin, CatalogEntry.BUILT_IN));
            }
        }
    }

    private void addJars(PluginLoader loader) {
        for (Catalog.Kind kind : Catalog.Kind.values()) {
            List<String> declared = loader.providers(kind);
            if (!declared.isEmpty()) {
                found.addAll(Origins.inContext(loader, () -> providers(kind, loader, declared, loader.getName())));
            }
        }
    }

    /** A missing superclass or a class file that is too new throws from {@code hasNext}, so all of it is guarded. */
    private List<CatalogEntry> providers(Catalog.Kind kind, ClassLoader loader, List<String> declared, String source) {
        Iterator<? extends Plugin> providers =
                ServiceLoader.load(kind.type(), loader).iterator();
        List<CatalogEntry> made = new ArrayList<>();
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
                made.add(CatalogEntry.brokenClass(kind, className, source, "it " + Causes.explain(failure)));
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
    private static CatalogEntry examine(Catalog.Kind kind, Plugin plugin, String loadedFrom) {
        Class<?> type = plugin.getClass();
        String source = type.getClassLoader() instanceof PluginLoader ? Blame.jarOf(type) : loadedFrom;
        try {
            String name = plugin.name();
            if (!isValid(name)) {
                String error = "its name '" + Causes.oneLine(String.valueOf(name))
                        + "' is not valid; use lower-case letters, digits and hyphens, " + LONGEST_NAME + " at most";
                return CatalogEntry.brokenClass(kind, type.getName(), source, error);
            }
            if (kind == Catalog.Kind.HEURISTIC && name.equals(Request.NO_HEURISTIC)) {
                return CatalogEntry.brokenClass(kind, type.getName(), source, "its name 'none' is reserved; rename it");
            }
            Objects.requireNonNull(plugin.description(), "description() returned null");
            Set<String> options = new HashSet<>();
            for (Option option : Objects.requireNonNull(plugin.options(), "options() returned null")) {
                if (!options.add(option.name())) {
                    return CatalogEntry.working(kind, name, source, plugin)
                            .withError("it declares the option '" + option.name() + "' twice, in " + source);
                }
            }
            return CatalogEntry.working(kind, name, source, plugin);
        } catch (Throwable failure) {
            return CatalogEntry.brokenClass(kind, type.getName(), source, "it " + Causes.explain(failure));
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
