package dev.fewest.check.internal.graph;

import dev.fewest.api.InputException;
import dev.fewest.api.Options;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.slf4j.LoggerFactory;

/** Reads an edge a line, FROM TO and perhaps COST, below a header or the numbers of nodes and edges if there are any. */
final class RowReader {
    private static final Pattern THOUSANDS = Pattern.compile("[1-9][0-9]{0,2}(?:[.,][0-9]{3})++");
    private static final Pattern DECIMAL_COMMA = Pattern.compile("[0-9]++,[0-9]++");
    private static final Pattern HEADING = Pattern.compile("\\p{L}.*");

    private static final int MOST_TITLE_LINES = 30;

    private final String text;
    private final Set<String> endpoints;
    private final boolean twoWay;
    private final Optional<Boolean> header;
    private final EdgeList edges = new EdgeList();

    /** The first three lines, which show the layout. */
    private final List<String> top;

    private final Rows rows;
    private final int titleLines;

    private RowReader(String text, Options options, Set<String> endpoints) {
        this.text = text;
        this.endpoints = endpoints;
        twoWay = isTwoWay(options);
        header = options.find(GraphPuzzle.HEADER)
                .map(set -> options.choice(GraphPuzzle.HEADER).equals("yes"));
        titleLines = titleLines(filledLines(text).limit(MOST_TITLE_LINES + 1).toList());
        top = lines().limit(3).toList();
        rows = Rows.like(top.isEmpty() ? "" : top.get(isPlainHeader(top.get(0)) ? 0 : top.size() - 1));
    }

    /** {@code endpoints} are the start and the goals. */
    static EdgeList read(String text, Options options, Set<String> endpoints) {
        RowReader reader = new RowReader(text, options, endpoints);
        if (!reader.top.isEmpty()) {
            reader.read();
        }
        reader.edges
                .nodes()
                .lookalikes()
                .ifPresent(pair -> LoggerFactory.getLogger(RowReader.class)
                        .warn("{} are two nodes: spell them alike if they are one", pair));
        return reader.edges;
    }

    static boolean isTwoWay(Options options) {
        if (!options.isSet(GraphPuzzle.EDGES)) {
            throw new InputException(
                    "there is no arrow to say whether an edge runs one way or both: for lines of FROM TO"
                            + " COST add --edges one-way or --edges two-way, or else write A>B:3, A-B:3 or, for nodes alone, A; B;");
        }
        return options.choice(GraphPuzzle.EDGES).equals("two-way");
    }

    /** A spreadsheet's title, or its line {@code sep=;}: single cells above a header that names both ends. */
    private static int titleLines(List<String> head) {
        for (int at = 0; at < head.size(); at++) {
            Rows like = Rows.like(head.get(at));
            if (head.get(at).indexOf('"') < 0 && like.isSpaced()) {
                continue;
            }
            List<String> cells = like.cells(head.get(at));
            if (cells.size() > 1) {
                boolean titled =
                        Headings.nameBothEnds(cells) && head.stream().limit(at).allMatch(RowReader::hasWord);
                return titled ? at : 0;
            }
        }
        return 0;
    }

    /** Such a line shows the delimiter better than a row, whose names may hold another. */
    private static boolean isPlainHeader(String line) {
        Rows like = Rows.like(line);
        return !like.isSpaced() && line.indexOf('"') < 0 && Headings.nameBothEnds(like.cells(line));
    }

    private static boolean hasWord(String line) {
        return line.chars().anyMatch(Character::isLetter);
    }

    private Stream<String> lines() {
        return filledLines(text).skip(titleLines);
    }

    private static Stream<String> filledLines(String text) {
        return text.lines()
                .map(GraphFormat::content)
                .filter(line -> !line.chars().allMatch(letter -> letter == ',' || letter == ';'));
    }

    private void read() {
        List<String> first = rows.cells(top.get(0));
        List<Long> counts = wholeNumbers(top.get(0));
        int width = rows.cells(top.get(top.size() - 1)).size();
        if (!header.orElse(true)) {
            addRows(0, Headings.inOrder(width));
        } else if (counts.size() == 1 && top.size() > 1) {
            List<Long> second = wholeNumbers(top.get(1));
            counts.addAll(second.size() == 1 ? second : List.of());
            addCounted(counts.size(), counts, width);
        } else if (counts.size() >= 2 && (header.isPresent() || areCounts(counts, width))) {
            addCounted(1, counts, width);
        } else if (header.isPresent() || isHeader(first)) {
            addRows(1, Headings.of(withIndex(first, width)));
        } else {
            refuseMatrix(width);
            addRows(0, Headings.inOrder(top.size() == 2 ? first.size() : width));
        }
    }

    /** The heading of an index may be missing: a tab before it was stripped, or R left it out. */
    private static List<String> withIndex(List<String> headings, int width) {
        return width == headings.size() + 1 && headings.size() == 3
                ? Stream.concat(Stream.of(""), headings.stream()).toList()
                : headings;
    }

    private static List<Long> wholeNumbers(String line) {
        List<Long> numbers = new ArrayList<>();
        GraphText.words(line).forEach(word -> numbers.add(GraphText.whole(word)));
        return numbers.contains(-1L) ? List.of() : numbers;
    }

    private boolean isHeader(List<String> cells) {
        boolean words = cells.stream()
                .allMatch(cell -> cell.isEmpty() || HEADING.matcher(cell).matches());
        if (Headings.nameBothEnds(cells)) {
            return true;
        }
        // Headings that come again as nodes are an edge whose cost is wrong.
        return words
                && top.size() > 1
                && (cells.size() > 2 || !wholeNumbers(top.get(1)).isEmpty())
                && lines().skip(1).map(rows::cells).noneMatch(row -> row.contains(cells.get(1)))
                && cells.get(0).length() + cells.get(1).length() > 0;
    }

    /** Whether a first line of whole numbers counts the nodes and the edges, though it may look like an edge. */
    private boolean areCounts(List<Long> first, int width) {
        long nodes = first.get(0);
        long announced = first.get(1);
        if (first.size() == 2 && width > 2) {
            return true;
        }
        long extra = lines().count() - 1 - announced;
        boolean fits = announced > 1
                && (extra == 0 || (extra == 1 && width == 2))
                && lines().skip(1)
                        .flatMap(line -> rows.cells(line).stream().limit(2))
                        .mapToLong(GraphText::whole)
                        .allMatch(node -> node >= 0 && node <= nodes);
        // As an edge, such a line would lead to a node that nothing else names, so both readings agree.
        boolean harmless =
                first.size() == 2 && extra == 0 && announced > nodes && !endpoints.contains(Long.toString(announced));
        if (fits && !harmless) {
            throw new InputException("the first line, " + GraphText.quote(top.get(0)) + ", could be an edge or count "
                    + nodes + " nodes and " + announced + " edges: add --header no, or --header yes");
        }
        return fits;
    }

    private void refuseMatrix(int width) {
        if (top.size() == width
                && lines().count() == width
                && top.stream().allMatch(line -> rows.cells(line).size() == width)
                && IntStream.range(0, width)
                        .allMatch(row -> rows.cells(top.get(row)).get(row).equals("0"))) {
            throw new InputException("these lines could be edges or an adjacency matrix, which is not read: add"
                    + " --header no if each is FROM TO COST");
        }
    }

    /** One number alone may count the nodes or the edges; of two, the first counts the nodes. */
    private void addCounted(int skipped, List<Long> counts, int width) {
        addRows(skipped, Headings.inOrder(width));
        NodeNames nodes = edges.nodes();
        long announced = counts.get(0);
        if (counts.size() == 1 && announced == edges.size()) {
            return;
        }
        if (counts.size() > 2 || nodes.size() > announced || (counts.size() == 2 && counts.get(1) != edges.size())) {
            throw new InputException("the list begins with the numbers " + counts + ", but has " + nodes.size()
                    + " nodes and " + edges.size() + " edges: check that it is whole, or keep only its edges");
        }
        if (nodes.stream().mapToLong(GraphText::whole).allMatch(node -> node >= 0 && node <= announced)) {
            GraphText.requireWithinLimits(announced, 0);
            // Nodes without edges count too. Whether they are numbered from 0 or from 1 shows only in the edges.
            LongStream.range(1, announced).forEach(node -> nodes.number(Long.toString(node)));
            if (nodes.find("0") < 0 && endpoints.contains(Long.toString(announced))) {
                nodes.number(Long.toString(announced));
            } else if (nodes.size() < announced && endpoints.contains("0")) {
                nodes.number("0");
            }
        }
    }

    private void addRows(int skipped, Headings columns) {
        boolean headed = skipped > 0 && wholeNumbers(top.get(0)).isEmpty();
        for (Iterator<String> lines = lines().skip(skipped).iterator(); lines.hasNext(); ) {
            String line = lines.next();
            List<String> cells = rows.cells(line);
            int needed = 1 + Math.max(columns.cost(), Math.max(columns.from(), columns.to()));
            if (cells.size() < needed || cells.size() > (headed ? columns.width() : needed)) {
                throw new InputException(GraphText.quote(line) + " is not an edge like the others: write each line as "
                        + (headed ? GraphText.quote(top.get(0)) : "FROM TO, or each as FROM TO COST"));
            }
            if (!headed || !line.equals(top.get(0))) {
                String from = name(cells.get(columns.from()), line);
                String to = name(cells.get(columns.to()), line);
                edges.link(
                        from,
                        to,
                        twoWay,
                        columns.cost() < 0 ? BigDecimal.ONE : cost(cells.get(columns.cost()), from, to));
            }
        }
    }

    private String name(String cell, String line) {
        boolean sound = !cell.isEmpty() && "([{<'".indexOf(cell.charAt(0)) < 0 && !cell.endsWith(":");
        for (int at = 0; sound && at < cell.length(); at++) {
            sound = (rows.isSpaced() ? ">\u2192\":,;=#" : ">\u2192").indexOf(cell.charAt(at)) < 0;
        }
        if (!sound) {
            throw new InputException(
                    "in " + GraphText.quote(line) + ", " + GraphText.quote(cell)
                            + " is not a node's name: write each line as FROM TO COST, with only spaces or only commas between");
        }
        return cell;
    }

    /** Spreadsheets that put semicolons between cells write 2,5 for 2.5, and 1.000 for a thousand. */
    private BigDecimal cost(String cell, String from, String to) {
        boolean comma = cell.indexOf(',') >= 0;
        if ((comma || rows.delimiter() == ';') && THOUSANDS.matcher(cell).matches()) {
            throw new InputException("the cost " + GraphText.quote(cell) + " could be thousands or decimals: write "
                    + cell.replaceAll("[.,]", "") + ", or " + cell + "0 for decimals");
        }
        return GraphText.cost(comma && DECIMAL_COMMA.matcher(cell).matches() ? cell.replace(',', '.') : cell, from, to);
    }
}
