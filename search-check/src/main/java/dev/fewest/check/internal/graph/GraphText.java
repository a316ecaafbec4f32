package dev.fewest.check.internal.graph;

import dev.fewest.api.CostScale;
import dev.fewest.api.Estimator;
import dev.fewest.api.Excerpt;
import dev.fewest.api.InputException;
import dev.fewest.api.Moves;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** What all the formats of graphs share: limits, numbers and the syntax of the options. */
final class GraphText {
    static final int MAX_NODES = 500_000;
    static final int MAX_EDGES = 1_000_000;
    static final int MAX_NAME = 100;
    static final int MAX_CHARACTERS = 60_000_000;
    static final String TOO_LARGE = "a graph can have at most " + MAX_NODES + " nodes and " + MAX_EDGES + " edges, in "
            + MAX_CHARACTERS + " characters: use a smaller one";

    private static final long MAX_ESTIMATE = MAX_NODES * Moves.MAX_COST;
    private static final BigDecimal MAX_COST = BigDecimal.valueOf(Moves.MAX_COST);
    private static final String DEAD_END = "inf";
    private static final int LONGEST_WHOLE = 18;
    private static final Pattern WORD = Pattern.compile("[^\\s\\h,;]++");
    private static final Pattern NUMBER =
            Pattern.compile("(?:[0-9]{1,40}(?:\\.[0-9]{0,40})?|\\.[0-9]{1,40})(?:[eE][+-]?[0-9]{1,2})?");
    private static final Pattern ESTIMATE =
            Pattern.compile("[\\s\\h,;]*+(?:([^=,;]++)=\\h*+([^\\s\\h,;]*+)|([^,;]++))");

    private GraphText() {}

    static List<String> words(String text) {
        return WORD.matcher(text).results().map(word -> word.group()).toList();
    }

    /** The constant that a word spells, in any letter case. */
    static <E extends Enum<E>> Optional<E> constant(E[] constants, String word) {
        return Stream.of(constants)
                .filter(each -> label(each).equalsIgnoreCase(word))
                .findFirst();
    }

    static <E extends Enum<E>> String labels(Set<E> constants, String separator) {
        return constants.stream().sorted().map(GraphText::label).collect(Collectors.joining(separator));
    }

    private static String label(Enum<?> constant) {
        return constant.name().toLowerCase(Locale.ROOT).replace('_', '-');
    }

    static void requireWithinLimits(long nodes, long edges) {
        if (nodes > MAX_NODES || edges > MAX_EDGES) {
            throw new InputException(TOO_LARGE);
        }
    }

    /** The number that plain digits spell, or -1. */
    static long whole(String text) {
        long value = text.isEmpty() || text.length() > LONGEST_WHOLE ? -1 : 0;
        for (int at = 0; value >= 0 && at < text.length(); at++) {
            char digit = text.charAt(at);
            value = digit >= '0' && digit <= '9' ? 10 * value + digit - '0' : -1;
        }
        return value;
    }

    static boolean hasArrow(String line) {
        return line.indexOf('>') >= 0 || line.indexOf('\u2192') >= 0;
    }

    static boolean isNumber(String text) {
        return whole(text) >= 0 || NUMBER.matcher(text).matches();
    }

    /** The cost of the edge between two nodes, without trailing zeros. */
    static BigDecimal cost(String text, String from, String to) {
        long whole = whole(text);
        if (whole >= 0 && whole <= Moves.MAX_COST) {
            return BigDecimal.valueOf(whole);
        }
        BigDecimal cost = isNumber(text) ? new BigDecimal(text).stripTrailingZeros() : null;
        if (cost == null || cost.compareTo(MAX_COST) > 0 || cost.scale() > CostScale.MAX_DECIMALS) {
            throw new InputException("the cost from " + quote(from) + " to " + quote(to)
                    + " must be a number from 0 to " + Moves.MAX_COST + " with at most " + CostScale.MAX_DECIMALS
                    + " decimals, not " + quote(text));
        }
        return cost;
    }

    /** Estimates are rounded up to the scale, which keeps a lower bound one. */
    static Map<String, Long> estimates(String text, CostScale scale) {
        Map<String, Long> estimates = new LinkedHashMap<>();
        for (Matcher item = ESTIMATE.matcher(text); item.lookingAt(); item.region(item.end(), text.length())) {
            if (item.group(3) != null) {
                throw new InputException(quote(item.group(3)) + " is not an estimate: write --estimates A=4,B=1.5");
            }
            String node = item.group(1).strip();
            if (estimates.put(node, estimate(node, item.group(2), scale)) != null) {
                throw new InputException("--estimates names " + quote(node) + " twice: keep one");
            }
        }
        return estimates;
    }

    private static long estimate(String node, String text, CostScale scale) {
        if (text.equalsIgnoreCase(DEAD_END)) {
            return Estimator.DEAD_END;
        }
        long estimate = isNumber(text)
                ? scale.toCost(new BigDecimal(text).setScale(scale.decimals(), RoundingMode.CEILING))
                        .orElse(-1)
                : -1;
        if (estimate < 0 || estimate > MAX_ESTIMATE) {
            throw new InputException("the estimate of " + quote(node) + " must be a number from 0 to "
                    + scale.print(MAX_ESTIMATE) + ", not " + quote(text));
        }
        return estimate;
    }

    static String spell(long estimate, CostScale scale) {
        return estimate == Estimator.DEAD_END ? DEAD_END : scale.print(estimate);
    }

    static String quote(String text) {
        return Excerpt.quoted(text).replaceAll("\\s+", " ");
    }
}
