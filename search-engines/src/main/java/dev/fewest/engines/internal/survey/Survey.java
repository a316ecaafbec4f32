package dev.fewest.engines.internal.survey;

import dev.fewest.api.Codec;
import dev.fewest.api.Problem;
import dev.fewest.api.engine.Explorer;
import dev.fewest.api.engine.Scope;
import dev.fewest.api.engine.SearchContext;
import dev.fewest.engines.internal.disk.DiskSweep;
import dev.fewest.engines.internal.space.Expander;
import dev.fewest.engines.internal.space.GoalTest;
import dev.fewest.engines.internal.store.CodeConsumer;
import dev.fewest.engines.internal.store.Ledger;
import dev.fewest.engines.internal.store.WordList;
import java.util.List;
import java.util.Optional;

/** Explores a scope: finds its roots and direction, picks where the layers live, and reports them. */
public final class Survey {
    private static final CodeConsumer IGNORE = (codes, at) -> {};

    private final Problem problem;
    private final Scope scope;
    private final SearchContext context;

    public Survey(Problem problem, Scope scope, SearchContext context) {
        this.problem = problem;
        this.scope = scope;
        this.context = context;
    }

    public static Optional<String> objection(Problem problem, Scope scope) {
        return scope.workDir().isPresent() && needsReversedGraph(problem, scope)
                ? Optional.of("exploring from the goal on disk needs reversible moves, or predecessors and listable"
                        + " goals, which this puzzle lacks; leave out --work-dir")
                : Optional.empty();
    }

    private static boolean startsAtListedGoals(Problem problem, Scope scope) {
        return scope.isFromGoal()
                && problem.goals().isPresent()
                && problem.predecessors().isPresent();
    }

    private static boolean needsReversedGraph(Problem problem, Scope scope) {
        return scope.isFromGoal() && !startsAtListedGoals(problem, scope) && !problem.isReversible();
    }

    public void run(Explorer.Layers layers) {
        if (needsReversedGraph(problem, scope)) {
            new ReversedGraph(problem, context).explore(scope.maxDepth(), layers);
            return;
        }
        Space space = new Space(problem, codec(), scope.isFromGoal(), context);
        try (Sweep sweep = open(space)) {
            for (int depth = 0; sweep.size() > 0; depth++) {
                layers.add(
                        sweep.size(),
                        sweep.samples().stream()
                                .map(code -> space.decode(code, 0))
                                .toList());
                if (depth == scope.maxDepth()) {
                    return;
                }
                context.progress("depth " + (depth + 1), -1);
                sweep.advance(() -> IGNORE);
            }
        }
    }

    /** Work folders always hold bit-packed states, so that they outlast any change of encoders. */
    private Codec codec() {
        if (scope.workDir().isPresent()) {
            return Codec.packed(problem.rules().shape());
        }
        return context.denseCodec()
                .filter(dense -> DenseSweep.fits(dense, context))
                .orElseGet(context::codec);
    }

    private Sweep open(Space space) {
        return scope.workDir().isPresent()
                ? DiskSweep.open(space, scope.workDir().get(), () -> roots(space))
                : new MemorySweep(space, roots(space));
    }

    private WordList roots(Space space) {
        if (startsAtListedGoals(problem, scope)) {
            return encode(space, problem.goals().orElseThrow());
        }
        WordList start = encode(space, List.of(problem.start()));
        return scope.isFromGoal() ? reachableGoals(space, start) : start;
    }

    private WordList encode(Space space, List<int[]> states) {
        WordList codes = new WordList(new Ledger(context));
        for (int[] state : states) {
            codes.add(Expander.encode(space.codec(), state), 0, space.words());
        }
        return codes;
    }

    /** Moves are reversible here, so a sweep from these goals stays among the states that the start reaches. */
    private WordList reachableGoals(Space space, WordList start) {
        WordList goals = new WordList(new Ledger(context));
        context.progress("finding the goals", -1);
        try (Sweep sweep = scope.workDir().isPresent()
                ? DiskSweep.scratch(space, scope.workDir().get(), start)
                : new MemorySweep(space, start)) {
            while (sweep.size() > 0) {
                sweep.advance(() -> {
                    GoalTest goalTest = new GoalTest(problem, space.codec());
                    return (codes, at) -> {
                        if (goalTest.test(codes, at)) {
                            synchronized (goals) {
                                goals.add(codes, at, space.words());
                            }
                        }
                    };
                });
            }
        }
        return goals;
    }
}
