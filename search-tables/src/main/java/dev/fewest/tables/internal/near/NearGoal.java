package dev.fewest.tables.internal.near;

import dev.fewest.api.Kernel;
import dev.fewest.api.Problem;
import dev.fewest.api.limit.Budget;
import dev.fewest.api.table.GrowingTable;
import dev.fewest.api.table.Tables;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * The states near the goal: a perimeter with exact distances, and filters of the states within one move more, two moves
 * more, and so on. A state that a filter lacks is farther than that. A collision only lowers an estimate, so it stays
 * admissible.
 */
final class NearGoal implements GrowingTable {
    static final double WORK_PER_STORED = 16;
    static final int FEWEST_STORED = 2048;

    private static final double WORK_PER_STORED_CLASS = 48;
    /** Less than it costs, as a filter saves nearly all of the work to come. */
    private static final double WORK_PER_DECLARED_HASH = 0.35;

    private static final double WORK_PER_PLAIN_HASH = 1.5;
    /** Symmetries are looked for before the first filter that costs more than this. */
    private static final double WORK_FOR_SYMMETRIES = 500_000;

    private static final double BYTES_READ_PER_WORK = 64;
    private static final int LEAST_BYTES_TO_TEST_AHEAD = 1 << 24;
    private static final int LEAST_PERIMETER_GROWTH = 4;
    /** A perimeter that costs this share of the next filter is worth what it shows, such as the end of the space. */
    private static final double SHARE_FOR_PERIMETER = 0.1;

    final Perimeter perimeter;
    /** From the innermost out. None is nearer than the perimeter. */
    final List<Filter> filters;

    private final boolean maySeekSymmetries;
    /** Looked for once, as the price is asked before each iteration of each search. */
    private volatile @Nullable List<FilterRecipe> cachedFilters;

    NearGoal(Perimeter perimeter, List<Filter> filters, boolean maySeekSymmetries) {
        this.perimeter = perimeter;
        this.filters = filters;
        this.maySeekSymmetries = maySeekSymmetries;
    }

    /** The first table. It is small, as it has yet to show whether a perimeter or filters are the better way to grow. */
    static NearGoal first(Problem problem, double states, double work, Tables tables, Budget budget) {
        CompiledRules compiled = CompiledRules.of(problem, budget).orElse(null);
        Perimeter perimeter = new Perimeter(problem, compiled, null, Math.min(states, room(problem, budget)), budget);
        NearGoal table = new NearGoal(perimeter, List.of(), compiled != null).with(perimeter, problem, tables, budget);
        return table.grownAsPaid(problem, work, tables, budget);
    }

    /** Keeps the filters that tell more than the new perimeter does, or else makes one of its states. */
    private NearGoal with(Perimeter other, Problem problem, Tables tables, Budget budget) {
        List<Filter> kept =
                filters.stream().filter(filter -> filter.floor >= other.floor()).toList();
        if (kept.isEmpty()) {
            kept = List.of(FilterRecipe.planned(other, 0, Long.MAX_VALUE, problem, budget)
                    .build(problem, tables, budget));
        }
        return new NearGoal(other, kept, maySeekSymmetries);
    }

    /** How many states may be stored: half of what is free is left to the search, and building takes twice as much. */
    private static double room(Problem problem, Budget budget) {
        return (double) budget.availableMemory() / 4 / (double) Perimeter.bytesPerState(problem);
    }

    @Override
    public long bytes() {
        return perimeter.bytes() + filters.stream().mapToLong(Filter::bytes).sum();
    }

    @Override
    public double workToGrow(Tables tables) {
        if (perimeter.isComplete()) {
            return Double.POSITIVE_INFINITY;
        }
        if (!growsByFilters()) {
            return WORK_PER_STORED
                    * Math.max(perimeter.sizeWithNextLayer() + 1, LEAST_PERIMETER_GROWTH * perimeter.wanted);
        }
        if (seeksSymmetries()) {
            return WORK_FOR_SYMMETRIES;
        }
        return cachedFilter(tables)
                .map(recipe -> recipe.size() / BYTES_READ_PER_WORK)
                .orElse(workForFilter());
    }

    /** The next filter, if the cache has one that fits in memory. */
    private Optional<FilterRecipe> cachedFilter(Tables tables) {
        List<FilterRecipe> found = cachedFilters;
        if (found == null) {
            found = FilterRecipe.cached(perimeter, nextSteps(), tables);
            cachedFilters = found;
        }
        return found.stream()
                .filter(recipe -> recipe.size() <= tables.budget().availableMemory() / 2)
                .findFirst();
    }

    private Filter outermost() {
        return filters.get(filters.size() - 1);
    }

    /** How many moves beyond the perimeter the next filter reaches. */
    private int nextSteps() {
        return (int) (outermost().floor - perimeter.floor()) + 1;
    }

    private boolean growsByFilters() {
        return nextSteps() > 1 || perimeter.group != null || perimeter.suitsFilters();
    }

    private boolean seeksSymmetries() {
        return maySeekSymmetries && workForFilter() > WORK_FOR_SYMMETRIES;
    }

    private double workForFilter() {
        return (perimeter.compiled == null ? WORK_PER_PLAIN_HASH : WORK_PER_DECLARED_HASH)
                * perimeter.generatedWithin(nextSteps());
    }

    @Override
    public Optional<GrowingTable> grown(Problem problem, double work, Tables tables, Budget budget) {
        NearGoal larger = grownAsPaid(problem, work, tables, budget);
        return larger.equals(this) ? Optional.empty() : Optional.of(larger);
    }

    /** Takes each step that the work pays for and that fits. */
    private NearGoal grownAsPaid(Problem problem, double work, Tables tables, Budget budget) {
        NearGoal table = this;
        while (table.workToGrow(tables) <= work) {
            NearGoal larger;
            if (!table.growsByFilters()) {
                larger = table.withLargerPerimeter(problem, work, tables, budget);
            } else if (table.seeksSymmetries()) {
                larger = table.reduced(problem, tables, budget);
            } else {
                larger = table.withFilter(problem, tables, budget);
            }
            if (larger.equals(table)) {
                break;
            }
            table = larger;
        }
        return table;
    }

    private NearGoal withLargerPerimeter(Problem problem, double work, Tables tables, Budget budget) {
        double wanted = Math.min(work / WORK_PER_STORED, room(problem, budget));
        return wanted < Math.max(2 * perimeter.wanted, perimeter.sizeWithNextLayer())
                ? this
                : with(perimeter.resized(wanted, budget), problem, tables, budget);
    }

    /** From here on it holds one state of each class, if the rules have symmetries and those have a quick hash. */
    private NearGoal reduced(Problem problem, Tables tables, Budget budget) {
        NearGoal same = new NearGoal(perimeter, filters, false);
        SymmetryGroup group = perimeter.compiled == null
                ? null
                : SymmetryGroup.of(perimeter.compiled, budget).orElse(null);
        if (group == null
                || !group.isQuick(
                        group.choose(perimeter.statesWithin(nextSteps()) / group.order(), false, problem, budget))) {
            return same;
        }
        double wanted = Math.min(FEWEST_STORED + 2.0 * perimeter.size() / group.order(), room(problem, budget));
        return same.with(new Perimeter(problem, perimeter.compiled, group, wanted, budget), problem, tables, budget);
    }

    private NearGoal withFilter(Problem problem, Tables tables, Budget budget) {
        NearGoal base = this;
        FilterRecipe recipe = cachedFilter(tables).orElse(null);
        if (recipe == null) {
            base = withBestPerimeter(problem, tables, budget);
            if (base.perimeter.floor() > outermost().floor) {
                return base;
            }
            recipe = FilterRecipe.planned(
                    base.perimeter, base.nextSteps(), budget.availableMemory() / 2, problem, budget);
            if (recipe.isCrowded()) {
                return base;
            }
        }
        List<Filter> more = new ArrayList<>(base.filters);
        more.add(recipe.build(problem, tables, budget));
        return new NearGoal(base.perimeter, more, maySeekSymmetries);
    }

    /** A tree search repeats states, and more with each step, so a deeper perimeter can cost less than it saves. */
    private NearGoal withBestPerimeter(Problem problem, Tables tables, Budget budget) {
        double states = perimeter.sizeWithNextLayer() + 1;
        double work = states * (perimeter.group == null ? WORK_PER_STORED : WORK_PER_STORED_CLASS);
        double saved = workForFilter() * Math.max(SHARE_FOR_PERIMETER, 1 - 1 / perimeter.wastePerStep());
        if (nextSteps() == 1 || work > saved || states > room(problem, budget)) {
            return this;
        }
        Perimeter deeper = perimeter.resized(states, budget);
        return deeper.floor() > perimeter.floor() ? with(deeper, problem, tables, budget) : this;
    }

    @Override
    public NearEstimator estimator(Problem problem) {
        return new NearEstimator(perimeter, filters);
    }

    @Override
    public Optional<Kernel> kernel(Problem problem) {
        return Optional.ofNullable(perimeter.compiled)
                .map(compiled -> new NearKernel(
                        problem, compiled.forwards, outermost(), estimator(problem), LEAST_BYTES_TO_TEST_AHEAD));
    }
}
