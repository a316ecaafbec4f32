package dev.fewest.engines.internal.deepening;

import dev.fewest.api.Kernel;
import dev.fewest.api.engine.Meter;
import dev.fewest.api.engine.SearchContext;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * One round of IDA* as a tree search. The top of the tree is cut into branches, which threads take most promising first. The
 * earliest branch with a solution wins, so the answer does not depend on the number of threads.
 */
final class Round {
    private final int[] start;
    private final MoveAutomaton automaton;
    private final int bound;
    private final SearchContext context;
    private final Queue<Probe> probes = new ConcurrentLinkedQueue<>();
    private int leastExcess = Probe.NOTHING_CUT;
    private volatile int solvedBranch = Integer.MAX_VALUE;
    private int @Nullable [] solution;

    Round(int[] start, MoveAutomaton automaton, int bound, SearchContext context) {
        this.start = start;
        this.automaton = automaton;
        this.bound = bound;
        this.context = context;
    }

    /** Searches in about {@code wanted} branches, and returns the moves of a solution if there is one in the bound. */
    Optional<int[]> run(Supplier<Kernel> kernels, int root, int wanted, Promise promise) {
        List<Probe.Branch> branches = promise.bestFirst(wanted > 1 ? split(kernels.get(), root, wanted) : trunk(root));
        int[] closest = new int[branches.size()];
        String activity = "bound " + bound;
        context.parallel(branches.size(), () -> {
            Probe probe = Probes.create(kernels.get(), automaton, context.meter());
            probes.add(probe);
            return index -> {
                if (index < solvedBranch) {
                    context.progress(activity, (double) index / branches.size());
                    int[] moves = probe.search(start, branches.get(index), bound);
                    closest[index] = probe.closest();
                    if (moves != null) {
                        offer(index, moves);
                    }
                }
            };
        });
        if (solution == null) {
            promise.learn(branches, closest);
        }
        return Optional.ofNullable(solution);
    }

    /** The bound of the next round; empty if nothing was cut off. */
    OptionalLong nextBound() {
        int least = leastExcess;
        for (Probe probe : probes) {
            least = Math.min(least, probe.leastExcess());
        }
        return least == Probe.NOTHING_CUT ? OptionalLong.empty() : OptionalLong.of((long) bound + least);
    }

    long expanded() {
        long sum = 0;
        for (Probe probe : probes) {
            sum += probe.expanded();
        }
        return sum;
    }

    private synchronized void offer(int branch, int[] moves) {
        if (branch < solvedBranch) {
            solvedBranch = branch;
            solution = moves;
        }
    }

    private static List<Probe.Branch> trunk(int root) {
        return List.of(new Probe.Branch(new int[0], root));
    }

    /** Stops short of the bound, and no goal lies nearer than that, so none is passed over. */
    private List<Probe.Branch> split(Kernel kernel, int root, int wanted) {
        Meter meter = context.meter();
        List<Probe.Branch> branches = trunk(root);
        for (int depth = 1; depth < bound && !branches.isEmpty() && branches.size() < wanted; depth++) {
            List<Probe.Branch> deeper = new ArrayList<>();
            for (Probe.Branch branch : branches) {
                meter.expand();
                extend(kernel, branch, deeper, meter);
            }
            branches = deeper;
        }
        return branches;
    }

    private void extend(Kernel kernel, Probe.Branch branch, List<Probe.Branch> deeper, Meter meter) {
        kernel.load(start);
        for (int move : branch.moves()) {
            kernel.advance(move, Kernel.NEVER - 1);
        }
        int depth = branch.moves().length + 1;
        int limit = bound - depth;
        for (int at = branch.node(); automaton.edges[at] != MoveAutomaton.END; at++) {
            meter.generated(1);
            int move = MoveAutomaton.move(automaton.edges[at]);
            int estimate = kernel.advance(move, limit);
            if (estimate <= limit) {
                kernel.undo(move);
                int[] moves = Arrays.copyOf(branch.moves(), depth);
                moves[depth - 1] = move;
                deeper.add(new Probe.Branch(moves, MoveAutomaton.next(automaton.edges[at])));
            } else if (estimate != Kernel.NEVER) {
                leastExcess = Math.min(leastExcess, estimate - limit);
            }
        }
    }
}
