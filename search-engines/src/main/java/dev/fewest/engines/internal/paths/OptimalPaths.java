package dev.fewest.engines.internal.paths;

import dev.fewest.api.Codec;
import dev.fewest.api.Heuristic;
import dev.fewest.api.Problem;
import dev.fewest.api.engine.SearchContext;
import dev.fewest.api.engine.SolutionFinder;
import dev.fewest.api.limit.Budget;
import dev.fewest.engines.internal.space.BestFirst;
import dev.fewest.engines.internal.space.Expander;
import dev.fewest.engines.internal.space.GoalTest;
import dev.fewest.engines.internal.space.Guidance;
import dev.fewest.engines.internal.space.Priority;
import dev.fewest.engines.internal.space.SearchTree;
import dev.fewest.engines.internal.store.Ledger;
import dev.fewest.engines.internal.store.WordList;
import java.math.BigInteger;
import java.util.Arrays;
import java.util.Optional;
import java.util.function.Consumer;

/**
 * All the cheapest solutions of a problem. A* runs on until it has closed every state that could be on one. The moves
 * that keep to a state's cheapest cost then form a graph whose paths to goals are exactly those solutions.
 */
public final class OptimalPaths implements SolutionFinder.Solutions {
    private final TightMoves graph;
    private final PathCounts counts;
    private final long[] start;
    private final Ledger ledger;
    private final Budget budget;

    private OptimalPaths(TightMoves graph, long[] start, Ledger ledger, Budget budget) {
        this.graph = graph;
        this.start = start;
        this.ledger = ledger;
        this.budget = budget;
        counts = new PathCounts(graph, start, ledger);
    }

    public static SolutionFinder.Solutions find(Problem problem, long distance, SearchContext context) {
        return Guidance.among(problem.heuristics(), context.tables())
                .escalate((heuristic, allowance) -> attempt(problem, distance, heuristic, allowance, context));
    }

    private static Optional<SolutionFinder.Solutions> attempt(
            Problem problem, long distance, Heuristic heuristic, long allowance, SearchContext context) {
        Priority estimated = Priority.costPlus(heuristic.toGoal(context.tables()));
        Codec codec = context.codec();
        GoalTest goals = new GoalTest(problem, codec);
        Ledger ledger = new Ledger(context);
        SearchTree tree = SearchTree.fromStart(problem, codec, ledger);
        BestFirst search = BestFirst.alone(tree, ledger, context.meter(), (codes, at, state, cost) -> {
            long priority = estimated.of(codes, at, state, cost);
            return priority <= distance ? priority : Priority.NEVER;
        });
        context.progress("counting solutions", -1);
        while (search.hasOpen()) {
            if (search.expanded() >= allowance) {
                ledger.close();
                return Optional.empty();
            }
            search.expandBest(goals);
        }
        TightMoves graph = new TightMoves(problem, codec, tree, distance, context.meter());
        return Optional.of(new OptimalPaths(graph, Expander.encode(codec, problem.start()), ledger, context));
    }

    @Override
    public BigInteger count() {
        return counts.from(start, 0);
    }

    @Override
    public void forEach(Consumer<int[]> action) {
        int words = start.length;
        long[] code = new long[words];
        int[] moves = new int[1];
        WordList pending = new WordList(ledger);
        pending.add(start, 0, words);
        pending.add(0);
        pending.add(0);
        while (!pending.isEmpty()) {
            int depth = (int) pending.pop();
            if (depth == moves.length) {
                moves = Arrays.copyOf(moves, 2 * depth);
            }
            moves[depth] = (int) pending.pop();
            pending.pop(code);
            if (graph.isGoal(code)) {
                budget.checkpoint();
                action.accept(Arrays.copyOfRange(moves, 1, depth + 1));
                continue;
            }
            for (int index = graph.expand(code) - 1; index >= 0; index--) {
                if (counts.leadsToGoal(graph.codes(), graph.at(index))) {
                    pending.add(graph.codes(), graph.at(index), words);
                    pending.add(graph.move(index));
                    pending.add(depth + 1L);
                }
            }
        }
    }
}
