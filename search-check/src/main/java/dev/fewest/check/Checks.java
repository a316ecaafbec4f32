package dev.fewest.check;

import dev.fewest.api.Encoder;
import dev.fewest.api.HeuristicProvider;
import dev.fewest.api.InputException;
import dev.fewest.api.Option;
import dev.fewest.api.Plugin;
import dev.fewest.api.Problem;
import dev.fewest.api.Puzzle;
import dev.fewest.api.Source;
import dev.fewest.api.engine.SearchEngine;
import dev.fewest.check.internal.Findings;
import dev.fewest.check.internal.Law;
import dev.fewest.check.internal.Setup;
import dev.fewest.check.internal.engine.EngineCheck;
import dev.fewest.check.internal.laws.ProviderCheck;
import dev.fewest.check.internal.laws.PuzzleCheck;
import dev.fewest.host.Fewest;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.stream.Stream;

/**
 * Tests that a plugin keeps the promises of the API. Each check is one call in a test:
 *
 * <pre>{@code
 * Checks.puzzle(new WaterJugs()).assertPassed();
 * Checks.engine(new MyEngine(), CheckPlan.defaults().withSeed(7).withCases(10_000)).assertPassed();
 * }</pre>
 *
 * <p>The plugin need not be registered.
 */
public final class Checks {
    private Checks() {}

    /**
     * Checks a puzzle's rules, text and optional abilities: on every state of an instance that has up to about 400,000,
     * and on seeded samples otherwise.
     *
     * @param instances what to check it on; with none, its examples and random instances, under varied options
     * @throws InputException if one of the given instances does not parse
     */
    public static CheckReport puzzle(Puzzle puzzle, Source... instances) {
        Fewest host = Fewest.create();
        List<Problem> problems =
                Stream.of(instances).map(source -> host.problem(puzzle, source)).toList();
        return puzzle(puzzle, CheckPlan.defaults().withHost(host).withInstances(problems));
    }

    /** As {@link #puzzle(Puzzle, Source...)}, by a plan. */
    public static CheckReport puzzle(Puzzle puzzle, CheckPlan plan) {
        return run("puzzle", puzzle, plan, (setup, findings) -> new PuzzleCheck(puzzle, setup, findings).run());
    }

    /** Checks an engine's answers on seeded adversarial graphs of all sizes and under varied options, and that it obeys limits and cancellation. */
    public static CheckReport engine(SearchEngine engine) {
        return engine(engine, CheckPlan.defaults());
    }

    /** As {@link #engine(SearchEngine)}, by a plan. */
    public static CheckReport engine(SearchEngine engine, CheckPlan plan) {
        return run("engine", engine, plan, (setup, findings) -> EngineCheck.run(engine, setup, findings));
    }

    /** Checks that an encoder is exact, and dense where it says so, on many shapes and on the puzzles' examples. */
    public static CheckReport encoder(Encoder encoder) {
        return encoder(encoder, CheckPlan.defaults());
    }

    /** As {@link #encoder(Encoder)}, by a plan. */
    public static CheckReport encoder(Encoder encoder, CheckPlan plan) {
        return run("encoder", encoder, plan, (setup, findings) -> new ProviderCheck(encoder, setup, findings).run());
    }

    /**
     * Checks that a provider's heuristic is admissible, and keeps its other promises, on the problems that it takes.
     *
     * @param puzzles whose examples, random instances and options to try; with none, every puzzle on the class path
     */
    public static CheckReport heuristic(HeuristicProvider provider, Puzzle... puzzles) {
        return heuristic(provider, CheckPlan.defaults().withPuzzles(List.of(puzzles)));
    }

    /** As {@link #heuristic(HeuristicProvider, Puzzle...)}, by a plan. */
    public static CheckReport heuristic(HeuristicProvider provider, CheckPlan plan) {
        return run(
                "heuristic", provider, plan, (setup, findings) -> new ProviderCheck(provider, setup, findings).run());
    }

    /** The law that plugins of every kind share. */
    private static Optional<String> misdeclared(Plugin plugin) {
        Set<String> names = new HashSet<>();
        return plugin.name().matches("[a-z0-9][a-z0-9-]*")
                ? plugin.options().stream()
                        .map(Option::name)
                        .filter(name -> !names.add(name))
                        .findFirst()
                        .map(name -> "two options are named " + name)
                : Optional.of("the name '" + plugin.name() + "' is not of lower-case letters, digits and hyphens");
    }

    private static CheckReport run(String kind, Plugin plugin, CheckPlan plan, BiConsumer<Setup, Findings> check) {
        Setup setup = plan.setup();
        Findings findings =
                new Findings(setup.repeat(kind, plugin, setup.request().options()));
        findings.tried(Law.DECLARATION, 1);
        setup.host()
                .call(plugin, () -> misdeclared(plugin))
                .ifPresent(detail -> findings.fail(Law.DECLARATION, detail, null));
        check.accept(setup, findings);
        if (setup.request().isCancelled()) {
            findings.unfinished("the check was cancelled");
        }
        return findings.report(kind + " " + plugin.name());
    }
}
