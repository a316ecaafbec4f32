package dev.fewest.tables.internal;

import com.google.auto.service.AutoService;
import dev.fewest.api.Heuristic;
import dev.fewest.api.HeuristicProvider;
import dev.fewest.api.Options;
import dev.fewest.api.Problem;
import dev.fewest.api.table.GrowingHeuristic;
import dev.fewest.tables.internal.model.Model;
import dev.fewest.tables.internal.pattern.NoPatterns;
import java.util.List;
import java.util.Optional;

/** {@code patterns}: pattern databases that are found in declared rules. */
@AutoService(HeuristicProvider.class)
public final class PatternsProvider implements HeuristicProvider {
    private static final long OPENING = 8_000_000;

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
        if (problem.declaredRules().isEmpty() || !Model.fits(problem)) {
            return Optional.empty();
        }
        return Optional.of(new GrowingHeuristic(
                name(),
                problem,
                List.of(name(), problem.rules(), problem.declaredGoals().orElseThrow(), problem.isReversible()),
                new NoPatterns(Model.entries(problem)),
                OPENING));
    }
}
