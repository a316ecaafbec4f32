package dev.fewest.app.report;

import dev.fewest.app.output.Row;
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
import java.util.OptionalDouble;
import java.util.function.UnaryOperator;

/** The data of the page of {@code compare}: what each run made of each instance, and its means. */
final class CompareData {
    private CompareData() {}

    /** Runs agree only on a cost that they all found and one of them proved. */
    static String agreement(RunResults results) {
        Collection<Result> all = results.byRun().values();
        if (all.stream().map(Result::distance).distinct().count() > 1) {
            return "costs differ";
        }
        return all.stream().anyMatch(run -> run.isOptimal() || run.status() == Status.UNSOLVABLE)
                ? "agree"
                : "unproven";
    }

    static void describe(Page page, Row item, RunResults results, UnaryOperator<String> reasonOfRun) {
        List<List<?>> runs = new ArrayList<>();
        long micros = 0;
        for (Map.Entry<String, Result> run : results.byRun().entrySet()) {
            String label = run.getKey();
            Result result = run.getValue();
            Work work = result.work();
            long searching = Page.micros(work.elapsed().minus(work.setupTime()));
            int outcome = page.shareOutcome(result, results.refutation(label).isPresent(), reasonOfRun.apply(label));
            runs.add(List.of(outcome, work.expanded(), searching, work.peakMemory()));
            micros += searching;
        }
        item.put("runs", runs).put("micros", micros);
    }

    static void addMeans(Row row, Summary summary) {
        row.put("tried", summary.instances())
                .put("common", summary.solvedByAll())
                .put("runs", summary.runs().stream().map(CompareData::means).toList());
    }

    private static Row means(RunSummary run) {
        return new Row()
                .put("label", Page.brief(run.label()))
                .put("answered", run.count(Status.SOLVED) + run.count(Status.UNSOLVABLE))
                .put("wrong", run.refuted())
                .put("cost", boxed(run.meanCost()))
                .put("expanded", boxed(run.meanExpanded()))
                .put("micros", boxed(run.meanSeconds()).map(seconds -> seconds * 1e6))
                .put("memory", boxed(run.meanPeakMemory()))
                .put("setupMicros", Page.micros(run.setupTime()));
    }

    private static Optional<Double> boxed(OptionalDouble mean) {
        return mean.stream().boxed().findFirst();
    }
}
