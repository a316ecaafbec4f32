package dev.fewest.check.internal.graph;

import dev.fewest.api.CostScale;
import java.util.function.UnaryOperator;

/** An edge as it is written: {@code S>A:2} or {@code A-B}. */
record Edge(String from, String to, boolean twoWay, long cost) {
    Edge costing(long newCost) {
        return new Edge(from, to, twoWay, newCost);
    }

    Edge renamed(UnaryOperator<String> name) {
        return new Edge(name.apply(from), name.apply(to), twoWay, cost);
    }

    String spell(CostScale scale) {
        String spelt = scale.print(cost);
        return from + (twoWay ? "-" : ">") + to + (spelt.equals("1") ? "" : ":" + spelt);
    }
}
