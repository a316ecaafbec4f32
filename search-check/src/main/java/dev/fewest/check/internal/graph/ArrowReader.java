package dev.fewest.check.internal.graph;

import dev.fewest.api.InputException;
import java.math.BigDecimal;
import java.util.BitSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Reads {@code S>A:2 A-B B -> G}. A name alone is a node; where it could as well be a cost, a second target or half of
 * an edge that lost its arrow, it is refused.
 */
final class ArrowReader {
    /** Longest first. */
    private static final List<String> ARROWS = List.of("<->", "-->", "->", ">", "\u2192", "--", "-");

    private static final Set<String> TWO_WAY = Set.of("<->", "--", "-");

    /** What stands before a name. */
    private enum Before {
        NOTHING,
        NAME,
        NUMBER,
        EDGE,
        /** An edge that seems to go on, as in {@code S>A,B} and {@code S -> A B}. */
        OPEN_EDGE
    }

    private final String text;
    private final Set<String> endpoints;
    private final EdgeList edges = new EdgeList();

    /** The lone names that are refused if an edge turns out to name them too, each with its place in the text. */
    private final Map<String, Integer> doubtful = new LinkedHashMap<>();

    private int at;
    private Before before = Before.NOTHING;
    private int previousStart;
    private String previousName = "";
    private boolean previousAfterComma;
    private boolean previousSpaced;

    private ArrowReader(String text, Set<String> endpoints) {
        this.text = text;
        this.endpoints = endpoints;
    }

    /** {@code endpoints} are the start and the goals, which have a reason to stand alone. */
    static EdgeList read(String text, Set<String> endpoints) {
        ArrowReader reader = new ArrowReader(text, endpoints);
        while (reader.readItem()) {
            GraphText.requireWithinLimits(reader.doubtful.size(), 0);
        }
        reader.refuseNeedlessNames();
        return reader.edges;
    }

    private boolean readItem() {
        boolean comma = false;
        boolean newLine = false;
        for (; at < text.length() && isSeparator(text.charAt(at)); at++) {
            comma |= text.charAt(at) == ',';
            newLine |= "\n\r;".indexOf(text.charAt(at)) >= 0;
        }
        if (at == text.length()) {
            return false;
        }
        int start = at;
        String from = name(start);
        String arrow = arrow();
        if (arrow != null) {
            edge(from, arrow, start, newLine);
        }
        if (at < text.length() && !isSeparator(text.charAt(at))) {
            throw notAnEdge(start);
        }
        if (arrow == null) {
            boolean goesOn = !newLine && (previousSpaced || (comma && !previousAfterComma));
            alone(from, before == Before.EDGE && goesOn ? Before.OPEN_EDGE : before, comma);
        }
        before = arrow != null ? Before.EDGE : GraphText.isNumber(from) ? Before.NUMBER : Before.NAME;
        previousStart = start;
        previousName = from;
        previousAfterComma = comma;
        return true;
    }

    private void edge(String from, String arrow, int start, boolean newLine) {
        previousSpaced = isSpace(text.charAt(at - 1));
        if (previousSpaced && !newLine && (before == Before.NAME || before == Before.NUMBER)) {
            throw twoReadings(previousName, previousStart);
        }
        String to = name(start);
        edges.link(from, to, TWO_WAY.contains(arrow), cost(from, to));
    }

    private void alone(String name, Before after, boolean comma) {
        boolean wanted = endpoints.contains(name);
        if (GraphText.isNumber(name) && after != Before.NOTHING && after != Before.NUMBER) {
            if (!wanted || after == Before.OPEN_EDGE || (comma && after == Before.EDGE)) {
                throw twoReadings(name, previousStart);
            }
            doubtful.putIfAbsent(name, previousStart);
        } else if (after == Before.OPEN_EDGE) {
            throw twoReadings(name, previousStart);
        } else if (!edges.isEmpty() && (!wanted || comma || after != Before.EDGE)) {
            doubtful.putIfAbsent(name, previousStart);
            if (after != Before.EDGE) {
                doubtful.putIfAbsent(previousName, previousStart);
            }
        }
        edges.nodes().number(name);
    }

    private void refuseNeedlessNames() {

        BitSet linked = new BitSet();
        for (int move = 0; move < 2 * edges.size(); move++) {
            linked.set(edges.origin(move));
        }
        doubtful.forEach((name, place) -> {
            if (linked.get(edges.nodes().find(name))) {
                throw twoReadings(name, place);
            }
        });
    }

    private InputException twoReadings(String name, int place) {
        String other = GraphText.isNumber(name)
                ? "a cost, or part of one: write A>B:1000 or A>B:2.5"
                : "an end of an edge: write each edge whole, as in S>A S>New_York";
        return new InputException("in " + GraphText.quote(lineFrom(place)) + ", " + GraphText.quote(name)
                + " could be a node of its own or " + other
                + ", put lone nodes first, or add --edges if each line is FROM TO COST");
    }

    private String name(int itemStart) {
        int start = at;
        while (at < text.length() && isInName(text.codePointAt(at))) {
            at += Character.charCount(text.codePointAt(at));
        }
        if (at == start) {
            throw notAnEdge(itemStart);
        }
        return text.substring(start, at);
    }

    /** Takes an arrow with its spaces, if one follows. A hyphen with a space on one side is a sign. */
    private @Nullable String arrow() {
        int start = pastSpaces(at);
        for (String arrow : ARROWS) {
            if (text.startsWith(arrow, start)) {
                int end = start + arrow.length();
                int next = pastSpaces(end);
                if (arrow.equals("-") && (start > at) != (next > end)) {
                    return null;
                }
                at = next;
                return arrow;
            }
        }
        return null;
    }

    private BigDecimal cost(String from, String to) {
        int colon = pastSpaces(at);
        if (!text.startsWith(":", colon)) {
            return BigDecimal.ONE;
        }
        int start = pastSpaces(colon + 1);
        at = endOfItem(start);
        return GraphText.cost(text.substring(start, at), from, to);
    }

    private int pastSpaces(int from) {
        int end = from;
        while (end < text.length() && isSpace(text.charAt(end))) {
            end++;
        }
        return end;
    }

    private int endOfItem(int from) {
        int end = from;
        while (end < text.length() && !isSeparator(text.charAt(end))) {
            end++;
        }
        return end;
    }

    private InputException notAnEdge(int start) {
        return new InputException(GraphText.quote(text.substring(start, endOfItem(at)))
                + " is not an edge: write A>B for one way, A-B for both and A>B:3 for a cost, with names of letters,"
                + " digits, _ and .");
    }

    private String lineFrom(int place) {
        return text.substring(place, Math.min(text.length(), place + GraphText.MAX_NAME))
                .lines()
                .findFirst()
                .orElse("");
    }

    private static boolean isInName(int letter) {
        return Character.isLetterOrDigit(letter)
                || switch (Character.getType(letter)) {
                    case Character.NON_SPACING_MARK,
                            Character.COMBINING_SPACING_MARK,
                            Character.ENCLOSING_MARK,
                            Character.LETTER_NUMBER,
                            Character.OTHER_NUMBER -> true;
                    default -> letter == '_' || letter == '.';
                };
    }

    private static boolean isSpace(char letter) {
        return letter == ' ' || letter == '\t' || (letter > 127 && Character.isSpaceChar(letter));
    }

    private static boolean isSeparator(char letter) {
        return letter == ',' || letter == ';' || isSpace(letter) || (letter >= '\n' && letter <= '\r');
    }
}
