package dev.fewest.check.internal;

import dev.fewest.api.Option;
import dev.fewest.api.Options;
import java.math.BigDecimal;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.DoubleStream;
import java.util.stream.Stream;

/** The values with which an option is tried, most telling first. The plugin may refuse any of them. */
final class OptionValues {
    private static final Pattern NUMBER = Pattern.compile("\\d{1,9}(?:\\.\\d{1,9})?");

    /** A bound above this is likely to stand for "any". */
    private static final int HIGHEST_BOUND = 1_000;

    private OptionValues() {}

    /** Those that its type allows. Nothing is known of text, so it gets only what the examples give it. */
    static List<String> of(Option option, List<Options> examples) {
        String usual = option.defaultValue().orElse("");
        Stream<String> values = switch (option.type()) {
            case FILE -> Stream.empty();
            case CHOICE -> option.choices().stream();
            case INTEGER, DECIMAL -> numbers(usual, option.min(), option.max());
            case TEXT -> examples.stream().flatMap(example -> example.find(option).stream());
        };
        return values.filter(value -> !value.equalsIgnoreCase(usual)).distinct().toList();
    }

    /** Those beside the default and the bounds, and the first that need two digits, five bits and nine. */
    private static Stream<String> numbers(String usual, double min, double max) {
        double base = NUMBER.matcher(usual).matches() ? Double.parseDouble(usual) : Math.max(min, 1);
        double top = max <= HIGHEST_BOUND ? max : base;
        return DoubleStream.of(
                        base + 1,
                        2 * base,
                        base - 1,
                        base + 0.5,
                        min,
                        base,
                        2,
                        3,
                        5,
                        11,
                        17,
                        Math.floor(base / 2),
                        Math.min(top, 257),
                        top)
                .filter(value -> value >= min && value <= max && Math.abs(value) < Integer.MAX_VALUE)
                .mapToObj(
                        value -> BigDecimal.valueOf(value).stripTrailingZeros().toPlainString());
    }
}
