package dev.fewest.tables.internal.subgroup;

import dev.fewest.api.engine.SearchContext;
import dev.fewest.tables.internal.group.StabiliserChain;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Chooses the chain: a shortest path from the whole group to the trivial one, through the subgroups that it knows. There
 * are too many to list, so it looks for more beside the chains that are best so far.
 */
final class ChainPlanner {
    private static final int MOST_CHAINS = 40;
    private static final int MOST_SUBGROUPS = 10_000;
    private static final int EXPANDED_TOGETHER = 3;
    private static final double WIDTH_FOR_PLANNING = 8192;

    private final GroupProblem problem;
    private final SearchContext context;

    /** By the moves that generate them. */
    private final Map<BitSet, Node> known = new HashMap<>();

    /** Each comes after its subgroups. */
    private final List<Node> nodes = new ArrayList<>();

    private final Map<List<Long>, Step> steps = new HashMap<>();
    private final Map<Long, Integer> expansions = new HashMap<>();
    private final Node whole;

    ChainPlanner(GroupProblem problem, StabiliserChain group, SearchContext context) {
        this.problem = problem;
        this.context = context;
        generatedBy(new BitSet());
        whole = add(new Subgroup(problem, group));
    }

    Subgroup whole() {
        return whole.group;
    }

    /**
     * Looks at more subgroups, those with a move more or less than the ones on the best chains, until many in a row have
     * led to no better chain. The longer the chain, and the wider the search that is to follow it, the more it tries.
     */
    void explore(Effort effort) {
        int most = Math.min(MOST_SUBGROUPS, known.size() + 2 * effort.width());
        double shortest = Double.POSITIVE_INFINITY;
        for (int enough = Integer.MAX_VALUE; known.size() < Math.min(enough, most); ) {
            settle(whole, effort, 2);
            if (whole.below < shortest - 1) {
                shortest = whole.below;
                double patience = Math.max(shortest, problem.generators.moves());
                enough = known.size()
                        + (int) Math.min(MOST_SUBGROUPS, patience * (1 + effort.width() / WIDTH_FOR_PLANNING));
            }
            List<Node> open = new ArrayList<>(nodes);
            open.removeIf(node -> node.expanded);
            if (open.isEmpty()) {
                return;
            }
            for (int taken = 0; taken < EXPANDED_TOGETHER && !open.isEmpty(); taken++) {
                Node best = Collections.min(open, Comparator.comparingDouble(this::promise));
                open.remove(best);
                expand(best);
            }
        }
    }

    /** Mirror images of a subgroup that was expanded can wait. */
    private double promise(Node node) {
        return (node.above + node.below) * (1 + 0.03 * expansions.getOrDefault(node.group.signature, 0));
    }

    private void expand(Node node) {
        node.expanded = true;
        expansions.merge(node.group.signature, 1, Integer::sum);
        for (int move = 0; move < problem.generators.moves(); move++) {
            BitSet moves = (BitSet) node.group.moveSet.clone();
            Node cyclic = cyclic(move);
            if (moves.get(move)) {
                // A move goes with all those that it is a power of.
                for (int other : node.group.moves) {
                    Node powers = cyclic(other);
                    moves.set(other, powers != null && !powers.group.moveSet.get(move));
                }
            } else if (cyclic != null) {
                moves.or(cyclic.group.moveSet);
            }
            generatedBy(moves);
        }
    }

    private @Nullable Node cyclic(int move) {
        BitSet moves = new BitSet();
        moves.set(move);
        return generatedBy(moves);
    }

    private @Nullable Node generatedBy(BitSet moves) {
        Node node = known.get(moves);
        StabiliserChain chain = node == null ? problem.chain(moves.stream().toArray()) : null;
        if (chain != null) {
            node = add(new Subgroup(problem, chain));
            known.put(moves, node);
        }
        return node;
    }

    private Node add(Subgroup group) {
        Node node = known.get(group.moveSet);
        if (node != null) {
            return node;
        }
        node = new Node(group);
        int links = 0;
        for (Node other : nodes) {
            if (group.contains(other.group)) {
                node.edges.add(new Edge(other, step(group, other.group)));
                links++;
            } else if (other.group.contains(group)) {
                other.edges.add(new Edge(node, step(other.group, group)));
                links++;
            }
        }
        context.reserve(1024 + 24L * problem.points() + 48L * links);
        known.put(group.moveSet, node);
        nodes.add(node);
        nodes.sort(Comparator.comparingInt(each -> each.group.moves.length));
        return node;
    }

    /** Mirror images share what is known of a step. */
    Step step(Subgroup upper, Subgroup lower) {
        return steps.computeIfAbsent(List.of(upper.signature, lower.signature), unused -> new Step(upper, lower));
    }

    /** Works out each subgroup's distance from both ends. */
    private void measure(Effort effort) {
        for (Node node : nodes) {
            context.checkpoint();
            node.above = node == whole ? 0 : Double.POSITIVE_INFINITY;
            node.below = node.edges.isEmpty() ? 0 : Double.POSITIVE_INFINITY;
            for (Edge edge : node.edges) {
                double below = edge.step.moves(effort) + edge.lower.below;
                if (below < node.below) {
                    node.below = below;
                    node.next = edge.lower;
                }
            }
        }
        for (int at = nodes.size() - 1; at >= 0; at--) {
            for (Edge edge : nodes.get(at).edges) {
                edge.lower.above = Math.min(edge.lower.above, nodes.get(at).above + edge.step.moves(effort));
            }
        }
    }

    /** Surveys the steps of the best chain, and of those that then look better, for at most so many chains. */
    private void settle(Node from, Effort effort, int chains) {
        boolean changed = true;
        for (int tried = 0; changed; tried++) {
            measure(effort);
            changed = false;
            for (Node node = from; node.next != node && tried < chains; node = node.next) {
                changed |= step(node.group, node.next.group).survey(problem, context);
            }
        }
    }

    /** The subgroup to search for next. */
    Subgroup next(Subgroup upper, Effort effort) {
        settle(add(upper), effort, MOST_CHAINS);
        return add(upper).next.group;
    }

    Subgroup trivial() {
        return nodes.get(0).group;
    }

    private static final class Node {
        private final Subgroup group;
        private final List<Edge> edges = new ArrayList<>();
        private Node next = this;
        private double above;
        private double below;
        private boolean expanded;

        Node(Subgroup group) {
            this.group = group;
        }
    }

    private record Edge(Node lower, Step step) {}
}
