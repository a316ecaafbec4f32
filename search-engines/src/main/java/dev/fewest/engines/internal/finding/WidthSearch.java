package dev.fewest.engines.internal.finding;

import dev.fewest.api.Codec;
import dev.fewest.api.Estimator;
import dev.fewest.api.Problem;
import dev.fewest.api.engine.Outcome;
import dev.fewest.api.engine.SearchContext;
import dev.fewest.api.kit.BestFirst;
import dev.fewest.api.kit.Ledger;
import dev.fewest.api.kit.Priority;
import dev.fewest.api.kit.SearchTree;
import dev.fewest.api.kit.StateSpace;
import dev.fewest.engines.internal.space.Estimates;
import dev.fewest.engines.internal.space.Proofs;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.LongFunction;
import java.util.function.Predicate;
import java.util.function.Supplier;

/** One {@linkplain Novelty width} search, from the start or from the goals, which skips {@link Walks} where there are any. */
public final class WidthSearch {
    /** Greater estimates count as this, which leaves the high bits of a priority to the novelty. */
    private static final long FARTHEST = (1L << 60) - 1;

    private static final int EXPANSIONS_PER_INTERLUDE = 256;

    private final SearchContext context;
    private final Optional<Walks> walks;
    private final StateSpace space;

    public WidthSearch(Problem problem, SearchContext context) {
        this.context = context;
        walks = Walks.of(problem);
        // A puzzle's codec may step by the plain moves.
        space = walks.map(found -> StateSpace.of(
                        found.shortened(), Codec.packed(problem.rules().shape())))
                .orElseGet(() -> StateSpace.of(problem, context.codec()));
    }

    public Outcome fromStart(Estimator nearness) {
        return fromStart(nearness, expanded -> Optional.empty());
    }

    /** Now and then it tells the interlude its count of expansions, and ends if that gives an outcome. */
    public Outcome fromStart(Estimator nearness, LongFunction<Optional<Outcome>> interlude) {
        Ledger ledger = new Ledger(context);
        try (BestFirst search = search(new SearchTree(space, ledger), nearness, space.problem()::isGoal, ledger)) {
            return run(search, interlude, search::path);
        }
    }

    /** As {@link #fromStart}, for a problem with listed goals and predecessors. */
    public Outcome fromGoals() {
        long[] root = space.roots().get(0);
        int[] start = space.decode(root, 0);
        Ledger ledger = new Ledger(context);
        SearchTree forward = new SearchTree(space, ledger);
        forward.improve(root, 0, 0, root, 0);
        SearchTree backward = new SearchTree(space.reversed(), ledger);
        try (BestFirst search =
                search(backward, state -> valuesMissing(start, state), state -> Arrays.equals(state, start), ledger)) {
            return run(search, expanded -> Optional.empty(), () -> forward.pathThrough(root, 0, backward));
        }
    }

    /** A value that is merely in another slot does not count, since like pieces are often listed in order. */
    private static long valuesMissing(int[] wanted, int[] state) {
        long missing = 0;
        for (int value : wanted) {
            int slot = 0;
            while (slot < state.length && state[slot] != value) {
                slot++;
            }
            missing += slot == state.length ? 1 : 0;
        }
        return missing;
    }

    /** The end of the search, and nothing else, has priority 0. */
    private BestFirst search(SearchTree tree, Estimator nearness, Predicate<int[]> isEnd, Ledger ledger) {
        int[] state = space.problem().start();
        Novelty novelty = new Novelty(state.length, ledger);
        Priority order = (codes, at, cost) -> {
            space.codec().decode(codes, at, state);
            long estimate = Estimates.of(nearness, state);
            if (estimate == Estimator.DEAD_END) {
                return Priority.NEVER;
            }
            return isEnd.test(state) ? 0 : 1 + novelty.rate(state, estimate) * FARTHEST + Math.min(estimate, FARTHEST);
        };
        return BestFirst.facingAnother(tree, order, context.meter());
    }

    private Outcome run(BestFirst search, LongFunction<Optional<Outcome>> interlude, Supplier<List<int[]>> path) {
        while (search.next()) {
            if (search.priority() == 0) {
                return Outcome.solvedAlong(
                        walks.map(found -> found.withSteps(path.get())).orElseGet(path));
            }
            search.expand();
            Optional<Outcome> other = search.expanded() % EXPANSIONS_PER_INTERLUDE == 0
                    ? interlude.apply(search.expanded())
                    : Optional.empty();
            if (other.isPresent()) {
                return other.get();
            }
        }
        return Outcome.unsolvable(Proofs.EVERY_PATH_FAILS);
    }
}
