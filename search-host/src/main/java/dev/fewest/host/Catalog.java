package dev.fewest.host;

import dev.fewest.api.Encoder;
import dev.fewest.api.InputException;
import dev.fewest.api.Plugin;
import dev.fewest.api.Puzzle;
import dev.fewest.api.engine.SearchEngine;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Collectors;
import org.slf4j.LoggerFactory;

/** The plugins that were found, and those that failed to load. Immutable. */
public final class Catalog {
    /** The three kinds of plugin. */
    public enum Kind {
        /** A {@link Puzzle}. */
        PUZZLE,
        /** A {@link SearchEngine}. */
        ENGINE,
        /** An {@link Encoder}. */
        ENCODER;

        /** The spelling on the command line. */
        public String label() {
            return name().toLowerCase(Locale.ROOT);
        }

        Class<? extends Plugin> type() {
            return this == PUZZLE ? Puzzle.class : this == ENGINE ? SearchEngine.class : Encoder.class;
        }
    }

    /** One line of {@code fewest list}: a plugin, or a jar or provider that did not load. */
    public interface Entry {
        /** The kind, unless the jar is too broken to tell. */
        Optional<Kind> kind();

        /** The plugin's name; where it did not load, the name of its class or jar. */
        String name();

        /** The jar that it came from, or "built-in". */
        String source();

        /** The plugin, if it loaded. */
        Optional<Plugin> plugin();

        /** Why it cannot be used, if so. */
        Optional<String> error();
    }

    private final List<Entry> entries;
    private final Map<Kind, Map<String, Found>> byName = new EnumMap<>(Kind.class);
    private final List<Found> unloaded = new ArrayList<>();
    private final List<Encoder> stockEncoders = new ArrayList<>();

    Catalog(List<Path> paths, List<Plugin> given) {
        for (Kind kind : Kind.values()) {
            byName.put(kind, new LinkedHashMap<>());
        }
        List<Found> all = Namesakes.settle(Discovery.find(paths, given));
        entries = List.copyOf(all);
        for (Found found : all) {
            if (found.isNamed()) {
                of(found.kind().orElseThrow()).putIfAbsent(found.name(), found);
            } else {
                unloaded.add(found);
            }
            if (found.error().isPresent()) {
                LoggerFactory.getLogger(Catalog.class).debug("{}", found.complaint());
            }
        }
        for (Encoder encoder : encoders()) {
            if (!(encoder.getClass().getClassLoader() instanceof PluginLoader)) {
                stockEncoders.add(encoder);
            }
        }
    }

    /** Everything that was found, broken or not. */
    public List<Entry> entries() {
        return entries;
    }

    /** The puzzles that can be used. */
    public List<Puzzle> puzzles() {
        return usable(Kind.PUZZLE, Puzzle.class);
    }

    /** The engines that can be used. */
    public List<SearchEngine> engines() {
        return usable(Kind.ENGINE, SearchEngine.class);
    }

    /** The registered encoders that can be used. */
    public List<Encoder> encoders() {
        return usable(Kind.ENCODER, Encoder.class);
    }

    /**
     * The puzzle of this name.
     *
     * @throws InputException if there is none; the message lists the valid names
     * @throws PluginException if it did not load, or two jars claim the name
     */
    public Puzzle puzzle(String name) {
        return (Puzzle) named(Kind.PUZZLE, name);
    }

    /** The engine of this name; it fails as {@link #puzzle} does. */
    public SearchEngine engine(String name) {
        return (SearchEngine) named(Kind.ENGINE, name);
    }

    /** The encoder of this name; it fails as {@link #puzzle} does. */
    public Encoder encoder(String name) {
        return (Encoder) named(Kind.ENCODER, name);
    }

    /** The plugin's kind, name and jar, for messages. */
    public String describe(Plugin plugin) {
        return Blame.describe(plugin);
    }

    /** Describes the plugin whose code is nearest the top of the stack, else the first suspect. */
    String blame(StackTraceElement[] stack, Plugin... suspects) {
        List<Plugin> plugins = new ArrayList<>(List.of(suspects));
        for (Entry entry : entries) {
            entry.plugin().ifPresent(plugins::add);
        }
        return Blame.of(stack, plugins);
    }

    /** Says which plugin threw, and what. */
    String failure(Throwable thrown, Plugin... suspects) {
        return blame(thrown.getStackTrace(), suspects) + " " + Causes.explain(thrown);
    }

    boolean has(Kind kind, String name) {
        return of(kind).containsKey(name) || unloadedAs(kind, name).isPresent();
    }

    /** The encoders on the class path. A dropped-in one is used only when it is named. */
    List<Encoder> stockEncoders() {
        return stockEncoders;
    }

    private Map<String, Found> of(Kind kind) {
        return Objects.requireNonNull(byName.get(kind));
    }

    private <T extends Plugin> List<T> usable(Kind kind, Class<T> type) {
        List<T> plugins = new ArrayList<>();
        for (Found found : of(kind).values()) {
            if (found.plugin().isPresent()) {
                plugins.add(type.cast(found.plugin().get()));
            }
        }
        return List.copyOf(plugins);
    }

    private Plugin named(Kind kind, String name) {
        Found found = of(kind).get(name);
        if (found == null) {
            found = unloadedAs(kind, name).orElseThrow(() -> unknown(kind, name));
        }
        if (found.plugin().isEmpty()) {
            throw new PluginException(found.complaint(), null);
        }
        return found.plugin().get();
    }

    private Optional<Found> unloadedAs(Kind kind, String name) {
        return unloaded.stream()
                .filter(found -> found.mayBe(kind) && found.resembles(name))
                .findFirst();
    }

    private InputException unknown(Kind kind, String name) {
        String names = of(kind).values().stream()
                .filter(found -> found.plugin().isPresent())
                .map(Found::name)
                .collect(Collectors.joining(", "));
        String broken = unloaded.stream()
                .filter(found -> found.mayBe(kind))
                .map(Found::source)
                .distinct()
                .collect(Collectors.joining(", "));
        return new InputException("there is no " + kind.label() + " '" + name + "': "
                + (names.isEmpty() ? "add one to the class path or with --plugins" : "use one of " + names)
                + (broken.isEmpty() ? "" : "; it may be in what did not load: " + broken));
    }
}
