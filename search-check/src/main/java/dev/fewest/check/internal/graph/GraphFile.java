package dev.fewest.check.internal.graph;

import dev.fewest.api.InputException;
import dev.fewest.api.InstanceFile;
import dev.fewest.api.InstanceLines;
import dev.fewest.api.InstanceLines.Line;
import dev.fewest.api.Options;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * Finds the graphs in a file. A list of edges and DIMACS are one graph. With arrows, blank lines end a graph, and each
 * line is one if the first lines each name the start and a goal. Where that is in doubt {@code --graph-per} decides.
 */
final class GraphFile {
    private static final int MOST_CHARACTERS_AHEAD = 100_000;
    private static final Pattern BETWEEN_NAMES = Pattern.compile("[\\s\\h,;<>\u2192-]+|:\\h*[0-9.]*");
    private static final Pattern ARROW = Pattern.compile("[>\u2192-]++");
    private static final Pattern SPACED_ARROW = Pattern.compile("[>\u2192-]\\h");

    private final InstanceLines lines;
    private final Options options;
    private final String per;
    private GraphFormat format = GraphFormat.ARROWS;

    GraphFile(InstanceFile file, Options options) {
        this.options = options;
        lines = new InstanceLines(file, GraphFormat.COMMENT);
        per = options.isSet(GraphOptions.PER) ? options.choice(GraphOptions.PER) : "";
    }

    void split() {
        String top = lookAhead();
        format = GraphFormat.of(top, options);
        if (format == GraphFormat.ROWS) {
            RowReader.isTwoWay(options);
        }
        boolean arrows = format == GraphFormat.ARROWS;
        String[] parts = top.replaceAll("(?m)#.*|^%.*", " ").split("\n\n", -1);
        // The last is empty, or cut short.
        List<String> blocks = Arrays.asList(parts).subList(0, parts.length - 1);
        if (arrows && per.isEmpty() && blocks.size() > 1 && holdFragment(blocks)) {
            throw new InputException(
                    "its blank lines could part graphs or the edges of one graph: add --graph-per block,"
                            + " or --graph-per file");
        }
        boolean wholeFile = per.equals("file") || (!arrows && !per.equals("block"));
        for (Line first = next(true); first != null; first = next(true)) {
            if (arrows && (per.isEmpty() ? areGraphs(first) : per.equals("line"))) {
                for (Line line = first; line != null; line = next(false)) {
                    lines.found(line);
                }
            } else {
                lines.found(joined(first, wholeFile));
            }
        }
    }

    /** Enough text to tell the format, and no more than a few lines where they show that each is a graph. */
    private String lookAhead() {
        List<Line> seen = new ArrayList<>();
        StringBuilder top = new StringBuilder();
        for (int graphs = 0; top.length() < MOST_CHARACTERS_AHEAD && graphs < GraphFormat.LINES_JUDGED; ) {
            Line line = lines.nextInBlock();
            if (line == null) {
                seen.add(new Line(0, "", "", ""));
                top.append('\n');
                line = lines.next();
            }
            if (line == null) {
                break;
            }
            seen.add(line);
            top.append(line.text(), 0, Math.min(line.text().length(), MOST_CHARACTERS_AHEAD))
                    .append('\n');
            graphs += GraphText.hasArrow(line.text()) && isWhole(line.text()) ? 1 : 0;
        }
        lines.putBack(seen);
        return top.toString();
    }

    /** The next line that says anything in this format. In a list of edges, only its reader can tell. */
    private @Nullable Line next(boolean pastBlanks) {
        while (true) {
            Line line = pastBlanks ? lines.next() : lines.nextInBlock();
            if (line == null || format == GraphFormat.ROWS) {
                return line;
            }
            int comment = line.text().startsWith("%") ? 0 : line.text().indexOf('#');
            String text = comment < 0
                    ? line.text()
                    : line.text().substring(0, comment).strip();
            if (!text.isEmpty() && !(format == GraphFormat.DIMACS && GraphFormat.isDimacsComment(text))) {
                return new Line(line.number(), "", text, text);
            }
        }
    }

    /** The lines of one graph. One that is past the limits is refused before it fills the memory. */
    private Line joined(Line first, boolean wholeFile) {
        boolean arrows = format == GraphFormat.ARROWS;
        char lineEnd = arrows && !SPACED_ARROW.matcher(first.text()).find() ? ' ' : '\n';
        StringBuilder text = new StringBuilder();
        // A title, a header or counts are no edges.
        long edges = arrows ? 0 : -RowReader.MOST_LINES_ABOVE;
        for (Line line = first; line != null; line = next(wholeFile)) {
            edges += arrows ? ARROW.matcher(line.text()).results().count() : 1;
            if (edges > GraphText.MAX_EDGES || text.length() + line.text().length() > GraphText.MAX_CHARACTERS) {
                throw new InputException(GraphText.TOO_LARGE);
            }
            text.append(text.isEmpty() ? "" : lineEnd).append(line.text());
        }
        String whole = text.toString();
        return new Line(first.number(), "", whole, whole);
    }

    /** Whether each of a block's first lines is a graph, as opposed to a part of one. */
    private boolean areGraphs(Line first) {
        List<Line> head = new ArrayList<>();
        for (Line line = first; line != null; line = head.size() < GraphFormat.LINES_JUDGED ? next(false) : null) {
            head.add(line);
        }
        lines.putBack(head.subList(1, head.size()));
        List<String> texts = head.stream().map(Line::text).toList();
        if (2 * texts.stream().filter(this::isWhole).count() < texts.size()) {
            return false;
        }
        if (texts.size() > 1 && (areAdjacencyRows(texts) || holdFragment(texts))) {
            throw new InputException("the lines from " + first.number()
                    + " on could be one graph or a graph each: add --graph-per block, or --graph-per line");
        }
        return true;
    }

    /** Whether a part has edges but lacks the start or a goal, and no two parts give the same edge, as rivals would. */
    private boolean holdFragment(List<String> parts) {
        Set<List<String>> seen = new HashSet<>();
        return parts.stream()
                        .flatMap(part -> edgesOf(part).stream()
                                .map(edge -> List.of(edge.from(), edge.to()))
                                .distinct())
                        .allMatch(seen::add)
                && parts.stream()
                        .anyMatch(part -> !isWhole(part) && !edgesOf(part).isEmpty());
    }

    /** Whether each line lists the edges out of a node of its own. */
    private boolean areAdjacencyRows(List<String> texts) {
        Set<String> origins = new HashSet<>();
        List<List<Edge>> rows = texts.stream().map(this::edgesOf).toList();
        return rows.stream().anyMatch(edges -> edges.size() > 1)
                && rows.stream()
                        .allMatch(edges ->
                                edges.stream().map(Edge::from).distinct().count() == 1
                                        && origins.add(edges.get(0).from()));
    }

    private List<Edge> edgesOf(String part) {
        try {
            return part.length() > MOST_CHARACTERS_AHEAD
                    ? List.of()
                    : ArrowReader.read(part, GraphOptions.endpoints(options));
        } catch (InputException refusedWhenItIsParsed) {
            return List.of();
        }
    }

    private boolean isWhole(String part) {
        List<String> goals = GraphText.words(options.text(GraphOptions.GOAL));
        return BETWEEN_NAMES
                        .splitAsStream(part)
                        .anyMatch(options.text(GraphOptions.START).strip()::equals)
                && BETWEEN_NAMES.splitAsStream(part).anyMatch(goals::contains);
    }
}
