package dev.fewest.host.analysis;

import dev.fewest.api.Moves;
import dev.fewest.api.Problem;
import dev.fewest.api.kit.DistanceTable;
import dev.fewest.api.kit.Ledger;
import dev.fewest.api.kit.PathCounts;
import dev.fewest.api.limit.Budget;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.stream.IntStream;

/** A table's states as a player meets them: a game begins at the start, and ends at the first goal or dead state. */
final class PlayGraph implements PathCounts.Graph {
    static final int START = 0;

    private static final int STEPS_PER_CHECKPOINT = 1 << 14;

    /** Which moves a search follows, or which it looks for. */
    @FunctionalInterface
    private interface MoveTest {
        boolean test(int state, int nth);
    }

    private final DistanceTable table;
    private final Budget budget;
    private int steps;
    private long[] atPar = {};

    PlayGraph(DistanceTable table, Budget budget) {
        this.table = table;
        this.budget = budget;
    }

    DistanceTable table() {
        return table;
    }

    boolean isDead(int state) {
        return table.distance(state) == DistanceTable.NONE;
    }

    /** Where moves may cost nothing, a distance of 0 is not enough. */
    boolean isGoal(int state) {
        return table.distance(state) == 0 && table.problem().isGoal(table.state(state));
    }

    /** All the figures, but for a chance that is neither 0 nor 1. */
    Figures figures() {
        boolean solvable = !isDead(START);
        List<Integer> solution = solvable ? solution() : List.of();
        List<String> losingMoves = solvable ? moveNames(earliestLoss()) : List.of();
        try (Ledger ledger = new Ledger(budget)) {
            PathCounts counts = new PathCounts(this, new long[] {START}, ledger);
            return new Figures(
                    table.size(),
                    (long) table.size() - table.solvable(),
                    table.distance(START),
                    solvable ? table.distance(table.nearest(table.solvable() - 1)) : DistanceTable.NONE,
                    Optional.of(counts.from(new long[] {START}, 0))
                            .filter(count -> counts.cycle().isEmpty()),
                    moveNames(solution),
                    IntStream.range(1, solution.size())
                            .filter(step -> expand(new long[] {solution.get(step - 1)}) == 1)
                            .boxed()
                            .toList(),
                    losingMoves,
                    losingMoves.isEmpty() ? OptionalDouble.of(solvable ? 1 : 0) : OptionalDouble.empty());
        }
    }

    /** For counting solutions, a state's code is its index. */
    @Override
    public boolean isGoal(long[] code) {
        return isGoal((int) code[0]);
    }

    /** Takes the moves that keep par. */
    @Override
    public int expand(long[] code) {
        step();
        int state = (int) code[0];
        int moves = table.moveCount(state);
        atPar = atPar.length < moves ? new long[2 * moves] : atPar;
        int count = 0;
        for (int nth = 0; nth < moves; nth++) {
            if (keepsPar(state, nth)) {
                atPar[count++] = table.successor(state, nth);
            }
        }
        return count;
    }

    @Override
    public long[] successors() {
        return atPar;
    }

    private boolean keepsPar(int state, int nth) {
        long after = table.distance(table.successor(state, nth));
        return after != DistanceTable.NONE && after == table.distance(state) - table.moveCost(state, nth);
    }

    /** Lets a limit end a long pass. */
    void step() {
        if (++steps % STEPS_PER_CHECKPOINT == 0) {
            budget.checkpoint();
        }
    }

    /** The states of a cheapest solution, from a start that is not dead. */
    private List<Integer> solution() {
        // Moves that keep par may go round a cycle that costs nothing, so it takes a search.
        return isGoal(START)
                ? List.of(START)
                : shortestGame(this::keepsPar, (state, nth) -> isGoal(table.successor(state, nth)));
    }

    /** The states of a shortest game that is lost, from a start that is not dead; empty if none can be. */
    private List<Integer> earliestLoss() {
        return isGoal(START) || table.solvable() == table.size()
                ? List.of()
                : shortestGame((state, nth) -> true, (state, nth) -> isDead(table.successor(state, nth)));
    }

    /** The names of the cheapest moves from each of these states to the next, played by the plain rules. */
    private List<String> moveNames(List<Integer> states) {
        Problem problem = table.problem();
        Moves legal = new Moves(problem.rules());
        List<String> names = new ArrayList<>();
        int[] here = problem.start();
        for (int step = 1; step < states.size(); step++) {
            legal.from(here);
            int cheapest = -1;
            for (int index = 0; index < legal.size(); index++) {
                if ((cheapest < 0 || legal.cost(index) < legal.cost(cheapest))
                        && table.indexOf(legal.state(index)) == states.get(step)) {
                    cheapest = index;
                }
            }
            if (cheapest < 0) {
                throw new IllegalStateException("the plain rules lack a move from "
                        + problem.rules().print(here) + " that the search made; run fewest check puzzle "
                        + problem.puzzle().name());
            }
            names.add(problem.rules().moveName(here, legal.move(cheapest)));
            here = legal.state(cheapest).clone();
        }
        return List.copyOf(names);
    }

    private List<Integer> shortestGame(MoveTest allowed, MoveTest ends) {
        try (Ledger ledger = new Ledger(budget)) {
            ledger.reserve(2L * Integer.BYTES * table.size());
            int[] parents = new int[table.size()];
            Arrays.fill(parents, -1);
            parents[START] = START;
            int[] queue = new int[table.size()];
            int size = 1;
            for (int head = 0; head < size; head++) {
                step();
                int state = queue[head];
                for (int nth = 0; nth < table.moveCount(state); nth++) {
                    int next = table.successor(state, nth);
                    if (parents[next] >= 0 || !allowed.test(state, nth)) {
                        continue;
                    }
                    parents[next] = state;
                    if (ends.test(state, nth)) {
                        return pathTo(next, parents);
                    }
                    if (!isGoal(next)) {
                        queue[size++] = next;
                    }
                }
            }
            return List.of();
        }
    }

    private static List<Integer> pathTo(int last, int[] parents) {
        List<Integer> path = new ArrayList<>(List.of(last));
        for (int state = last; state != START; state = parents[state]) {
            path.add(parents[state]);
        }
        Collections.reverse(path);
        return path;
    }

    /**
     * The states of unfinished games, each after those that it leads to, as far as cycles allow. The start, which must
     * be neither a goal nor dead, comes last.
     */
    int[] successorsFirst() {
        try (Ledger ledger = new Ledger(budget)) {
            ledger.reserve((long) Integer.BYTES * table.size() + 2L * Integer.BYTES * table.solvable());
            // One more than the number of moves tried; 0 for a state that has not been met.
            int[] tried = new int[table.size()];
            // The finished states fill it from the front, and the stack from the back.
            int[] order = new int[table.solvable()];
            int finished = 0;
            int top = order.length - 1;
            tried[START] = 1;
            while (top < order.length) {
                step();
                int state = order[top];
                int nth = tried[state]++ - 1;
                if (nth == table.moveCount(state)) {
                    order[finished++] = order[top++];
                    continue;
                }
                int next = table.successor(state, nth);
                if (tried[next] == 0 && !isDead(next) && !isGoal(next)) {
                    tried[next] = 1;
                    order[--top] = next;
                }
            }
            return Arrays.copyOf(order, finished);
        }
    }
}
