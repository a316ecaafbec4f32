package dev.fewest.host.internal.run;

import dev.fewest.api.Codec;
import dev.fewest.api.Heuristic;
import dev.fewest.api.Options;
import dev.fewest.api.Plugin;
import dev.fewest.api.Problem;
import dev.fewest.api.engine.Outcome;
import dev.fewest.api.engine.SearchContext;
import dev.fewest.api.engine.SearchEngine;
import dev.fewest.host.Claim;
import dev.fewest.host.internal.guide.LayerGrowth;
import dev.fewest.host.internal.table.TableScope;
import dev.fewest.host.internal.table.TableView;
import java.util.List;
import java.util.Optional;
import org.slf4j.LoggerFactory;

/** The part of an engine's context that is the same for a run's main attempt and for its finders. */
abstract class AttemptContext extends RunBudget implements SearchContext {
    private final TableView tables;

    AttemptContext(SearchRun run, long mostMemory) {
        super(run, mostMemory);
        TableScope scope = new TableScope(run.problem, run.request.options(), run.resources.plugins());
        tables = new TableView(run.resources.tables(), scope, this);
    }

    abstract Preparation prepared();

    /** The codec of an encoder that the engine has asked for. */
    Codec used(Encoders.Bound bound) {
        return bound.codec();
    }

    /** Replays a solution, and keeps it if it is no dearer than the best so far. */
    Replay replay(Outcome solution, Plugin author) {
        Replay replay = Replay.of(run.problem, solution);
        if (!replay.solves()) {
            throw EarlyEnd.wrong(author, Claim.PATH, "gave a path that does not replay: " + replay.reason());
        }
        if (replay.cost() < run.bounds.upper()) {
            String cost = run.problem.costScale().print(replay.cost());
            LoggerFactory.getLogger(AttemptContext.class).debug("Found a solution for {} by {}", cost, author.name());
        }
        run.bounds.offer(replay);
        return replay;
    }

    @Override
    public void lowerBound(long bound) {
        run.bounds.raise(bound);
    }

    @Override
    public long lowerBound() {
        return run.bounds.lower();
    }

    @Override
    public long upperBound() {
        return run.bounds.upper();
    }

    @Override
    public boolean suitsLargeTables(Problem problem) {
        boolean isLongWayToOneGoal = problem.rules().unitCosts()
                && problem.isReversible()
                && problem.goals().filter(goals -> goals.size() == 1).isPresent();
        return problem.moveClasses().isPresent()
                || problem.distinctPieces().isPresent()
                || (isLongWayToOneGoal && !layersGrowFast(problem));
    }

    @Override
    public boolean isWatched() {
        return run.request.solutionListener().isPresent();
    }

    @Override
    public List<int[]> bestPath() {
        return run.bounds.best().map(Replay::states).orElse(List.of()).stream()
                .map(int[]::clone)
                .toList();
    }

    @Override
    public Optional<SearchEngine> engine(String name) {
        return run.resources.plugins().stock(SearchEngine.class).stream()
                .filter(engine -> engine.name().equals(name))
                .findFirst();
    }

    @Override
    public void explain(String decision) {
        LoggerFactory.getLogger(AttemptContext.class).debug("Chose {}", decision);
    }

    @Override
    public boolean layersGrowFast(Problem problem) {
        return LayerGrowth.isFast(problem, this);
    }

    @Override
    public double spent() {
        return run.limits.spent(run.expanded());
    }

    @Override
    public Options options() {
        return run.request.options();
    }

    @Override
    public TableView tables() {
        return tables;
    }

    @Override
    public boolean hasOwnHeuristic() {
        return prepared().heuristics.hasOwn();
    }

    @Override
    public Optional<Heuristic> stopgap() {
        return prepared().heuristics.stopgap();
    }

    @Override
    public Codec codec() {
        return used(prepared().encoders.preferred());
    }

    @Override
    public Optional<Codec> denseCodec() {
        return prepared().encoders.preferredDense().map(this::used);
    }
}
