package dev.fewest.api;

import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * An option that a plugin declares. Immutable.
 *
 * <pre>{@code
 * static final Option WHEELS = Option.of("wheels", "N", "How many wheels the lock has.").withDefault("4");
 * int wheels = source.options().integer(WHEELS, 1, 64);
 * }</pre>
 */
public final class Option {
    private final String name;
    private final String label;
    private final String help;
    private final @Nullable String defaultValue;
    private final boolean file;

    private Option(String name, String label, String help, @Nullable String defaultValue, boolean file) {
        if (name.isEmpty() || name.startsWith("-") || name.indexOf('=') >= 0 || name.indexOf(' ') >= 0) {
            throw new IllegalArgumentException("'" + name + "' cannot be a flag: use letters, digits and hyphens");
        }
        this.name = name;
        this.label = label;
        this.help = help;
        this.defaultValue = defaultValue;
        this.file = file;
    }

    /** An option with a text value, shown in the help as {@code --name=LABEL}. */
    public static Option of(String name, String label, String help) {
        return new Option(name, label, help, null, false);
    }

    /** An option that names a text file. The host reads it; the plugin calls {@link Options#contents}. */
    public static Option file(String name, String help) {
        return new Option(name, "FILE", help, null, true);
    }

    /** This option, with the value that it has when it is not set. */
    public Option withDefault(String value) {
        return new Option(name, label, help, value, file);
    }

    /** The flag's name, without its dashes. */
    public String name() {
        return name;
    }

    /** What stands for the value in the help. */
    public String label() {
        return label;
    }

    /** One sentence of help. */
    public String help() {
        return help;
    }

    /** The value that the option has when it is not set. */
    public Optional<String> defaultValue() {
        return Optional.ofNullable(defaultValue);
    }

    /** Whether the value names a file. */
    public boolean namesFile() {
        return file;
    }
}
