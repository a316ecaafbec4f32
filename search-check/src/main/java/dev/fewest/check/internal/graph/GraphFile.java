package dev.fewest.check.internal.graph;

import dev.fewest.api.InstanceFile;
import dev.fewest.api.Options;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.StringJoiner;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Finds the graphs in a file. Between blank lines, each line is a graph if at least half of the first lines name the
 * start and a goal; otherwise the lines together are one graph. {@code #} begins a comment.
 */
final class GraphFile {
    private static final int LINES_JUDGED = 16;
    private static final Pattern BETWEEN_NAMES = Pattern.compile("[\\s\\h,;>-]+|:[0-9]*");

    private record Line(long number, String text) {}

    private final InstanceFile file;
    private final Options options;
    private boolean ended;

    GraphFile(InstanceFile file, Options options) {
        this.file = file;
        this.options = options;
    }

    void split() {
        while (!ended) {
            List<Line> head = new ArrayList<>();
            Line line = nextInBlock();
            for (; line != null && head.size() < LINES_JUDGED; line = nextInBlock()) {
                head.add(line);
            }
            Stream<Line> block =
                    Stream.concat(head.stream(), Stream.iterate(line, Objects::nonNull, previous -> nextInBlock()));
            if (2 * head.stream().filter(this::isWholeGraph).count() >= head.size()) {
                block.forEachOrdered(graph -> file.found(graph.number(), graph.text()));
            } else {
                joinLines(head.get(0).number(), block);
            }
        }
    }

    /** Keeps just enough of an oversized graph for parsing to refuse it. */
    private void joinLines(long first, Stream<Line> block) {
        StringJoiner text = new StringJoiner(" ");
        block.filter(line -> text.length() <= GraphText.MAX_CHARACTERS).forEachOrdered(line -> text.add(line.text()));
        file.found(first, text.toString());
    }

    private @Nullable Line nextInBlock() {
        for (String line = file.nextLine(); line != null; line = file.nextLine()) {
            if (line.isBlank()) {
                return null;
            }
            int comment = line.indexOf('#');
            String text = (comment < 0 ? line : line.substring(0, comment)).strip();
            if (!text.isEmpty()) {
                return new Line(file.lineNumber(), text);
            }
        }
        ended = true;
        return null;
    }

    private boolean isWholeGraph(Line line) {
        Set<String> names = BETWEEN_NAMES.splitAsStream(line.text()).collect(Collectors.toSet());
        return names.contains(options.text(GraphPuzzle.START).strip())
                && GraphText.words(options.text(GraphPuzzle.GOAL)).stream().anyMatch(names::contains);
    }
}
