package dev.fewest.host;

import dev.fewest.api.Plugin;
import java.nio.file.Path;
import java.util.Locale;
import java.util.Optional;

/**
 * An entry of the catalog.
 *
 * @param isNamed whether the name is the plugin's own, and not that of a class or a jar that did not load
 */
record Found(
        Optional<Catalog.Kind> kind,
        String name,
        boolean isNamed,
        String source,
        Optional<Plugin> plugin,
        Optional<String> error)
        implements Catalog.Entry {
    static final String BUILT_IN = "built-in";

    static Found working(Catalog.Kind kind, String name, String source, Plugin plugin) {
        return new Found(Optional.of(kind), name, true, source, Optional.of(plugin), Optional.empty());
    }

    static Found brokenClass(Catalog.Kind kind, String className, String source, String error) {
        return new Found(Optional.of(kind), className, false, source, Optional.empty(), Optional.of(error));
    }

    static Found brokenFile(Path file, String error) {
        String name = String.valueOf(file.getFileName());
        return new Found(Optional.empty(), name, false, file.toString(), Optional.empty(), Optional.of(error));
    }

    Found withError(String why) {
        return new Found(kind, name, isNamed, source, Optional.empty(), Optional.of(why));
    }

    boolean mayBe(Catalog.Kind wanted) {
        return kind.orElse(wanted) == wanted;
    }

    /** What did not load never gave its name, so that is guessed from whole words of its class or its jar. */
    boolean resembles(String wanted) {
        String file = source.substring(Math.max(source.lastIndexOf('/'), source.lastIndexOf('\\')) + 1);
        String className = kind.isPresent() ? name.substring(name.lastIndexOf('.') + 1) : "";
        return name.equals(wanted)
                || words(file).contains(words(wanted))
                || words(className).contains(words(wanted));
    }

    /** The error as a sentence that stands alone. */
    String complaint() {
        String subject = kind.map(known -> known.label() + " " + name).orElse(source);
        String origin = kind.isPresent() && !isNamed ? " (" + source + ")" : "";
        return subject + origin + " cannot be used: " + error.orElseThrow();
    }

    private static String words(String text) {
        return ("-" + text + "-")
                .replaceAll("(?<=[a-z0-9])(?=[A-Z])|[^\\p{L}\\p{N}]+", "-")
                .toLowerCase(Locale.ROOT);
    }
}
