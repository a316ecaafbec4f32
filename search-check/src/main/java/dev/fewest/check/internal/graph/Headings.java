package dev.fewest.check.internal.graph;

import dev.fewest.api.InputException;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/**
 * Which columns of a list of edges hold what.
 *
 * @param cost -1 if every edge costs 1
 */
record Headings(int width, int from, int to, int cost) {
    private static final Pattern FROM = Pattern.compile("(from|source|src|origin|start|tail) ?(node|vertex)? ?(id)?");
    private static final Pattern TO =
            Pattern.compile("(to|target|dst|dest|destination|end|head) ?(node|vertex)? ?(id)?");
    private static final String UNIT = "km|miles|metres|meters|minutes|hours";
    private static final Pattern COST = Pattern.compile("w|" + UNIT
            + "|(edge ?|total )?(cost|weight|distance|dist|length|duration|price|fare)( ?\\(.*\\)| (in )?(m|" + UNIT
            + "))?");

    /** Columns that change no path. */
    private static final Pattern IDLE =
            Pattern.compile("(edge ?)?(|id|key|index|name)|notes?|comments?|remarks?|description");

    /** Columns of a table of instances. */
    private static final Pattern OF_INSTANCES = Pattern.compile("id|expected|goal|graph|edges|estimates");

    /** FROM TO, and perhaps COST. */
    static Headings inOrder(int width) {
        return new Headings(Math.min(3, Math.max(2, width)), 0, 1, width > 2 ? 2 : -1);
    }

    static boolean nameBothEnds(List<String> cells) {
        return cells.stream().noneMatch(cell -> GraphText.hasArrow(cell) || cell.indexOf('-') > 0)
                && columns(cells, FROM).size() == 1
                && columns(cells, TO).size() == 1
                && cells.stream().noneMatch(GraphText::isNumber);
    }

    /** Whether a table that begins so is more likely a list of edges than of instances. */
    static boolean beginEdges(List<String> cells) {
        return nameBothEnds(cells)
                || (cells.size() <= 3 && columns(cells, OF_INSTANCES).isEmpty());
    }

    /** The meaning of a header. Unknown headings are the ends, in the usual order, but never the cost. */
    static Headings of(List<String> cells, Optional<String> costColumn) {
        List<Integer> costs = costColumn
                .map(name -> columns(cells, Pattern.compile(Pattern.quote(key(name)))))
                .orElse(columns(cells, COST));
        if (costColumn.isPresent() && costs.isEmpty() && !costColumn.get().equals("none")) {
            throw unclear(cells, "there is no " + GraphText.quote(costColumn.get()) + ": correct --cost-column");
        }
        List<Integer> left =
                new ArrayList<>(IntStream.range(0, cells.size()).boxed().toList());
        left.removeAll(columns(cells, IDLE));
        left.removeAll(costs);
        List<Integer> froms = columns(cells, FROM);
        List<Integer> tos = columns(cells, TO);
        boolean named = froms.size() == 1 && tos.size() == 1;
        if (left.size() < 2
                || !(named
                        || (left.subList(0, 1).containsAll(froms)
                                && left.subList(1, 2).containsAll(tos)))) {
            throw unclear(cells, "its ends are unclear: name their columns from and to");
        }
        int from = named ? froms.get(0) : left.get(0);
        int to = named ? tos.get(0) : left.get(1);
        left.removeAll(List.of(from, to));
        if (costs.size() > 1 || (!left.isEmpty() && costColumn.isEmpty())) {
            throw unclear(
                    cells,
                    GraphText.quote(cells.get(left.isEmpty() ? costs.get(1) : left.get(0)))
                            + " is unclear: add --cost-column HEADING or --cost-column none, to ignore all others");
        }
        return new Headings(cells.size(), from, to, costs.isEmpty() ? -1 : costs.get(0));
    }

    /** Whether a row has all the cells that are read, and no more than the headings. */
    boolean fit(List<String> row) {
        return row.size() > Math.max(cost, Math.max(from, to)) && row.size() <= width;
    }

    private static InputException unclear(List<String> cells, String what) {
        return new InputException("in the header " + GraphText.quote(String.join(",", cells)) + ", " + what);
    }

    private static List<Integer> columns(List<String> cells, Pattern names) {
        return IntStream.range(0, cells.size())
                .filter(column -> names.matcher(key(cells.get(column))).matches())
                .boxed()
                .toList();
    }

    private static String key(String heading) {
        return heading.toLowerCase(Locale.ROOT).replace('_', ' ').replace("\"", "");
    }
}
