package dev.fewest.host.compare;

import dev.fewest.api.InputException;
import dev.fewest.api.Problem;
import dev.fewest.host.Fewest;
import dev.fewest.host.Request;
import dev.fewest.host.Result;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.Map;

/**
 * Several ways to search, called runs, under the same limits. Immutable.
 *
 * <pre>{@code
 * Experiment experiment = Experiment.of(fewest, Request.defaults()).withRuns("astar").withRuns("wastar weight=1.5,2");
 * Summary summary = new Summary(experiment);
 * problems.forEach(problem -> summary.add(experiment.solve(problem)));
 * }</pre>
 */
public final class Experiment {
    private final Fewest fewest;
    private final Request shared;
    private final Map<String, Request> runs;

    private Experiment(Fewest fewest, Request shared, Map<String, Request> runs) {
        this.fewest = fewest;
        this.shared = shared;
        this.runs = Collections.unmodifiableMap(runs);
    }

    /** An experiment with no run yet. The request gives the limits, and whatever a run does not set. */
    public static Experiment of(Fewest fewest, Request shared) {
        return new Experiment(fewest, shared, Map.of());
    }

    /**
     * Adds the runs in {@code "ENGINE NAME=VALUE,VALUE ..."}, one for each way to choose from the lists. A name is
     * {@code heuristic}, {@code encoder}, or an option of the engine, the heuristic or the encoder.
     *
     * @throws InputException if a name or a value is wrong
     */
    public Experiment withRuns(String description) {
        Experiment more = this;
        for (Map.Entry<String, Request> run : new RunText(fewest, description).requests(shared)) {
            more = more.withRun(run.getKey(), run.getValue());
        }
        return more;
    }

    /** Adds a run with a request of its own. A label that is taken gets a number, as in "astar #2". */
    public Experiment withRun(String label, Request request) {
        Map<String, Request> more = new LinkedHashMap<>(runs);
        String distinct = label;
        for (int copy = 2; more.containsKey(distinct); copy++) {
            distinct = label + " #" + copy;
        }
        more.put(distinct, request);
        return new Experiment(fewest, shared, more);
    }

    /** The request of each run by its label, in order. */
    public Map<String, Request> runs() {
        return runs;
    }

    /** Searches once for each run, one at a time. After a cancellation, the runs that had not begun are left out. */
    public RunResults solve(Problem problem) {
        Map<String, Result> results = new LinkedHashMap<>();
        runs.forEach((label, request) -> {
            if (!request.isCancelled()) {
                results.put(label, fewest.solve(problem, request));
            }
        });
        return new RunResults(Collections.unmodifiableMap(results));
    }
}
