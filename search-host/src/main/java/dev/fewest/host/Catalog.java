package dev.fewest.host;

import dev.fewest.api.Encoder;
import dev.fewest.api.HeuristicProvider;
import dev.fewest.api.InputException;
import dev.fewest.api.Plugin;
import dev.fewest.api.Puzzle;
import dev.fewest.api.engine.SearchEngine;
import dev.fewest.host.internal.load.Plugins;
import java.util.List;
import java.util.Locale;
import java.util.Optional;

/** The plugins that were found, and those that failed to load. Immutable. */
public final class Catalog {
    /** The four kinds of plugin. */
    public enum Kind {
        /** A {@link Puzzle}. */
        PUZZLE,
        /** A {@link SearchEngine}. */
        ENGINE,
        /** An {@link Encoder}. */
        ENCODER,
        /** A {@link HeuristicProvider}. */
        HEURISTIC;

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

        /** Whether it is bundled and newer than the first release, so that any other plugin may take its name. */
        default boolean isReplaceable() {
            return false;
        }

        /** Whether it has taken the name of such a plugin, which is then not listed. */
        default boolean replacesBundled() {
            return false;
        }
    }

    private final Plugins plugins;

    Catalog(Plugins plugins) {
        this.plugins = plugins;
    }

    /** Everything that was found, broken or not. */
    public List<Entry> entries() {
        return plugins.entries();
    }

    /** The puzzles that can be used. */
    public List<Puzzle> puzzles() {
        return plugins.usable(Puzzle.class);
    }

    /** The engines that can be used. */
    public List<SearchEngine> engines() {
        return plugins.usable(SearchEngine.class);
    }

    /** The registered encoders that can be used. */
    public List<Encoder> encoders() {
        return plugins.usable(Encoder.class);
    }

    /** The providers of heuristics that can be used. A puzzle's own heuristics are its problems'. */
    public List<HeuristicProvider> heuristics() {
        return plugins.usable(HeuristicProvider.class);
    }

    /**
     * The puzzle of this name.
     *
     * @throws InputException if there is none; the message lists the valid names
     * @throws PluginException if it did not load, or two jars claim the name
     */
    public Puzzle puzzle(String name) {
        return plugins.named(Puzzle.class, name);
    }

    /** The engine of this name; it fails as {@link #puzzle} does. */
    public SearchEngine engine(String name) {
        return plugins.named(SearchEngine.class, name);
    }

    /** The encoder of this name; it fails as {@link #puzzle} does. */
    public Encoder encoder(String name) {
        return plugins.named(Encoder.class, name);
    }

    /** The provider of heuristics of this name; it fails as {@link #puzzle} does. */
    public HeuristicProvider heuristic(String name) {
        return plugins.named(HeuristicProvider.class, name);
    }

    /** The plugin's kind, name and jar, for messages. */
    public String describe(Plugin plugin) {
        return Plugins.describe(plugin);
    }
}
