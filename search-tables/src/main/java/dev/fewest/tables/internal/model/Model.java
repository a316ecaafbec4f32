package dev.fewest.tables.internal.model;

import dev.fewest.api.Problem;
import dev.fewest.api.declared.DeclaredRules;
import dev.fewest.api.declared.Goal;
import dev.fewest.api.declared.Move;
import dev.fewest.api.limit.Budget;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;

/**
 * A problem with declared rules, seen through its coordinates. Every real move is a move of the model, and every real
 * goal a goal of it, so a distance in the model is never more than the real one. Immutable.
 */
public final class Model {
    private static final long MOST_ENTRIES = 1 << 24;
    private static final int UNREAD = -1;

    private final Facts facts;
    private final List<Coordinate> coordinates;
    private final CoordinateKey[] readings;
    private final long[] costs;
    private final int goals;
    private final boolean reversible;
    private final int[] anchor;
    private final int[] readers;
    private final long[] weights;

    /** The problem must {@link #fits fit}. */
    public Model(Problem problem, Runnable checkpoint) {
        List<Move> moves = ((DeclaredRules) problem.rules()).declaredMoves();
        List<Goal> declaredGoals = problem.declaredGoals().orElseThrow();
        List<int[]> anchors = problem.goals().filter(list -> !list.isEmpty()).orElse(List.of(problem.start()));
        facts = new Facts(problem.rules().shape());
        CoordinateFinder found = new CoordinateFinder(facts, moves, declaredGoals, anchors, checkpoint);
        coordinates = List.copyOf(found.coordinates);
        readings = found.readings.toArray(new CoordinateKey[0]);
        costs = moves.stream().mapToLong(Move::cost).toArray();
        goals = declaredGoals.size();
        reversible = problem.isReversible();
        anchor = anchors.get(0);
        readers = new int[facts.count()];
        weights = new long[facts.count()];
        Arrays.fill(readers, UNREAD);
        for (int reader = 0; reader < readings.length; reader++) {
            int[] read = readings[reader].facts();
            for (int index = 0; index < read.length; index++) {
                if (read[index] != CoordinateKey.NO_FACT) {
                    readers[read[index]] = reader;
                    weights[read[index]] = readings[reader].weight(index);
                }
            }
        }
    }

    /** As the constructor, with its memory reserved. */
    public static Model of(Problem problem, Budget budget) {
        budget.reserve(3L * Integer.BYTES * entries(problem));
        return new Model(problem, budget::checkpoint);
    }

    /** Whether the problem's rules and goals are declared, and small enough to be put in tables. */
    public static boolean fits(Problem problem) {
        return problem.rules() instanceof DeclaredRules rules
                && !rules.declaredMoves().isEmpty()
                && problem.declaredGoals().isPresent()
                && entries(problem) <= MOST_ENTRIES;
    }

    /** About how many table entries the model of a problem has. */
    public static long entries(Problem problem) {
        int moves = ((DeclaredRules) problem.rules()).declaredMoves().size();
        long facts = Math.min(Facts.countOf(problem.rules().shape()), Integer.MAX_VALUE);
        return facts * (moves + problem.declaredGoals().orElseThrow().size());
    }

    public Facts facts() {
        return facts;
    }

    public List<Coordinate> coordinates() {
        return coordinates;
    }

    public int moves() {
        return costs.length;
    }

    public long cost(int move) {
        return costs[move];
    }

    public int goals() {
        return goals;
    }

    public boolean isReversible() {
        return reversible;
    }

    /** Whether each move is always legal on these coordinates, and one of the same cost takes it back. */
    public boolean hasInversesOn(List<Coordinate> some, Runnable checkpoint) {
        return IntStream.range(0, moves()).allMatch(move -> {
            checkpoint.run();
            return IntStream.range(0, moves())
                    .anyMatch(back ->
                            costs[back] == costs[move] && some.stream().allMatch(one -> one.undoes(back, move)));
        });
    }

    /** A real state in which every coordinate has a value. */
    public int[] anchor() {
        return anchor.clone();
    }

    /** The fact that a piece's value stands for; none for like pieces. */
    int factOf(int coordinate, int value) {
        return isSet(coordinate) ? CoordinateKey.NO_FACT : readings[coordinate].facts()[value];
    }

    /** Whether the coordinate follows like pieces, as a set. */
    public boolean isSet(int coordinate) {
        return readings[coordinate].sets() != null;
    }

    /** The piece that the fact tells of; the number of coordinates if there is none. */
    public int pieceOf(int fact) {
        return readers[fact] == UNREAD || isSet(readers[fact]) ? readings.length : readers[fact];
    }

    /** The value of that piece where the fact holds. */
    public int valueOf(int fact) {
        return (int) weights[fact];
    }

    /** Whether some coordinate tells if the fact holds. */
    public boolean reads(int fact) {
        return readers[fact] != UNREAD;
    }

    /**
     * Finds the state's coordinates. A state that has them leads only to others that do.
     *
     * @param scratch a word for each coordinate
     * @return false if it has none, as when a piece is missing
     */
    public boolean read(int[] state, long[] scratch, int[] values) {
        Arrays.fill(scratch, 0);
        for (int slot = 0; slot < state.length; slot++) {
            int fact = facts.of(slot, state[slot]);
            if (readers[fact] != UNREAD) {
                scratch[readers[fact]] += weights[fact];
            }
        }
        int signs = 0;
        for (int index = 0; index < readings.length; index++) {
            values[index] = readings[index].valueOf(scratch[index]);
            signs |= values[index];
        }
        return signs >= 0;
    }

    /** Sets the slots that the coordinates tell of, and leaves the others. */
    public void write(int[] values, int[] state) {
        for (int index = 0; index < readings.length; index++) {
            readings[index].write(values[index], facts, state);
        }
    }
}
