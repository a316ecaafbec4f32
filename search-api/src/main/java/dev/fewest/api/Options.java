package dev.fewest.api;

import java.io.Serializable;
import java.util.Collections;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/**
 * Values of options by name, with the contents of any file that they name. Immutable.
 *
 * <p>The methods that read a value as a text, a number or a choice throw {@link InputException} if it is anything else, or if
 * the option has neither a value nor a default.
 */
public final class Options implements Serializable {
    private static final long serialVersionUID = 1;
    private static final Options NONE = new Options(new TreeMap<>(), new TreeMap<>());

    private final Map<String, String> values;
    private final Map<String, String> files;

    private Options(Map<String, String> values, Map<String, String> files) {
        this.values = values;
        this.files = files;
    }

    /** No option set. */
    public static Options none() {
        return NONE;
    }

    /** One option set. */
    public static Options of(String name, String value) {
        return NONE.with(name, value);
    }

    /** The given options set. */
    public static Options of(Map<String, String> values) {
        return new Options(new TreeMap<>(values), new TreeMap<>());
    }

    /** These options, with one set or replaced. */
    public Options with(String name, String value) {
        Options copy = without(name);
        copy.values.put(name, value);
        return copy;
    }

    /** These options, overridden by {@code others}. */
    public Options with(Options others) {
        Options copy = new Options(new TreeMap<>(values), new TreeMap<>(files));
        copy.files.keySet().removeAll(others.values.keySet());
        copy.values.putAll(others.values);
        copy.files.putAll(others.files);
        return copy;
    }

    /** These options, with one that names a file whose text is already at hand. */
    public Options withFile(String name, String path, String contents) {
        Options copy = with(name, path);
        copy.files.put(name, contents);
        return copy;
    }

    /** These options, with one unset. */
    public Options without(String name) {
        Options copy = new Options(new TreeMap<>(values), new TreeMap<>(files));
        copy.values.remove(name);
        copy.files.remove(name);
        return copy;
    }

    /** The options that are set, in order of name. */
    public Map<String, String> asMap() {
        return Collections.unmodifiableMap(values);
    }

    /** Whether the option was set, as opposed to having its default. */
    public boolean isSet(Option option) {
        return values.containsKey(option.name());
    }

    /** The option's value, else its default, else empty. */
    public Optional<String> find(Option option) {
        String value = values.get(option.name());
        return value == null ? option.defaultValue() : Optional.of(value);
    }

    /** The option's value, else its default. */
    public String text(Option option) {
        return find(option)
                .orElseThrow(() -> new InputException(
                        "--" + option.name() + " is missing: add --" + option.name() + " " + option.label()));
    }

    /** The option as a whole number from {@code min} to {@code max}, both included. */
    public int integer(Option option, int min, int max) {
        return Numbers.parse(text(option), "--" + option.name(), min, max);
    }

    /** The option as a whole number within its own bounds. */
    public int integer(Option option) {
        return integer(option, (int) option.min(), (int) option.max());
    }

    /** The option as a finite number within its own bounds. */
    public double decimal(Option option) {
        return Numbers.parseDecimal(text(option), "--" + option.name(), option.min(), option.max());
    }

    /** The one of the option's own choices that its value spells, in any letter case. */
    public String choice(Option option) {
        return choice(option, option.choices().toArray(new String[0]));
    }

    /** The one of {@code choices} that the option's value spells, in any letter case. */
    public String choice(Option option, String... choices) {

        String value = text(option).strip();
        for (String choice : choices) {
            if (choice.equalsIgnoreCase(value)) {
                return choice;
            }
        }
        throw new InputException(
                "--" + option.name() + " cannot be '" + value + "': use one of " + String.join(", ", choices));
    }

    /** The text of the file that the option names, or empty if it names none. */
    public Optional<String> contents(Option option) {
        return Optional.ofNullable(files.get(option.name()));
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Options that && values.equals(that.values) && files.equals(that.files);
    }

    @Override
    public int hashCode() {
        return values.hashCode();
    }

    @Override
    public String toString() {
        return values.toString();
    }
}
