package org.example.layersengine;

import com.google.auto.service.AutoService;
import dev.fewest.api.Moves;
import dev.fewest.api.Problem;
import dev.fewest.api.engine.Meter;
import dev.fewest.api.engine.Outcome;
import dev.fewest.api.engine.SearchContext;
import dev.fewest.api.engine.SearchEngine;
import java.nio.IntBuffer;
import java.util.ArrayDeque;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Queue;
import java.util.Set;

/** Breadth-first search on the plain rules. */
@AutoService(SearchEngine.class)
public final class LayersEngine implements SearchEngine {
    /** A node, its key and its entries in the set and the queue, without the state's own slots. */
    private static final long BYTES_PER_NODE = 192;

    private record Node(int[] state, Node parent, int move, int depth) {}

    @Override
    public String name() {
        return "layers";
    }

    @Override
    public boolean isOptimal() {
        return true;
    }

    @Override
    public Optional<String> objection(Problem problem) {
        return problem.rules().unitCosts()
                ? Optional.empty()
                : Optional.of("it needs every move to cost 1; use --engine astar");
    }

    @Override
    public Outcome search(Problem problem, SearchContext context) {
        Meter meter = context.meter();
        Moves moves = new Moves(problem.rules());
        int[] start = problem.start();
        Set<IntBuffer> seen = new HashSet<>(List.of(IntBuffer.wrap(start))); // buffers are equal by content
        Queue<Node> queue = new ArrayDeque<>(List.of(new Node(start, null, 0, 0)));
        for (Node node = queue.poll(); node != null; node = queue.poll()) {
            context.lowerBound(node.depth());
            if (problem.isGoal(node.state())) {
                return Outcome.solved(movesTo(node));
            }
            meter.expand(); // ends the search at a limit, or on Ctrl-C
            meter.generated(moves.from(node.state()).size());
            for (int index = 0; index < moves.size(); index++) {
                int[] next = moves.state(index).clone();
                if (seen.add(IntBuffer.wrap(next))) {
                    context.reserve(BYTES_PER_NODE + (long) Integer.BYTES * next.length);
                    queue.add(new Node(next, node, moves.move(index), node.depth() + 1));
                }
            }
        }
        return Outcome.unsolvable("none of the " + seen.size() + " states that the start can reach is a goal");
    }

    private static int[] movesTo(Node goal) {
        int[] moves = new int[goal.depth()];
        for (Node node = goal; node.parent() != null; node = node.parent()) {
            moves[node.depth() - 1] = node.move();
        }
        return moves;
    }
}
