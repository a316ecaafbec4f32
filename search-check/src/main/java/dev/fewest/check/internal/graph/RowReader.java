package dev.fewest.check.internal.graph;

import dev.fewest.api.InputException;
import dev.fewest.api.Options;
import java.io.UncheckedIOException;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import java.util.stream.Stream;

/** Reads an edge a line, FROM TO and perhaps COST, below a header or the numbers of nodes and edges if there are any. */
final class RowReader {
    static final int MOST_LINES_ABOVE = 32;

    private static final Pattern THOUSANDS = Pattern.compile("[1-9][0-9]{0,2}(?:[.,][0-9]{3})++");
    private static final Pattern COMMENT = Pattern.compile("(?m)" + GraphFormat.COMMENT + ".*");

    private final Options options;
    private final Set<String> endpoints;
    private final boolean twoWay;
    private final Optional<Boolean> header;
    private final EdgeList edges = new EdgeList();
    private final EdgeRows rows;

    /** The first three rows, which show the layout. */
    private final List<List<String>> top;

    private RowReader(String written, Options options) {
        this.options = options;
        endpoints = GraphOptions.endpoints(options);
        twoWay = isTwoWay(options);
        header = options.find(GraphOptions.HEADER)
                .map(set -> options.choice(GraphOptions.HEADER).equals("yes"));
        boolean commented = written.contains("#") || written.contains("%");
        rows = belowTitle(commented ? COMMENT.matcher(written).replaceAll("") : written);
        top = plainRows().limit(3).toList();
    }

    static EdgeList read(String text, Options options) {
        try {
            RowReader reader = new RowReader(text, options);
            reader.read();
            if (!options.isSet(GraphOptions.NAMES)) {
                reader.edges.nodes().refuseLookalikes();
            }
            return reader.edges;
        } catch (UncheckedIOException e) {
            String why = Objects.requireNonNullElse(e.getCause(), e).getMessage();
            throw new InputException("a quote in the list of edges is not closed where its cell ends: " + why, e);
        }
    }

    static boolean isTwoWay(Options options) {
        if (!options.isSet(GraphOptions.EDGES)) {
            throw new InputException(
                    "there is no arrow to say whether an edge runs one way or both: for lines of FROM TO"
                            + " COST add --edges one-way or --edges two-way, or else write A>B:3, A-B:3 or, for nodes alone, A; B;");
        }
        return options.choice(GraphOptions.EDGES).equals("two-way");
    }

    /** A spreadsheet's title, or its line {@code sep=;}, is single cells above a header that names both ends. */
    private static EdgeRows belowTitle(String text) {
        List<String> head = text.lines()
                .filter(line -> !line.matches("[#%].*|[\\s,;]*"))
                .limit(MOST_LINES_ABOVE)
                .toList();
        for (String line : head) {
            // A header shows the delimiter better than a row, whose names may hold another.
            EdgeRows like = EdgeRows.like(line, line.replace("\"", ""));
            List<String> cells = like.stream().findFirst().orElse(List.of());
            if (!like.isSpaced() && Headings.nameBothEnds(cells)) {
                return EdgeRows.like(line, text.substring(("\n" + text).indexOf("\n" + line)));
            }
            if ((!like.isSpaced() && cells.size() > 1) || line.chars().noneMatch(Character::isLetter)) {
                break;
            }
        }
        return EdgeRows.like(
                head.isEmpty() ? text.strip().lines().findFirst().orElse("") : head.get(Math.min(2, head.size() - 1)),
                text);
    }

    /** Such a row may be a comment, or an edge from a node such as {@code #7}. */
    private static boolean isMarked(List<String> row) {
        return row.get(0).startsWith("#") || row.get(0).startsWith("%");
    }

    private Stream<List<String>> plainRows() {
        return rows.stream().filter(row -> !isMarked(row));
    }

    private void read() {
        List<List<String>> sample = top.isEmpty() ? rows.stream().limit(3).toList() : top;
        int width = sample.isEmpty() ? 0 : sample.get(sample.size() - 1).size();
        List<String> first = top.isEmpty() ? List.of() : top.get(0);
        List<Long> counts = wholeNumbers(first);
        if (top.isEmpty() || !header.orElse(true)) {
            addRows(0, Headings.inOrder(width));
        } else if (counts.size() == 1 && top.size() > 1) {
            List<Long> second = wholeNumbers(top.get(1));
            counts.addAll(second.size() == 1 ? second : List.of());
            addCounted(counts.size(), counts, width);
        } else if (counts.size() >= 2 && (header.isPresent() || areCounts(counts, width))) {
            addCounted(1, counts, width);
        } else if (header.isPresent() || isHeader(first)) {
            addHeaded(first, width);
        } else {
            refuseMatrix(width);
            addRows(0, Headings.inOrder(top.size() == 2 ? first.size() : width));
        }
    }

    private void addHeaded(List<String> first, int width) {
        // The heading of an index may be missing: a tab before it was stripped, or R left it out.
        List<String> headings = width == 4 && first.size() == 3
                ? Stream.concat(Stream.of(""), first.stream()).toList()
                : first;
        addRows(1, Headings.of(headings, options.find(GraphOptions.COST_COLUMN)));
        // Two headings would do as an edge, which matters only if one of them is a node.
        if (header.isEmpty() && first.size() == 2 && first.stream().anyMatch(this::isNode)) {
            throw firstLineCouldBe("a header");
        }
    }

    private static List<Long> wholeNumbers(List<String> row) {
        List<Long> numbers = new ArrayList<>();
        GraphText.words(String.join(" ", row)).forEach(word -> numbers.add(GraphText.whole(word)));
        return numbers.contains(-1L) ? List.of() : numbers;
    }

    /** Unknown headings are words where a cost would be, or above numbers. Any that is a node is an edge with a slip. */
    private boolean isHeader(List<String> cells) {
        return Headings.nameBothEnds(cells)
                || (top.size() > 1
                        && cells.stream().allMatch(cell -> cell.isEmpty() || Character.isLetter(cell.charAt(0)))
                        && (cells.size() > 2 || !wholeNumbers(top.get(1)).isEmpty())
                        && cells.stream().noneMatch(endpoints::contains)
                        && plainRows()
                                .skip(1)
                                .filter(row -> !row.equals(cells))
                                .noneMatch(
                                        row -> row.stream().anyMatch(cell -> !cell.isEmpty() && cells.contains(cell))));
    }

    private boolean isNode(String name) {
        return endpoints.contains(name) || edges.nodes().find(name) >= 0;
    }

    /** Whether a first line of whole numbers counts the nodes and the edges, though it may look like an edge. */
    private boolean areCounts(List<Long> first, int width) {
        long nodes = first.get(0);
        long announced = first.get(1);
        if (first.size() == 2 && width > 2) {
            return true;
        }
        boolean inRange = announced > 1
                && plainRows()
                        .skip(1)
                        .flatMap(row -> row.stream().limit(2))
                        .mapToLong(GraphText::whole)
                        .allMatch(node -> node >= 0 && node <= nodes);
        long extra = inRange ? plainRows().count() - 1 - announced : -1;
        boolean fits = extra == 0 || (extra == 1 && width == 2);
        // As an edge, such a line would lead to a node that nothing else names, so both readings agree.
        boolean harmless =
                first.size() == 2 && extra == 0 && announced > nodes && !endpoints.contains(Long.toString(announced));
        if (fits && !harmless) {
            throw firstLineCouldBe("count " + nodes + " nodes and " + announced + " edges");
        }
        return fits;
    }

    private InputException firstLineCouldBe(String other) {
        return new InputException("the first line, " + quote(top.get(0)) + ", could be an edge or " + other
                + ": add --header no, or --header yes");
    }

    private void refuseMatrix(int width) {
        if (top.size() == width
                && IntStream.range(0, width)
                        .allMatch(row -> top.get(row).size() == width
                                && top.get(row).get(row).equals("0"))
                && plainRows().count() == width) {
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
        List<List<String>> marked = new ArrayList<>();
        rows.stream()
                .filter(row -> !isMarked(row) || !marked.add(row))
                .skip(skipped)
                .filter(row -> !headed || !row.equals(top.get(0)))
                .forEachOrdered(row -> add(row, columns, headed));
        marked.removeIf(row -> !columns.fit(row)
                || (columns.cost() >= 0 && !row.get(columns.cost()).matches("[-+.,0-9eE]++")));
        Set<String> targets = new HashSet<>();
        marked.forEach(row -> targets.add(row.get(columns.to())));
        Set<String> strangers = new HashSet<>();
        for (List<String> row : marked) {
            String name = row.get(0);
            if (columns.from() != 0 && columns.to() != 0) {
                throw couldBeComment(row);
            } else if (isNode(name) || targets.contains(name)) {
                add(row, columns, headed);
            } else if (twoWay && !isNode(name.substring(1)) && !strangers.add(name)) {
                // A node that nothing else names is on no path, unless it has two edges that run both ways.
                throw couldBeComment(row);
            }
        }
    }

    private InputException couldBeComment(List<String> row) {
        return new InputException(
                quote(row) + " could be an edge or a comment: remove its first sign, or put a space after it");
    }

    private void add(List<String> row, Headings columns, boolean headed) {
        if (!columns.fit(row)) {
            throw new InputException(quote(row) + " is not an edge like the others: write each line as "
                    + (headed ? quote(top.get(0)) : "FROM TO, or each as FROM TO COST"));
        }
        String from = name(row.get(columns.from()), row);
        String to = name(row.get(columns.to()), row);
        edges.link(from, to, twoWay, columns.cost() < 0 ? BigDecimal.ONE : cost(row.get(columns.cost()), from, to));
    }

    private String name(String cell, List<String> row) {
        boolean sound = !cell.isEmpty() && "([{<'".indexOf(cell.charAt(0)) < 0 && !cell.endsWith(":");
        for (int at = 0; sound && at < cell.length(); at++) {
            sound = (rows.isSpaced() ? ">\u2192\n\":,;=#" : ">\u2192\n").indexOf(cell.charAt(at)) < 0;
        }
        if (!sound) {
            throw new InputException(
                    "in " + quote(row) + ", " + GraphText.quote(cell)
                            + " is not a node's name: write each line as FROM TO COST, with only spaces or only commas between");
        }
        return cell;
    }

    /** Spreadsheets that put semicolons between cells write 2,5 for 2.5, and 1.000 for a thousand. */
    private BigDecimal cost(String cell, String from, String to) {
        if ((cell.contains(",") || rows.delimiter() == ';')
                && THOUSANDS.matcher(cell).matches()) {
            throw new InputException("the cost " + GraphText.quote(cell) + " could be thousands or decimals: write "
                    + cell.replaceAll("[.,]", "") + ", or " + cell + "0 for decimals");
        }
        return GraphText.cost(cell.replace(',', '.'), from, to);
    }

    private String quote(List<String> row) {
        return GraphText.quote(String.join(String.valueOf(rows.delimiter()), row));
    }
}
