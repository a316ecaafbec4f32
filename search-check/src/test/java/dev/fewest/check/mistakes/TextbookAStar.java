package dev.fewest.check.mistakes;

import dev.fewest.api.Estimator;
import dev.fewest.api.Heuristic;
import dev.fewest.api.Moves;
import dev.fewest.api.Problem;
import dev.fewest.api.engine.Meter;
import dev.fewest.api.engine.Outcome;
import dev.fewest.api.engine.SearchContext;
import dev.fewest.api.engine.SearchEngine;
import java.nio.IntBuffer;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.PriorityQueue;
import java.util.Queue;

/** A right A*, with a method to override at each place where people go wrong. */
public class TextbookAStar implements SearchEngine {
    record Node(int[] state, long cost, long estimate, long priority, Node parent, int move, int depth) {}

    @Override
    public String name() {
        return "textbook-astar";
    }

    @Override
    public boolean isOptimal() {
        return true;
    }

    Estimator estimator(Problem problem, SearchContext context) {
        List<Heuristic> heuristics = problem.heuristics();
        return heuristics.isEmpty()
                ? state -> 0
                : heuristics.get(heuristics.size() - 1).toGoal(context.tables());
    }

    boolean reopens(Problem problem, SearchContext context) {
        return true;
    }

    Object key(int[] state, SearchContext context) {
        return IntBuffer.wrap(state);
    }

    long priority(long cost, long estimate, SearchContext context) {
        return cost + estimate;
    }

    long bound(Node expanded) {
        return expanded.cost() + expanded.estimate();
    }

    int successors(Moves moves) {
        return moves.size();
    }

    boolean hasRoom(int open, int stored, int depth, SearchContext context) {
        return true;
    }

    int stored(int move) {
        return move;
    }

    boolean isGoal(Problem problem, int[] state) {
        return problem.isGoal(state);
    }

    Map<Object, Long> table() {
        return new HashMap<>();
    }

    @Override
    public Outcome search(Problem problem, SearchContext context) {
        Estimator estimator = estimator(problem, context);
        boolean reopens = reopens(problem, context);
        Meter meter = context.meter();
        Moves moves = new Moves(problem.rules());
        Map<Object, Long> cheapest = table();
        cheapest.put(key(problem.start(), context), 0L);
        Queue<Node> open = new PriorityQueue<>(Comparator.comparingLong(Node::priority));
        for (Node node = new Node(problem.start(), 0, 0, 0, null, 0, 0); node != null; node = open.poll()) {
            Object key = key(node.state(), context);
            if (node.cost() > cheapest.getOrDefault(key, Long.MAX_VALUE)) {
                continue;
            }
            if (!reopens) {
                cheapest.put(key, -1L);
            }
            context.lowerBound(bound(node));
            if (isGoal(problem, node.state())) {
                return Outcome.solved(movesTo(node));
            }
            meter.expand();
            meter.generated(moves.from(node.state()).size());
            for (int index = 0; index < successors(moves); index++) {
                int[] next = moves.state(index).clone();
                long cost = node.cost() + moves.cost(index);
                long estimate = estimator.estimate(next);
                Object nextKey = key(next, context);
                if (estimate != Estimator.DEAD_END
                        && cost < cheapest.getOrDefault(nextKey, Long.MAX_VALUE)
                        && hasRoom(open.size(), cheapest.size(), node.depth() + 1, context)) {
                    context.reserve(240 + 4L * next.length);
                    cheapest.put(nextKey, cost);
                    long priority = priority(cost, estimate, context);
                    open.add(new Node(
                            next, cost, estimate, priority, node, stored(moves.move(index)), node.depth() + 1));
                }
            }
        }
        return Outcome.unsolvable("the open list is empty");
    }

    private static int[] movesTo(Node goal) {
        int[] moves = new int[goal.depth()];
        for (Node node = goal; node.parent() != null; node = node.parent()) {
            moves[node.depth() - 1] = node.move();
        }
        return moves;
    }
}
