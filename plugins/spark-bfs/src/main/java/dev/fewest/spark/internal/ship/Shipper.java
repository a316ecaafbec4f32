package dev.fewest.spark.internal.ship;

import dev.fewest.api.Derivation;
import dev.fewest.api.InputException;
import dev.fewest.api.Moves;
import dev.fewest.api.Problem;
import dev.fewest.api.Puzzle;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.ServiceLoader;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.IntStream;
import org.apache.spark.api.java.JavaSparkContext;
import org.apache.spark.broadcast.Broadcast;
import org.jspecify.annotations.Nullable;

/** Sends problems to the executors of one Spark context. Each puzzle's jars travel once. */
public final class Shipper {
    private static final int STATES_COMPARED = 200;

    private final JavaSparkContext spark;
    private final Map<Class<?>, Broadcast<PuzzleJars>> puzzles = new ConcurrentHashMap<>();

    public Shipper(JavaSparkContext spark) {
        this.spark = spark;
        if (!spark.isLocal()) {
            List<Class<?>> needed = new ArrayList<>(List.of(Puzzle.class, Shipper.class));
            ServiceLoader.load(Derivation.class, Derivation.class.getClassLoader())
                    .forEach(derivation -> needed.add(derivation.getClass()));
            needed.forEach(type -> spark.addJar(PuzzleJars.jarOf(type).toUri().toString()));
        }
    }

    public Shipment ship(Problem problem) {
        if (spark.isLocal()) {
            return new LocalShipment(problem);
        }
        if (!rebuildsFromSource(problem)) {
            throw new InputException(
                    "this problem differs from the one that " + problem.puzzle().name()
                            + " reads from its source, so it cannot be sent to a cluster: leave out --master");
        }
        Broadcast<PuzzleJars> jars =
                puzzles.computeIfAbsent(problem.puzzle().getClass(), type -> spark.broadcast(PuzzleJars.of(type)));
        return new RemoteShipment(jars, spark.broadcast(problem.source()));
    }

    /** A program can alter a problem and keep its source. This compares the two in their goals and near the start. */
    static boolean rebuildsFromSource(Problem problem) {
        if (!problem.changes().isEmpty()) {
            return false;
        }
        Problem twin = problem.puzzle().parse(problem.source());
        String shape = problem.rules().shape().toString();
        if (!shape.equals(twin.rules().shape().toString()) || !Arrays.deepEquals(goals(problem), goals(twin))) {
            return false;
        }
        List<int[]> states = new ArrayList<>(List.of(problem.start()));
        for (int index = 0; index < states.size() && index < STATES_COMPARED; index++) {
            int[] state = states.get(index);
            int[][] next = successors(problem, state);
            if (problem.isGoal(state) != twin.isGoal(state) || !Arrays.deepEquals(next, successors(twin, state))) {
                return false;
            }
            if (states.size() < STATES_COMPARED) {
                Collections.addAll(states, next);
            }
        }
        return true;
    }

    private static int @Nullable [][] goals(Problem problem) {
        return problem.goals().map(goals -> goals.toArray(new int[0][])).orElse(null);
    }

    private static int[][] successors(Problem problem, int[] state) {
        Moves moves = new Moves(problem.rules()).from(state);
        return IntStream.range(0, moves.size()).mapToObj(moves::state).toArray(int[][]::new);
    }
}
