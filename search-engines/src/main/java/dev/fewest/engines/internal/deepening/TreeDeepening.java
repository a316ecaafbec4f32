package dev.fewest.engines.internal.deepening;

import dev.fewest.api.Heuristic;
import dev.fewest.api.Kernel;
import dev.fewest.api.Problem;
import dev.fewest.api.Rules;
import dev.fewest.api.engine.Outcome;
import dev.fewest.api.engine.SearchContext;
import dev.fewest.api.limit.SearchStopped;
import dev.fewest.engines.internal.space.Guidance;
import dev.fewest.engines.internal.space.Proofs;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * IDA* as a tree search with unit costs. Between rounds it spends on a longer automaton, a stronger heuristic and more
 * branches in proportion to the work that the problem has shown itself to need.
 */
public final class TreeDeepening {
    /** A longer solution is left to the table, which neither recurses nor walks the whole path for each branch. */
    private static final int DEEPEST_BOUND = 2000;

    /** How many sequences to learn from; each step is taken after a round of the size below it. */
    private static final int[] LEARNING_EFFORT = {2_000, 60_000, 1_000_000};

    private static final long[] ROUND_BEFORE_LEARNING = {0, 20_000, 4_000_000};
    private static final long ROUND_BEFORE_UPGRADE = 500_000;
    private static final int BYTES_PER_SEQUENCE = 128;
    private static final int EXPANSIONS_PER_BRANCH = 256;
    private static final int MOST_BRANCHES = 1 << 15;

    private final Problem problem;
    private final Guidance guidance;
    private final SearchContext context;
    private final @Nullable MoveClasses classes;
    private final int moveCount;

    private TreeDeepening(
            Problem problem, Guidance guidance, SearchContext context, @Nullable MoveClasses classes, int moveCount) {
        this.problem = problem;
        this.guidance = guidance;
        this.context = context;
        this.classes = classes;
        this.moveCount = moveCount;
    }

    /** Empty unless the problem has unit costs, and move classes or a kernel to tell its moves. */
    public static Optional<TreeDeepening> of(Problem problem, Guidance guidance, SearchContext context) {
        if (!problem.rules().unitCosts()) {
            return Optional.empty();
        }
        Optional<MoveClasses> classes = MoveClasses.of(problem);
        if (classes.isPresent()) {
            return Optional.of(new TreeDeepening(problem, guidance, context, classes.get(), 0));
        }
        return guidance.first()
                .kernel(context.tables())
                .filter(kernel -> kernel.moveCount() <= MoveAutomaton.MOST_MOVES)
                .map(kernel -> new TreeDeepening(problem, guidance, context, null, kernel.moveCount()));
    }

    /** Empty if a solution would be too long to search for as a tree. */
    public Optional<Outcome> search() {
        int[] start = problem.start();
        Heuristic heuristic = guidance.first();
        long bound = kernel(heuristic).load(start);
        if (bound == Kernel.NEVER) {
            return Optional.of(Outcome.unsolvable(Proofs.EVERY_PATH_FAILS));
        }
        Optional<Heuristic> upgrade = guidance.upgrade();
        Promise promise = new Promise();
        long largestRound = 0;
        while (bound <= DEEPEST_BOUND) {
            context.lowerBound(bound);
            if (largestRound >= ROUND_BEFORE_UPGRADE && upgrade.isPresent()) {
                heuristic = prepare(upgrade.get()) ? upgrade.get() : heuristic;
                upgrade = Optional.empty();
            }
            Heuristic chosen = heuristic;
            MoveAutomaton automaton = automaton(largestRound);
            Round round = new Round(start, automaton, (int) bound, context);
            int root = automaton.root(classes == null ? 0 : classes.startClass());
            Optional<int[]> moves = round.run(() -> kernel(chosen), root, branchesAfter(largestRound), promise);
            if (moves.isPresent()) {
                return Optional.of(Outcome.solved(moves.get()));
            }
            if (round.nextBound().isEmpty()) {
                return Optional.of(Outcome.unsolvable(Proofs.EVERY_PATH_FAILS));
            }
            bound = round.nextBound().getAsLong();
            largestRound = Math.max(largestRound, round.expanded());
        }
        return Optional.empty();
    }

    /** More branches can be ordered better, but are made on one thread. The number of threads plays no part. */
    private static int branchesAfter(long round) {
        return (int) Math.min(
                Math.min(round / EXPANSIONS_PER_BRANCH, MOST_BRANCHES), (long) (4 * Math.sqrt((double) round)));
    }

    /** Builds tables between rounds, when all the cores are free. Returns false if there is no memory for them. */
    private boolean prepare(Heuristic heuristic) {
        try {
            kernel(heuristic);
            return true;
        } catch (SearchStopped stop) {
            // Any limit but memory stops the search again here.
            context.checkpoint();
            return false;
        }
    }

    private Kernel kernel(Heuristic heuristic) {
        Optional<Kernel> tuned = heuristic.kernel(context.tables());
        return tuned.isPresent() ? tuned.get() : new PlainKernel(problem, heuristic.toGoal(context.tables()));
    }

    private MoveAutomaton automaton(long largestRound) {
        MoveClasses known = classes;
        if (known == null) {
            return MoveAutomaton.withoutUndoing(moveCount, problem.inverses());
        }
        Rules rules = known.rules();
        // Wide states are slower to learn from, and need more room.
        int width = 1 + rules.shape().slots() / 32;
        int step = LEARNING_EFFORT.length - 1;
        while (step > 0
                && (largestRound < ROUND_BEFORE_LEARNING[step]
                        || (long) LEARNING_EFFORT[step] * BYTES_PER_SEQUENCE * 2 > context.availableMemory())) {
            step--;
        }
        int effort = LEARNING_EFFORT[step] / width;
        return context.tables()
                .shared(
                        List.of(MoveAutomaton.class, rules, known.ids(), effort),
                        MoveAutomaton.class,
                        () -> SequenceLearner.learn(rules, known, effort, context));
    }
}
