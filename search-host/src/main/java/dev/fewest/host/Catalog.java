package dev.fewest.host;

import dev.fewest.api.Encoder;
import dev.fewest.api.HeuristicProvider;
import dev.fewest.api.InputException;
import dev.fewest.api.Plugin;
import dev.fewest.api.Puzzle;
import dev.fewest.api.engine.SearchEngine;
import java.util.List;
import java.util.Locale;
import java.util.Optional;

/** The plugins that were found, and those that failed to load. Immutable. */
public abstract class Catalog {
    /** The four kinds of plugin. */
    public enum Kind {
        /** A {@link Puzzle}. */
        PUZZLE(Puzzle.class),
        /** A {@link SearchEngine}. */
        ENGINE(SearchEngine.class),
        /** An {@link Encoder}. */
        ENCODER(Encoder.class),
        /** A {@link HeuristicProvider}. */
        HEURISTIC(HeuristicProvider.class);

        private final Class<? extends Plugin> type;

        Kind(Class<? extends Plugin> type) {
            this.type = type;
        }

        /** The first kind that the class is of. */
        public static Kind of(Class<?> plugin) {
            for (Kind kind : values()) {
                if (kind.type.isAssignableFrom(plugin)) {
                    return kind;
                }
            }
            throw new IllegalArgumentException(
                    plugin.getName() + " is no puzzle, engine, encoder or heuristic provider");
        }

        /** The interface that such plugins implement. */
        public Class<? extends Plugin> type() {
            return type;
        }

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

        /** Whether it comes with Fewest, so that a user's plugin of its kind and name takes its place. */
        boolean isBundled();

        /** Whether it has taken the place of such a plugin, which is then not listed. */
        boolean replacesBundled();
    }

    /** For the host alone: get the catalog from {@link Fewest#catalog}. */
    protected Catalog() {}

    /** Everything that was found, broken or not. */
    public abstract List<Entry> entries();

    /** The puzzles that can be used. */
    public List<Puzzle> puzzles() {
        return usable(Puzzle.class);
    }

    /** The engines that can be used. */
    public List<SearchEngine> engines() {
        return usable(SearchEngine.class);
    }

    /** The registered encoders that can be used. */
    public List<Encoder> encoders() {
        return usable(Encoder.class);
    }

    /** The providers of heuristics that can be used. A puzzle's own heuristics are its problems'. */
    public List<HeuristicProvider> heuristics() {
        return usable(HeuristicProvider.class);
    }

    /**
     * The puzzle of this name.
     *
     * @throws InputException if there is none; the message lists the valid names
     * @throws PluginException if it did not load, or two jars claim the name
     */
    public Puzzle puzzle(String name) {
        return named(Puzzle.class, name);
    }

    /** The engine of this name; it fails as {@link #puzzle} does. */
    public SearchEngine engine(String name) {
        return named(SearchEngine.class, name);
    }

    /** The encoder of this name; it fails as {@link #puzzle} does. */
    public Encoder encoder(String name) {
        return named(Encoder.class, name);
    }

    /** The provider of heuristics of this name; it fails as {@link #puzzle} does. */
    public HeuristicProvider heuristic(String name) {
        return named(HeuristicProvider.class, name);
    }

    /** The plugin's kind, name and jar, for messages. */
    public abstract String describe(Plugin plugin);

    /** The plugins of a kind that can be used. */
    protected abstract <T extends Plugin> List<T> usable(Class<T> type);

    /** The plugin of a kind and name; it fails as {@link #puzzle} does. */
    protected abstract <T extends Plugin> T named(Class<T> type, String name);
}
