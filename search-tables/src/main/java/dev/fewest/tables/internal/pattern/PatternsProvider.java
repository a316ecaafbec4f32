package dev.fewest.tables.internal.pattern;

import com.google.auto.service.AutoService;
import dev.fewest.api.Heuristic;
import dev.fewest.api.HeuristicProvider;
import dev.fewest.api.Options;
import dev.fewest.api.Problem;
import dev.fewest.api.declared.Condition;
import dev.fewest.api.declared.Goal;
import dev.fewest.api.limit.Budget;
import dev.fewest.api.table.GrowingHeuristic;
import dev.fewest.api.table.GrowingTable;
import dev.fewest.api.table.Tables;
import dev.fewest.tables.internal.EmptyTable;
import dev.fewest.tables.internal.model.Model;
import java.util.List;
import java.util.Optional;

/** {@code patterns}: pattern databases that are found in declared rules. */
@AutoService(HeuristicProvider.class)
public final class PatternsProvider implements HeuristicProvider {
    private static final long OPENING = 8_000_000;
    /** Studying the rules takes this much, and more for each entry of their model. */
    private static final int LEAST_WORK = 500_000;

    private static final int WORK_PER_ENTRY = 16;

    @Override
    public String name() {
        return "patterns";
    }

    @Override
    public String description() {
        return "Pattern databases that are found in declared rules, and grow as the work proves hard.";
    }

    @Override
    public Optional<Heuristic> bind(Problem problem, Options options) {
        if (!Model.fits(problem)) {
            return Optional.empty();
        }
        GrowingTable empty = new EmptyTable(LEAST_WORK + WORK_PER_ENTRY * (double) Model.entries(problem)) {
            @Override
            public Optional<GrowingTable> grown(Problem paying, double work, Tables tables, Budget budget) {
                return Patterns.first(paying, work, tables, budget);
            }
        };
        // A record's own hash takes tens of milliseconds to link.
        List<List<Condition>> goals = problem.declaredGoals().orElseThrow().stream()
                .map(Goal::conditions)
                .toList();
        Object key = List.of(name(), problem.rules(), goals, problem.isReversible());
        return Optional.of(new GrowingHeuristic(name(), problem, key, empty, OPENING));
    }
}
