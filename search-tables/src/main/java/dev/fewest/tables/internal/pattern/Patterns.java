package dev.fewest.tables.internal.pattern;

import dev.fewest.api.Estimator;
import dev.fewest.api.Kernel;
import dev.fewest.api.Problem;
import dev.fewest.api.limit.Budget;
import dev.fewest.api.table.GrowingTable;
import dev.fewest.api.table.Tables;
import dev.fewest.tables.internal.HeapTable;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Pattern databases at one size, with the plan for the next. */
final class Patterns implements GrowingTable {
    /** A smaller table is built again as quickly as a file is checked. */
    private static final int LEAST_CACHED = 1 << 20;

    private static final double ENTRIES_READ_PER_WORK = 64;
    /** The next size saves only a part of the work to come, so it waits for this many times what it costs. */
    private static final double PRICE = 2;

    /** Where the moves treat the pieces alike, their number hardly counts. */
    private static final double WORK_PER_PLACED_ENTRY = 0.5;

    private final Planner planner;
    private final Views views;
    private final @Nullable CoordinateMoves moves;
    private final List<Lookup[]> sums;
    private final List<Pattern> next;
    private final long bytes;

    Patterns(
            Planner planner,
            Views views,
            @Nullable CoordinateMoves moves,
            List<Lookup[]> sums,
            List<Pattern> next,
            long bytes) {
        this.planner = planner;
        this.views = views;
        this.moves = moves;
        this.sums = sums;
        this.next = next;
        this.bytes = bytes;
    }

    @Override
    public long bytes() {
        return bytes;
    }

    @Override
    public double workToGrow(Tables tables) {
        return workFor(next, tables);
    }

    private double workFor(List<Pattern> plan, Tables tables) {
        double work = plan.isEmpty() ? Double.POSITIVE_INFINITY : 0;
        for (Pattern pattern : plan) {
            boolean cached = pattern.size() >= LEAST_CACHED && tables.has(pattern);
            work += pattern.size() * (cached ? 1 / ENTRIES_READ_PER_WORK : PRICE * workPerEntry(pattern));
        }
        return work;
    }

    /** If something is followed for free, only the share of the moves that shift the pattern's own pieces takes time. */
    private double workPerEntry(Pattern pattern) {
        if (pattern.placed != null) {
            return WORK_PER_PLACED_ENTRY;
        }
        double moves = planner.samples.branching / 2;
        long owned =
                Arrays.stream(pattern.members).filter(planner.split::contains).count();
        return owned == 0 || owned == pattern.members.length
                ? 1 + moves
                : moves * (double) owned / planner.split.size();
    }

    @Override
    public Optional<GrowingTable> grown(Problem problem, double work, Tables tables, Budget budget) {
        if (!fits(next, budget)) {
            return Optional.empty();
        }
        List<Pattern> plan = next;
        List<Pattern> later = planner.after(Planner.largestOf(plan), budget);
        while (workFor(later, tables) <= work && fits(later, budget)) {
            plan = later;
            later = planner.after(Planner.largestOf(plan), budget);
        }
        List<byte[]> built = new ArrayList<>();
        for (Pattern pattern : plan) {
            built.add(HeapTable.of(pattern, pattern.size() >= LEAST_CACHED, tables, budget));
        }
        return Optional.of(
                new Patterns(planner, views, moves, views.choose(plan, built, budget), later, bytesOf(plan)));
    }

    /** Half of what is free is left to the search. */
    private static boolean fits(List<Pattern> plan, Budget budget) {
        return bytesOf(plan) <= budget.availableMemory() / 2;
    }

    private static long bytesOf(List<Pattern> plan) {
        return plan.stream().mapToLong(Pattern::size).sum();
    }

    @Override
    public Estimator estimator(Problem problem) {
        return new PatternEstimator(planner.model, sums, views.dual);
    }

    @Override
    public Optional<Kernel> kernel(Problem problem) {
        return moves == null
                ? Optional.empty()
                : Optional.of(new PatternKernel(problem, moves, new PatternEstimator(planner.model, sums, views.dual)));
    }
}
