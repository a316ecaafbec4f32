package dev.fewest.host;

import dev.fewest.api.Codec;
import dev.fewest.api.Heuristic;
import dev.fewest.api.InputException;
import dev.fewest.api.Options;
import dev.fewest.api.Problem;
import dev.fewest.api.Puzzle;
import dev.fewest.api.Solvability;
import dev.fewest.api.engine.Meter;
import dev.fewest.api.engine.SearchContext;
import dev.fewest.api.engine.SearchEngine;
import dev.fewest.api.table.Tables;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.concurrent.CopyOnWriteArraySet;
import java.util.function.IntConsumer;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** One run as its engine sees it. It notes which of the puzzle's parts are used, for the result. */
final class Run implements SearchContext {
    private final Problem problem;
    private final Request request;
    private final Catalog catalog;
    private final RunBudget budget;
    private final Tables tables;
    private final Set<String> restsOn = new CopyOnWriteArraySet<>();
    private volatile SearchEngine engine;
    private volatile boolean optimal;
    private volatile @Nullable String heuristic;
    private volatile @Nullable String encoder;

    Run(Problem problem, Request request, SearchEngine engine, Catalog catalog, RunBudget budget, TableCache cache) {
        this.problem = problem;
        this.request = request;
        this.engine = engine;
        this.catalog = catalog;
        this.budget = budget;
        tables = cache.viewFor(budget);
    }

    /** The problem with only the shortcuts that the request allows. */
    Problem offeredProblem() {
        return offering(candidate -> candidate.effort() != Heuristic.Effort.LARGE || candidate.isReady(tables));
    }

    /** As {@link #offeredProblem}, without reading a large cached table that exploring has no use for. */
    Problem problemToExplore() {
        return offering(candidate -> candidate.effort() != Heuristic.Effort.LARGE);
    }

    private Problem offering(Predicate<Heuristic> unasked) {
        List<Heuristic> offered = new ArrayList<>();
        String wanted = request.heuristic().orElse(null);
        for (Heuristic candidate : problem.heuristics()) {
            if (wanted == null ? unasked.test(candidate) : wanted.equals(candidate.name())) {
                offered.add(new WatchedHeuristic(candidate, this));
            }
        }
        if (wanted != null && offered.isEmpty() && !wanted.equals(Request.NO_HEURISTIC)) {
            String names = Stream.concat(
                            problem.heuristics().stream().map(Heuristic::name), Stream.of(Request.NO_HEURISTIC))
                    .collect(Collectors.joining(", "));
            throw new InputException("there is no heuristic '" + wanted + "' for this problem: use one of " + names);
        }
        if (request.encoder().isPresent()) {
            // Refuse a wrong name even if the engine never asks for a codec.
            Encoders.named(request.encoder().get(), problem, options(), catalog);
        }
        return problem.toBuilder()
                .heuristics(offered)
                .solvability(this::watchedSolvability)
                .build();
    }

    private Solvability watchedSolvability(int[] state) {
        Solvability solvability = request.usesPuzzleProofs() ? problem.solvability(state) : Solvability.unknown();
        if (solvability.whyUnsolvable().isPresent()) {
            restsOn("the puzzle's proof of unsolvability");
        }
        return solvability;
    }

    SearchEngine engine() {
        return engine;
    }

    Puzzle puzzle() {
        return problem.puzzle();
    }

    SearchEngine handTo(SearchEngine chosen) {
        engine = Objects.requireNonNull(chosen, "choose returned null");
        optimal = chosen.isOptimal();
        return chosen;
    }

    /** What the engine said when the run was handed to it; asking later could throw outside the run. */
    boolean isOptimal() {
        return optimal;
    }

    RunBudget budget() {
        return budget;
    }

    void usedHeuristic(String name) {
        heuristic = name;
        restsOn("heuristic " + name);
    }

    void restsOn(String shortcut) {
        restsOn.add(shortcut);
    }

    Work work() {
        return new Work(
                engine.name(),
                heuristic,
                encoder,
                Collections.unmodifiableSet(new TreeSet<>(restsOn)),
                budget.expanded(),
                budget.generated(),
                budget.elapsed());
    }

    @Override
    public Codec codec() {
        return used(requestedEncoder().orElseGet(() -> Encoders.general(problem, options())));
    }

    @Override
    public Optional<Codec> denseCodec() {
        return requestedEncoder()
                .or(() -> Encoders.dense(problem, options(), catalog))
                .filter(bound -> bound.codec().denseSize().isPresent())
                .map(this::used);
    }

    private Optional<Encoders.Bound> requestedEncoder() {
        return request.encoder().map(name -> Encoders.named(name, problem, options(), catalog));
    }

    private Codec used(Encoders.Bound bound) {
        encoder = bound.name();
        if (bound.own()) {
            restsOn("encoder " + bound.name());
        }
        return bound.codec();
    }

    @Override
    public Options options() {
        return request.options();
    }

    @Override
    public Meter meter() {
        return budget.meter();
    }

    @Override
    public void lowerBound(long bound) {
        budget.raiseLowerBound(bound);
    }

    @Override
    public Tables tables() {
        return tables;
    }

    @Override
    public void checkpoint() {
        budget.checkpoint();
    }

    @Override
    public void reserve(long bytes) {
        budget.reserve(bytes);
    }

    @Override
    public void release(long bytes) {
        budget.release(bytes);
    }

    @Override
    public long availableMemory() {
        return budget.availableMemory();
    }

    @Override
    public int threads() {
        return budget.threads();
    }

    @Override
    public void parallel(int tasks, Supplier<IntConsumer> newWorker) {
        budget.parallel(tasks, newWorker);
    }

    @Override
    public void progress(String activity, double share) {
        budget.progress(activity, share);
    }
}
