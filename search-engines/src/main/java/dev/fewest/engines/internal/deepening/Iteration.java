package dev.fewest.engines.internal.deepening;

import dev.fewest.api.Kernel;
import dev.fewest.api.engine.Meter;
import dev.fewest.api.engine.SearchContext;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * One iteration of IDA* as a tree search. The top of the tree is cut into branches, which threads take most promising first. The
 * earliest branch with a solution wins, so the answer does not depend on the number of threads.
 */
final class Iteration {
    private final int[] start;
    private final MoveAutomaton automaton;
    private final int bound;
    private final SearchContext context;
    private final Queue<DepthFirst> searches = new ConcurrentLinkedQueue<>();
    private long leastExcess = DepthFirst.NOTHING_CUT;
    private volatile int solvedBranch = Integer.MAX_VALUE;
    private int @Nullable [] solution;

    Iteration(int[] start, MoveAutomaton automaton, int bound, SearchContext context) {
        this.start = start;
        this.automaton = automaton;
        this.bound = bound;
        this.context = context;
    }

    /** Searches in about {@code wanted} branches, and returns the moves of a solution if there is one in the bound. */
    Optional<int[]> run(Supplier<Kernel> kernels, int root, int wanted, BranchOrder order) {
        List<DepthFirst.Branch> branches =
                order.bestFirst(wanted > 1 ? split(kernels.get(), root, wanted) : trunk(root));
        int[] closest = new int[branches.size()];
        String activity = "bound " + bound;
        context.parallel(branches.size(), () -> {
            DepthFirst search = DepthFirstCopies.create(kernels.get(), automaton, context.meter());
            searches.add(search);
            return index -> {
                if (index < solvedBranch) {
                    context.progress(activity, (double) index / branches.size());
                    int[] moves = search.search(start, branches.get(index), bound);
                    closest[index] = search.closest;
                    if (moves != null) {
                        offer(index, moves);
                    }
                }
            };
        });
        if (solution == null) {
            order.learn(branches, closest);
        }
        return Optional.ofNullable(solution);
    }

    /** The bound of the next iteration. */
    long nextBound() {
        long least = leastExcess;
        for (DepthFirst search : searches) {
            least = Math.min(least, search.leastExcess);
        }
        return least == DepthFirst.NOTHING_CUT ? Deepening.NO_BOUND : bound + least;
    }

    long expanded() {
        long sum = 0;
        for (DepthFirst search : searches) {
            sum += search.expanded;
        }
        return sum;
    }

    long generated() {
        long sum = 0;
        for (DepthFirst search : searches) {
            sum += search.generated;
        }
        return sum;
    }

    private synchronized void offer(int branch, int[] moves) {
        if (branch < solvedBranch) {
            solvedBranch = branch;
            solution = moves;
        }
    }

    private static List<DepthFirst.Branch> trunk(int root) {
        return List.of(new DepthFirst.Branch(new int[0], 0, root));
    }

    /** No goal lies nearer than the bound, and a branch that has reached it stays as it is, so none is passed over. */
    private List<DepthFirst.Branch> split(Kernel kernel, int root, int wanted) {
        Meter meter = context.meter();
        List<DepthFirst.Branch> branches = trunk(root);
        for (int depth = 1; depth < bound && !branches.isEmpty() && branches.size() < wanted; depth++) {
            List<DepthFirst.Branch> deeper = new ArrayList<>();
            for (DepthFirst.Branch branch : branches) {
                if (branch.cost() == bound) {
                    deeper.add(branch);
                } else {
                    meter.expand();
                    extend(kernel, branch, deeper, meter);
                }
            }
            branches = deeper;
        }
        return branches;
    }

    private void extend(Kernel kernel, DepthFirst.Branch branch, List<DepthFirst.Branch> deeper, Meter meter) {
        kernel.load(start);
        for (int move : branch.moves()) {
            kernel.advance(move, Kernel.NEVER - 1);
        }
        int depth = branch.moves().length + 1;
        for (int at = branch.node(); automaton.edges[at] != MoveAutomaton.END; at++) {
            int move = MoveAutomaton.move(automaton.edges[at]);
            int cost = branch.cost() + kernel.cost(move);
            int limit = bound - cost;
            int estimate = kernel.advance(move, limit);
            meter.generated(automaton.listsOnlyLegalMoves || estimate != Kernel.NEVER ? 1 : 0);
            if (estimate <= limit) {
                kernel.undo(move);
                int[] moves = Arrays.copyOf(branch.moves(), depth);
                moves[depth - 1] = move;
                deeper.add(new DepthFirst.Branch(moves, cost, MoveAutomaton.next(automaton.edges[at])));
            } else if (estimate != Kernel.NEVER) {
                leastExcess = Math.min(leastExcess, (long) estimate - limit);
            }
        }
    }
}
