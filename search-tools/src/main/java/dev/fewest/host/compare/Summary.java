package dev.fewest.host.compare;

import dev.fewest.host.Result;
import dev.fewest.host.Status;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/** Sums up an experiment as its results arrive, in constant memory. One thread uses it at a time. */
public final class Summary {
    private final Map<String, RunSummary> runs = new LinkedHashMap<>();
    private List<String> averaged = List.of();
    private long instances;
    private long solvedByAll;

    /** An empty summary of the experiment's runs. */
    public Summary(Experiment experiment) {
        experiment.runs().keySet().forEach(label -> runs.put(label, new RunSummary(label)));
    }

    /** Adds an instance. One that a cancellation left to only some runs is passed over, so that all had the same. */
    public void add(RunResults results) {
        Map<String, Result> byRun = results.byRun();
        if (!byRun.keySet().equals(runs.keySet())) {
            return;
        }
        List<String> solvers = runs.keySet().stream()
                .filter(label -> Objects.requireNonNull(byRun.get(label)).status() == Status.SOLVED)
                .toList();
        boolean afresh = solvers.size() > averaged.size();
        averaged = afresh ? solvers : averaged;
        boolean shared = !solvers.isEmpty() && solvers.equals(averaged);
        instances++;
        solvedByAll = (afresh ? 0 : solvedByAll) + (shared ? 1 : 0);
        byRun.forEach((label, result) -> runs.computeIfPresent(
                label,
                (unused, run) -> run.with(
                        result,
                        afresh,
                        shared && solvers.contains(label),
                        results.refutation(label).isPresent())));
    }

    /** How many instances each run was given. */
    public long instances() {
        return instances;
    }

    /**
     * How many instances every run solved. The means are over these. If there is none, "every run" is the largest set
     * of runs that did solve one together, and the others have no means.
     */
    public long solvedByAll() {
        return solvedByAll;
    }

    /** The figures of each run so far, in order. */
    public List<RunSummary> runs() {
        return List.copyOf(runs.values());
    }
}
