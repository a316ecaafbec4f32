package dev.fewest.app.compare;

import dev.fewest.app.output.Printer;
import dev.fewest.app.output.Row;
import dev.fewest.app.report.Page;
import dev.fewest.app.report.Report;
import dev.fewest.check.Verdict;
import dev.fewest.host.Result;
import dev.fewest.host.Status;
import dev.fewest.host.Work;
import dev.fewest.host.compare.RunResults;
import dev.fewest.host.compare.RunSummary;
import dev.fewest.host.compare.Summary;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Fills an experiment's page: what each run made of each instance, and its means. */
record CompareReport(Report report, Summary summary) implements Printer<Compared> {
    @Override
    public void print(Compared compared) {
        report.add(
                compared,
                verdict(compared),
                (item, hasRoom) -> compared.results().ifPresent(results -> {
                    List<List<?>> runs = new ArrayList<>();
                    long micros = 0;
                    for (Map.Entry<String, Result> run : results.byRun().entrySet()) {
                        Work work = run.getValue().work();
                        long searching = Page.micros(work.elapsed().minus(work.setupTime()));
                        boolean wrong = results.refutation(run.getKey()).isPresent();
                        int outcome = report.page().shareOutcome(run.getValue(), wrong, compared.reason(run.getKey()));
                        runs.add(List.of(outcome, work.expanded(), searching, work.peakMemory()));
                        micros += searching;
                    }
                    item.put("runs", runs).put("micros", micros);
                }));
    }

    @Override
    public void finish() {
        report.summary()
                .put("tried", summary.instances())
                .put("common", summary.solvedByAll())
                .put("runs", summary.runs().stream().map(CompareReport::means).toList());
    }

    private static String verdict(Compared compared) {
        Optional<RunResults> results = compared.results();
        return switch (compared.exit()) {
            case OK, MISMATCH -> agreement(results.orElseThrow());
            case LIMIT -> Status.LIMIT.label();
            case BAD_INPUT -> (results.isEmpty() ? Status.INVALID : Status.UNSUPPORTED).label();
            case FAILURE -> Status.ERROR.label();
        };
    }

    /** Runs agree only on a cost that they all found and one of them proved. */
    private static String agreement(RunResults results) {
        Collection<Result> all = results.byRun().values();
        if (results.disagree()) {
            return Verdict.DISAGREE.label();
        }
        if (all.stream().map(Result::distance).distinct().count() > 1) {
            return "costs differ";
        }
        return all.stream().anyMatch(run -> run.isOptimal() || run.status() == Status.UNSOLVABLE)
                ? "agree"
                : "unproven";
    }

    private static Row means(RunSummary run) {
        return new Row()
                .put("label", Page.brief(run.label()))
                .put("answered", run.count(Status.SOLVED) + run.count(Status.UNSOLVABLE))
                .put("wrong", run.refuted())
                .put("cost", run.meanCost())
                .put("expanded", run.meanExpanded())
                .put(
                        "micros",
                        run.meanSeconds().stream().map(seconds -> seconds * 1e6).findAny())
                .put("memory", run.meanPeakMemory())
                .put("setupMicros", Page.micros(run.setupTime()));
    }
}
