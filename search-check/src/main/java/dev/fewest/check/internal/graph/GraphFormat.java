package dev.fewest.check.internal.graph;

import dev.fewest.api.InputException;
import dev.fewest.api.Options;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The ways to write a graph, which its first lines tell apart. */
enum GraphFormat {
    ARROWS,
    ROWS,
    DIMACS;

    static final int LINES_JUDGED = 16;

    /** Where a comment begins for certain. Without its spaces the sign may be part of a name, as in Gate #3. */
    static final String COMMENT = "[#%](?<=^.|\\h#)(?=\\h|$)";

    private static final int LONGEST_JUDGED = 2000;
    private static final Pattern DIMACS_PROBLEM = Pattern.compile("p\\h++[a-z]++\\h++[0-9]++\\h++[0-9]++");
    private static final Pattern HYPHEN = Pattern.compile("[^\\s\\h,;-](?:--?|\\h++--?\\h++)[^\\s\\h,;-]");
    private static final Pattern ONLY_NODES = Pattern.compile("[^\\s\\h,;]++|(?:[^\\s\\h,;]++;\\h*+)++");
    private static final Pattern ANY_COMMENT = Pattern.compile("^(?:#|%(?!%MatrixMarket))|" + COMMENT);
    private static final Map<String, String> FOREIGN = Map.of(
            "Graphviz DOT", "(?:strict\\h++)?(?:digraph(?:\\h|$)|(?:di)?graph\\h*+(?:[^\\s>-]+\\h*+)?\\{)",
            "GML", "graph\\h*+\\[",
            "Mermaid", "(?:graph|flowchart)\\h++(?:TD|TB|LR|RL)$",
            "XML", "<[?!a-z]",
            "JSON or code", "[{\\[]",
            "Pajek's format", "\\*(?:vertices|network)",
            "Matrix Market", "%%MatrixMarket");
    private static final Pattern ANY_FOREIGN = Pattern.compile("(?i)" + String.join("|", FOREIGN.values()));

    /**
     * The format of a text that begins so.
     *
     * @throws InputException if it is one that is known and not read
     */
    static GraphFormat of(String text, Options options) {
        Iterator<String> lines = text.lines().iterator();
        List<String> head = new ArrayList<>();
        boolean onlyDimacsComments = true;
        while (lines.hasNext() && (onlyDimacsComments || head.size() < LINES_JUDGED)) {
            String whole = lines.next();
            String line = content(whole.substring(0, Math.min(whole.length(), LONGEST_JUDGED)));
            if (onlyDimacsComments && DIMACS_PROBLEM.matcher(line).matches()) {
                return DIMACS;
            }
            onlyDimacsComments &= line.isEmpty() || isDimacsComment(line);
            if (!line.isEmpty() && head.size() < LINES_JUDGED) {
                head.add(line);
            }
        }
        if (head.isEmpty()) {
            return options.isSet(GraphOptions.EDGES) ? ROWS : ARROWS;
        }
        refuseForeign(head.get(0));
        if (head.size() > 1 && Headings.nameBothEnds(GraphText.words(head.get(0)))) {
            return ROWS;
        }
        return head.stream().anyMatch(GraphText::hasArrow) || hasHyphensForArrows(head, options) ? ARROWS : ROWS;
    }

    /** In rows a hyphen is part of a name, so with {@code --edges} only a text of nothing but edges has arrows. */
    private static boolean hasHyphensForArrows(List<String> head, Options options) {
        if (options.isSet(GraphOptions.EDGES)) {
            return head.stream()
                    .flatMap(line -> GraphText.words(line.replaceAll("\\h++(--?|:)\\h++", "$1")).stream())
                    .allMatch(word -> HYPHEN.matcher(word).find());
        }
        return head.stream().anyMatch(line -> HYPHEN.matcher(line).find())
                || (head.size() == 1 && ONLY_NODES.matcher(head.get(0)).matches());
    }

    static boolean isDimacsComment(String line) {
        return line.startsWith("c") && (line.length() == 1 || Character.isWhitespace(line.charAt(1)));
    }

    /** A line without its comment and the spaces around it. */
    static String content(String line) {
        String text = line.strip();
        Matcher comment = ANY_COMMENT.matcher(text);
        return (text.contains("#") || text.startsWith("%")) && comment.find()
                ? text.substring(0, comment.start()).strip()
                : text;
    }

    private static void refuseForeign(String firstLine) {
        if (ANY_FOREIGN.matcher(firstLine).lookingAt()) {
            FOREIGN.forEach((name, start) -> {
                if (Pattern.compile("(?i)" + start).matcher(firstLine).lookingAt()) {
                    throw new InputException("this looks like " + name + ", which is not read: write an edge a line, as"
                            + " A -> B:3 or with --edges as A,B,3, or use DIMACS");
                }
            });
        }
    }
}
