package dev.fewest.check.internal;

import com.google.auto.service.AutoService;
import dev.fewest.api.Moves;
import dev.fewest.api.Problem;
import dev.fewest.api.engine.Meter;
import dev.fewest.api.engine.Outcome;
import dev.fewest.api.engine.SearchContext;
import dev.fewest.api.engine.SearchEngine;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Queue;
import java.util.TreeMap;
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

    /** Where moves have costs, a node may have a queue to itself. */
    private static final long BYTES_PER_QUEUE = 120;

    private static final long LUMP = 1 << 14;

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
        NavigableMap<Long, Queue<Node>> open = new TreeMap<>();
        Node start = new Node(problem.start(), 0, null, 0);
        long nodeBytes = BYTES_PER_NODE
                + (long) Integer.BYTES * start.state.length
                + (problem.rules().unitCosts() ? 0 : BYTES_PER_QUEUE);
        cheapest.put(new StateKey(start.state), start);
        enqueue(open, start);
        context.reserve(LUMP);
        long unreserved = 0;
        while (!open.isEmpty()) {
            Node node = dequeue(open);
            if (node.superseded) {
                continue;
            }
            context.lowerBound(node.cost);
            if (problem.isGoal(node.state)) {
                return Outcome.solved(movesTo(node));
            }
            meter.expand();
            meter.generated(moves.from(node.state).size());

            for (int index = 0; index < moves.size(); index++) {
                long cost = Math.addExact(node.cost, moves.cost(index));
                Node known = cheapest.get(new StateKey(moves.state(index)));
                if (known == null || cost < known.cost) {
                    Node next = new Node(moves.state(index).clone(), cost, node, moves.move(index));
                    cheapest.put(new StateKey(next.state), next);
                    enqueue(open, next);
                    unreserved += nodeBytes;
                    if (known != null) {
                        known.superseded = true;
                    }
                }
            }
            // In lumps, since all searches share the pool's counter.
            if (unreserved > LUMP) {
                context.reserve(unreserved);
                unreserved = 0;
            }
        }
        return Outcome.unsolvable(
                cheapest.size() == 1
                        ? "no move leads away from the start, which is not a goal"
                        : "none of the " + cheapest.size() + " states that the start can reach is a goal");
    }

    private static void enqueue(NavigableMap<Long, Queue<Node>> open, Node node) {
        open.computeIfAbsent(node.cost, cost -> new ArrayDeque<>(1)).add(node);
    }

    private static Node dequeue(NavigableMap<Long, Queue<Node>> open) {
        Queue<Node> cheapest = open.firstEntry().getValue();
        if (cheapest.size() == 1) {
            open.pollFirstEntry();
        }
        return cheapest.remove();
    }

    private static int[] movesTo(Node goal) {
        Deque<Integer> moves = new ArrayDeque<>();
        for (Node node = goal; node.parent != null; node = node.parent) {
            moves.push(node.move);
        }
        return moves.stream().mapToInt(Integer::intValue).toArray();
    }
}
