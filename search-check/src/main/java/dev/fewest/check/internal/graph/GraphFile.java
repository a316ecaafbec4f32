package dev.fewest.check.internal.graph;

import dev.fewest.api.InputException;
import dev.fewest.api.InstanceFile;
import dev.fewest.api.Options;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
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
    private static final int MOST_LINES_AHEAD = 2000;
    private static final int MOST_CHARACTERS_AHEAD = 100_000;
    private static final Pattern BETWEEN_NAMES = Pattern.compile("[\\s\\h,;<>\u2192-]+|:\\h*[0-9.]*");
    private static final Pattern SPACED_ARROW = Pattern.compile("[>\u2192-]\\h");

    /** A line without its comment; it is empty if the line is blank. */
    private record Line(long number, String text) {}

    private final InstanceFile file;
    private final Options options;
    private final Deque<Line> ahead = new ArrayDeque<>();
    private boolean ended;

    GraphFile(InstanceFile file, Options options) {
        this.file = file;
        this.options = options;
    }

    void split() {
        String per = options.isSet(GraphPuzzle.PER) ? options.choice(GraphPuzzle.PER) : "";
        lookAhead();
        GraphFormat format = GraphFormat.of(ahead.stream().map(Line::text).iterator(), options);
        if (format != GraphFormat.ARROWS) {
            if (format == GraphFormat.ROWS) {
                RowReader.isTwoWay(options);
            }
            per = per.equals("block") ? per : "file";
        } else if (per.isEmpty()) {
            refuseBrokenBlock();
        }
        while (!ended || !ahead.isEmpty()) {
            List<Line> head = new ArrayList<>();
            Line line = next(format, per);
            for (; line != null && head.size() < GraphFormat.LINES_JUDGED; line = next(format, per)) {
                head.add(line);
            }
            if (head.isEmpty()) {
                continue;
            }
            boolean eachLine = per.isEmpty() ? areGraphs(head) : per.equals("line");
            Joined graph = new Joined(head.get(0), format);
            head.forEach(eachLine ? this::found : graph::add);
            for (; line != null; line = next(format, per)) {
                if (eachLine) {
                    found(line);
                } else {
                    graph.add(line);
                }
            }
            if (!eachLine) {
                graph.handOver();
            }
        }
    }

    private void found(Line line) {
        file.found(line.number(), line.text());
    }

    /** Reads enough to tell the format, and no more than a few lines where they show that each is a graph. */
    private void lookAhead() {
        long characters = 0;
        int whole = 0;
        while (ahead.size() < MOST_LINES_AHEAD
                && characters < MOST_CHARACTERS_AHEAD
                && whole < GraphFormat.LINES_JUDGED) {
            Line line = read();
            if (line == null) {
                return;
            }
            ahead.add(line);
            characters += line.text().length();
            whole += GraphFormat.hasArrow(line.text()) && isWhole(line.text()) ? 1 : 0;
        }
    }

    private @Nullable Line read() {
        for (String line = ended ? null : file.nextLine(); line != null; line = file.nextLine()) {
            String text = GraphFormat.content(line);
            if (!text.isEmpty() || line.isBlank()) {
                return new Line(file.lineNumber(), text);
            }
        }
        ended = true;
        return null;
    }

    /** The next line that says anything, or null where a block or the file ends. */
    private @Nullable Line next(GraphFormat format, String per) {
        while (true) {
            Line line = ahead.isEmpty() ? read() : ahead.remove();
            if (line == null || (line.text().isEmpty() && !per.equals("file"))) {
                return null;
            }
            String text = format == GraphFormat.ARROWS ? withoutComment(line.text()) : line.text();
            if (!text.isEmpty() && !(format == GraphFormat.DIMACS && GraphFormat.isDimacsComment(text))) {
                return new Line(line.number(), text);
            }
        }
    }

    private static String withoutComment(String arrows) {
        int comment = arrows.indexOf('#');
        return comment < 0 ? arrows : arrows.substring(0, comment).strip();
    }

    /** Whether each of a block's first lines is a graph, as opposed to a part of one. */
    private boolean areGraphs(List<Line> head) {
        List<String> lines = head.stream().map(Line::text).toList();
        if (2 * lines.stream().filter(this::isWhole).count() < lines.size()) {
            return false;
        }
        if (lines.size() > 1 && (areAdjacencyRows(lines) || holdFragment(lines))) {
            throw new InputException("the lines from " + head.get(0).number()
                    + " on could be one graph or a graph each:" + " add --graph-per block, or --graph-per line");
        }
        return true;
    }

    private void refuseBrokenBlock() {
        List<String> blocks = new ArrayList<>();
        StringBuilder block = new StringBuilder();
        for (Line line : ahead) {
            if (line.text().isEmpty() && block.length() > 0) {
                blocks.add(block.toString());
                block.setLength(0);
            } else if (!line.text().isEmpty()) {
                block.append(withoutComment(line.text())).append('\n');
            }
        }
        if (ended && block.length() > 0) {
            blocks.add(block.toString());
        }
        if (blocks.size() > 1 && holdFragment(blocks)) {
            throw new InputException(
                    "its blank lines could part graphs or the edges of one graph: add --graph-per block,"
                            + " or --graph-per file");
        }
    }

    /** Whether a part has edges but lacks the start or a goal, and no two parts give the same edge, as rivals would. */
    private boolean holdFragment(List<String> parts) {
        Set<List<String>> seen = new HashSet<>();
        boolean fragment = false;
        for (String part : parts) {
            List<Edge> edges = edgesOf(part);
            fragment |= !edges.isEmpty() && !isWhole(part);
            if (!edges.stream()
                    .map(edge -> List.of(edge.from(), edge.to()))
                    .distinct()
                    .allMatch(seen::add)) {
                return false;
            }
        }
        return fragment;
    }

    /** Whether each line lists the edges out of a node of its own. */
    private boolean areAdjacencyRows(List<String> lines) {
        Set<String> origins = new HashSet<>();
        int count = 0;
        for (String line : lines) {
            List<Edge> edges = edgesOf(line);
            count += edges.size();
            if (edges.stream().map(Edge::from).distinct().count() != 1
                    || !origins.add(edges.get(0).from())) {
                return false;
            }
        }
        return count > lines.size();
    }

    private List<Edge> edgesOf(String part) {
        try {
            return part.length() > MOST_CHARACTERS_AHEAD
                    ? List.of()
                    : ArrowReader.read(part, GraphSpec.endpoints(options));
        } catch (InputException refusedWhenItIsParsed) {
            return List.of();
        }
    }

    private boolean isWhole(String part) {
        return BETWEEN_NAMES
                        .splitAsStream(part)
                        .anyMatch(options.text(GraphPuzzle.START).strip()::equals)
                && BETWEEN_NAMES
                        .splitAsStream(part)
                        .anyMatch(GraphText.words(options.text(GraphPuzzle.GOAL))::contains);
    }

    /** The lines of one graph. One that is past the limits is refused before it fills the memory. */
    private final class Joined {
        private final Line first;
        private final GraphFormat format;
        private final char lineEnd;
        private final StringBuilder text = new StringBuilder();
        private long edges;

        Joined(Line first, GraphFormat format) {
            this.first = first;
            this.format = format;
            lineEnd = format == GraphFormat.ARROWS
                            && !SPACED_ARROW.matcher(first.text()).find()
                    ? ' '
                    : '\n';
            // Rows may begin with two lines that are no edges.
            edges = format == GraphFormat.ARROWS ? 0 : -2;
        }

        void add(Line line) {
            edges += format == GraphFormat.ARROWS ? arrowsIn(line.text()) : 1;
            if (edges > GraphText.MAX_EDGES || text.length() + line.text().length() > GraphText.MAX_CHARACTERS) {
                throw new InputException(GraphText.TOO_LARGE);
            }
            text.append(text.length() == 0 ? "" : lineEnd).append(line.text());
        }

        void handOver() {
            String whole = text.toString();
            // The search may run before this call returns, and needs the memory.
            text.setLength(0);
            text.trimToSize();
            file.found(first.number(), whole);
        }
    }

    private static int arrowsIn(String line) {
        int count = 0;
        boolean inArrow = false;
        for (int at = 0; at < line.length(); at++) {
            boolean part = ">-\u2192".indexOf(line.charAt(at)) >= 0;
            count += part && !inArrow ? 1 : 0;
            inArrow = part;
        }
        return count;
    }
}
