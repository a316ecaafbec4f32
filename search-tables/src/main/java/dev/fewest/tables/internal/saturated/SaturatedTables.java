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

/** The sums after some turns of work. Each turn is at least twice as long as the last. */
final class SaturatedTables implements GrowingTable {
    /** Visits to an edge in the time that a search takes to generate a state. */
    private static final int STEPS_PER_WORK = 14;

    /** A turn holds no more than this many bytes for each of its steps. */
    private static final double BYTES_PER_STEP = 3;

    private static final int LOOK_UPS_PER_WORK = 16;
    private static final long MOST_STEPS = 1L << 34;
    private static final int STEPS_PER_STATE = 500;

    // The turns hand these three on. Only the turn at work changes them.
    private final Mutexes mutexes;
    private final Partitioner partitioner;
    private final Samples samples;

    private final double nextTurn;
    private final List<Sum> sums;
    private final long bytes;

    private SaturatedTables(Mutexes mutexes, Partitioner partitioner, Samples samples, double nextTurn) {
        this.mutexes = mutexes;
        this.partitioner = partitioner;
        this.samples = samples;
        this.nextTurn = nextTurn;
        sums = partitioner.sums();
        bytes = partitioner.bytes() + Mutexes.bytes(mutexes.task());
    }

    /** Finds the mutexes, and takes the first turn. */
    static Optional<GrowingTable> first(Problem problem, double work, Tables tables, Budget budget) {
        Mutexes mutexes = new Mutexes(Task.of(problem, tables), problem.start(), budget);
        return new SaturatedTables(mutexes, new Partitioner(mutexes), new Samples(), work)
                .grown(problem, work, tables, budget);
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
        Estimator before = greatest(sums);
        if (before.estimate(problem.start()) == Estimator.DEAD_END) {
            return Optional.of(new SaturatedTables(mutexes, partitioner, samples, Double.POSITIVE_INFINITY));
        }
        // Half of what is free is left to the search.
        double steps = Math.min(
                Math.min(work * STEPS_PER_WORK, mostSteps(problem.rules().shape())),
                budget.availableMemory() / 2.0 / BYTES_PER_STEP);
        budget.reserve((long) (BYTES_PER_STEP * steps));
        if (sums.isEmpty()) {
            steps /= 2;
            partitioner.improve(List.of(problem.start()), (long) steps, budget);
            before = greatest(partitioner.sums());
        }
        partitioner.improve(samples.draw(problem, before), (long) steps, budget);
        return Optional.of(new SaturatedTables(mutexes, partitioner, samples, 2 * work));
    }

    /** Few states can use only so much. */
    private static double mostSteps(Shape shape) {
        double states =
                IntStream.range(0, shape.slots()).mapToDouble(shape::size).reduce(1, (one, other) -> one * other);
        return Math.min(MOST_STEPS, STEPS_PER_STATE * (states + 100));
    }

    @Override
    public Estimator estimator(Problem problem) {
        return samples.watching(greatest(sums));
    }

    private Estimator greatest(List<Sum> some) {
        return mutexes.guard(Sum.greatest(some));
    }

    @Override
    public Optional<Kernel> kernel(Problem problem) {
        return Optional.empty();
    }
}
