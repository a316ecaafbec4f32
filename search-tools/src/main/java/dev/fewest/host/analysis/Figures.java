package dev.fewest.host.analysis;

import dev.fewest.api.kit.DistanceTable;
import dev.fewest.api.kit.Ledger;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;

/** What the whole space says of a level. Distances are in the engines' whole units of cost. Immutable, and small. */
public final class Figures {
    private final long states;
    private final long dead;
    private final long distance;
    private final long farthest;
    private final Optional<BigInteger> solutions;
    private final List<String> moves;
    private final List<Integer> forcedSteps;
    private final List<String> losingMoves;
    private final OptionalDouble winChance;

    /** All the figures, but for a chance that is neither 0 nor 1. */
    Figures(PlayGraph graph, Ledger ledger) {
        DistanceTable table = graph.table();
        boolean solvable = !graph.isDead(PlayGraph.START);
        List<Integer> solution = solvable ? graph.solution() : List.of();
        states = table.size();
        dead = (long) table.size() - table.solvable();
        distance = table.distance(PlayGraph.START);
        farthest = solvable ? table.distance(table.nearest(table.solvable() - 1)) : DistanceTable.NONE;
        solutions = solvable ? SolutionCount.of(graph, ledger) : Optional.of(BigInteger.ZERO);
        moves = List.copyOf(graph.moveNames(solution));
        forcedSteps = forcedSteps(graph, solution);
        losingMoves = solvable ? List.copyOf(graph.moveNames(graph.earliestLoss())) : List.of();
        winChance = losingMoves.isEmpty() ? OptionalDouble.of(solvable ? 1 : 0) : OptionalDouble.empty();
    }

    Figures(Figures others, OptionalDouble winChance) {
        states = others.states;
        dead = others.dead;
        distance = others.distance;
        farthest = others.farthest;
        solutions = others.solutions;
        moves = others.moves;
        forcedSteps = others.forcedSteps;
        losingMoves = others.losingMoves;
        this.winChance = winChance;
    }

    /** How many states the start reaches, itself and those past a goal included. */
    public long states() {
        return states;
    }

    /** How many of them reach no goal. */
    public long dead() {
        return dead;
    }

    /** The cost of a cheapest solution, or -1 if there is none. */
    public long distance() {
        return distance;
    }

    /** The greatest distance from any of the states to a goal, or -1 if all are dead. */
    public long farthest() {
        return farthest;
    }

    /** How many cheapest solutions there are; empty if a cycle that costs nothing makes them endless. */
    public Optional<BigInteger> solutions() {
        return solutions;
    }

    /** The names of the moves of one cheapest solution; empty if there is none, or the start is a goal. */
    public List<String> moves() {
        return moves;
    }

    /** The steps of {@link #moves}, from 1, at which every other move would miss par. */
    public List<Integer> forcedSteps() {
        return forcedSteps;
    }

    /** The fewest moves of which the last turns a level that could be won into a lost one; empty if none does. */
    public List<String> losingMoves() {
        return losingMoves;
    }

    /**
     * The chance that a player who picks evenly among the legal moves reaches a goal before a dead state. It is empty
     * if a limit came first, or if such games are so long that it could be out by more than a millionth.
     */
    public OptionalDouble winChance() {
        return winChance;
    }

    private static List<Integer> forcedSteps(PlayGraph graph, List<Integer> solution) {
        List<Integer> forced = new ArrayList<>();
        for (int step = 1; step < solution.size(); step++) {
            int state = solution.get(step - 1);
            int best = 0;
            for (int nth = 0; nth < graph.table().moveCount(state); nth++) {
                best += graph.keepsPar(state, nth) ? 1 : 0;
            }
            if (best == 1) {
                forced.add(step);
            }
        }
        return List.copyOf(forced);
    }
}
