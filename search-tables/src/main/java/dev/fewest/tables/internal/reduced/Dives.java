package dev.fewest.tables.internal.reduced;

import dev.fewest.api.Problem;
import dev.fewest.api.engine.Outcome;
import dev.fewest.api.engine.SearchContext;
import java.util.Optional;
import java.util.SplittableRandom;
import java.util.function.IntUnaryOperator;

/**
 * Short searches for a solution that costs just the lower bound, each with the moves in another order. Where that bound is
 * the optimum, one order can take thousands of times as long as the next (Gomes, Selman and Kautz, 1998).
 */
final class Dives {
    /** Dives generate this many states times 1, 2, 1, 4, 1, 2, 1, 8 and so on. */
    private static final long SHORTEST = 500;

    private final ReducedSpace space;
    private final int moves;
    private final SearchContext context;
    private final SplittableRandom random = new SplittableRandom(1);
    private long count;
    private long credit;

    Dives(ReducedSpace space, Problem problem, SearchContext context) {
        this.space = space;
        this.context = context;
        moves = problem.declaredRules().orElseThrow().declaredMoves().size();
    }

    /** Dives for as long as so many more generated states allow. */
    Optional<Outcome> within(long bound, ReducedSearch.Estimates estimates, long generated) {
        credit += Math.max(0, generated);
        while (credit >= SHORTEST * Long.lowestOneBit(count + 1)) {
            long length = SHORTEST * Long.lowestOneBit(++count);
            credit -= length;
            try (ReducedSearch dive = new ReducedSearch(space, estimates, bound, order(), context)) {
                Optional<Outcome> solved = dive.advance(length);
                if (solved.isPresent()) {
                    return solved;
                }
            }
        }
        return Optional.empty();
    }

    /** Neighbouring ids tend to be related moves, and an order that keeps them together does better than a shuffle. */
    private IntUnaryOperator order() {
        int shift = random.nextInt(moves);
        int sign = count % 2 == 0 ? 1 : -1;
        return move -> sign * ((move + shift) % moves);
    }
}
