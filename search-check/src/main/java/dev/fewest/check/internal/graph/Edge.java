package dev.fewest.check.internal.graph;

/** An edge as it is written: {@code S>A:2} or {@code A-B}. */
record Edge(String from, String to, boolean twoWay, long cost) {
    Edge costing(long newCost) {
        return new Edge(from, to, twoWay, newCost);
    }

    @Override
    public String toString() {
        return from + (twoWay ? "-" : ">") + to + (cost == 1 ? "" : ":" + cost);
    }
}
