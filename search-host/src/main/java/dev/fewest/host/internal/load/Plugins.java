package dev.fewest.host.internal.load;

import dev.fewest.api.InputException;
import dev.fewest.api.Plugin;
import dev.fewest.host.Catalog;
import dev.fewest.host.PluginException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import org.slf4j.LoggerFactory;

/** The plugins of one host: loads them, finds them by name, and tells which of them is behind a failure. Immutable. */
public final class Plugins extends Catalog {
    private final List<CatalogEntry> entries;
    private final Map<Class<?>, List<?>> stock = new ConcurrentHashMap<>();

    /** Loads those that are given, those on the class path, and those under the paths of either list. */
    public Plugins(List<Path> bundled, List<Path> paths, List<Plugin> given) {
        entries = List.copyOf(Namesakes.settle(Discovery.find(bundled, paths, given)));
        for (CatalogEntry entry : entries) {
            if (entry.error().isPresent()) {
                LoggerFactory.getLogger(Catalog.class).debug("{}", entry.complaint());
            }
        }
    }

    public static boolean isDroppedIn(Plugin plugin) {
        return plugin.getClass().getClassLoader() instanceof PluginLoader;
    }

    /** Runs code with a dropped-in plugin's loader as the context loader, where libraries look for their parts. */
    public static <T> T inContextOf(Plugin plugin, Supplier<T> code) {
        return isDroppedIn(plugin) ? Origins.inContext(plugin.getClass().getClassLoader(), code) : code.get();
    }

    @Override
    public String describe(Plugin plugin) {
        return Blame.describe(plugin);
    }

    @Override
    public List<Entry> entries() {
        return List.copyOf(entries);
    }

    @Override
    public <T extends Plugin> List<T> usable(Class<T> type) {
        List<T> plugins = new ArrayList<>();
        for (CatalogEntry entry : entries) {
            if (entry.plugin().isPresent() && entry.mayBe(Kind.of(type))) {
                plugins.add(type.cast(entry.plugin().get()));
            }
        }
        return List.copyOf(plugins);
    }

    /** Those that may be used without being named: a jar that is dropped in must not change other runs. */
    @SuppressWarnings("unchecked")
    public <T extends Plugin> List<T> stock(Class<T> type) {
        return (List<T>) stock.computeIfAbsent(
                type,
                unused -> usable(type).stream()
                        .filter(plugin -> !isDroppedIn(plugin))
                        .toList());
    }

    /**
     * The plugin of this name, if anything claims the name.
     *
     * @throws PluginException if it did not load, or two jars claim the name
     */
    public <T extends Plugin> Optional<T> find(Class<T> type, String name) {
        Kind kind = Kind.of(type);
        for (CatalogEntry entry : entries) {
            if (entry.isNamed() && entry.mayBe(kind) && entry.name().equals(name)) {
                // The bundled one would answer for other rules than the user's, which was to replace it.
                for (CatalogEntry broken : entry.isBundled() ? entries : List.<CatalogEntry>of()) {
                    if (!broken.isNamed()
                            && !broken.isBundled()
                            && broken.mayBe(kind)
                            && broken.isNamedAfter(kind, name)) {
                        throw new PluginException(broken.complaint(), null);
                    }
                }
                return Optional.of(type.cast(entry.orThrow()));
            }
        }
        return unloaded(kind).stream()
                .filter(entry -> entry.resembles(name))
                .findFirst()
                .map(entry -> type.cast(entry.orThrow()));
    }

    @Override
    public <T extends Plugin> T named(Class<T> type, String name) {
        return find(type, name).orElseThrow(() -> {
            Kind kind = Kind.of(type);
            String names = usable(type).stream().map(Plugin::name).collect(Collectors.joining(", "));
            String broken =
                    unloaded(kind).stream().map(CatalogEntry::source).distinct().collect(Collectors.joining(", "));
            return new InputException("there is no " + kind.label() + " '" + name + "': "
                    + (names.isEmpty() ? "add one to the class path or as a plugin" : "use one of " + names)
                    + (broken.isEmpty() ? "" : "; it may be in what did not load: " + broken));
        });
    }

    /** Describes the plugin whose code is nearest the top of the stack, else the first suspect. */
    public String blame(StackTraceElement[] stack, Plugin... suspects) {
        List<Plugin> plugins = new ArrayList<>(List.of(suspects));
        entries.forEach(entry -> entry.plugin().ifPresent(plugins::add));
        return Blame.of(stack, plugins);
    }

    /** Says which plugin threw, and what. */
    public String failure(Throwable thrown, Plugin... suspects) {
        return blame(thrown.getStackTrace(), suspects) + " " + Causes.explain(thrown);
    }

    private List<CatalogEntry> unloaded(Kind kind) {
        return entries.stream()
                .filter(entry -> !entry.isNamed() && entry.mayBe(kind))
                .toList();
    }
}
