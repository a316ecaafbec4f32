package dev.fewest.check.internal;

import dev.fewest.api.Option;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Function;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.DoubleStream;
import java.util.stream.Stream;

/** Guesses at the values that an option may take, most telling first. The plugin may refuse any of them. */
public final class OptionValues {
    /** Values of such an option could make a plugin write somewhere, or connect to something. */
    private static final Pattern PLACE = Pattern.compile(
            "\\b(file|dir|directory|folder|path|url|uri|host|port|address|master|server|command|log|trace|dump|cache|save|out|output)\\b|://",
            Pattern.CASE_INSENSITIVE);

    private static final Pattern WORD = Pattern.compile("[\\p{L}\\d]+(?:[-.:][\\p{L}\\d]+)*");
    private static final Pattern NUMBER = Pattern.compile("\\d{1,9}(?:\\.\\d{1,9})?");
    private static final Pattern NUMERIC_LABEL =
            Pattern.compile("[A-Z]|INT|NUM|NUMBER|COUNT|BITS|SIZE|DEPTH|WIDTH|COST|WEIGHT");
    private static final List<String> OPPOSITES = List.of("true", "false", "on", "off", "yes", "no");

    /** A value that no option with a syntax takes. */
    public static final String NONSENSE = "zq9zq";

    /** A bound above this is likely to stand for "any". */
    private static final int HIGHEST_BOUND = 1_000;

    private OptionValues() {}

    /**
     * From its type; else from its default, its label and its help, and from the words with which the plugin refuses
     * nonsense, since those name the bounds or the choices.
     *
     * @param refusal what the plugin says against a value, if anything
     * @param hints further values for an option that refuses nonsense, such as states
     */
    static List<String> of(Option option, Function<String, Optional<String>> refusal, List<String> hints) {
        String usual = option.defaultValue().orElse("");
        Stream<String> values = switch (option.type()) {
            case FILE -> Stream.empty();
            case CHOICE -> option.choices().stream();
            case INTEGER, DECIMAL -> numbers(usual, option.min(), option.max());
            case TEXT ->
                PLACE.matcher(option.name() + " " + option.label() + " " + usual)
                                .find()
                        ? Stream.empty()
                        : guesses(option, usual, refusal.apply(NONSENSE), hints);
        };
        return values.filter(value -> !value.equalsIgnoreCase(usual)).distinct().toList();
    }

    private static Stream<String> guesses(Option option, String usual, Optional<String> refusal, List<String> hints) {
        List<String> values = new ArrayList<>();
        if (option.label().contains("|")) {
            values.addAll(List.of(option.label().split("\\|", -1)));
        }
        int toggle = OPPOSITES.indexOf(usual.toLowerCase(Locale.ROOT));
        if (toggle >= 0 || option.label().startsWith("BOOL")) {
            values.add(toggle < 0 ? "true" : OPPOSITES.get(toggle ^ 1));
        }
        if (NUMBER.matcher(usual).matches()
                || (usual.isEmpty() && NUMERIC_LABEL.matcher(option.label()).matches())) {
            // An option that states no bounds is spared 0 and large values, which its author may never have meant.
            double[] stated = matches(NUMBER, refusal.orElse("").replace(NONSENSE, ""))
                    .mapToDouble(Double::parseDouble)
                    .sorted()
                    .toArray();
            boolean bounded = stated.length > 1;
            numbers(usual, bounded ? stated[0] : 1, bounded ? stated[stated.length - 1] : Double.POSITIVE_INFINITY)
                    .forEachOrdered(values::add);
            return values.stream();
        }
        List<String> help = matches(WORD, option.help()).toList();
        if (refusal.isPresent() || help.contains(usual)) {
            List<String> named = Stream.of(Stream.of(usual), matches(WORD, refusal.orElse("")), help.stream())
                    .flatMap(Function.identity())
                    .filter(word -> !word.equals(NONSENSE))
                    .toList();
            named.stream().flatMap(OptionValues::resized).forEachOrdered(values::add);
            values.addAll(named);
        }
        if (refusal.isPresent()) {
            values.add(option.label());
            values.addAll(hints);
            values.addAll(List.of("1", "2", "3", "4", "5"));
        }
        return values.stream().filter(value -> !value.isEmpty());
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

    /** A size such as 3x3 suggests 4x4, 4x3, 3x4, 2x3 and so on. */
    private static Stream<String> resized(String word) {
        List<MatchResult> parts =
                Pattern.compile("\\d{1,4}").matcher(word).results().toList();
        if (parts.size() != 2) {
            return Stream.empty();
        }
        MatchResult first = parts.get(0);
        MatchResult second = parts.get(1);
        return Stream.of(new int[][] {{1, 1}, {0, 1}, {-1, 0}, {1, 0}, {0, -1}})
                .map(change -> word.substring(0, first.start())
                        + Math.max(1, Integer.parseInt(first.group()) + change[0])
                        + word.substring(first.end(), second.start())
                        + Math.max(1, Integer.parseInt(second.group()) + change[1])
                        + word.substring(second.end()));
    }

    private static Stream<String> matches(Pattern pattern, String text) {
        return pattern.matcher(text).results().map(MatchResult::group);
    }
}
