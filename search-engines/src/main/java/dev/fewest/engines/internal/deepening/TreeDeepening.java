package dev.fewest.engines.internal.deepening;

import dev.fewest.api.Heuristic;
import dev.fewest.api.Kernel;
import dev.fewest.api.Problem;
import dev.fewest.api.engine.Outcome;
import dev.fewest.api.engine.SearchContext;
import dev.fewest.api.kit.Expander;
import java.util.List;
import java.util.Optional;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * IDA* as a tree search. Between iterations it spends on a longer automaton, a stronger heuristic and more
 * branches in proportion to the work that the problem has shown itself to need.
 */
final class TreeDeepening implements Deepening {
    /** A longer solution is left to the table, which neither recurses nor walks the whole path for each branch. */
    private static final int DEEPEST_BOUND = 2000;

    /** How many sequences to learn from; each step is taken after an iteration of the size below it. */
    private static final int[] LEARNING_EFFORT = {2_000, 60_000, 1_000_000};

    private static final long[] ITERATION_BEFORE_LEARNING = {0, 20_000, 4_000_000};
    private static final int BYTES_PER_SEQUENCE = 128;
    private static final int EXPANSIONS_PER_BRANCH = 256;
    private static final int MOST_BRANCHES = 1 << 15;

    private final Problem problem;
    private final Pruning pruning;
    private final SearchContext context;
    private final @Nullable MoveClasses classes;
    private final int moveCount;
    private final BranchOrder order = new BranchOrder();
    private final IterationForecast forecast;
    private @Nullable Iteration latest;
    private long largestIteration;
    private boolean givenUp;

    private TreeDeepening(
            Problem problem,
            IterationForecast forecast,
            Pruning pruning,
            SearchContext context,
            @Nullable MoveClasses classes,
            int moveCount) {
        this.problem = problem;
        this.pruning = pruning;
        this.context = context;
        this.classes = classes;
        this.moveCount = moveCount;
        this.forecast = forecast;
    }

    /**
     * Empty unless the problem has move classes, or a kernel of its own to tell its moves. With costs it needs classes and
     * a kernel, and no move may be free.
     */
    static Optional<TreeDeepening> of(
            Problem problem, IterationForecast forecast, Pruning pruning, SearchContext context) {
        boolean unitCosts = problem.rules().unitCosts();
        if ((!unitCosts && !hasWeightedKernel(forecast.heuristic(), context))
                || (pruning == Pruning.PARENT && problem.inverses().isEmpty())) {
            return Optional.empty();
        }
        Optional<MoveClasses> classes = MoveClasses.of(problem);
        if (classes.isPresent()) {
            return Optional.of(new TreeDeepening(problem, forecast, pruning, context, classes.get(), 0));
        }
        return !context.hasOwnHeuristic()
                ? Optional.empty()
                : forecast.heuristic()
                        .kernel(context.tables())
                        .filter(kernel -> kernel.moveCount() <= MoveAutomaton.MOST_MOVES)
                        .map(kernel ->
                                new TreeDeepening(problem, forecast, pruning, context, null, kernel.moveCount()));
    }

    private static boolean hasWeightedKernel(Heuristic heuristic, SearchContext context) {
        return heuristic
                .kernel(context.tables())
                .filter(kernel -> IntStream.range(0, kernel.moveCount()).allMatch(move -> kernel.cost(move) > 0))
                .isPresent();
    }

    @Override
    public long nextBound() {
        if (latest != null) {
            return latest.nextBound();
        }
        int estimate = kernel(forecast.heuristic()).load(problem.start());
        return estimate == Kernel.NEVER ? NO_BOUND : estimate;
    }

    @Override
    public Optional<Outcome> searchWithin(long bound) {
        if (latest != null) {
            forecast.beforeIteration(latest.generated());
        }
        Heuristic heuristic = forecast.heuristic();
        givenUp = bound > DEEPEST_BOUND || !(problem.rules().unitCosts() || hasWeightedKernel(heuristic, context));
        if (givenUp) {
            return Optional.empty();
        }
        MoveAutomaton automaton = automaton();
        Iteration iteration = new Iteration(problem.start(), automaton, (int) bound, context);
        int root = automaton.root(classes == null ? 0 : classes.startClass);
        // The textbook's order is that of the moves, and on one thread its count has no part of the tree past the goal.
        boolean textbook = pruning != Pruning.LEARNT;
        int branches = textbook && context.threads() == 1 ? 1 : branchesAfter(largestIteration);
        Optional<int[]> moves =
                iteration.run(() -> kernel(heuristic), root, branches, textbook ? new BranchOrder() : order);
        latest = iteration;
        largestIteration = Math.max(largestIteration, iteration.expanded());
        return moves.map(Outcome::solved);
    }

    @Override
    public boolean hasGivenUp() {
        return givenUp;
    }

    /** More branches can be ordered better, but are made on one thread. The number of threads plays no part. */
    private static int branchesAfter(long iteration) {
        return (int) Math.min(
                Math.min(iteration / EXPANSIONS_PER_BRANCH, MOST_BRANCHES), (long) (4 * Math.sqrt((double) iteration)));
    }

    private Kernel kernel(Heuristic heuristic) {

        Optional<Kernel> tuned = heuristic.kernel(context.tables());
        return tuned.isPresent() ? tuned.get() : new PlainKernel(problem, heuristic.toGoal(context.tables()));
    }

    private MoveAutomaton automaton() {
        MoveClasses known = classes;
        if (known == null || pruning != Pruning.LEARNT || !problem.rules().unitCosts()) {
            IntUnaryOperator inverse =
                    pruning != Pruning.NONE && problem.inverses().isPresent()
                            ? problem.inverses().get()
                            : move -> Expander.NO_MOVE;
            return known == null
                    ? MoveAutomaton.withoutUndoing(moveCount, inverse)
                    : MoveAutomaton.withoutUndoing(known, inverse);
        }

        // Wide states are slower to learn from, and need more room.
        int width = 1 + known.rules.shape().slots() / 32;
        int step = LEARNING_EFFORT.length - 1;
        while (step > 0
                && (largestIteration < ITERATION_BEFORE_LEARNING[step]
                        || (long) LEARNING_EFFORT[step] * BYTES_PER_SEQUENCE * 2 > context.availableMemory())) {
            step--;
        }
        int effort = LEARNING_EFFORT[step] / width;
        return context.tables()
                .shared(
                        List.of(MoveAutomaton.class, known, effort),
                        MoveAutomaton.class,
                        () -> SequenceLearner.learn(known, effort, context));
    }
}
