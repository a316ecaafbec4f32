package dev.fewest.engines.internal.survey;

import dev.fewest.api.Codec;
import dev.fewest.api.Problem;
import dev.fewest.api.engine.Explorer;
import dev.fewest.api.engine.Meter;
import dev.fewest.api.engine.SearchContext;
import dev.fewest.engines.internal.space.Expander;
import dev.fewest.engines.internal.space.GoalTest;
import dev.fewest.engines.internal.store.Ledger;
import dev.fewest.engines.internal.store.StateTable;
import dev.fewest.engines.internal.store.WordList;
import java.util.ArrayList;
import java.util.List;

/**
 * Distances to the nearest goal where the rules cannot be run backwards from a list of goals: every move that the start
 * can reach is stored reversed, and then followed from the goals that were met.
 */
final class ReversedGraph {
    private static final long END = -1;
    private static final long COUNTED = -2;

    private final Problem problem;
    private final SearchContext context;
    private final Codec codec;
    private final Ledger ledger;
    private final long[] code;

    /** The codes, by state number. */
    private final WordList states;

    /** For each state, where in {@link #edges} its list of incoming moves begins; later, {@link #COUNTED}. */
    private final WordList firstEdge;

    /** Pairs of the state that a move leaves and the next entry of the list. */
    private final WordList edges;

    ReversedGraph(Problem problem, SearchContext context) {
        this.problem = problem;
        this.context = context;
        codec = context.codec();
        ledger = new Ledger(context);
        code = Expander.encode(codec, problem.start());
        states = new WordList(ledger);
        firstEdge = new WordList(ledger);
        edges = new WordList(ledger);
    }

    void explore(int maxDepth, Explorer.Layers layers) {
        WordList queue = new WordList(ledger);
        WordList goals = storeMoves();
        for (long index = 0; index < goals.size(); index++) {
            enqueue(goals.get(index), queue);
        }
        Meter meter = context.meter();
        long head = 0;
        for (int depth = 0; head < queue.size(); depth++) {
            long end = queue.size();
            List<int[]> samples = new ArrayList<>();
            for (long at = head; at < end && samples.size() < Explorer.SAMPLES; at += 2) {
                states.read(queue.get(at) * code.length, code);
                samples.add(Expander.decode(problem, codec, code, 0));
            }
            layers.add((end - head) / 2, samples);
            if (depth == maxDepth) {
                return;
            }
            for (; head < end; head += 2) {
                meter.expand();
                for (long edge = queue.get(head + 1); edge != END; edge = edges.get(edge + 1)) {
                    enqueue(edges.get(edge), queue);
                }
            }
        }
    }

    /** The queue holds each state with its first edge. */
    private void enqueue(long state, WordList queue) {
        if (firstEdge.get(state) != COUNTED) {
            queue.add(state);
            queue.add(firstEdge.get(state));
            firstEdge.set(state, COUNTED);
        }
    }

    /** Returns the numbers of the goals. */
    private WordList storeMoves() {
        context.progress("finding the goals", -1);
        StateTable numbers = new StateTable(ledger, code.length, 1);
        Expander expander = Expander.forward(problem, codec);
        GoalTest goalTest = new GoalTest(problem, codec);
        Meter meter = context.meter();
        WordList goals = new WordList(ledger);
        number(numbers, code, 0);
        for (long state = 0; state < firstEdge.size(); state++) {
            states.read(state * code.length, code);
            if (goalTest.test(code, 0)) {
                goals.add(state);
            }
            meter.expand();
            int count = expander.expand(code);
            meter.generated(count);
            for (int index = 0; index < count; index++) {
                long target = number(numbers, expander.codes(), index * code.length);
                long edge = edges.size();
                edges.add(state);
                edges.add(firstEdge.get(target));
                firstEdge.set(target, edge);
            }
        }
        return goals;
    }

    private long number(StateTable numbers, long[] codes, int at) {
        if (numbers.add(codes, at)) {
            numbers.set(0, firstEdge.size());
            states.add(codes, at, code.length);
            firstEdge.add(END);
        }
        return numbers.get(0);
    }
}
