package dev.fewest.engines.internal.paths;

import dev.fewest.api.Heuristic;
import dev.fewest.api.InputException;
import dev.fewest.api.Problem;
import dev.fewest.api.engine.Meter;
import dev.fewest.api.engine.SearchContext;
import dev.fewest.api.engine.SolutionFinder;
import dev.fewest.api.kit.BestFirst;
import dev.fewest.api.kit.Expander;
import dev.fewest.api.kit.Ledger;
import dev.fewest.api.kit.PathCounts;
import dev.fewest.api.kit.Priority;
import dev.fewest.api.kit.SearchTree;
import dev.fewest.api.kit.StateSpace;
import dev.fewest.api.kit.WordList;
import dev.fewest.engines.internal.space.Restarts;
import java.math.BigInteger;
import java.util.Arrays;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.LongPredicate;

/**
 * All the cheapest solutions of a problem. A* runs on until it has closed every state that could be on one. The moves
 * that keep to a state's cheapest cost then form a graph whose paths to goals are exactly those solutions.
 */
public final class OptimalPaths implements SolutionFinder.Solutions {
    private final StateSpace space;
    private final TightMoves graph;
    private final PathCounts counts;
    private final Ledger ledger;
    private final Meter meter;

    private OptimalPaths(SearchTree tree, long distance, Ledger ledger, Meter meter) {
        this.ledger = ledger;
        this.meter = meter;
        space = tree.space();
        graph = new TightMoves(tree, distance, meter);
        counts = new PathCounts(graph, space.roots().get(0), ledger);
        // Tight moves never lower the cost, so a cycle of them costs nothing.
        counts.cycle().ifPresent(code -> {
            throw new InputException("the cheapest solutions cannot be counted: a cycle through "
                    + tree.space().problem().rules().print(tree.space().decode(code, 0))
                    + " costs nothing, so they are endless; give one of its moves a cost");
        });
    }

    public static SolutionFinder.Solutions find(Problem problem, long distance, SearchContext context) {
        return Restarts.run(
                problem, context, (heuristic, restart) -> attempt(problem, distance, heuristic, restart, context));
    }

    private static Optional<SolutionFinder.Solutions> attempt(
            Problem problem, long distance, Heuristic heuristic, LongPredicate restart, SearchContext context) {
        StateSpace space = StateSpace.of(problem, context.codec());
        Priority withinDistance = Priority.of(
                space,
                heuristic.toGoal(context.tables()),
                (cost, estimate) -> estimate <= distance - cost ? cost + estimate : Priority.NEVER);
        Ledger ledger = new Ledger(context);
        SearchTree tree = new SearchTree(space, ledger);
        BestFirst search = BestFirst.alone(tree, withinDistance, context.meter());
        context.progress("counting solutions", -1);
        while (search.next()) {
            if (restart.test(search.expanded())) {
                ledger.close();
                return Optional.empty();
            }
            if (!search.isGoal()) {
                search.expand();
            }
        }
        return Optional.of(new OptimalPaths(tree, distance, ledger, context.meter()));
    }

    @Override
    public BigInteger count() {
        return counts.from(space.roots().get(0), 0);
    }

    /** Walks the states as the user has them, not their twins, so that the move ids are the user's too. */
    @Override
    public void forEach(Consumer<int[]> action) {
        StateSpace real = space.unmerged();
        Expander expander = real.expander();
        int words = space.words();
        long[] code = new long[words];
        int[] moves = new int[1];
        WordList pending = new WordList(ledger);
        push(pending, real.roots().get(0), 0, 0, 0, 0);
        while (!pending.isEmpty()) {
            int depth = (int) pending.pop();
            if (depth == moves.length) {
                moves = Arrays.copyOf(moves, 2 * depth);
            }
            moves[depth] = (int) pending.pop();
            long cost = pending.pop();
            pending.pop(code);
            if (expander.isGoal(code, 0)) {
                action.accept(Arrays.copyOfRange(moves, 1, depth + 1));
                continue;
            }
            meter.expand();
            int count = expander.expand(code, 0);
            meter.generated(count);
            for (int index = count - 1; index >= 0; index--) {
                long reached = cost + expander.cost(index);
                long[] stored = space.mergesTwins() ? space.encode(expander.state(index)) : expander.codes();
                int at = space.mergesTwins() ? 0 : index * words;
                if (graph.arrivesCheapest(stored, at, reached)
                        && counts.from(stored, at).signum() > 0) {
                    push(pending, expander.codes(), index * words, reached, expander.move(index), depth + 1);
                }
            }
        }
    }

    private void push(WordList pending, long[] codes, int at, long cost, int move, int depth) {
        pending.add(codes, at, space.words());
        pending.add(cost);
        pending.add(move);
        pending.add(depth);
    }
}
