package dev.fewest.engines.internal.beam;

import dev.fewest.api.Heuristic;
import dev.fewest.api.Problem;
import dev.fewest.api.engine.Outcome;
import dev.fewest.api.engine.SearchContext;
import dev.fewest.api.kit.StateSpace;
import java.util.Optional;
import java.util.function.LongPredicate;

/** One run of ever wider beams. It keeps its incumbent and its width when the heuristic changes. */
public final class Widening {
    private static final long FIRST_WIDTH = 16;
    private static final long GROWTH = 4;

    /** If the limits allow no more than this many times the last width, the next beam is the last, and takes it all. */
    private static final long LAST_LEAP = 24;

    /** A narrow beam can wander for ever, so each round allows only this many more layers without progress. */
    private static final long PATIENCE_PER_ROUND = 64;

    /** A generous figure for a state in a beam's tree, for each word of its code and one more. */
    private static final long BYTES_PER_WORD = 48;

    private static final long WIDEST_SKETCH = 1024;

    /** A sketch that has a solution begins no beam past this share of the limits. */
    private static final double SKETCH_SHARE = 0.2;

    private final StateSpace space;
    private final SearchContext context;
    private final Incumbent incumbent;
    private final boolean informed;
    private boolean estimatesSuffice;
    private long width = FIRST_WIDTH;
    private long patience;
    private long expanded;

    public Widening(Problem problem, SearchContext context) {
        this.context = context;
        space = StateSpace.of(problem, context.codec());
        incumbent = new Incumbent(context);
        informed = context.hasOwnHeuristic();
    }

    /** Widens until the incumbent is proven; gives nothing if it is told to restart between two rounds. */
    public Optional<Outcome> run(Heuristic heuristic, LongPredicate restart) {
        RatedSuccessors successors = new RatedSuccessors(space, heuristic, context.tables());
        long before = expanded;
        Widths widths = fixed(width);
        while (!incumbent.isProven()) {
            if (restart.test(expanded - before)) {
                return Optional.empty();
            }
            WidthBudget budget = new WidthBudget(context, expanded);
            patience += PATIENCE_PER_ROUND;
            context.progress("beam of width " + width, -1);
            estimatesSuffice |= informed && improves(successors, TieBreak.LEAST_LIKE_GOAL, widths);
            if (!estimatesSuffice && !incumbent.isProven()) {
                improves(successors, TieBreak.MOST_LIKE_GOAL, widths);
            }
            widths = widen(budget);
        }
        return Optional.of(incumbent.outcome(""));
    }

    /** Runs a few narrow beams, to have a solution in hand; gives nothing unless they prove it. */
    public Optional<Outcome> sketch(Heuristic heuristic) {
        RatedSuccessors successors = new RatedSuccessors(space, heuristic, context.tables());
        for (long narrow = FIRST_WIDTH; narrow <= WIDEST_SKETCH && !incumbent.isProven(); narrow *= GROWTH) {
            if (incumbent.moves() > 0 && context.spent() > SKETCH_SHARE) {
                break;
            }
            patience += PATIENCE_PER_ROUND;
            improves(successors, TieBreak.LEAST_LIKE_GOAL, fixed(narrow));
        }
        return incumbent.isProven() ? Optional.of(incumbent.outcome("")) : Optional.empty();
    }

    private boolean improves(RatedSuccessors successors, TieBreak tieBreak, Widths widths) {
        long before = incumbent.cost();
        try (Beam beam = new Beam(successors, tieBreak, incumbent, context)) {
            expanded += beam.run(widths, patience);
        }
        return incumbent.cost() < before;
    }

    /** Whatever the limits seem to allow, each round is at least twice as wide, so that only a limit ends the search. */
    private Widths widen(WidthBudget budget) {
        long moves = incumbent.moves();
        long inTime = moves == 0 ? Long.MAX_VALUE : budget.width(0, moves, expanded);
        long inMemory = context.availableMemory() / (BYTES_PER_WORD * (space.words() + 1) * Math.max(1, moves));
        if (inTime > 2 * width && inTime <= Math.min(LAST_LEAP * width, inMemory)) {
            width = inTime;
            return (depth, inBeam) -> Math.min(inMemory, budget.width(depth, moves, expanded + inBeam));
        }
        width = Math.max(2 * width, Math.min(GROWTH * width, Math.min(inTime, inMemory)));
        return fixed(width);
    }

    private static Widths fixed(long width) {
        return (depth, inBeam) -> width;
    }
}
