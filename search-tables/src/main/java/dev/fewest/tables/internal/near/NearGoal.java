package dev.fewest.tables.internal.near;

import dev.fewest.api.Kernel;
import dev.fewest.api.Problem;
import dev.fewest.api.limit.Budget;
import dev.fewest.api.table.GrowingTable;
import dev.fewest.api.table.Tables;
import java.util.Arrays;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * The states near the goal: a core with exact distances, and around it rims of one move each, kept as filters. A state
 * that a rim's filter lacks is farther than that rim. A collision only lowers an estimate, so it stays admissible.
 */
final class NearGoal implements GrowingTable {
    static final double WORK_PER_CORE_STATE = 16;
    /** Less than it costs, as a rim saves nearly all of the work to come. */
    private static final double WORK_PER_DECLARED_HASH = 0.35;

    private static final double WORK_PER_PLAIN_HASH = 1.5;
    private static final double BYTES_READ_PER_WORK = 32;
    private static final int LEAST_CORE_GROWTH = 4;
    /** A core that costs this share of the next rim is worth having for what it shows, such as the end of the space. */
    private static final double SHARE_FOR_CORE = 0.1;
    /** With less room than this share of what suits it, a filter lets too much through to be worth building. */
    private static final int MOST_CROWDING = 2;

    private final Core core;
    /** The first holds the core, and each other one move more. */
    private final Filter[] filters;

    NearGoal(Core core, Filter... filters) {
        this.core = core;
        this.filters = filters;
    }

    /** The first table. It is small, as it has yet to show whether a core or rims are the better way to grow. */
    static Optional<GrowingTable> first(Problem problem, double states, double work, Tables tables, Budget budget) {
        Core core =
                new Core(problem, Declared.of(problem).orElse(null), Math.min(states, room(problem, budget)), budget);
        NearGoal table = around(core, tables, budget);
        return Optional.of(table.grownAsPaid(problem, work, tables, budget));
    }

    private static NearGoal around(Core core, Tables tables, Budget budget) {
        return new NearGoal(core, new Rim(core, 0, Long.MAX_VALUE).build(tables, budget));
    }

    /** How many states a core may have: half of what is free is left to the search, and building takes twice as much. */
    private static double room(Problem problem, Budget budget) {
        return (double) budget.availableMemory() / 4 / (double) Core.bytesPerState(problem);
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
        if (!growsByRims()) {
            return WORK_PER_CORE_STATE * Math.max(core.sizeWithNextLayer() + 1, LEAST_CORE_GROWTH * core.wanted);
        }
        Rim rim = new Rim(core, filters.length, Long.MAX_VALUE);
        return rim.isCached(tables) ? rim.size() / BYTES_READ_PER_WORK : workForRim();
    }

    private boolean growsByRims() {
        return filters.length > 1 || core.suitsRims();
    }

    private double workForRim() {
        return (core.declared == null ? WORK_PER_PLAIN_HASH : WORK_PER_DECLARED_HASH)
                * core.generatedWithin(filters.length);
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
            NearGoal larger = table.growsByRims()
                    ? table.withRim(problem, tables, budget)
                    : table.withLargerCore(problem, work, tables, budget);
            if (larger == null) {
                break;
            }
            table = larger;
        }
        return table;
    }

    private @Nullable NearGoal withLargerCore(Problem problem, double work, Tables tables, Budget budget) {
        double wanted = Math.min(work / WORK_PER_CORE_STATE, room(problem, budget));
        return wanted < Math.max(2 * core.wanted, core.sizeWithNextLayer())
                ? null
                : around(new Core(problem, core.declared, wanted, budget), tables, budget);
    }

    private @Nullable NearGoal withRim(Problem problem, Tables tables, Budget budget) {
        NearGoal base = withBestCore(problem, tables, budget);
        if (base.core.isComplete()) {
            return base;
        }
        int steps = base.filters.length;
        Rim rim = new Rim(base.core, steps, budget.availableMemory() / 2);
        if (base.core.statesWithin(steps) * Filter.BYTES_PER_STATE > (double) MOST_CROWDING * rim.size()) {
            return base.equals(this) ? null : base;
        }
        Filter[] more = Arrays.copyOf(base.filters, steps + 1);
        more[steps] = rim.build(tables, budget);
        return new NearGoal(base.core, more);
    }

    /** A tree search repeats states, and more with each step, so a deeper core can cost less than it saves. */
    private NearGoal withBestCore(Problem problem, Tables tables, Budget budget) {
        double states = core.sizeWithNextLayer() + 1;
        double saved = workForRim() * Math.max(SHARE_FOR_CORE, 1 - 1 / core.wastePerStep());
        if (filters.length == 1 || WORK_PER_CORE_STATE * states > saved || states > room(problem, budget)) {
            return this;
        }
        Core deeper = new Core(problem, core.declared, states, budget);
        if (deeper.floor() != core.floor() + 1) {
            return deeper.floor() > core.floor() ? around(deeper, tables, budget) : this;
        }
        return new NearGoal(deeper, Arrays.copyOfRange(filters, 1, filters.length));
    }

    @Override
    public NearEstimator estimator(Problem problem) {
        return new NearEstimator(core, filters);
    }

    @Override
    public Optional<Kernel> kernel(Problem problem) {
        return Optional.ofNullable(core.declared)
                .map(declared -> new NearKernel(problem, declared, estimator(problem)));
    }
}
