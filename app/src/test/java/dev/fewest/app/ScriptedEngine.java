package dev.fewest.app;

import dev.fewest.api.Option;
import dev.fewest.api.Problem;
import dev.fewest.api.engine.Outcome;
import dev.fewest.api.engine.SearchContext;
import dev.fewest.api.engine.SearchEngine;
import java.util.List;
import java.util.function.Function;

/** An engine named {@code scripted} that does what a test says. */
record ScriptedEngine(boolean isOptimal, Function<SearchContext, Outcome> script) implements SearchEngine {
    static final Option BEAM = Option.of("beam", "N", "How wide to look.");

    @Override
    public String name() {
        return "scripted";
    }

    @Override
    public List<Option> options() {
        return List.of(BEAM);
    }

    @Override
    public Outcome search(Problem problem, SearchContext context) {
        return script.apply(context);
    }
}
