package dev.fewest.engines;

import dev.fewest.api.Problem;
import dev.fewest.api.engine.Schedule.Finder;
import dev.fewest.api.engine.SearchContext;
import dev.fewest.api.engine.SearchEngine;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** The finders of {@code auto} and {@code anytime}, each with its weight before there is a solution and after. */
final class Finders {
    private final SearchContext context;
    private final List<Finder> list = new ArrayList<>();

    private Finders(Problem problem, SearchContext context) {
        this.context = context;
        if (problem.declaredRules().isPresent()) {
            // Where a chain of subgroups applies, nothing else comes near it.
            add(context.engine("subgroups"), 100, 100);
        } else if (!context.hasOwnHeuristic()) {
            add(context.engine("subgroups"), 8, 8);
        }
        add(context.engine("greedy"), 8, 2);
        add(Optional.of(new WidthEngine()), 4, 0);
        add(Optional.of(new WidthFromGoals()), 4, 0);
        add(Optional.of(new Shortening()), 0, 2);
    }

    /** For a prover that is no beam search itself. */
    static List<Finder> withBeams(Problem problem, SearchContext context) {
        Finders finders = new Finders(problem, context);
        finders.add(Optional.of(new WideningBeams()), context.hasOwnHeuristic() ? 2 : 1, 2);
        return finders.list;
    }

    static List<Finder> withoutBeams(Problem problem, SearchContext context) {
        return new Finders(problem, context).list;
    }

    private void add(Optional<SearchEngine> engine, double before, double after) {
        engine.ifPresent(found ->
                list.add(new Finder(found, () -> context.upperBound() == Long.MAX_VALUE ? before : after)));
    }
}
