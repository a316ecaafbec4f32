package dev.fewest.host;

import dev.fewest.api.Problem;
import dev.fewest.api.engine.Outcome;
import dev.fewest.api.engine.SearchContext;
import dev.fewest.api.engine.SearchEngine;
import java.util.function.BiFunction;

/** An optimal engine that does what a test tells it to. */
record Scripted(BiFunction<Problem, SearchContext, Outcome> script) implements SearchEngine {
    /** Climbs the ladder, and counts each rung as an expansion and a bound. */
    static Outcome climb(Problem problem, SearchContext context) {
        int rungs = Ladder.TOP - problem.start()[0];
        for (int rung = 0; rung < rungs; rung++) {
            context.lowerBound(rung);
            context.meter().expand();
        }
        return Outcome.solved(new int[rungs]);
    }

    static Request request(BiFunction<Problem, SearchContext, Outcome> script) {
        return Request.defaults().withEngine(new Scripted(script));
    }

    @Override
    public String name() {
        return "scripted";
    }

    @Override
    public boolean isOptimal() {
        return true;
    }

    @Override
    public Outcome search(Problem problem, SearchContext context) {
        return script.apply(problem, context);
    }
}
