package dev.fewest.tables.internal.pattern;

import dev.fewest.api.Estimator;
import dev.fewest.api.Kernel;
import dev.fewest.api.Problem;
import dev.fewest.api.declared.DeclaredRules;
import dev.fewest.api.limit.Budget;
import dev.fewest.api.table.GrowingTable;
import dev.fewest.api.table.Tables;
import dev.fewest.tables.internal.compiled.CompiledMoves;
import dev.fewest.tables.internal.model.Model;
import java.util.List;
import java.util.Optional;

/** The stage before the rules have been studied. */
public record NoPatterns(long modelEntries) implements GrowingTable {
    private static final int WORK_PER_ENTRY = 16;
    private static final int LEAST_WORK = 500_000;

    @Override
    public long bytes() {
        return 0;
    }

    @Override
    public double workToGrow(Tables tables) {
        return LEAST_WORK + WORK_PER_ENTRY * (double) modelEntries;
    }

    @Override
    public Optional<GrowingTable> grown(Problem problem, double work, Tables tables, Budget budget) {
        budget.reserve(3L * Integer.BYTES * modelEntries);
        Model model = new Model(problem, budget::checkpoint);
        if (model.coordinates().isEmpty()) {
            return Optional.empty();
        }
        DeclaredRules rules = (DeclaredRules) problem.rules();
        Planner planner = new Planner(model, budget);
        CoordinateMoves moves = CompiledMoves.fits(rules) ? new CoordinateMoves(rules, model, budget) : null;
        return new Patterns(planner, new Views(planner, budget), moves, List.of(), planner.after(0, budget), 0)
                .grown(problem, work, tables, budget);
    }

    @Override
    public Estimator estimator(Problem problem) {
        return state -> 0;
    }

    @Override
    public Optional<Kernel> kernel(Problem problem) {
        return Optional.empty();
    }
}
