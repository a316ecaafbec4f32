package dev.fewest.engines.internal.space;

import dev.fewest.api.Codec;
import dev.fewest.api.Problem;
import dev.fewest.api.engine.SearchContext;
import dev.fewest.api.kit.Expander;
import dev.fewest.api.kit.Ledger;
import dev.fewest.api.kit.StateSpace;
import dev.fewest.api.kit.StateTable;
import dev.fewest.api.kit.WordList;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicLong;

/**
 * What earlier searches with the same rules and goals have shown, as one search sees it. It steers only the choice of an
 * engine, so goals that merely hash alike do no harm.
 */
public final class History {
    private static final int STATES_PROBED = 2000;
    private static final double BUSHY_FROM = 3;

    private final Problem problem;
    private final SearchContext context;
    private final Shared shared;
    private long noted;
    private boolean countedAsHard;

    private History(Problem problem, SearchContext context, Shared shared) {
        this.problem = problem;
        this.context = context;
        this.shared = shared;
    }

    public static History of(Problem problem, SearchContext context) {
        int goals = Arrays.deepHashCode(problem.goals().orElse(List.of()).toArray());
        Object key = List.of(History.class, problem.rules(), goals);
        return new History(problem, context, context.tables().shared(key, Shared.class, Shared::new));
    }

    /** Records how many states this search has stored so far. */
    public void note(long stored, boolean isHard) {
        shared.stored.addAndGet(stored - noted);
        noted = stored;
        if (isHard && !countedAsHard) {
            countedAsHard = true;
            shared.hardSearches.incrementAndGet();
        }
    }

    public int hardSearches() {
        return shared.hardSearches.get();
    }

    /** The states that have been stored since this was last asked. */
    public long takeStored() {
        return shared.stored.getAndSet(0);
    }

    /** Whether each layer around a start is several times the one before. */
    public boolean isBushy() {
        if (Double.isNaN(shared.growth)) {
            shared.growth = probe();
        }
        return problem.rules().unitCosts() && shared.growth >= BUSHY_FROM;
    }

    /** The growth from the last layer but one to the last, in a short breadth-first search. */
    private double probe() {
        StateSpace space = StateSpace.of(problem, Codec.packed(problem.rules()));
        Expander expander = space.expander();
        long[] code = space.roots().get(0);
        int words = code.length;
        try (Ledger ledger = new Ledger(context)) {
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
                context.checkpoint();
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

    private static final class Shared {
        private final AtomicLong stored = new AtomicLong();
        private final AtomicInteger hardSearches = new AtomicInteger();
        private volatile double growth = Double.NaN;
    }
}
