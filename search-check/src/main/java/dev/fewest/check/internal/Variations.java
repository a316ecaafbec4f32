package dev.fewest.check.internal;

import dev.fewest.api.Option;
import dev.fewest.api.Options;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import java.util.random.RandomGenerator;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.DoubleStream;
import java.util.stream.Stream;

/** Settings of a plugin's options, away from their defaults, that the plugin takes. */
public final class Variations {
    private static final int MOST_VALUES = 12;
    private static final int MOST_PAIRS = 15;
    private static final int MIXTURES = 4;
    private static final Pattern NUMBER = Pattern.compile("\\d{1,9}(?:\\.\\d{1,9})?");

    /** A bound above this is likely to stand for "any". */
    private static final int HIGHEST_BOUND = 1_000;

    private final Map<String, List<String>> taken = new LinkedHashMap<>();
    private final Set<Options> settings = new LinkedHashSet<>();

    /**
     * Varies each option alone, then in pairs, then all at once. Those that are {@code given} stay as they are.
     *
     * @param takes whether the plugin takes a setting; a refusal is no fault
     * @param examples settings whose values are tried on the options that take any text
     */
    public Variations(
            List<Option> options,
            Options given,
            Predicate<Options> takes,
            List<Options> examples,
            RandomGenerator random) {
        for (Option option : options) {
            if (!given.isSet(option)) {
                List<String> values = candidates(option, examples).stream()
                        .filter(value -> takes.test(given.with(option.name(), value)))
                        .limit(Math.max(MOST_VALUES, option.choices().size()))
                        .toList();
                taken.put(option.name(), values);
                values.forEach(value -> settings.add(given.with(option.name(), value)));
            }
        }
        List<String> names = taken.keySet().stream()
                .filter(name -> !valuesOf(name).isEmpty())
                .toList();
        List<List<String>> groups = new ArrayList<>();
        for (int second = 1; second < names.size() && groups.size() < MOST_PAIRS; second++) {
            for (String first : names.subList(0, second)) {
                groups.add(List.of(first, names.get(second)));
            }
        }
        int pairs = groups.size();
        groups.addAll(Collections.nCopies(MIXTURES, names));
        for (int at = 0; at < groups.size(); at++) {
            Options mixture = given;
            for (String name : groups.get(at)) {
                List<String> values = valuesOf(name);
                Options more = mixture.with(name, values.get(at < pairs ? 0 : random.nextInt(values.size())));
                mixture = settings.contains(more) || takes.test(more) ? more : mixture;
            }
            settings.add(mixture);
        }
        settings.remove(given);
    }

    private List<String> valuesOf(String name) {
        return taken.getOrDefault(name, List.of());
    }

    public List<Options> settings() {
        return List.copyOf(settings);
    }

    /** Says which values were tried, and which options were not varied. */
    public void describe(Findings findings) {
        List<String> varied = new ArrayList<>();
        List<String> fixed = new ArrayList<>();
        taken.forEach((name, values) -> {
            if (values.isEmpty()) {
                fixed.add(name);
            } else {
                varied.add(values.stream()
                        .map(value -> value.contains(" ") ? "'" + value + "'" : value)
                        .collect(Collectors.joining(", ", name + " = ", "")));
            }
        });
        if (!varied.isEmpty()) {
            findings.note("options tried beside the defaults: " + String.join("; ", varied));
        }
        if (!fixed.isEmpty()) {
            findings.note("not covered: other values of " + String.join(", ", fixed) + "; set one to check it");
        }
    }

    /** The values that an option's type allows, most telling first. Nothing is known of text, so it gets only what the examples give it. */
    private static List<String> candidates(Option option, List<Options> examples) {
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
        DoubleStream nearDefault = DoubleStream.of(base + 1, 2 * base, base - 1, base + 0.5, min, base);
        DoubleStream others = DoubleStream.of(2, 3, 5, 11, 17, Math.floor(base / 2), Math.min(top, 257), top);
        return DoubleStream.concat(nearDefault, others)
                .filter(value -> value >= min && value <= max && Math.abs(value) < Integer.MAX_VALUE)
                .mapToObj(
                        value -> BigDecimal.valueOf(value).stripTrailingZeros().toPlainString());
    }
}
