package dev.fewest.tables.internal.saturated;

import dev.fewest.api.Estimator;
import dev.fewest.api.Kernel;
import dev.fewest.api.Problem;
import dev.fewest.api.Shape;
import dev.fewest.api.limit.Budget;
import dev.fewest.api.table.GrowingTable;
import dev.fewest.api.table.Tables;
import dev.fewest.tables.internal.task.Mutexes;
import dev.fewest.tables.internal.task.Task;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** The sums after some turns of work. Each turn is at least twice as long as the last. */
final class SaturatedTables implements GrowingTable {
    /** Visits to an edge in the time that a search takes to generate a state. */
    private static final int STEPS_PER_WORK = 14;

    /** A turn holds no more than this many bytes for each of its steps. */
    private static final double BYTES_PER_STEP = 3;

    private static final int LOOK_UPS_PER_WORK = 16;
    private static final long MOST_STEPS = 1L << 34;
    private static final int STEPS_PER_STATE = 500;

    private final double nextTurn;
    private final @Nullable Workshop workshop;
    private final List<Sum> sums;
    private final long bytes;

    /** What the turns hand on. Only the turn at work changes it. */
    private record Workshop(Mutexes mutexes, Partitioner partitioner, Samples samples) {}

    /** Before the first turn, which takes so much work. */
    SaturatedTables(double firstTurn) {
        this(firstTurn, null);
    }

    private SaturatedTables(double nextTurn, @Nullable Workshop workshop) {
        this.nextTurn = nextTurn;
        this.workshop = workshop;
        sums = workshop == null ? List.of() : workshop.partitioner().sums();
        bytes = workshop == null
                ? 0
                : workshop.partitioner().bytes()
                        + Mutexes.bytes(workshop.mutexes().task());
    }

    @Override
    public double workToGrow(Tables tables) {
        return nextTurn;
    }

    @Override
    public int workPerEstimate() {
        return 1 + sums.stream().mapToInt(Sum::lookUps).sum() / LOOK_UPS_PER_WORK;
    }

    @Override
    public long bytes() {
        return bytes;
    }

    @Override
    public Optional<GrowingTable> grown(Problem problem, double work, Tables tables, Budget budget) {
        Workshop shop = workshop == null ? open(problem, tables, budget) : workshop;
        Estimator before = estimator(shop.mutexes(), sums);
        if (before.estimate(problem.start()) == Estimator.DEAD_END) {
            return Optional.of(new SaturatedTables(Double.POSITIVE_INFINITY, shop));
        }
        // Half of what is free is left to the search.
        double steps = Math.min(
                Math.min(work * STEPS_PER_WORK, mostSteps(problem.rules().shape())),
                budget.availableMemory() / 2.0 / BYTES_PER_STEP);
        budget.reserve((long) (BYTES_PER_STEP * steps));
        if (sums.isEmpty()) {
            steps /= 2;
            shop.partitioner().improve(List.of(problem.start()), (long) steps, budget);
            before = estimator(shop.mutexes(), shop.partitioner().sums());
        }
        shop.partitioner().improve(shop.samples().draw(problem, before), (long) steps, budget);
        return Optional.of(new SaturatedTables(2 * work, shop));
    }

    /** Few states can use only so much. */
    private static double mostSteps(Shape shape) {
        double states =
                IntStream.range(0, shape.slots()).mapToDouble(shape::size).reduce(1, (one, other) -> one * other);
        return Math.min(MOST_STEPS, STEPS_PER_STATE * (states + 100));
    }

    private static Workshop open(Problem problem, Tables tables, Budget budget) {
        Mutexes mutexes = new Mutexes(Task.of(problem, tables), problem.start(), budget);
        return new Workshop(mutexes, new Partitioner(mutexes), new Samples());
    }

    @Override
    public Estimator estimator(Problem problem) {
        return workshop == null ? state -> 0 : workshop.samples().watching(estimator(workshop.mutexes(), sums));
    }

    private static Estimator estimator(Mutexes mutexes, List<Sum> sums) {
        return mutexes.guard(Sum.greatest(sums));
    }

    @Override
    public Optional<Kernel> kernel(Problem problem) {
        return Optional.empty();
    }
}
