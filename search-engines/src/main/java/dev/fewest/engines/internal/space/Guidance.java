package dev.fewest.engines.internal.space;

import dev.fewest.api.Estimator;
import dev.fewest.api.Heuristic;
import dev.fewest.api.Moves;
import dev.fewest.api.Problem;
import dev.fewest.api.engine.SearchContext;
import dev.fewest.api.limit.SearchStopped;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.LongPredicate;
import org.jspecify.annotations.Nullable;

/**
 * The heuristic of one search, which gets stronger as the problem proves hard. Of the puzzle's own it takes the strongest
 * that is ready, and later the strongest of all. Tables that grow are paid in the work that the search is about to do.
 */
public final class Guidance {
    /** About what a best-first search expands in the time that a small table takes to build. */
    private static final long EXPANSIONS_BEFORE_UPGRADE = 500_000;

    private static final long FIRST_INSTALMENT = 32;
    /** A state costs this many times as much to store as to generate. */
    private static final int WORK_PER_STORED = 5;

    private static final double FIRST_GROWTH = 4;
    /** A short iteration is paid for in advance by this share, which is about as far as a last one gets. */
    private static final double ADVANCE_SHARE = 0.25;
    /** A longer one is paid in full, as no table can grow until it ends. */
    private static final double LONG_ITERATION = 2_000_000;

    private static final double STALLED_GROWTH = 1.6;
    private static final long LARGE_ITERATION = 50_000;

    private final Problem problem;
    private final SearchContext context;
    private final Portfolio portfolio;
    private @Nullable Heuristic upgrade;
    private long paidUpTo;
    private long advanced;
    private long lastGenerated;
    private double growth = FIRST_GROWTH;

    private Guidance(Problem problem, List<Heuristic> weakestFirst, List<Heuristic> derived, SearchContext context) {
        this.problem = problem;
        this.context = context;
        int strongest = weakestFirst.size() - 1;
        int first = strongest;
        while (strongest > 0 && first >= 0 && !weakestFirst.get(first).isReady(context.tables())) {
            first--;
        }
        first = first < 0 ? strongest : first;
        upgrade = first < strongest ? weakestFirst.get(strongest) : null;
        portfolio = new Portfolio(problem, first < 0 ? null : weakestFirst.get(first), derived, context);
    }

    /** From these alone, the weakest first. */
    public static Guidance among(List<Heuristic> weakestFirst, Problem problem, SearchContext context) {
        return new Guidance(problem, weakestFirst, List.of(), context);
    }

    /** From the puzzle's own heuristics, or if it has none from the derived ones. */
    public static Guidance of(Problem problem, SearchContext context) {
        return problem.heuristics().isEmpty() ? ofAll(problem, context) : among(problem.heuristics(), problem, context);
    }

    /** From the puzzle's own heuristics and the derived ones together. */
    public static Guidance ofAll(Problem problem, SearchContext context) {
        return new Guidance(problem, problem.heuristics(), problem.derivedHeuristics(), context);
    }

    public Heuristic current() {
        return portfolio.best();
    }

    /** Whether it has only the derived heuristics to go by. */
    public boolean isDerived() {
        return portfolio.isDerived();
    }

    /** Counts work that was done without the heuristic, on states that were stored. */
    public void credit(long stored) {
        portfolio.pay(WORK_PER_STORED * stored);
    }

    /** Makes attempts until one ends; each is told to restart when there is a stronger heuristic. */
    public <T> T escalate(Attempt<T> attempt) {
        long workPerExpansion = portfolio.isEmpty()
                ? 0
                : WORK_PER_STORED
                        * (1L + new Moves(problem.rules()).from(problem.start()).size());
        LongPredicate restart = expanded -> expanded >= paidUpTo && payInstalment(expanded, workPerExpansion);
        while (true) {
            paidUpTo = FIRST_INSTALMENT;
            Optional<T> result = attempt.run(current(), restart);
            if (result.isPresent()) {
                return result.get();
            }
        }
    }

    private boolean payInstalment(long expanded, long workPerExpansion) {
        paidUpTo = upgrade == null ? 2 * expanded : Math.min(2 * expanded, EXPANSIONS_BEFORE_UPGRADE);
        return tryUpgrade(expanded) || portfolio.pay(expanded * workPerExpansion);
    }

    /**
     * Called between the iterations of a deepening search, with the counts of the last.
     *
     * @return whether the heuristic is now stronger
     */
    public boolean beforeIteration(long expanded, long generated) {
        if (lastGenerated > 0) {
            growth = Math.max(1, (double) generated / (double) lastGenerated);
        }
        double expected = (double) generated * growth;
        long advance = (long) (expected < LONG_ITERATION ? expected * ADVANCE_SHARE : expected);
        boolean stronger = tryUpgrade(expanded) || portfolio.pay(Math.max(0, generated - advanced + advance));
        advanced = stronger ? 0 : advance;
        // Iterations with different heuristics do not show how the tree grows.
        lastGenerated = stronger ? 0 : generated;
        return stronger;
    }

    /** Whether large iterations grow so little that most of their work is repeated. */
    public boolean hasStalled() {
        return lastGenerated >= LARGE_ITERATION && growth < STALLED_GROWTH;
    }

    private boolean tryUpgrade(long expanded) {
        Heuristic stronger = upgrade;
        if (stronger == null || expanded < EXPANSIONS_BEFORE_UPGRADE) {
            return false;
        }
        upgrade = null;
        try {
            // Built here, while all the cores are free.
            stronger.toGoal(context.tables());
        } catch (SearchStopped stop) {
            // Any limit but memory stops the search again here.
            context.checkpoint();
            return false;
        }
        portfolio.replaceOwn(stronger);
        return true;
    }

    /** Returns an estimate, refusing a negative one, which would corrupt the order of a search. */
    public static long estimate(Estimator estimator, int[] state) {
        long estimate = estimator.estimate(state);
        if (estimate < 0) {
            throw new IllegalStateException("the heuristic gave " + estimate + " for " + Arrays.toString(state));
        }
        return estimate;
    }

    /** A search that gives up, returning nothing, when {@code restart} passes its count of expansions. */
    @FunctionalInterface
    public interface Attempt<T> {
        Optional<T> run(Heuristic heuristic, LongPredicate restart);
    }
}
