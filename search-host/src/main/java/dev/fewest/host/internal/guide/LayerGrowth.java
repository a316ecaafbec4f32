package dev.fewest.host.internal.guide;

import dev.fewest.api.Codec;
import dev.fewest.api.Problem;
import dev.fewest.api.engine.SearchContext;
import dev.fewest.api.kit.Expander;
import dev.fewest.api.kit.Ledger;
import dev.fewest.api.kit.StateSpace;
import dev.fewest.api.kit.StateTable;
import dev.fewest.api.kit.WordList;
import dev.fewest.api.limit.Budget;
import java.util.List;

/** Tells a bushy space, whose last layer is better probed than stored, from one whose layers grow slowly. */
public final class LayerGrowth {
    private static final int STATES_PROBED = 2000;
    private static final double FAST = 3;

    private LayerGrowth() {}

    /** Whether moves cost 1 and each layer is at least three times the last. One start answers for all equal rules. */
    public static boolean isFast(Problem problem, SearchContext context) {
        Object key = List.of(LayerGrowth.class, problem.rules());
        return problem.rules().unitCosts()
                && context.tables().shared(key, Double.class, () -> probe(problem, context)) >= FAST;
    }

    /** The growth from the last layer but one to the last, in a short breadth-first search. */
    private static double probe(Problem problem, Budget budget) {
        StateSpace space = StateSpace.of(problem, Codec.packed(problem.rules()));
        Expander expander = space.expander();
        long[] code = space.roots().get(0);
        int words = code.length;
        try (Ledger ledger = new Ledger(budget)) {
            StateTable seen = new StateTable(ledger, words, 1);
            WordList queue = new WordList(ledger);
            seen.add(code, 0);
            queue.add(code, 0, words);
            long layerStart = 0;
            long layerEnd = words;
            for (long at = 0; at < queue.size(); at += words) {
                if (at == layerEnd) {
                    layerStart = at;
                    layerEnd = queue.size();
                }
                budget.checkpoint();
                queue.read(at, code);
                int count = expander.expand(code, 0);
                for (int index = 0; index < count; index++) {
                    if (seen.add(expander.codes(), index * words)) {
                        queue.add(expander.codes(), index * words, words);
                    }
                }
                if (seen.size() >= STATES_PROBED && (at + words == layerEnd || seen.size() >= 8L * STATES_PROBED)) {
                    return (double) (queue.size() - layerEnd) / (double) (at + words - layerStart);
                }
            }
            return 0;
        }
    }
}
