package dev.fewest.host.internal.run;

import dev.fewest.api.Codec;
import dev.fewest.api.Derivation;
import dev.fewest.api.Heuristic;
import dev.fewest.api.Hosting;
import dev.fewest.api.Option;
import dev.fewest.api.Options;
import dev.fewest.api.Plugin;
import dev.fewest.api.Problem;
import dev.fewest.api.Solvability;
import dev.fewest.api.engine.Outcome;
import dev.fewest.api.engine.SearchContext;
import dev.fewest.api.engine.SearchEngine;
import dev.fewest.api.table.Tables;
import dev.fewest.host.Claim;
import dev.fewest.host.Request;
import dev.fewest.host.internal.load.Plugins;
import dev.fewest.host.internal.table.TableStore;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.concurrent.CopyOnWriteArraySet;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;
import org.slf4j.LoggerFactory;

/** One run as its engine or tool sees it. It notes which of the puzzle's parts are used, for the result. */
final class RunContext extends RunBudget implements SearchContext {
    private final Problem problem;
    private final Tables tables;
    private final Heuristics heuristics;
    private final Encoders encoders;
    private final Set<String> restsOn = new CopyOnWriteArraySet<>();
    private volatile @Nullable SearchEngine engine;
    private volatile String name;
    private final Options options;
    private volatile Map<String, String> engineOptions = Map.of();
    private volatile double factor = Double.POSITIVE_INFINITY;
    private volatile @Nullable String heuristic;
    private volatile @Nullable String encoder;
    private volatile boolean mergedTwins;
    private @Nullable Replay best;

    /** A run of an engine or, with none, of the tool that {@code request} names in its place. */
    RunContext(
            Problem problem,
            Request request,
            @Nullable SearchEngine engine,
            Plugins plugins,
            TableStore store,
            MemoryPool pool,
            Cores cores) {
        super(request, pool, cores);
        this.problem = Derivation.of(problem);
        this.engine = engine;
        name = request.engineName();
        options = request.options();
        tables = store.viewFor(this, problem);
        heuristics = new Heuristics(this.problem, this, plugins);
        encoders = new Encoders(this.problem, request, plugins);
    }

    /** The problem with only the shortcuts that the request allows. */
    Problem offeredProblem() {
        return Hosting.prepare(problem, this::offer);
    }

    private Problem.Builder offer(Problem.Builder builder) {
        Problem.Builder offered = heuristics.offer(builder);
        // Refuse a wrong name even if the engine never asks for a codec.
        encoders.named();
        if (problem.canonical().isPresent()) {
            offered.canonical(watched(problem.canonical().get()));
        }
        return offered.solvability(this::watchedSolvability);
    }

    private UnaryOperator<int[]> watched(UnaryOperator<int[]> canonical) {
        return state -> {
            if (!mergedTwins) {
                mergedTwins = true;
                restsOn("the puzzle's canonical form");
            }
            return canonical.apply(state);
        };
    }

    private Solvability watchedSolvability(int[] state) {
        Solvability solvability = request().usesPuzzleProofs() ? problem.solvability(state) : Solvability.unknown();
        if (solvability.whyUnsolvable().isPresent()) {
            restsOn("the puzzle's proof of unsolvability");
        }
        return solvability;
    }

    SearchEngine engine() {
        return Objects.requireNonNull(engine, "a tool's own work has no engine");
    }

    /** Who is to blame for a failure that no stack frame explains, the likeliest first. */
    Plugin[] suspects() {
        return engine == null ? new Plugin[] {problem.puzzle()} : new Plugin[] {engine(), problem.puzzle()};
    }

    boolean usesDroppedInCode() {
        return Plugins.isDroppedIn(suspects()[0])
                || Plugins.isDroppedIn(problem.puzzle())
                || heuristics.namesDroppedIn();
    }

    /** Asks now all that the result will tell of the engine; later, it could throw outside the run. */
    SearchEngine handTo(SearchEngine chosen) {
        engine = Objects.requireNonNull(chosen, "choose returned null");
        name = chosen.name();
        Map<String, String> inForce = new LinkedHashMap<>();
        for (Option option : chosen.options()) {
            options.check(option);
            options().find(option).ifPresent(value -> inForce.put(option.name(), value));
        }
        engineOptions = Collections.unmodifiableMap(inForce);
        factor = chosen.factor(options());
        return chosen;
    }

    double factor() {
        return factor;
    }

    @Override
    public Optional<Heuristic> stopgap() {
        return heuristics.stopgap();
    }

    void usedHeuristic(String used) {
        heuristic = used;
        restsOn("heuristic " + used);
    }

    void restsOn(String shortcut) {
        restsOn.add(shortcut);
    }

    <T> Finished<T> finish(Ending<T> ending) {
        Finished.Usage usage = new Finished.Usage(
                name,
                engineOptions,
                heuristic,
                encoder,
                Collections.unmodifiableSet(new TreeSet<>(restsOn)),
                expanded(),
                generated(),
                peakMemory(),
                setupTime(),
                elapsed());
        return new Finished<>(ending, usage, lowerBound(), factor);
    }

    @Override
    public void handOver(SearchEngine next) {
        handTo(next);
    }

    @Override
    public void explain(String decision) {
        LoggerFactory.getLogger(RunContext.class).debug("Chose {}", decision);
    }

    @Override
    public void offer(Outcome solution) {
        replay(solution);
    }

    /** Replays a solution, and keeps it if it is no dearer than the best so far. */
    Replay replay(Outcome solution) {
        Replay replay = Replay.of(problem, solution);
        if (!replay.solves()) {
            throw EarlyEnd.wrong(suspects()[0], Claim.PATH, "gave a path that does not replay: " + replay.reason());
        }
        synchronized (this) {
            best = best == null || replay.cost() <= best.cost() ? replay : best;
        }
        return replay;
    }

    synchronized Optional<Replay> best() {
        return Optional.ofNullable(best);
    }

    @Override
    public Codec codec() {
        return used(encoders.named().orElseGet(encoders::general));
    }

    @Override
    public Optional<Codec> denseCodec() {
        return encoders.named()
                .or(encoders::dense)
                .filter(bound -> bound.codec().denseSize().isPresent())
                .map(this::used);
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
        return options;
    }

    @Override
    public Tables tables() {
        return tables;
    }
}
