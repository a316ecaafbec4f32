package dev.fewest.app.compare;

import dev.fewest.api.Plugin;
import dev.fewest.app.cli.RowWriter;
import dev.fewest.app.output.Job;
import dev.fewest.app.output.Printer;
import dev.fewest.app.output.Row;
import dev.fewest.app.solve.Answer;
import dev.fewest.host.Request;
import dev.fewest.host.Status;
import dev.fewest.host.compare.Experiment;
import dev.fewest.host.compare.RunSummary;
import dev.fewest.host.compare.Summary;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.Set;
import java.util.TreeSet;

/** Prints an experiment as JSON or CSV: a row for each run and instance, or else for each run. */
final class CompareRows implements Printer<Compared> {
    private final Job job;
    private final Summary summary;
    private final boolean onlySummary;
    private final Set<String> engineOptions = new TreeSet<>();
    private final RowWriter rows;

    CompareRows(Job job, RowWriter rows, Experiment experiment, Summary summary, boolean onlySummary) {
        this.job = job;
        this.summary = summary;
        this.onlySummary = onlySummary;
        for (Request request : experiment.runs().values()) {
            Plugin engine = job.fewest().catalog().engine(request.engineName());
            job.fewest().call(engine, engine::options).forEach(option -> engineOptions.add(option.name()));
            engineOptions.addAll(request.options().asMap().keySet());
        }
        this.rows = rows;
        rows.like(onlySummary ? row(summary.runs().get(0)) : row("", Answer.unread(Job.sample())));
    }

    @Override
    public void print(Compared compared) {
        compared.answers().forEach((run, answer) -> {
            if (!onlySummary) {
                rows.write(row(run, answer).putText("reason", compared.reason(run)));
            } else if (compared.exit(run).isFault()) {
                String id = compared.reading().instance().id();
                job.output().error("instance " + id + ", " + run + ": " + compared.reason(run));
            }
        });
    }

    @Override
    public void finish() {
        if (onlySummary && summary.instances() > 0) {
            summary.runs().forEach(run -> rows.write(row(run)));
        }
    }

    /** CSV also gets a column for each option, named as pandas would name it. */
    private Row row(String run, Answer answer) {
        Row row = new Row().put("run", run).putAll(answer.row(job, false));
        if (rows.isCsv()) {
            Map<String, String> ofPuzzle =
                    job.optionsInForce(answer.reading().source().options());
            Map<String, String> ofEngine =
                    answer.result().map(result -> result.work().engineOptions()).orElse(Map.of());
            job.options().forEach(option -> row.put("options." + option.name(), ofPuzzle.get(option.name())));
            engineOptions.forEach(name -> row.put("engineOptions." + name, ofEngine.get(name)));
        }
        return row;
    }

    private Row row(RunSummary run) {
        Row row = new Row().put("run", run.label()).put("instances", summary.instances());
        for (Status status : Status.values()) {
            row.put(status.label(), run.count(status));
        }
        return row.put("refuted", run.refuted())
                .put("solvedByAll", summary.solvedByAll())
                .put("meanCost", rounded(run.meanCost()))
                .put("meanExpanded", rounded(run.meanExpanded()))
                .put("meanGenerated", rounded(run.meanGenerated()))
                .put("meanSeconds", rounded(run.meanSeconds()))
                .put("meanPeakMemory", rounded(run.meanPeakMemory()))
                .putSeconds("setupSeconds", run.setupTime());
    }

    private static Optional<BigDecimal> rounded(OptionalDouble mean) {
        return mean.stream()
                .mapToObj(value -> BigDecimal.valueOf(value)
                        .setScale(6, RoundingMode.HALF_EVEN)
                        .stripTrailingZeros())
                .findAny();
    }
}
