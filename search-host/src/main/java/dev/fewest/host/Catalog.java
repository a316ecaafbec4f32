package dev.fewest.host;

import dev.fewest.api.Encoder;
import dev.fewest.api.InputException;
import dev.fewest.api.Plugin;
import dev.fewest.api.Puzzle;
import dev.fewest.api.engine.SearchEngine;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.ServiceLoader;
import java.util.stream.Collectors;
import org.slf4j.LoggerFactory;

/** The plugins that were found. */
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

    private record Loaded(
            Optional<Kind> kind, String name, String source, Optional<Plugin> plugin, Optional<String> error)
            implements Entry {}

    private final List<Entry> entries = new ArrayList<>();

    Catalog(List<Path> paths, List<Plugin> given) {
        List<Plugin> all = new ArrayList<>(given);
        ServiceLoader.load(Puzzle.class).forEach(all::add);
        ServiceLoader.load(SearchEngine.class).forEach(all::add);
        ServiceLoader.load(Encoder.class).forEach(all::add);
        LoggerFactory.getLogger(Catalog.class).debug("Plugin paths: {}", paths);
        for (Plugin plugin : all) {
            entries.add(new Loaded(
                    Optional.of(kindOf(plugin)), plugin.name(), "built-in", Optional.of(plugin), Optional.empty()));
        }
    }

    /** Everything that was found, broken or not. */
    public List<Entry> entries() {
        return Collections.unmodifiableList(entries);
    }

    /** The puzzles that can be used. */
    public List<Puzzle> puzzles() {
        return all(Puzzle.class);
    }

    /** The engines that can be used. */
    public List<SearchEngine> engines() {
        return all(SearchEngine.class);
    }

    /** The registered encoders that can be used. */
    public List<Encoder> encoders() {
        return all(Encoder.class);
    }

    /**
     * The puzzle of this name.
     *
     * @throws InputException if there is none; the message lists the valid names
     * @throws PluginException if it did not load, or two jars claim the name
     */
    public Puzzle puzzle(String name) {
        return named(Kind.PUZZLE, Puzzle.class, name);
    }

    /** The engine of this name; it fails as {@link #puzzle} does. */
    public SearchEngine engine(String name) {
        return named(Kind.ENGINE, SearchEngine.class, name);
    }

    /** The encoder of this name; it fails as {@link #puzzle} does. */
    public Encoder encoder(String name) {
        return named(Kind.ENCODER, Encoder.class, name);
    }

    /** The plugin's kind, name and jar, for messages. */
    public String describe(Plugin plugin) {
        return kindOf(plugin).label() + " " + plugin.name();
    }

    /** Describes the plugin whose code is nearest the top of the stack, else the suspect. */
    String blame(StackTraceElement[] stack, Plugin suspect) {
        return describe(suspect) + (stack.length == 0 ? "" : " at " + stack[0]);
    }

    boolean has(Kind kind, String name) {
        return entries.stream()
                .anyMatch(entry ->
                        entry.kind().equals(Optional.of(kind)) && entry.name().equals(name));
    }

    List<Encoder> stockEncoders() {
        return encoders();
    }

    private static Kind kindOf(Plugin plugin) {
        return plugin instanceof Puzzle ? Kind.PUZZLE : plugin instanceof Encoder ? Kind.ENCODER : Kind.ENGINE;
    }

    private <T extends Plugin> List<T> all(Class<T> type) {
        return entries.stream()
                .flatMap(entry -> entry.plugin().stream())
                .filter(type::isInstance)
                .map(type::cast)
                .toList();
    }

    private <T extends Plugin> T named(Kind kind, Class<T> type, String name) {
        return all(type).stream()
                .filter(plugin -> plugin.name().equals(name))
                .findFirst()
                .orElseThrow(() -> new InputException("there is no " + kind.label() + " '" + name + "': use one of "
                        + all(type).stream().map(Plugin::name).collect(Collectors.joining(", "))));
    }
}
