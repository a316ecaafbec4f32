package dev.fewest.api;

import java.io.Serializable;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** An instance as text with its options: all that is needed to rebuild a problem in another process. Immutable. */
public final class Source implements Serializable {
    private static final long serialVersionUID = 1;

    private final String text;
    private final Options options;

    private Source(String text, Options options) {
        this.text = text;
        this.options = options;
    }

    /** An instance with no option set. */
    public static Source of(String text) {
        return new Source(text, Options.none());
    }

    /** An instance with options. */
    public static Source of(String text, Options options) {
        return new Source(text, options);
    }

    /** The instance, in the puzzle's own syntax. */
    public String text() {
        return text;
    }

    /** The puzzle's options for this instance. */
    public Options options() {
        return options;
    }

    /**
     * The text as whole numbers from {@code min} to {@code max}, split at spaces and commas.
     *
     * @throws InputException if it holds anything else
     */
    public int[] numbers(int min, int max) {
        return Arrays.stream(text.split("[\\s\\h,]+", -1))
                .filter(word -> !word.isEmpty())
                .mapToInt(word -> Numbers.parse(word, "each number", min, max))
                .toArray();
    }

    /** Another instance with the same options. */
    public Source withText(String newText) {
        return new Source(newText, options);
    }

    /** This instance, with one option set or replaced. */
    public Source withOption(Option option, String value) {
        return new Source(text, options.with(option.name(), value));
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Source that && text.equals(that.text) && options.equals(that.options);
    }

    @Override
    public int hashCode() {
        return 31 * text.hashCode() + options.hashCode();
    }

    @Override
    public String toString() {
        return options.asMap().isEmpty() ? text : text + " " + options;
    }
}
