package dev.fewest.check.internal.graph;

import dev.fewest.api.Estimator;
import dev.fewest.api.InputException;
import dev.fewest.api.Moves;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The syntax of graphs and of their options. */
final class GraphText {
    static final int MAX_NODES = 500_000;
    static final int MAX_EDGES = 1_000_000;
    static final int MAX_NAME = 100;
    static final long MAX_ESTIMATE = MAX_NODES * Moves.MAX_COST;
    static final String DEAD_END = "inf";

    static final int MAX_CHARACTERS = 64 << 20;
    private static final int LONGEST_QUOTE = 40;
    private static final String NAME = "([\\p{L}\\p{M}\\p{N}_.]++)";
    private static final Pattern WORD = Pattern.compile("[^\\s\\h,;]++");
    private static final Pattern ITEM = Pattern.compile(NAME + "(?:(->|>|-)" + NAME + "(?::(.*+))?)?");

    private GraphText() {}

    static List<String> words(String text) {
        return WORD.matcher(text).results().map(word -> word.group()).toList();
    }

    /** Adds the nodes in order of first mention, and the edges. */
    static void read(String text, Set<String> nodes, List<Edge> edges) {
        if (text.length() > MAX_CHARACTERS) {
            throw new InputException("a graph can have at most " + MAX_CHARACTERS + " characters: use a smaller one");
        }
        Matcher words = WORD.matcher(text);
        while (words.find()) {
            Matcher item = ITEM.matcher(words.group());
            if (!item.matches()) {
                throw new InputException(quote(words.group()) + " is not an edge: write A>B for one way, A-B for both"
                        + " and A>B:3 for a cost, with no spaces inside, and names of letters, digits, _ and .");
            }
            nodes.add(name(item.group(1)));
            if (item.group(2) != null) {
                nodes.add(name(item.group(3)));
                String cost = item.group(4);
                edges.add(new Edge(
                        item.group(1),
                        item.group(3),
                        item.group(2).equals("-"),
                        cost == null ? 1 : number(cost, "the cost in " + quote(item.group()), Moves.MAX_COST)));
            }
            if (nodes.size() > MAX_NODES || edges.size() > MAX_EDGES) {
                throw new InputException(
                        "a graph can have at most " + MAX_NODES + " nodes and " + MAX_EDGES + " edges: use fewer");
            }
        }
        if (nodes.isEmpty()) {
            throw new InputException("the graph is empty: give its edges, such as \"S>A:2 A-B B>G:3\"");
        }
    }

    static Map<String, Long> estimates(String text) {
        Map<String, Long> estimates = new LinkedHashMap<>();
        for (String word : words(text)) {
            int equals = word.indexOf('=');
            if (equals < 1) {
                throw new InputException(quote(word) + " is not an estimate: write --estimates A=4,B=1");
            }
            String node = word.substring(0, equals);
            String value = word.substring(equals + 1);
            long estimate = value.equalsIgnoreCase(DEAD_END)
                    ? Estimator.DEAD_END
                    : number(value, "the estimate of " + quote(node), MAX_ESTIMATE);
            if (estimates.put(node, estimate) != null) {
                throw new InputException("--estimates names " + quote(node) + " twice: keep one");
            }
        }
        return estimates;
    }

    static String spell(long estimate) {
        return estimate == Estimator.DEAD_END ? DEAD_END : Long.toString(estimate);
    }

    static String quote(String text) {
        return "'" + (text.length() > LONGEST_QUOTE ? text.substring(0, LONGEST_QUOTE) + "..." : text) + "'";
    }

    private static String name(String name) {
        if (name.length() > MAX_NAME) {
            throw new InputException(
                    "the name " + quote(name) + " is too long: use at most " + MAX_NAME + " characters");
        }
        return name;
    }

    private static long number(String text, String what, long max) {
        if (!text.matches("[0-9]{1,18}") || Long.parseLong(text) > max) {
            throw new InputException(what + " must be a whole number from 0 to " + max + ", not " + quote(text));
        }
        return Long.parseLong(text);
    }
}
