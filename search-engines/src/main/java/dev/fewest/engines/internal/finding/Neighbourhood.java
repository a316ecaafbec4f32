package dev.fewest.engines.internal.finding;

import dev.fewest.api.Problem;
import dev.fewest.api.engine.Meter;
import dev.fewest.api.engine.Outcome;
import dev.fewest.api.engine.SearchContext;
import dev.fewest.api.kit.BestFirst;
import dev.fewest.api.kit.Expander;
import dev.fewest.api.kit.Ledger;
import dev.fewest.api.kit.Priority;
import dev.fewest.api.kit.SearchTree;
import dev.fewest.api.kit.StateSpace;
import dev.fewest.api.kit.StateTable;
import dev.fewest.api.kit.WordList;
import java.util.List;

/** Looks for a cheaper solution among the states around one (Nakhost and Müller, 2010). It finds shortcuts and cuts out loops. */
public final class Neighbourhood {
    private final StateSpace space;
    private final SearchContext context;
    private final int words;

    public Neighbourhood(StateSpace space, SearchContext context) {
        this.space = space;
        this.context = context;
        words = space.words();
    }

    /** Offers the cheapest solution within about so many states, if it beats the best so far. */
    public void search(long states) {
        try (Ledger ledger = new Ledger(context)) {
            cheapestWithin(around(context.bestPath(), states, ledger), ledger);
        }
    }

    /** Grows breadth first from all of the path at once, along the moves and, where it can, against them. */
    private StateTable around(List<int[]> path, long states, Ledger ledger) {
        Problem problem = space.problem();
        List<Expander> directions =
                problem.isReversible() || problem.predecessors().isEmpty()
                        ? List.of(space.expander())
                        : List.of(space.expander(), space.reversed().expander());
        StateTable near = new StateTable(ledger, words, 1);
        WordList queue = new WordList(ledger);
        for (int[] state : path) {
            near.add(space.encode(state), 0);
            queue.add(space.encode(state), 0, words);
        }
        Meter meter = context.meter();
        long[] code = new long[words];
        for (long head = 0; head < queue.size() && near.size() < states; head += words) {
            queue.read(head, code);
            for (Expander expander : directions) {
                meter.expand();
                int count = expander.expand(code, 0);
                meter.generated(count);
                for (int at = 0; at < count * words; at += words) {
                    if (near.add(expander.codes(), at)) {
                        queue.add(expander.codes(), at, words);
                    }
                }
            }
        }
        return near;
    }

    private void cheapestWithin(StateTable near, Ledger ledger) {
        Priority order = (codes, at, cost) ->
                cost < context.upperBound() && near.find(codes, at) != StateTable.ABSENT ? cost : Priority.NEVER;
        SearchTree tree = new SearchTree(space, ledger);
        BestFirst search = BestFirst.alone(tree, order, context.meter());
        while (search.next()) {
            if (search.isGoal()) {
                context.offer(Outcome.solvedAlong(search.path()));
                return;
            }
            search.expand();
        }
    }
}
