package dev.fewest.app.cli;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A flag of the app, which is also a key of the properties file.
 *
 * @param name without its dashes
 * @param label what stands for the value in the help; empty if it takes none
 * @param choices the values that it allows; empty if it allows any
 */
public record Flag(String name, String label, String help, List<String> choices, boolean repeats) {
    /** A flag that takes no value. */
    public static Flag toggle(String name, String help) {
        return value(name, "", help);
    }

    /** A flag with a value. The shell completes file names if the label is FILE, DIR or PATH. */
    public static Flag value(String name, String label, String help) {
        return new Flag(name, label, help, List.of(), false);
    }

    /** A flag whose value is one of a few words; the first is the default. */
    public static Flag choice(String name, String help, String... choices) {
        return new Flag(name, String.join("|", choices), help, List.of(choices), false);
    }

    /** This flag, which may be given several times. */
    public Flag repeatable() {
        return new Flag(name, label, help, choices, true);
    }

    boolean isToggle() {
        return label.isEmpty();
    }

    // Written out because a record's own equals and hashCode are slow to link, at every start.
    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Flag that && name.equals(that.name);
    }

    @Override
    public int hashCode() {
        return name.hashCode();
    }
}
