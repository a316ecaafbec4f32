package dev.fewest.check.mistakes;

import dev.fewest.api.Estimator;
import dev.fewest.api.Moves;
import dev.fewest.api.Problem;
import dev.fewest.api.engine.Outcome;
import dev.fewest.api.engine.SearchContext;
import dev.fewest.api.engine.SearchEngine;
import java.nio.IntBuffer;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** A right IDA*, which keeps only its path, with a method to override at each place where people go wrong. */
public class TextbookIdaStar implements SearchEngine {
    private static final class Frame {
        final int[] state;
        final long cost;
        Moves moves;
        int next;

        Frame(int[] state, long cost) {
            this.state = state;
            this.cost = cost;
        }
    }

    @Override
    public String name() {
        return "textbook-idastar";
    }

    @Override
    public boolean isOptimal() {
        return true;
    }

    long nextThreshold(long threshold, long leastExcess, int round, long expanded) {
        return leastExcess;
    }

    int maxRounds() {
        return Integer.MAX_VALUE;
    }

    @Override
    public Outcome search(Problem problem, SearchContext context) {
        Estimator estimator = new TextbookAStar().estimator(problem, context);
        long threshold = 0;
        for (int round = 0; round < maxRounds(); round++) {
            long leastExcess = Long.MAX_VALUE;
            long expanded = 0;
            Deque<Frame> path = new ArrayDeque<>(List.of(new Frame(problem.start(), 0)));
            Set<IntBuffer> onPath = new HashSet<>(List.of(IntBuffer.wrap(problem.start())));
            while (!path.isEmpty()) {
                Frame top = path.getLast();
                if (top.moves == null) {
                    if (problem.isGoal(top.state)) {
                        List<int[]> states = new ArrayList<>();
                        path.forEach(frame -> states.add(frame.state));
                        return Outcome.solvedAlong(states);
                    }
                    context.meter().expand();
                    expanded++;
                    top.moves = new Moves(problem.rules()).from(top.state);
                }
                if (top.next == top.moves.size()) {
                    onPath.remove(IntBuffer.wrap(path.removeLast().state));
                    continue;
                }
                int[] next = top.moves.state(top.next);
                long cost = top.cost + top.moves.cost(top.next++);
                long estimate = estimator.estimate(next);
                if (estimate == Estimator.DEAD_END || onPath.contains(IntBuffer.wrap(next))) {
                    continue;
                }
                if (cost + estimate > threshold) {
                    leastExcess = Math.min(leastExcess, cost + estimate);
                } else {
                    onPath.add(IntBuffer.wrap(next));
                    path.addLast(new Frame(next, cost));
                }
            }
            if (leastExcess == Long.MAX_VALUE) {
                break;
            }
            context.lowerBound(leastExcess);
            threshold = nextThreshold(threshold, leastExcess, round, expanded);
        }
        return Outcome.unsolvable("nothing lies beyond the last threshold");
    }
}
