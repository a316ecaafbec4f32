package dev.fewest.host.internal.load;

import dev.fewest.api.Encoder;
import dev.fewest.api.HeuristicProvider;
import dev.fewest.api.Plugin;
import dev.fewest.api.Puzzle;
import dev.fewest.api.engine.SearchEngine;
import dev.fewest.host.Catalog.Kind;
import java.util.List;

/** The interface behind each kind of plugin. */
final class Services {
    /** In the order of {@link Kind}. */
    private static final List<Class<? extends Plugin>> TYPES =
            List.of(Puzzle.class, SearchEngine.class, Encoder.class, HeuristicProvider.class);

    private Services() {}

    @SuppressWarnings("EnumOrdinal") // An EnumMap would say the same at more length.
    static Class<? extends Plugin> typeOf(Kind kind) {
        return TYPES.get(kind.ordinal());
    }

    /** The first kind that the class is of. */
    static Kind kindOf(Class<?> type) {
        for (Kind kind : Kind.values()) {
            if (typeOf(kind).isAssignableFrom(type)) {
                return kind;
            }
        }
        throw new IllegalArgumentException(type.getName() + " is no puzzle, engine, encoder or heuristic provider");
    }

    static String file(Kind kind) {
        return "META-INF/services/" + typeOf(kind).getName();
    }
}
