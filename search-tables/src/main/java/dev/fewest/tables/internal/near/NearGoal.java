package dev.fewest.tables.internal.near;

import dev.fewest.api.Kernel;
import dev.fewest.api.Problem;
import dev.fewest.api.limit.Budget;
import dev.fewest.api.table.Tables;
import dev.fewest.tables.internal.Stage;
import java.util.Arrays;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * The states near the goal: a core with exact distances, and around it rims of one move each, kept as filters. A state
 * that a rim's filter lacks is farther than that rim. A collision only lowers an estimate, so it stays admissible.
 */
final class NearGoal implements Stage {
    static final double WORK_PER_CORE_STATE = 6;

    private static final double WORK_PER_RIM_STATE = 0.5;
    private static final double BYTES_READ_PER_WORK = 64;
    private static final int LEAST_CORE_GROWTH = 4;
    /** With less room than this share of what suits it, a filter lets too much through to be worth building. */
    private static final int MOST_CROWDING = 2;

    private final Core core;
    private final @Nullable Declared declared;
    /** The first holds the core, and each other one move more. */
    private final Filter[] filters;

    NearGoal(Core core, @Nullable Declared declared, Filter... filters) {
        this.core = core;
        this.declared = declared;
        this.filters = filters;
    }

    /** With a new core; empty unless memory allows one that is well larger than the last. */
    static Optional<Stage> build(
            Problem problem,
            @Nullable Declared declared,
            double work,
            @Nullable Core last,
            Tables tables,
            Budget budget) {
        // Half of what is free is left to the search, and building takes twice what is kept.
        double wanted = Math.min(
                work / WORK_PER_CORE_STATE,
                (double) budget.availableMemory() / 4 / (double) Core.bytesPerState(problem));
        if (last == null || last.suitsRims()) {
            wanted = Math.min(wanted, Core.LARGEST_UNDER_RIMS);
        } else if (wanted < 2 * last.wanted) {
            return Optional.empty();
        }
        if (last != null && wanted < last.sizeWithNextLayer()) {
            return Optional.empty();
        }
        Core core = new Core(problem, wanted, budget);
        NearGoal table =
                new NearGoal(core, declared, Rim.around(core, declared, 0).build(tables, budget));
        return Optional.of(table.withRims(work, tables, budget));
    }

    @Override
    public long bytes() {
        long bytes = core.bytes();
        for (Filter filter : filters) {
            bytes += filter.bytes();
        }
        return bytes;
    }

    @Override
    public double workToGrow(Tables tables) {
        if (core.isComplete()) {
            return Double.POSITIVE_INFINITY;
        }
        if (core.isDoneGrowing()) {
            return workForRim(tables);
        }
        double least = core.suitsRims() ? 0 : LEAST_CORE_GROWTH * core.wanted;
        double larger = WORK_PER_CORE_STATE * Math.max(core.sizeWithNextLayer() + 1, least);
        return core.suitsRims() && filters.length == 1 ? Math.min(larger, workForRim(tables)) : larger;
    }

    private double workForRim(Tables tables) {
        Rim rim = Rim.around(core, declared, filters.length);
        return rim.isCached(tables)
                ? rim.size() / BYTES_READ_PER_WORK
                : WORK_PER_RIM_STATE * core.generatedWithin(filters.length);
    }

    @Override
    public Optional<Stage> grown(Problem problem, double work, Tables tables, Budget budget) {
        if (!core.isDoneGrowing() && work > WORK_PER_CORE_STATE * core.sizeWithNextLayer()) {
            Optional<Stage> rebuilt = build(problem, declared, work, core, tables, budget);
            if (rebuilt.isPresent()) {
                return rebuilt;
            }
        }
        NearGoal wider = withRims(work, tables, budget);
        return wider.filters.length > filters.length ? Optional.of(wider) : Optional.empty();
    }

    /** With each further rim that the work pays for and that fits. */
    private NearGoal withRims(double work, Tables tables, Budget budget) {
        if (core.isComplete() || !core.suitsRims() || workForRim(tables) > work) {
            return this;
        }
        Rim rim = Rim.around(core, declared, filters.length).within(budget.availableMemory() / 2);
        if (core.statesWithin(filters.length) * Filter.BYTES_PER_STATE > (double) MOST_CROWDING * rim.size()) {
            return this;
        }
        Filter[] more = Arrays.copyOf(filters, filters.length + 1);
        more[filters.length] = rim.build(tables, budget);
        return new NearGoal(core, declared, more).withRims(work, tables, budget);
    }

    @Override
    public NearEstimator estimator(Problem problem) {
        return new NearEstimator(core, filters, Rim.around(core, declared, 0).newHasher());
    }

    @Override
    public Optional<Kernel> kernel(Problem problem) {
        return declared == null
                ? Optional.empty()
                : Optional.of(new NearKernel(problem, declared.forwards, estimator(problem)));
    }
}
