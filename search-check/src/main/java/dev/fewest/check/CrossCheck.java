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
import java.time.Duration;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Predicate;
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
        List<SearchEngine> engines = (named.isEmpty() ? usualEngines() : named)
                .stream().filter(engine -> !abandoned.contains(engine.name())).toList();
        Judgement judgement =
                new Judgement(new Lineup(host, problem, request).run(engines, expected.isPresent() ? 1 : 2), expected);
        abandoned.addAll(judgement.hungAlone());
        Search culprit = judgement.culprit().orElse(null);
        if (culprit == null) {
            boolean disputed = judgement.verdict() == Verdict.DISAGREE;
            List<String> names = named.stream().map(SearchEngine::name).toList();
            return new Comparison(problem, judgement, null, disputed ? command(problem, names, expected) : null);
        }
        Search witness = judgement.witness().orElse(null);
        Problem smallest = shrink(problem, culprit, witness);
        String rival =
                witness == null || witness.engine().equals(culprit.engine()) ? ReferenceEngine.NAME : witness.engine();
        List<String> pair = List.of(culprit.engine(), rival);
        return new Comparison(
                problem,
                judgement,
                smallest.equals(problem) ? null : smallest,
                command(smallest, pair, OptionalLong.empty()));
    }

    private List<SearchEngine> usualEngines() {
        return host.catalog().engines().stream().filter(this::takesPart).toList();
    }

    /** One that throws here takes part, so that its search reports it. */
    private boolean takesPart(SearchEngine engine) {
        try {
            return host.call(engine, () -> !engine.runsOnlyWhenNamed() && !engine.picksAmongOthers());
        } catch (PluginException | InputException failure) {
            return true;
        }
    }

    private Problem shrink(Problem problem, Search culprit, @Nullable Search witness) {
        if (culprit.hung() || request.isCancelled()) {
            return problem;
        }
        AtomicReference<List<int[]>> path = new AtomicReference<>(witness == null ? List.of() : states(witness));
        Predicate<Problem> fails = candidate -> {
            Search again = repeat(culprit, candidate);
            Judgement judgement = new Judgement(
                    witness == null ? List.of(again) : List.of(again, repeat(witness, candidate)),
                    OptionalLong.empty());
            boolean same = judgement.culprit().equals(Optional.of(again))
                    && again.result().fault().equals(culprit.result().fault());
            if (same) {
                path.set(judgement.witness().map(CrossCheck::states).orElse(List.of()));
            }
            return same;
        };
        return Shrinker.shrink(problem, fails, smallest -> Objects.requireNonNull(path.get()), TIME_TO_SHRINK);
    }

    private Search repeat(Search search, Problem problem) {
        return new Search(search.request(), host.solve(problem, search.request()), search.optimalEngine());
    }

    private static List<int[]> states(Search solved) {
        return solved.result().solution().orElseThrow().states();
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
