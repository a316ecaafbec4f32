package dev.fewest.host.internal.run;

import dev.fewest.api.Heuristic;
import dev.fewest.api.HeuristicProvider;
import dev.fewest.api.InputException;
import dev.fewest.api.Options;
import dev.fewest.api.Problem;
import dev.fewest.host.Request;
import dev.fewest.host.internal.load.Plugins;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Chooses the heuristics that a run is offered: the one that is named, else the puzzle's own with the stock providers'
 * apart from them. Until an engine asks, no table is looked for and no provider is called.
 */
final class Heuristics {
    private final Problem problem;
    private final RunContext run;
    private final Plugins plugins;
    private volatile @Nullable List<Heuristic> own;
    private volatile @Nullable List<Heuristic> derived;

    Heuristics(Problem problem, RunContext run, Plugins plugins) {
        this.problem = problem;
        this.run = run;
        this.plugins = plugins;
    }

    Problem.Builder offer(Problem.Builder builder) {
        Optional<String> name = run.request().heuristic();
        if (name.isPresent()) {
            own = name.get().equals(Request.NO_HEURISTIC) ? List.of() : List.of(named(name.get()));
        }
        if (name.isPresent() || !run.request().usesDerivedHeuristics()) {
            derived = List.of();
        }
        return builder.offerHeuristics(this::own, this::derived);
    }

    boolean namesDroppedIn() {
        Optional<String> name = run.request().heuristic();
        return name.isPresent()
                && plugins.usable(HeuristicProvider.class).stream()
                        .anyMatch(provider ->
                                Plugins.isDroppedIn(provider) && name.get().equals(provider.name()));
    }

    Optional<Heuristic> stopgap() {
        if (run.request().timeout().isEmpty() || own().stream().noneMatch(this::isNamedButUnbuilt)) {
            return Optional.empty();
        }
        return unasked(problem.heuristics()).stream()
                .filter(candidate -> candidate.isReady(run.tables()))
                .reduce((weaker, stronger) -> stronger);
    }

    private boolean isNamedButUnbuilt(Heuristic offered) {
        return offered instanceof WatchedHeuristic watched
                && watched.isNamed()
                && !watched.heuristic().isReady(run.tables());
    }

    private List<Heuristic> own() {
        List<Heuristic> offered = own;
        if (offered == null) {
            own = offered = unasked(problem.heuristics());
        }
        return offered;
    }

    private List<Heuristic> derived() {
        List<Heuristic> offered = derived;
        if (offered == null) {
            List<Heuristic> bound = new ArrayList<>();
            for (HeuristicProvider provider : plugins.stock(HeuristicProvider.class)) {
                bind(provider, false).ifPresent(bound::add);
            }
            bound.removeIf(this::isTooCostly);
            derived = offered = List.copyOf(bound);
        }
        return offered;
    }

    private List<Heuristic> unasked(List<Heuristic> candidates) {
        List<Heuristic> offered = new ArrayList<>();
        for (Heuristic candidate : candidates) {
            if (!isTooCostly(candidate)) {
                offered.add(new WatchedHeuristic(candidate, candidate.name(), false, run));
            }
        }
        return List.copyOf(offered);
    }

    private boolean isTooCostly(Heuristic unasked) {
        return unasked.effort() == Heuristic.Effort.LARGE && !unasked.isReady(run.tables());
    }

    /** A puzzle's own heuristic keeps its name, whatever providers come later. */
    private Heuristic named(String name) {
        for (Heuristic candidate : problem.heuristics()) {
            if (candidate.name().equals(name)) {
                return new WatchedHeuristic(candidate, name, true, run);
            }
        }
        HeuristicProvider provider = plugins.find(HeuristicProvider.class, name).orElseThrow(() -> unknown(name));
        return bind(provider, true)
                .orElseThrow(() -> EarlyEnd.unsupported(
                        "the heuristic " + name + " has no estimate for this problem; name another, or none"));
    }

    private Optional<Heuristic> bind(HeuristicProvider provider, boolean named) {
        Options options = run.request().options();
        provider.options().forEach(options::check);
        return Plugins.inContextOf(provider, () -> provider.bind(problem, options))
                .map(heuristic -> new WatchedHeuristic(heuristic, provider.name(), named, run));
    }

    private InputException unknown(String name) {
        String names = Stream.of(
                        problem.heuristics().stream().map(Heuristic::name),
                        plugins.usable(HeuristicProvider.class).stream().map(HeuristicProvider::name),
                        Stream.of(Request.NO_HEURISTIC))
                .flatMap(some -> some)
                .distinct()
                .collect(Collectors.joining(", "));
        return new InputException("there is no heuristic '" + name + "' for this problem: use one of " + names);
    }
}
