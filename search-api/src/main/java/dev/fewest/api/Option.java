package dev.fewest.api;

import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * An option that a plugin declares. Immutable. The host refuses a value that does not fit its type, and tools such as
 * {@code fewest check} vary it within its bounds.
 *
 * <pre>{@code
 * static final Option WHEELS = Option.integer("wheels", "N", "How many wheels.", 1, 64).withDefault("4");
 * int wheels = source.options().integer(WHEELS);
 * }</pre>
 */
public final class Option {
    /** What a value may be. */
    public enum Type {
        /** Any text. */
        TEXT,
        /** The name of a text file. */
        FILE,
        /** A whole number within the bounds. */
        INTEGER,
        /** A number within the bounds, which may have decimals. */
        DECIMAL,
        /** One of the choices. */
        CHOICE
    }

    private record Domain(Type type, double min, double max, List<String> choices) {}

    private final String name;
    private final String label;
    private final String help;
    private final @Nullable String defaultValue;
    private final Domain domain;

    private Option(String name, String label, String help, @Nullable String defaultValue, Domain domain) {
        if (name.isEmpty() || name.startsWith("-") || name.indexOf('=') >= 0 || name.indexOf(' ') >= 0) {
            throw new IllegalArgumentException("'" + name + "' cannot be a flag: use letters, digits and hyphens");
        }
        if (!(domain.min() <= domain.max())
                || (domain.type() == Type.CHOICE && domain.choices().isEmpty())) {
            throw new IllegalArgumentException("the option " + name + " allows no value");
        }
        this.name = name;
        this.label = label;
        this.help = help;
        this.defaultValue = defaultValue;
        this.domain = domain;
    }

    /** An option with a text value, shown in the help as {@code --name=LABEL}. */
    public static Option of(String name, String label, String help) {
        return new Option(name, label, help, null, unbounded(Type.TEXT, List.of()));
    }

    /** An option that names a text file. The host reads it; the plugin calls {@link Options#contents}. */
    public static Option file(String name, String help) {
        return new Option(name, "FILE", help, null, unbounded(Type.FILE, List.of()));
    }

    /** A whole number from {@code min} to {@code max}, both included; read it with {@link Options#integer(Option)}. */
    public static Option integer(String name, String label, String help, int min, int max) {
        return new Option(name, label, help, null, new Domain(Type.INTEGER, min, max, List.of()));
    }

    /** A number from {@code min} to {@code max}, both included; read it with {@link Options#decimal}. */
    public static Option decimal(String name, String label, String help, double min, double max) {
        return new Option(name, label, help, null, new Domain(Type.DECIMAL, min, max, List.of()));
    }

    /** One of a few words, in any letter case; read it with {@link Options#choice(Option)}. */
    public static Option choice(String name, String help, String... choices) {
        return new Option(name, String.join("|", choices), help, null, unbounded(Type.CHOICE, List.of(choices)));
    }

    private static Domain unbounded(Type type, List<String> choices) {
        return new Domain(type, Double.NEGATIVE_INFINITY, Double.POSITIVE_INFINITY, choices);
    }

    /** This option, with the value that it has when it is not set. */
    public Option withDefault(String value) {
        return new Option(name, label, help, value, domain);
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
        return type() == Type.FILE;
    }

    /** What a value may be. */
    public Type type() {
        return domain.type();
    }

    /** The least value of a number; negative infinity for other types. */
    public double min() {
        return domain.min();
    }

    /** The greatest value of a number; infinity for other types. */
    public double max() {
        return domain.max();
    }

    /** The words that a choice allows; empty for other types. */
    public List<String> choices() {
        return domain.choices();
    }
}
