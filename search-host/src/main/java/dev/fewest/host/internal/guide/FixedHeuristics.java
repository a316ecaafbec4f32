package dev.fewest.host.internal.guide;

import dev.fewest.api.Heuristic;
import dev.fewest.api.engine.SearchContext;
import dev.fewest.api.limit.SearchStopped;
import dev.fewest.api.limit.StopReason;
import java.util.List;
import java.util.function.Function;

/** Heuristics of fixed sizes, weakest first. It begins with the strongest that is ready, and goes on to the strongest of all. */
public final class FixedHeuristics extends Candidate {
    private final SearchContext context;
    private final Function<Heuristic, String> names;
    private Heuristic inUse;
    private Heuristic strongest;
    private boolean ready;
    private long paid;

    /** Of own heuristics, the strongest is used from the start if none is ready. */
    public FixedHeuristics(
            List<Heuristic> weakestFirst, boolean isOwn, Function<Heuristic, String> names, SearchContext context) {
        super(isOwn);
        this.context = context;
        this.names = names;
        strongest = weakestFirst.get(weakestFirst.size() - 1);
        inUse = strongest;
        ready = isOwn && weakestFirst.size() == 1;
        for (int index = weakestFirst.size() - 1; index >= 0 && !ready; index--) {
            ready = weakestFirst.get(index).isReady(context.tables());
            inUse = ready ? weakestFirst.get(index) : inUse;
        }
        ready |= isOwn;
    }

    @Override
    public String name() {
        return names.apply(inUse);
    }

    @Override
    public Heuristic heuristic() {
        return inUse;
    }

    @Override
    boolean isReady() {
        return ready;
    }

    @Override
    boolean pay(long work) {
        paid += work;
        if ((ready && inUse.equals(strongest)) || paid < strongest.setupWork()) {
            return false;
        }
        try {
            // Built here, while all the cores are free.
            strongest.toGoal(context.tables());
        } catch (SearchStopped stop) {
            if (stop.reason() != StopReason.MEMORY) {
                throw stop;
            }
            strongest = inUse;
            return false;
        }
        open();
        return true;
    }

    @Override
    void open() {
        inUse = strongest;
        ready = true;
    }
}
