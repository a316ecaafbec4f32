package dev.fewest.check;

import dev.fewest.api.InputException;
import dev.fewest.api.Problem;
import dev.fewest.api.engine.SearchEngine;
import dev.fewest.check.internal.CommandLines;
import dev.fewest.check.internal.ReferenceEngine;
import dev.fewest.check.internal.Shrinker;
import dev.fewest.host.Batch;
import dev.fewest.host.Fewest;
import dev.fewest.host.PluginException;
import dev.fewest.host.Request;
import dev.fewest.host.Solution;
import java.time.Duration;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Runs several engines on a problem and compares their answers. Threads can share it, as in a {@link Batch}.
 *
 * <pre>{@code
 * Comparison comparison = CrossCheck.of(fewest).run(fewest.problem("sliding", "4 1 2/5 0 3"));
 * System.out.println(comparison.verdict() + " " + comparison.reasons());
 * }</pre>
 *
 * <p>An engine that finishes is run again with each other heuristic that needs no large table, and with each other
 * encoder. One that hangs where others finish is left out from then on, since each time costs a thread.
 */
public final class CrossCheck {
    private static final Duration TIME_TO_SHRINK = Duration.ofSeconds(3);

    private final Fewest host;
    private final List<SearchEngine> named;
    private final Request request;
    private final CommandLines commands;
    private final Set<String> abandoned = ConcurrentHashMap.newKeySet();

    private CrossCheck(Fewest host, List<SearchEngine> named, Request request, CommandLines commands) {
        this.host = host;
        this.named = named;
        this.request = request;
        this.commands = commands;
    }

    /** With all of the host's engines, but for those that only choose others or run only when named. */
    public static CrossCheck of(Fewest host) {
        return new CrossCheck(host, List.of(), Request.defaults(), new CommandLines(List.of()));
    }

    /**
     * Uses the engines of these names.
     *
     * @throws InputException if one is unknown, or there is none
     */
    public CrossCheck withEngines(String... names) {
        return withEngines(Stream.of(names).map(host.catalog()::engine).toList());
    }

    /** Uses these engines, which need not be registered. */
    public CrossCheck withEngines(List<? extends SearchEngine> engines) {
        if (engines.isEmpty()) {
            throw new InputException("--engines is empty: name two or more, with commas");
        }
        return new CrossCheck(host, List.copyOf(new LinkedHashSet<>(engines)), request, commands);
    }

    /**
     * Takes the limits, options and cancellation of each search from a request, and the heuristic and encoder if it
     * names them. With no time limit a search gets three seconds, and the most promising engines share thirty more
     * where that may bring a verdict.
     */
    public CrossCheck withRequest(Request settings) {
        return new CrossCheck(host, named, settings, commands);
    }

    /** Adds these words, such as {@code --plugins} and a path, to each command that reproduces a fault. */
    public CrossCheck withCommandFlags(List<String> words) {
        return new CrossCheck(host, named, request, new CommandLines(List.copyOf(words)));
    }

    /**
     * Compares the engines on a problem.
     *
     * @throws PluginException if a plugin fails outside a search
     */
    public Comparison run(Problem problem) {
        return run(problem, OptionalLong.empty());
    }

    /** As {@link #run(Problem)}, and compares them with an expected distance too; -1 stands for unsolvable. */
    public Comparison run(Problem problem, long expected) {
        return run(problem, OptionalLong.of(expected));
    }

    private Comparison run(Problem problem, OptionalLong expected) {
        Lineup lineup = new Lineup(host, problem, request);
        List<SearchEngine> engines = new ArrayList<>(named.isEmpty() ? lineup.usualEngines() : named);
        engines.removeIf(engine -> abandoned.contains(engine.name()));
        List<Search> searches = lineup.run(engines, expected.isPresent() ? 1 : 2);
        Comparison comparison = new Comparison(problem, searches, expected, null, null);
        abandoned.addAll(comparison.hungAlone());
        Search culprit = comparison.culprit().orElse(null);
        if (culprit == null) {
            List<String> names = named.stream().map(SearchEngine::name).toList();
            return comparison.verdict() == Verdict.DISAGREE
                    ? new Comparison(problem, searches, expected, null, command(problem, names, expected))
                    : comparison;
        }
        Search witness = comparison.witness().orElse(null);
        Problem smallest = culprit.hung() || request.isCancelled() ? problem : shrink(problem, culprit, witness);
        String rival =
                witness == null || witness.engine().equals(culprit.engine()) ? ReferenceEngine.NAME : witness.engine();
        String command = command(smallest, List.of(culprit.engine(), rival), OptionalLong.empty());
        return new Comparison(problem, searches, expected, smallest.equals(problem) ? null : smallest, command);
    }

    private Problem shrink(Problem problem, Search culprit, @Nullable Search witness) {
        Function<Problem, Optional<List<int[]>>> pathIfAtFault = candidate -> {
            Search again = repeat(culprit, candidate);
            List<Search> pair = witness == null ? List.of(again) : List.of(again, repeat(witness, candidate));
            Comparison rerun = new Comparison(candidate, pair, OptionalLong.empty(), null, null);
            return rerun.culprit()
                    .filter(search -> search.equals(again)
                            && again.result().fault().equals(culprit.result().fault()))
                    .map(search -> path(rerun.witness()));
        };
        return Shrinker.shrink(problem, path(Optional.ofNullable(witness)), pathIfAtFault, TIME_TO_SHRINK);
    }

    private Search repeat(Search search, Problem problem) {
        return new Search(search.request(), host.solve(problem, search.request()), search.optimalEngine());
    }

    private static List<int[]> path(Optional<Search> witness) {
        return witness.flatMap(search -> search.result().solution())
                .map(Solution::states)
                .orElse(List.of());
    }

    private @Nullable String command(Problem problem, List<String> engines, OptionalLong expected) {
        if (!Sampler.parsesBack(problem)) {
            return null;
        }
        List<String> flags = new ArrayList<>();
        if (!engines.isEmpty()) {
            flags.addAll(List.of("--engines", String.join(",", new LinkedHashSet<>(engines))));
        }
        expected.ifPresent(
                distance -> flags.add("--expected=" + problem.costScale().print(distance)));
        request.heuristic().ifPresent(name -> flags.addAll(List.of("--heuristic", name)));
        request.encoder().ifPresent(name -> flags.addAll(List.of("--encoder", name)));
        request.timeout().ifPresent(limit -> flags.addAll(List.of("--timeout", Math.max(1, limit.toMillis()) + "ms")));
        if (request.maxExpanded() < Long.MAX_VALUE) {
            flags.addAll(List.of("--max-expanded", Long.toString(request.maxExpanded())));
        }
        return commands.line("crosscheck", problem, flags, request.options());
    }
}
