package dev.fewest.engines;

import dev.fewest.api.Heuristic;
import dev.fewest.api.Problem;
import dev.fewest.api.engine.Outcome;
import dev.fewest.api.engine.SearchContext;
import dev.fewest.api.kit.Ledger;
import dev.fewest.api.kit.SearchTree;
import dev.fewest.api.kit.StateSpace;
import dev.fewest.engines.internal.space.Proofs;

/** The two trees of a search from both ends, and the state at which they meet most cheaply. */
final class Meeting {
    final SearchTree forward;
    final SearchTree backward;
    private final long[] code;
    private long cost = SearchTree.UNREACHED;

    Meeting(Problem problem, Heuristic heuristic, SearchContext context, Ledger ledger) {
        StateSpace merged = StateSpace.of(problem, context.codec());
        // An estimate from the start does not hold for a state's twins.
        StateSpace space = heuristic.name().equals("none") ? merged : merged.unmerged();
        forward = new SearchTree(space, ledger);
        backward = new SearchTree(space.reversed(), ledger);
        code = new long[space.words()];
    }

    /** The cost of the best path so far, or {@link SearchTree#UNREACHED}. */
    long cost() {
        return cost;
    }

    /** Looks in the other tree for a state that one of them has just reached more cheaply. */
    void note(SearchTree reachedIn, long[] codes, int at, long reachedAt) {
        long rest = (reachedIn.space().isReversed() ? forward : backward).cost(codes, at);
        if (rest < cost - reachedAt) {
            cost = reachedAt + rest;
            System.arraycopy(codes, at, code, 0, code.length);
        }
    }

    /** The answer, once no cheaper meeting is possible. */
    Outcome outcome() {
        return cost == SearchTree.UNREACHED
                ? Outcome.unsolvable(Proofs.EVERY_PATH_FAILS)
                : Outcome.solvedAlong(forward.pathThrough(code, 0, backward));
    }
}
