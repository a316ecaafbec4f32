package dev.fewest.check;

import dev.fewest.api.Derivation;
import dev.fewest.api.Encoder;
import dev.fewest.api.Heuristic;
import dev.fewest.api.InputException;
import dev.fewest.api.Plugin;
import dev.fewest.api.Problem;
import dev.fewest.api.engine.SearchEngine;
import dev.fewest.check.internal.ReferenceEngine;
import dev.fewest.host.Fewest;
import dev.fewest.host.PluginException;
import dev.fewest.host.Request;
import dev.fewest.host.Result;
import dev.fewest.host.Status;
import dev.fewest.host.Work;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The searches of one cross-check of one problem: each engine, then its other heuristics and encoders. */
final class Lineup {
    /** With no time limit given, what each search gets at first. */
    private static final Duration FIRST_LIMIT = Duration.ofSeconds(3);

    /** While a verdict lacks engines, the most promising that ran out of time share this much more. */
    private static final Duration EXTENSION = Duration.ofSeconds(30);

    private static final Duration LONGEST_EXTENSION = Duration.ofSeconds(20);
    private static final Duration LIMIT_OF_A_SLOW_ENGINE = Duration.ofMinutes(5);
    private static final Duration QUICK = Duration.ofSeconds(1);

    /** In a space so small, engines must prove by search what the puzzle could tell them. */
    private static final int SMALL_SPACE = 2_000;

    private final Fewest host;
    private final Problem problem;
    private final List<Search> searches = new ArrayList<>();
    private Request request;
    private Duration extension = EXTENSION;

    Lineup(Fewest host, Problem problem, Request request) {
        this.host = host;
        this.problem = problem;
        this.request = request;
    }

    /** The host's engines, but for those that only choose others or run only when named. */
    List<SearchEngine> usualEngines() {
        return host.catalog().engines().stream()
                .filter(engine -> !says(engine, () -> engine.runsOnlyWhenNamed() || engine.picksAmongOthers()))
                .toList();
    }

    /** Runs the engines; {@code needed} of them must be conclusive for a verdict. */
    List<Search> run(List<SearchEngine> engines, int needed) {
        Optional<Search> refutation = testThePuzzlesProof();
        for (SearchEngine engine : engines) {
            if (!request.isCancelled()) {
                Request first = request.withEngine(engine).withTimeout(timeLimit(engine));
                Search search = search(first, says(engine, () -> engine.factor(first.options()) == 1));
                searches.add(search);
                vary(search);
            }
        }
        if (request.timeout().isEmpty()) {
            extend(needed);
        }
        if (searches.stream().noneMatch(search -> search.result().status() == Status.SOLVED)) {
            refutation.ifPresent(searches::add);
        }
        return List.copyOf(searches);
    }

    private Duration timeLimit(SearchEngine engine) {
        return request.timeout()
                .orElseGet(() -> says(engine, engine::runsOnlyWhenNamed) ? LIMIT_OF_A_SLOW_ENGINE : FIRST_LIMIT);
    }

    /** A plugin that throws here will do so in a search too, where that is reported and the others go on. */
    private boolean says(Plugin plugin, Supplier<Boolean> claim) {
        try {
            return host.call(plugin, claim);
        } catch (PluginException | InputException failure) {
            return false;
        }
    }

    /** Withholds a proof of unsolvability that a short search confirms, and returns a search that refutes it. */
    private Optional<Search> testThePuzzlesProof() {
        if (!says(problem.puzzle(), () -> Sampler.isLost(Derivation.of(problem), problem.start()))) {
            return Optional.empty();
        }
        Request brief = Request.defaults()
                .withEngine(new ReferenceEngine())
                .withMaxExpanded(SMALL_SPACE)
                .withTimeout(FIRST_LIMIT);
        Search proof = search(brief, true);
        if (proof.result().status() == Status.UNSOLVABLE) {
            request = request.withoutPuzzleProofs();
        }
        return Optional.of(proof).filter(found -> found.result().status() == Status.SOLVED);
    }

    /** Tries each heuristic and each encoder once, if the engine uses such a thing and can finish. */
    private void vary(Search first) {
        Work work = first.result().work();
        if (first.result().distance().isEmpty() || first.result().stopReason().isPresent()) {
            return;
        }
        if (work.heuristic().isPresent() && request.heuristic().isEmpty()) {
            List<String> strongestFirst = new ArrayList<>(host.call(
                    problem.puzzle(),
                    () -> problem.heuristics().stream()
                            .filter(heuristic -> heuristic.setupWork() != Heuristic.ONLY_WHEN_NAMED)
                            .map(Heuristic::name)
                            .toList()));
            Collections.reverse(strongestFirst);
            variants(first, strongestFirst, work.heuristic().get(), first.request()::withHeuristic);
        }
        boolean quick = request.timeout().isPresent() || work.elapsed().compareTo(QUICK) < 0;
        if (work.encoder().isPresent() && request.encoder().isEmpty() && quick) {
            List<String> encoders = Stream.concat(problem.encoders().stream(), host.catalog().encoders().stream())
                    .map(Encoder::name)
                    .distinct()
                    .toList();
            Request same = work.heuristic().map(first.request()::withHeuristic).orElse(first.request());
            variants(first, encoders, work.encoder().get(), same::withEncoder);
        }
    }

    private void variants(Search first, List<String> names, String used, Function<String, Request> requestFor) {
        for (String name : names) {
            if (name.equals(used) || request.isCancelled()) {
                continue;
            }
            Search variant = search(requestFor.apply(name), first.optimalEngine());
            Result result = variant.result();
            boolean repeat = searches.stream()
                    .anyMatch(earlier -> earlier.label().equals(variant.label())
                            && earlier.result().status() == result.status()
                            && earlier.result().distance().equals(result.distance()));
            if (result.status() != Status.UNSUPPORTED && !repeat) {
                searches.add(variant);
            }
            if (variant.ranOutOfTime() || variant.hung()) {
                return;
            }
        }
    }

    /** Gives more time first to the highest lower bounds, and to a heuristic with which another engine has finished. */
    private void extend(int needed) {
        List<Search> hopefuls = searches.stream()
                .filter(search -> search.optimalEngine() && search.ranOutOfTime())
                .sorted(Comparator.comparingLong(
                        search -> -search.result().lowerBound().orElse(0)))
                .toList();
        for (Search hopeful : hopefuls) {
            if (hopeful.result().work().heuristic().isPresent()) {
                Optional<String> proven = searches.stream()
                        .filter(Search::isConclusive)
                        .flatMap(search -> search.result().work().heuristic().stream())
                        .findFirst();
                retry(hopeful, proven.map(hopeful.request()::withHeuristic).orElse(hopeful.request()), needed);
            }
        }
        hopefuls.stream()
                .filter(searches::contains)
                .forEachOrdered(hopeful -> retry(hopeful, hopeful.request(), needed));
    }

    private void retry(Search hopeful, Request asked, int needed) {
        Set<String> finished = searches.stream()
                .filter(Search::isConclusive)
                .map(Search::engine)
                .collect(Collectors.toSet());
        Duration limit = Collections.min(List.of(extension, LONGEST_EXTENSION));
        boolean longer = limit.compareTo(hopeful.request().timeout().orElseThrow()) > 0;
        if (finished.size() < needed && !finished.contains(hopeful.engine()) && longer && !request.isCancelled()) {
            Search again = search(asked.withTimeout(limit), true);
            extension = extension.minus(again.result().work().elapsed());
            if (again.result().status() != Status.UNSUPPORTED) {
                searches.set(searches.indexOf(hopeful), again);
            }
        }
    }

    private Search search(Request asked, boolean optimalEngine) {
        return new Search(asked, host.solve(problem, asked), optimalEngine);
    }
}
