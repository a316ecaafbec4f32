package dev.fewest.host.internal.run;

import dev.fewest.api.Heuristic;
import dev.fewest.api.HeuristicProvider;
import dev.fewest.api.InputException;
import dev.fewest.api.Options;
import dev.fewest.api.Problem;
import dev.fewest.api.table.GrowingHeuristic;
import dev.fewest.host.Request;
import dev.fewest.host.internal.guide.Candidate;
import dev.fewest.host.internal.guide.FixedHeuristics;
import dev.fewest.host.internal.guide.SharedTable;
import dev.fewest.host.internal.guide.TablePlanner;
import dev.fewest.host.internal.load.Plugins;
import dev.fewest.host.internal.text.OptionTypes;
import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The heuristics that one run may choose among: the one that is named, else the puzzle's own and the bundled providers'. No
 * table is looked for until an engine wants estimates.
 */
final class HeuristicChoice {
    private final Problem problem;
    private final RunContext context;
    private final SearchRun run;
    private final Plugins plugins;
    private final IdentityHashMap<Heuristic, String> providerNames = new IdentityHashMap<>();
    private final @Nullable Heuristic named;
    private final List<Heuristic> own;
    private final List<Heuristic> derived = new ArrayList<>();
    private volatile @Nullable TablePlanner planner;
    private volatile @Nullable Heuristic forWholeSearch;

    HeuristicChoice(Problem problem, RunContext context) {
        this.problem = problem;
        this.context = context;
        run = context.run;
        plugins = run.resources.plugins();
        Optional<String> name = run.request.heuristic();
        named = name.filter(given -> !given.equals(Request.NO_HEURISTIC))
                .map(this::find)
                .orElse(null);
        own = name.isEmpty() ? accepted(problem.heuristics()) : named == null ? List.of() : List.of(named);
        if (name.isEmpty() && run.request.usesDerivedHeuristics()) {
            for (HeuristicProvider provider : plugins.stock(HeuristicProvider.class)) {
                derived.addAll(accepted(bind(provider).stream().toList()));
            }
        }
    }

    boolean hasOwn() {
        return !own.isEmpty();
    }

    /** What {@link Problem#heuristics} shows an engine. */
    List<Heuristic> asList() {
        return own.isEmpty() && derived.isEmpty() ? List.of() : List.of(new ChosenHeuristic(this::forWholeSearch));
    }

    Heuristic forWholeSearch() {
        Heuristic chosen = forWholeSearch;
        if (chosen == null) {
            chosen = planner().forWholeSearch();
            forWholeSearch = chosen;
        }
        return chosen;
    }

    /** What the main attempt is using, for the finders. */
    Heuristic latest() {
        TablePlanner made = planner;
        return made == null ? TablePlanner.NONE : made.latest();
    }

    synchronized TablePlanner planner() {
        TablePlanner made = planner;
        if (made == null) {
            List<Heuristic> ladder = named == null ? affordable(own) : own;
            List<Candidate> candidates = new ArrayList<>();
            if (!ladder.isEmpty()) {
                candidates.add(candidate(ladder, true));
            }
            for (Heuristic heuristic : affordable(derived)) {
                candidates.add(candidate(List.of(heuristic), false));
            }
            made = new TablePlanner(problem, candidates, used -> watched(used.heuristic(), used.name()), context);
            planner = made;
        }
        return made;
    }

    Optional<Heuristic> stopgap() {
        return run.request.timeout().isEmpty() ? Optional.empty() : standIn();
    }

    /** While the named heuristic has tables to build, the strongest of the puzzle's that has none. */
    Optional<Heuristic> standIn() {
        if (named == null || named.isReady(context.tables())) {
            return Optional.empty();
        }
        return problem.heuristics().stream()
                .filter(candidate -> candidate.isReady(context.tables()))
                .reduce((weaker, stronger) -> stronger)
                .map(ready -> watched(ready, ready.name()));
    }

    private Candidate candidate(List<Heuristic> weakestFirst, boolean isOwn) {
        return weakestFirst.size() == 1 && weakestFirst.get(0) instanceof GrowingHeuristic growing
                ? new SharedTable(growing, isOwn, context.tables())
                : new FixedHeuristics(
                        weakestFirst,
                        isOwn,
                        heuristic -> providerNames.getOrDefault(heuristic, heuristic.name()),
                        context);
    }

    private Heuristic watched(Heuristic heuristic, String name) {
        return new WatchedHeuristic(heuristic, name, run);
    }

    private List<Heuristic> accepted(List<Heuristic> heuristics) {
        List<Heuristic> taken = new ArrayList<>(heuristics);
        run.engine().ifPresent(engine -> taken.removeIf(heuristic -> !engine.accepts(heuristic)));
        return taken;
    }

    private List<Heuristic> affordable(List<Heuristic> heuristics) {
        List<Heuristic> taken = new ArrayList<>(heuristics);
        taken.removeIf(heuristic ->
                heuristic.setupWork() == Heuristic.ONLY_WHEN_NAMED && !heuristic.isReady(context.tables()));
        return taken;
    }

    /** A puzzle's own heuristic keeps its name, whatever providers come later. */
    private Heuristic find(String name) {
        for (Heuristic candidate : problem.heuristics()) {
            if (candidate.name().equals(name)) {
                return candidate;
            }
        }
        HeuristicProvider provider = plugins.find(HeuristicProvider.class, name).orElseThrow(() -> unknown(name));
        return bind(provider)
                .orElseThrow(() -> EarlyEnd.unsupported(
                        "the heuristic " + name + " has no estimate for this problem; name another, or none"));
    }

    private Optional<Heuristic> bind(HeuristicProvider provider) {
        Options options = run.request.options();
        OptionTypes.check(provider.options(), options);
        Optional<Heuristic> bound = Plugins.inContextOf(provider, () -> provider.bind(problem, options));
        bound.ifPresent(heuristic -> providerNames.put(heuristic, provider.name()));
        return bound;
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
