package dev.fewest.host;

import dev.fewest.api.Problem;
import dev.fewest.api.engine.Explorer;
import dev.fewest.api.engine.Scope;
import dev.fewest.api.engine.SearchEngine;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Runs an engine's explorer, and keeps the layers that it finished however it ends. */
final class Surveyor implements Explorer.Layers {
    private final List<Long> layers = new ArrayList<>();
    private List<int[]> farthest = List.of();

    private Surveyor() {}

    static Exploration explore(
            Supervisor supervisor, Problem problem, Scope scope, Request request, SearchEngine engine) {
        Surveyor surveyor = new Surveyor();
        return surveyor.finish(problem, supervisor.run(problem, request, engine, run -> surveyor.survey(run, scope)));
    }

    private Ending survey(Run run, Scope scope) {
        restart();
        SearchEngine engine = run.engine();
        Explorer explorer =
                engine.explorer().orElseThrow(() -> new Refusal(engine.name() + " cannot explore; use --engine bfs"));
        if (explorer instanceof SearchEngine lender) {
            run.handTo(lender);
        }
        Problem offered = run.problemToExplore();
        Optional<String> objection = explorer.objection(offered, scope);
        if (objection.isPresent()) {
            return Ending.of(Status.UNSUPPORTED, objection.get());
        }
        explorer.explore(offered, scope, run, this);
        return Ending.DONE;
    }

    private synchronized void restart() {
        layers.clear();
        farthest = List.of();
    }

    @Override
    public synchronized void add(long states, List<int[]> samples) {
        layers.add(states);
        farthest = samples.stream().limit(Explorer.SAMPLES).map(int[]::clone).toList();
    }

    private synchronized Exploration finish(Problem problem, Supervisor.Finished finished) {
        return new Exploration(
                problem,
                finished.ending(),
                List.copyOf(layers),
                farthest,
                finished.run().work());
    }
}
