package dev.fewest.tables.internal.pattern;

import dev.fewest.api.Kernel;
import dev.fewest.api.Problem;
import dev.fewest.api.declared.DeclaredRules;
import dev.fewest.api.limit.Budget;
import dev.fewest.api.table.GrowingTable;
import dev.fewest.api.table.Tables;
import dev.fewest.tables.internal.HeapTable;
import dev.fewest.tables.internal.compiled.CompiledMoves;
import dev.fewest.tables.internal.model.Dual;
import dev.fewest.tables.internal.model.Model;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The pattern databases of one model: what all their sizes share, and what a size costs. */
final class Patterns {
    /** A smaller table is built again as quickly as a file is checked. */
    private static final int LEAST_CACHED = 1 << 20;

    private static final double ENTRIES_READ_PER_WORK = 64;
    /** The next size saves only a part of the work to come, so it waits for this many times what it costs. */
    private static final double PRICE = 2;

    /** Where the moves treat the pieces alike, their number hardly counts. */
    private static final double WORK_PER_PLACED_ENTRY = 0.5;

    private final Planner planner;
    private final @Nullable Dual dual;
    private final @Nullable CoordinateMoves moves;

    private Patterns(DeclaredRules rules, Model model, Budget budget) {
        planner = new Planner(model, budget);
        moves = CompiledMoves.fits(rules) ? new CoordinateMoves(rules, model, budget) : null;
        dual = Dual.of(model, budget::checkpoint).orElse(null);
    }

    /** Studies the rules, and builds what the work pays for. Empty if they have no coordinates, or no table fits. */
    static Optional<GrowingTable> first(Problem problem, double work, Tables tables, Budget budget) {
        Model model = Model.of(problem, budget);
        if (model.coordinates().isEmpty()) {
            return Optional.empty();
        }
        Patterns patterns = new Patterns(problem.declaredRules().orElseThrow(), model, budget);
        return patterns.build(patterns.planner.after(0, budget), work, tables, budget);
    }

    /** Builds the least plan, or a later one if the work pays for that. */
    private Optional<GrowingTable> build(List<Pattern> least, double work, Tables tables, Budget budget) {
        if (!fits(least, budget)) {
            return Optional.empty();
        }
        List<Pattern> plan = least;
        List<Pattern> later = planner.after(Planner.largestOf(plan), budget);
        while (workFor(later, tables) <= work && fits(later, budget)) {
            plan = later;
            later = planner.after(Planner.largestOf(plan), budget);
        }
        List<byte[]> built = new ArrayList<>();
        for (Pattern pattern : plan) {
            built.add(HeapTable.of(pattern, pattern.size() >= LEAST_CACHED, tables, budget));
        }
        return Optional.of(new Size(Views.choose(planner, dual, plan, built, budget), later, bytesOf(plan)));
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

    /** Half of what is free is left to the search. */
    private static boolean fits(List<Pattern> plan, Budget budget) {
        return bytesOf(plan) <= budget.availableMemory() / 2;
    }

    private static long bytesOf(List<Pattern> plan) {
        return plan.stream().mapToLong(Pattern::size).sum();
    }

    /** The tables at one size, with the plan for the next. */
    private final class Size implements GrowingTable {
        private final List<Lookup[]> sums;
        private final List<Pattern> next;
        private final long bytes;

        Size(List<Lookup[]> sums, List<Pattern> next, long bytes) {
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

        @Override
        public Optional<GrowingTable> grown(Problem problem, double work, Tables tables, Budget budget) {
            return build(next, work, tables, budget);
        }

        @Override
        public PatternEstimator estimator(Problem problem) {
            return new PatternEstimator(planner.model, sums, dual);
        }

        @Override
        public Optional<Kernel> kernel(Problem problem) {
            return moves == null
                    ? Optional.empty()
                    : Optional.of(new PatternKernel(problem, moves, estimator(problem)));
        }
    }
}
