package dev.fewest.api;

import java.util.List;
import java.util.Optional;

/**
 * An option that a plugin declares. Immutable. The host refuses a value that does not fit its type, and tools such as
 * {@code fewest check} vary it within its bounds.
 *
 * <pre>{@code
 * static final Option WHEELS = Option.integer("wheels", "N", "How many wheels.", 1, 64).withDefault("4");
 * int wheels = source.options().integer(WHEELS);
 * }</pre>
 *
 * @param name the flag's name, without its dashes
 * @param label what stands for the value in the help
 * @param help one sentence of help
 * @param defaultValue the value that the option has when it is not set
 * @param min the least value of a number; negative infinity for other types
 * @param max the greatest value of a number; infinity for other types
 * @param choices the words that a choice allows; empty for other types
 */
public record Option(
        String name,
        String label,
        String help,
        Optional<String> defaultValue,
        Type type,
        double min,
        double max,
        List<String> choices) {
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

    /** Refuses a name that cannot be a flag, and bounds or choices that allow no value. */
    public Option {
        if (name.isEmpty() || name.startsWith("-") || name.indexOf('=') >= 0 || name.indexOf(' ') >= 0) {
            throw new IllegalArgumentException("'" + name + "' cannot be a flag: use letters, digits and hyphens");
        }
        if (!(min <= max) || (type == Type.CHOICE && choices.isEmpty())) {
            throw new IllegalArgumentException("the option " + name + " allows no value");
        }
        choices = List.copyOf(choices);
    }

    /** An option with a text value, shown in the help as {@code --name=LABEL}. */
    public static Option of(String name, String label, String help) {
        return unbounded(name, label, help, Type.TEXT);
    }

    /** An option that names a text file. The host reads it; the plugin calls {@link Options#contents}. */
    public static Option file(String name, String help) {
        return unbounded(name, "FILE", help, Type.FILE);
    }

    /** A whole number from {@code min} to {@code max}, both included; read it with {@link Options#integer(Option)}. */
    public static Option integer(String name, String label, String help, int min, int max) {
        return new Option(name, label, help, Optional.empty(), Type.INTEGER, min, max, List.of());
    }

    /** A number from {@code min} to {@code max}, both included; read it with {@link Options#decimal}. */
    public static Option decimal(String name, String label, String help, double min, double max) {
        return new Option(name, label, help, Optional.empty(), Type.DECIMAL, min, max, List.of());
    }

    /** One of a few words, in any letter case; read it with {@link Options#choice}. */
    public static Option choice(String name, String help, String... choices) {
        return unbounded(name, String.join("|", choices), help, Type.CHOICE, choices);
    }

    private static Option unbounded(String name, String label, String help, Type type, String... choices) {
        double far = Double.POSITIVE_INFINITY;
        return new Option(name, label, help, Optional.empty(), type, -far, far, List.of(choices));
    }

    /** This option, with the value that it has when it is not set. */
    public Option withDefault(String value) {
        return new Option(name, label, help, Optional.of(value), type, min, max, choices);
    }
}
