package dev.fewest.host.internal.load;

import dev.fewest.api.Plugin;
import dev.fewest.host.Catalog;
import dev.fewest.host.PluginException;
import java.nio.file.Path;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Pattern;

/**
 * An entry of the catalog.
 *
 * @param isNamed whether the name is the plugin's own, and not that of a class or a jar that did not load
 */
record CatalogEntry(
        Optional<Catalog.Kind> kind,
        String name,
        boolean isNamed,
        String source,
        Optional<Plugin> plugin,
        Optional<String> error,
        boolean isBundled,
        boolean replacesBundled)
        implements Catalog.Entry {
    static final String BUILT_IN = "built-in";

    static CatalogEntry working(Catalog.Kind kind, String name, String source, Plugin plugin) {
        return new CatalogEntry(
                Optional.of(kind), name, true, source, Optional.of(plugin), Optional.empty(), false, false);
    }

    static CatalogEntry brokenClass(Catalog.Kind kind, String className, String source, String error) {
        return new CatalogEntry(
                Optional.of(kind), className, false, source, Optional.empty(), Optional.of(error), false, false);
    }

    static CatalogEntry brokenFile(Path file, String error) {
        String name = String.valueOf(file.getFileName());
        return new CatalogEntry(
                Optional.empty(), name, false, file.toString(), Optional.empty(), Optional.of(error), false, false);
    }

    CatalogEntry withError(String why) {
        return new CatalogEntry(
                kind, name, isNamed, source, Optional.empty(), Optional.of(why), isBundled, replacesBundled);
    }

    CatalogEntry replacingBundled() {
        return new CatalogEntry(kind, name, isNamed, source, plugin, error, false, true);
    }

    CatalogEntry bundled() {
        return new CatalogEntry(kind, name, isNamed, source, plugin, error, true, false);
    }

    Plugin orThrow() {
        return plugin.orElseThrow(() -> new PluginException(complaint(), null));
    }

    boolean mayBe(Catalog.Kind wanted) {
        return kind.orElse(wanted) == wanted;
    }

    /** What did not load never gave its name, so that is guessed from whole words of its class or its jar. */
    boolean resembles(String wanted) {
        return name.equals(wanted)
                || words(fileName()).contains(words(wanted))
                || words(className()).contains(words(wanted));
    }

    /** Whether its class, or its jar, has just this name, but for a version or the word for its kind. */
    boolean isNamedAfter(Catalog.Kind wanted, String plugin) {
        String pattern = Pattern.quote(words(plugin)) + "(" + wanted.label() + "-)?(\\d+-)*(snapshot-)?(jar-)?";
        return words(fileName()).matches(pattern) || words(className()).matches(pattern);
    }

    /** The error as a sentence that stands alone. */
    String complaint() {
        String subject = kind.map(known -> known.label() + " " + name).orElse(source);
        String origin = kind.isPresent() && !isNamed ? " (" + source + ")" : "";
        return subject + origin + " cannot be used: " + error.orElseThrow();
    }

    private String fileName() {
        return source.substring(Math.max(source.lastIndexOf('/'), source.lastIndexOf('\\')) + 1);
    }

    private String className() {
        return kind.isPresent() ? name.substring(name.lastIndexOf('.') + 1) : "";
    }

    private static String words(String text) {
        return ("-" + text + "-")
                .replaceAll("(?<=[a-z0-9])(?=[A-Z])|[^\\p{L}\\p{N}]+", "-")
                .toLowerCase(Locale.ROOT);
    }
}
