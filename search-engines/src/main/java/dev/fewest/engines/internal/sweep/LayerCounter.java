package dev.fewest.engines.internal.sweep;

import dev.fewest.api.Codec;
import dev.fewest.api.Problem;
import dev.fewest.api.engine.Explorer;
import dev.fewest.api.engine.Scope;
import dev.fewest.api.engine.SearchContext;
import dev.fewest.api.kit.DistanceTable;
import dev.fewest.api.kit.Expander;
import dev.fewest.api.kit.Ledger;
import dev.fewest.api.kit.StateSpace;
import dev.fewest.api.kit.WordList;
import dev.fewest.engines.internal.disk.DiskSweep;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** Explores a scope: finds its roots and direction, picks where the layers live, and reports them. */
public final class LayerCounter {
    private final Problem problem;
    private final Scope scope;
    private final SearchContext context;

    public LayerCounter(Problem problem, Scope scope, SearchContext context) {
        this.problem = problem;
        this.scope = scope;
        this.context = context;
    }

    public static Optional<String> objection(Problem problem, Scope scope) {
        return scope.workDir().isPresent() && needsStoredMoves(problem, scope)
                ? Optional.of("exploring from the goal on disk needs reversible moves, or predecessors and listable"
                        + " goals, which this puzzle lacks; leave out --work-dir")
                : Optional.empty();
    }

    private static boolean startsAtListedGoals(Problem problem, Scope scope) {
        return scope.isFromGoal()
                && problem.goals().isPresent()
                && problem.predecessors().isPresent();
    }

    private static boolean needsStoredMoves(Problem problem, Scope scope) {
        return scope.isFromGoal() && !startsAtListedGoals(problem, scope) && !problem.isReversible();
    }

    public void run(Explorer.Layers layers) {
        if (needsStoredMoves(problem, scope)) {
            report(DistanceTable.ofReachableInMoves(problem, context), layers);
            return;
        }
        StateSpace forwards = StateSpace.of(problem, codec());
        StateSpace space = scope.isFromGoal() ? forwards.reversed() : forwards;
        try (Sweep sweep = open(space, () -> roots(space), /* scratch= */ false)) {
            for (int depth = 0; sweep.size() > 0; depth++) {
                Stream<int[]> samples = sweep.samples().stream().map(code -> space.decode(code, 0));
                layers.add(sweep.size(), samples.toList());
                if (depth == scope.maxDepth()) {
                    return;
                }
                context.progress("depth " + (depth + 1), -1);
                sweep.advance(() -> (codes, at) -> {});
            }
        }
    }

    private void report(DistanceTable table, Explorer.Layers layers) {
        for (int rank = 0, depth = 0; rank < table.solvable() && depth <= scope.maxDepth(); depth++) {
            List<int[]> samples = new ArrayList<>();
            int first = rank;
            for (; rank < table.solvable() && table.distance(table.nearest(rank)) == depth; rank++) {
                if (samples.size() < Explorer.SAMPLES) {
                    samples.add(table.state(table.nearest(rank)));
                }
            }
            layers.add(rank - first, samples);
        }
    }

    /** Work folders always hold bit-packed states, so that they outlast any change of encoders. */
    private Codec codec() {
        if (scope.workDir().isPresent()) {
            return Codec.packed(problem.rules());
        }
        return context.denseCodec()
                .filter(dense -> DenseSweep.fits(dense, context))
                .orElseGet(context::codec);
    }

    private Sweep open(StateSpace space, Supplier<WordList> roots, boolean scratch) {
        return scope.workDir().isPresent()
                ? DiskSweep.open(space, scope.workDir().get(), roots, scratch, context)
                : new MemorySweep(space, roots.get(), context);
    }

    private WordList roots(StateSpace space) {
        if (startsAtListedGoals(problem, scope)) {
            return encode(space, problem.goals().orElseThrow());
        }
        WordList start = encode(space, List.of(problem.start()));
        return scope.isFromGoal() ? reachableGoals(space, start) : start;
    }

    private WordList encode(StateSpace space, List<int[]> states) {
        WordList codes = new WordList(new Ledger(context));
        for (int[] state : states) {
            codes.add(space.encode(state), 0, space.words());
        }
        return codes;
    }

    /** Moves are reversible here, so a sweep from these goals stays among the states that the start reaches. */
    private WordList reachableGoals(StateSpace space, WordList start) {
        WordList goals = new WordList(new Ledger(context));
        context.progress("finding the goals", -1);
        try (Sweep sweep = open(space, () -> start, /* scratch= */ true)) {
            while (sweep.size() > 0) {
                sweep.advance(() -> {
                    Expander tester = space.expander();
                    return (codes, at) -> {
                        if (tester.isGoal(codes, at)) {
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
