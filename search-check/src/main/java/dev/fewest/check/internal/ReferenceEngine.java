package dev.fewest.check.internal;

import com.google.auto.service.AutoService;
import dev.fewest.api.Moves;
import dev.fewest.api.Problem;
import dev.fewest.api.engine.Meter;
import dev.fewest.api.engine.Outcome;
import dev.fewest.api.engine.SearchContext;
import dev.fewest.api.engine.SearchEngine;
import java.util.ArrayDeque;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashMap;
import java.util.Map;
import java.util.PriorityQueue;
import java.util.Queue;
import org.jspecify.annotations.Nullable;

/**
 * Dijkstra's algorithm on the plain rules and {@code java.util} collections. It shares no encoder, kernel, heuristic or
 * proof with other engines, so it cannot share their faults.
 */
@AutoService(SearchEngine.class)
public final class ReferenceEngine implements SearchEngine {
    public static final String NAME = "reference";

    /** A node, its key, its array's header, and its entries in a map and a queue that may be growing. */
    private static final long BYTES_PER_NODE = 176;

    private static final class Node {
        final int[] state;
        final long cost;
        final @Nullable Node parent;
        final int move;
        boolean superseded;

        Node(int[] state, long cost, @Nullable Node parent, int move) {
            this.state = state;
            this.cost = cost;
            this.parent = parent;
            this.move = move;
        }
    }

    @Override
    public String name() {
        return NAME;
    }

    @Override
    public String description() {
        return "Dijkstra's algorithm on the plain rules: slow, and independent of every shortcut.";
    }

    @Override
    public boolean isOptimal() {
        return true;
    }

    @Override
    public boolean trustsPuzzleProofs() {
        return false;
    }

    @Override
    public Outcome search(Problem problem, SearchContext context) {
        Meter meter = context.meter();
        Moves moves = new Moves(problem.rules());
        Map<StateKey, Node> cheapest = new HashMap<>();
        Queue<Node> open = new PriorityQueue<>(Comparator.comparingLong(node -> node.cost));
        Node start = new Node(problem.start(), 0, null, 0);
        long nodeBytes = BYTES_PER_NODE + (long) Integer.BYTES * start.state.length;
        cheapest.put(new StateKey(start.state), start);
        open.add(start);
        for (Node node = open.poll(); node != null; node = open.poll()) {
            if (node.superseded) {
                continue;
            }
            context.lowerBound(node.cost);
            if (problem.isGoal(node.state)) {
                return Outcome.solved(movesTo(node));
            }
            meter.expand();
            meter.generated(moves.from(node.state).size());
            int queued = open.size();
            for (int index = 0; index < moves.size(); index++) {
                long cost = Math.addExact(node.cost, moves.cost(index));
                Node known = cheapest.get(new StateKey(moves.state(index)));
                if (known == null || cost < known.cost) {
                    Node next = new Node(moves.state(index).clone(), cost, node, moves.move(index));
                    cheapest.put(new StateKey(next.state), next);
                    open.add(next);
                    if (known != null) {
                        known.superseded = true;
                    }
                }
            }
            context.reserve(nodeBytes * (open.size() - queued));
        }
        return Outcome.unsolvable(
                cheapest.size() == 1
                        ? "no move leads away from the start, which is not a goal"
                        : "none of the " + cheapest.size() + " states that the start can reach is a goal");
    }

    private static int[] movesTo(Node goal) {
        Deque<Integer> moves = new ArrayDeque<>();
        for (Node node = goal; node.parent != null; node = node.parent) {
            moves.push(node.move);
        }
        return moves.stream().mapToInt(Integer::intValue).toArray();
    }
}
