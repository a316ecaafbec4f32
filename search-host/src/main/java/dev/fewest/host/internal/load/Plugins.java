package dev.fewest.host.internal.load;

import dev.fewest.api.InputException;
import dev.fewest.api.Plugin;
import dev.fewest.api.Puzzle;
import dev.fewest.host.Catalog;
import dev.fewest.host.Catalog.Kind;
import dev.fewest.host.PluginException;
import java.net.URISyntaxException;
import java.net.URL;
import java.nio.file.Path;
import java.security.CodeSource;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.slf4j.LoggerFactory;

/** The plugins of one host: loads them, finds them by name, and tells which of them is behind a failure. Immutable. */
public final class Plugins {
    private final List<CatalogEntry> entries;

    /** Loads those that are given, those on the class path, and those under the paths. */
    public Plugins(List<Path> paths, List<Plugin> given) {
        entries = List.copyOf(Namesakes.settle(Discovery.find(paths, given)));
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
        return isDroppedIn(plugin) ? inContext(plugin.getClass().getClassLoader(), code) : code.get();
    }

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

    /** This thread's context loader, or the host's own in place of a plugin's. */
    public static ClassLoader classPath() {
        ClassLoader context = Thread.currentThread().getContextClassLoader();
        return context == null || context instanceof PluginLoader ? Plugins.class.getClassLoader() : context;
    }

    /** The jar or the folder that holds the class, if that is a plain file. */
    public static Optional<Path> origin(Class<?> type) {
        CodeSource source = type.getProtectionDomain().getCodeSource();
        URL location = source == null ? null : source.getLocation();
        if (location == null || !location.getProtocol().equals("file")) {
            return Optional.empty();
        }
        try {
            return Optional.of(Path.of(location.toURI()));
        } catch (URISyntaxException | IllegalArgumentException notAPath) {
            return Optional.empty();
        }
    }

    /** The plugin's kind, name and jar. */
    public static String describe(Plugin plugin) {
        return Blame.describe(plugin);
    }

    public List<Catalog.Entry> entries() {
        return List.copyOf(entries);
    }

    /** The plugins of a kind that can be used. */
    public <T extends Plugin> List<T> usable(Class<T> type) {
        List<T> plugins = new ArrayList<>();
        for (CatalogEntry entry : entries) {
            if (entry.plugin().isPresent() && entry.mayBe(Services.kindOf(type))) {
                plugins.add(type.cast(entry.plugin().get()));
            }
        }
        return List.copyOf(plugins);
    }

    /** Those that may be used without being named: a jar that is dropped in must not change other runs. */
    public <T extends Plugin> List<T> stock(Class<T> type) {
        List<T> plugins = new ArrayList<>(usable(type));
        plugins.removeIf(Plugins::isDroppedIn);
        return plugins;
    }

    /** Whether the plugin is bundled, and a user's engine, encoder or heuristic has an option of this name too. */
    public boolean sharesWithUsers(Plugin plugin, String option) {
        return Namesakes.isBundled(plugin)
                && entries.stream()
                        .flatMap(entry -> entry.plugin().stream())
                        .filter(other -> !(other instanceof Puzzle || Namesakes.isBundled(other)))
                        .flatMap(other -> other.options().stream())
                        .anyMatch(theirs -> theirs.name().equals(option));
    }

    /**
     * The plugin of this name, if anything claims the name.
     *
     * @throws PluginException if it did not load, or two jars claim the name
     */
    public <T extends Plugin> Optional<T> find(Class<T> type, String name) {
        Kind kind = Services.kindOf(type);
        for (CatalogEntry entry : entries) {
            if (entry.isNamed() && entry.mayBe(kind) && entry.name().equals(name)) {
                return Optional.of(type.cast(entry.orThrow()));
            }
        }
        return unloaded(kind).stream()
                .filter(entry -> entry.resembles(name))
                .findFirst()
                .map(entry -> type.cast(entry.orThrow()));
    }

    /** As {@link #find}, with a list of the valid names where there is none. */
    public <T extends Plugin> T named(Class<T> type, String name) {
        return find(type, name).orElseThrow(() -> {
            Kind kind = Services.kindOf(type);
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
