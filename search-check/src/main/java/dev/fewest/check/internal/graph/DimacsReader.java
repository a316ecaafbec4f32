package dev.fewest.check.internal.graph;

import dev.fewest.api.InputException;
import java.math.BigDecimal;
import java.util.Iterator;
import java.util.List;
import java.util.StringTokenizer;

/** Reads DIMACS: {@code p sp N M} with arcs {@code a U V COST}, or {@code p edge N M} with edges {@code e U V}. */
final class DimacsReader {
    private final EdgeList edges = new EdgeList();
    private final long nodeCount;
    private final long edgeCount;
    private final boolean twoWay;

    private DimacsReader(String problemLine) {
        List<String> words = GraphText.words(problemLine);
        twoWay = List.of("edge", "edges", "col").contains(words.get(1));
        if (!twoWay && !words.get(1).equals("sp")) {
            throw new InputException("the DIMACS problem " + GraphText.quote(words.get(1))
                    + " is not read: use p sp with lines 'a FROM TO COST', or p edge with lines 'e A B'");
        }
        nodeCount = GraphText.whole(words.get(2));
        edgeCount = GraphText.whole(words.get(3));
        GraphText.requireWithinLimits(nodeCount, edgeCount);
        for (long node = 1; node <= nodeCount; node++) {
            edges.nodes().number(Long.toString(node));
        }
    }

    static EdgeList read(String text) {
        Iterator<String> lines = text.lines()
                .map(GraphFormat::content)
                .filter(line -> !line.isEmpty() && !GraphFormat.isDimacsComment(line))
                .iterator();
        DimacsReader reader = new DimacsReader(lines.next());
        lines.forEachRemaining(reader::add);
        if (reader.edges.size() != reader.edgeCount) {
            throw new InputException("the line 'p' announces " + reader.edgeCount + " edges, but " + reader.edges.size()
                    + " follow: check that the file is whole, or correct the number");
        }
        return reader.edges;
    }

    private void add(String line) {
        StringTokenizer words = new StringTokenizer(line, " \t\u00a0");
        int count = words.countTokens();
        if (count < (twoWay ? 3 : 4) || count > 4 || !words.nextToken().equals(twoWay ? "e" : "a")) {
            throw new InputException(GraphText.quote(line) + " is no line of this DIMACS problem: write "
                    + (twoWay ? "'e A B'" : "'a FROM TO COST'") + ", or begin a comment with c");
        }
        String from = node(words.nextToken(), line);
        String to = node(words.nextToken(), line);
        edges.link(from, to, twoWay, count == 4 ? GraphText.cost(words.nextToken(), from, to) : BigDecimal.ONE);
    }

    private String node(String word, String line) {
        long node = GraphText.whole(word);
        if (node < 1 || node > nodeCount) {
            throw new InputException("in " + GraphText.quote(line) + ", " + GraphText.quote(word)
                    + " is no node: the line 'p' announces the nodes 1 to " + nodeCount);
        }
        return edges.nodes().get((int) node - 1);
    }
}
