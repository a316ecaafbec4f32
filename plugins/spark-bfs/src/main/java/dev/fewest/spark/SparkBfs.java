package dev.fewest.spark;

import com.google.auto.service.AutoService;
import dev.fewest.api.Option;
import dev.fewest.api.Options;
import dev.fewest.api.Problem;
import dev.fewest.api.engine.Explorer;
import dev.fewest.api.engine.Outcome;
import dev.fewest.api.engine.Scope;
import dev.fewest.api.engine.SearchContext;
import dev.fewest.api.engine.SearchEngine;
import dev.fewest.spark.internal.ship.IsolatedLoader;
import java.util.List;
import java.util.Optional;

/**
 * Breadth-first search with delayed duplicate detection, one Spark job a layer. It takes any puzzle whose moves all
 * cost 1, and explores any puzzle at all.
 *
 * <p>This class names nothing of Spark's, so that finding the plugin opens none of Spark's jars.
 */
@AutoService(SearchEngine.class)
public final class SparkBfs implements SearchEngine, Explorer {
    private static final long STATES_IN_A_TRAIL = 1 << 22;

    private final long statesInATrail;

    /** Creates the engine; Spark starts with the first search. */
    public SparkBfs() {
        this(STATES_IN_A_TRAIL);
    }

    SparkBfs(long statesInATrail) {
        this.statesInATrail = statesInATrail;
    }

    @Override
    public String name() {
        return "spark-bfs";
    }

    @Override
    public String description() {
        return "Breadth-first search on Apache Spark, for spaces that outgrow one machine.";
    }

    @Override
    public List<Option> options() {
        return SparkOptions.ALL;
    }

    @Override
    public boolean isOptimal() {
        return true;
    }

    @Override
    public boolean runsOnlyWhenNamed() {
        return true;
    }

    @Override
    public Optional<String> objection(Problem problem) {
        return problem.rules().unitCosts()
                ? Optional.empty()
                : Optional.of("spark-bfs needs every move to cost 1; use --engine astar");
    }

    @Override
    public Outcome search(Problem problem, SearchContext context) {
        Optional<SearchEngine> twin = twin(context);
        if (twin.isPresent()) {
            return twin.get().search(problem, context);
        }
        return Attempts.run(problem, context, store -> new PathSearch(store, problem, context, statesInATrail).run());
    }

    @Override
    public Optional<Explorer> explorer() {
        return Optional.of(this);
    }

    @Override
    public Optional<String> objection(Problem problem, Scope scope) {
        return scope.workDir()
                .map(folder -> "spark-bfs keeps its layers in Spark and cannot resume from --work-dir;"
                        + " leave that out, or use --engine bfs");
    }

    @Override
    public void explore(Problem problem, Scope scope, SearchContext context, Layers layers) {
        twin(context)
                .flatMap(SearchEngine::explorer)
                .ifPresentOrElse(
                        twin -> twin.explore(problem, scope, context, layers),
                        () -> Attempts.run(problem, context, new Census(problem, scope, context, layers)::take));
    }

    /** The copy of this engine that must do the work, if {@code --spark-home} names another Spark. */
    private Optional<SearchEngine> twin(SearchContext context) {
        Options options = context.options();
        return SparkOptions.home(options)
                .filter(home -> !IsolatedLoader.isInCopy())
                .map(home -> home.copyOf(
                        SparkBfs.class,
                        SparkOptions.settings(options).getOrDefault("spark.driver.extraClassPath", "")));
    }
}
