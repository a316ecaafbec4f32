package dev.fewest.engines.internal.deepening;

import dev.fewest.api.Moves;
import dev.fewest.api.Problem;
import dev.fewest.api.Rules;
import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.Queue;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.ToIntFunction;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** The move classes that a start can reach, numbered in order of their ids, with a sample state and the moves of each. */
final class MoveClasses {
    private static final int MOST_CLASSES = 1 << 12;

    /** Every two-move sequence must fit in an automaton. */
    private static final long MOST_PAIRS = MoveAutomaton.MOST_EDGES / 4;

    /** The rules to play the samples with, which tell apart any pieces that are identical in the problem. */
    final Rules rules;

    /** For each class, the legal moves in order of id. */
    final int[][] moves;

    /** For each class, the class that each of those moves leads to. */
    final int[][] targets;

    final int startClass;

    private final ToIntFunction<int[]> classOf;
    private final List<Integer> ids;
    private final List<int[]> samples;

    private MoveClasses(Problem problem, ToIntFunction<int[]> classOf, SortedMap<Integer, int[]> found) {
        rules = problem.rules();
        this.classOf = classOf;
        ids = List.copyOf(found.keySet());
        samples = List.copyOf(found.values());
        startClass = Collections.binarySearch(ids, classOf.applyAsInt(problem.start()));
        moves = new int[ids.size()][];
        targets = new int[ids.size()][];
        Moves legal = new Moves(problem.rules());
        for (int index = 0; index < ids.size(); index++) {
            int count = legal.from(samples.get(index)).size();
            moves[index] = new int[count];
            targets[index] = new int[count];
            Arrays.setAll(moves[index], legal::move);
            Arrays.sort(moves[index]);
            for (int move = 0; move < count; move++) {
                int[] next = legal.state(legal.indexOf(moves[index][move]));
                targets[index][move] = Collections.binarySearch(ids, classOf.applyAsInt(next));
            }
        }
    }

    /** Empty if the problem has no classes, or too many classes or moves for an automaton. */
    static Optional<MoveClasses> of(Problem problem) {
        if (problem.moveClasses().isEmpty()) {
            return problem.distinctPieces().flatMap(MoveClasses::of);
        }
        ToIntFunction<int[]> classOf = problem.moveClasses().get();
        SortedMap<Integer, int[]> found = new TreeMap<>();
        Queue<int[]> unexpanded = new ArrayDeque<>();
        found.put(classOf.applyAsInt(problem.start()), problem.start());
        unexpanded.add(problem.start());
        Moves legal = new Moves(problem.rules());
        long edges = 0;
        long widest = 0;
        while (!unexpanded.isEmpty()) {
            int count = legal.from(unexpanded.remove()).size();
            edges += count;
            widest = Math.max(widest, count);
            for (int index = 0; index < count; index++) {
                if (legal.move(index) >= MoveAutomaton.MOST_MOVES || found.size() > MOST_CLASSES) {
                    return Optional.empty();
                }
                int[] next = legal.state(index).clone();
                if (found.putIfAbsent(classOf.applyAsInt(next), next) == null) {
                    unexpanded.add(next);
                }
            }
        }
        return edges * widest > MOST_PAIRS ? Optional.empty() : Optional.of(new MoveClasses(problem, classOf, found));
    }

    /**
     * Equal classes share what is learnt. Ids mean nothing outside the function that gave them, so the classes are equal
     * only if each of the other's samples falls in the class at the same place here.
     */
    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof MoveClasses that
                && rules.equals(that.rules)
                && ids.size() == that.ids.size()
                && IntStream.range(0, ids.size())
                        .allMatch(index -> classOf.applyAsInt(that.sample(index)) == ids.get(index));
    }

    @Override
    public int hashCode() {
        return 31 * rules.hashCode() + ids.size();
    }

    int count() {
        return ids.size();
    }

    int[] sample(int classIndex) {
        return samples.get(classIndex);
    }
}
