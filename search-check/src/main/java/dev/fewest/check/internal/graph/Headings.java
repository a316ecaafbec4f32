package dev.fewest.check.internal.graph;

import dev.fewest.api.InputException;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.stream.IntStream;

/**
 * Which columns of a list of edges hold what.
 *
 * @param cost -1 if every edge costs 1
 */
record Headings(int width, int from, int to, int cost) {
    private static final Set<String> FROM = Set.of("from", "source", "src", "origin", "start", "tail");
    private static final Set<String> TO = Set.of("to", "target", "dst", "dest", "destination", "end", "head");
    private static final Set<String> COST = Set.of("cost", "weight", "distance", "dist", "length");

    /** Columns that change no path. */
    private static final Set<String> IDLE = Set.of(
            "",
            "id",
            "key",
            "index",
            "name",
            "note",
            "notes",
            "comment",
            "comments",
            "remark",
            "remarks",
            "description");

    /** Columns that are known not to be a cost, or not always. */
    private static final Set<String> UNCLEAR = Set.of(
            "label",
            "type",
            "capacity",
            "year",
            "date",
            "timestamp",
            "directed",
            "direction",
            "oneway",
            "line",
            "color");

    /** Columns of a table of instances. */
    private static final Set<String> OF_INSTANCES = Set.of("id", "expected", "goal", "graph", "edges", "estimates");

    /** FROM TO, and perhaps COST. */
    static Headings inOrder(int width) {
        return new Headings(width, 0, 1, width > 2 ? 2 : -1);
    }

    static boolean nameBothEnds(List<String> cells) {
        return cells.stream().noneMatch(cell -> GraphFormat.hasArrow(cell) || cell.indexOf('-') > 0)
                && columns(cells, FROM).size() == 1
                && columns(cells, TO).size() == 1
                && (cells.size() > 2 || !List.of("start", "end").equals(cells))
                && cells.stream().noneMatch(GraphText::isNumber);
    }

    /** Whether a table that begins so is more likely a list of edges than of instances. */
    static boolean beginEdges(List<String> cells) {
        return nameBothEnds(cells)
                || (cells.size() <= 3 && columns(cells, OF_INSTANCES).isEmpty());
    }

    /** The meaning of a header. Unknown headings are taken in the usual order, if there are no more than three. */
    static Headings of(List<String> cells) {
        boolean named = columns(cells, FROM).size() == 1 && columns(cells, TO).size() == 1;
        List<Integer> left =
                new ArrayList<>(IntStream.range(0, cells.size()).boxed().toList());
        left.removeAll(columns(cells, IDLE));
        List<Integer> costs = columns(cells, COST);
        left.removeAll(costs);
        if (left.size() < 2 || (!named && !columns(cells, TO).stream().allMatch(left.get(1)::equals))) {
            throw unclear(cells, "its ends are unclear");
        }
        Integer from = named ? columns(cells, FROM).get(0) : left.get(0);
        Integer to = named ? columns(cells, TO).get(0) : left.get(1);
        left.removeAll(List.of(from, to));
        List<Integer> candidates = new ArrayList<>(costs);
        candidates.addAll(left);
        if (candidates.size() > 1 || columns(cells, UNCLEAR).stream().anyMatch(left::contains)) {
            throw unclear(cells, GraphText.quote(cells.get(candidates.get(candidates.size() - 1))) + " is unclear");
        }
        return new Headings(cells.size(), from, to, candidates.isEmpty() ? -1 : candidates.get(0));
    }

    private static InputException unclear(List<String> cells, String what) {
        return new InputException("in the header " + GraphText.quote(String.join(",", cells)) + ", " + what
                + ": name the columns from, to and cost, and remove any that could change a path");
    }

    /** The columns with such a heading, which may go on, as in from_node. */
    private static List<Integer> columns(List<String> cells, Set<String> names) {
        return IntStream.range(0, cells.size())
                .filter(column -> names.contains(key(cells.get(column))))
                .boxed()
                .toList();
    }

    private static String key(String heading) {
        return heading.toLowerCase(Locale.ROOT).replaceAll("\"|(?<=\\w)[_ ]?(node|vertex)?[_ ]?(id)?\"?$", "");
    }
}
