package dev.fewest.api;

import java.io.Serializable;
import java.util.Arrays;

/**
 * An instance as text with its options: all that is needed to rebuild a problem in another process.
 *
 * @param text the instance, in the puzzle's own syntax
 * @param options the puzzle's options for this instance
 */
public record Source(String text, Options options) implements Serializable {

    /** An instance with no option set. */
    public static Source of(String text) {
        return new Source(text, Options.none());
    }

    /** An instance with options. */
    public static Source of(String text, Options options) {
        return new Source(text, options);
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
    public String toString() {
        return options.asMap().isEmpty() ? text : text + " " + options;
    }
}
