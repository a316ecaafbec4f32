package dev.fewest.app.compare;

import dev.fewest.app.cli.Exit;
import dev.fewest.app.output.Job;
import dev.fewest.app.output.Spelling;
import dev.fewest.app.output.Text;
import dev.fewest.app.output.TextTable;
import dev.fewest.app.output.Tone;
import dev.fewest.host.Result;
import dev.fewest.host.Status;
import dev.fewest.host.Work;
import dev.fewest.host.compare.Experiment;
import dev.fewest.host.compare.RunSummary;
import dev.fewest.host.compare.Summary;
import java.util.Locale;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.function.DoubleFunction;

/** Prints an experiment for people: a line for each search, and then the summary. */
final class CompareText implements ComparePrinter {
    private final Job job;
    private final boolean onlySummary;
    private final TextTable searches;
    private boolean listed;

    CompareText(Job job, Experiment experiment, boolean onlySummary) {
        this.job = job;
        this.onlySummary = onlySummary;
        int widest = experiment.runs().keySet().stream()
                .mapToInt(String::length)
                .max()
                .orElse(0);
        searches = new TextTable(
                "id    ",
                "run" + " ".repeat(Math.max(0, widest - 3)),
                "status     ",
                ">distance",
                ">     expanded",
                "> seconds",
                "");
    }

    /** What is wrong is listed even with {@code --summary}. */
    @Override
    public void print(Compared compared) {
        compared.answers().forEach((run, answer) -> {
            boolean wrong = compared.exit(run).compareTo(Exit.BAD_INPUT) >= 0;
            if (onlySummary && !wrong) {
                return;
            }
            Optional<Work> work = answer.result().map(Result::work);
            String place = compared.reading().instance().place();
            searches.add(
                            compared.reading().instance().id(),
                            run,
                            Text.of(Tone.of(answer.status()), answer.status().label()),
                            answer.distanceOrBound(),
                            work.map(used -> Spelling.grouped(used.expanded())).orElse(""),
                            work.map(used -> Spelling.seconds(used.elapsed())).orElse(""),
                            Text.of(wrong && !place.isEmpty() ? place + ": " : "")
                                    .add(wrong ? Tone.BAD : Tone.FAINT, compared.reason(run)))
                    .print(job.output());
            listed = true;
        });
    }

    @Override
    public void finish(Summary summary) {
        TextTable table =
                new TextTable("run", ">coverage", ">cost", ">expanded", ">seconds", ">memory", ">table seconds", "");
        for (RunSummary run : summary.runs()) {
            table.add(
                    Text.of(Tone.ACCENT, run.label()),
                    (run.count(Status.SOLVED) + run.count(Status.UNSOLVABLE)) + "/" + summary.instances(),
                    spell(run.meanCost(), mean -> String.format(Locale.ROOT, "%.2f", mean)),
                    spell(run.meanExpanded(), mean -> Spelling.grouped(Math.round(mean))),
                    spell(run.meanSeconds(), mean -> String.format(Locale.ROOT, "%.4f", mean)),
                    spell(run.meanPeakMemory(), mean -> Spelling.bytes(Math.round(mean))),
                    Spelling.seconds(run.setupTime()),
                    Text.of(
                            Tone.BAD,
                            run.refuted() == 0 ? "" : "wrong on " + Spelling.count(run.refuted(), "instance")));
        }
        if (listed) {
            job.output().line("");
        }
        table.print(job.output());
        job.output().line("");
        job.output()
                .line(Text.of(
                        Tone.FAINT,
                        "cost, expanded, seconds and memory: means over the "
                                + Spelling.count(summary.solvedByAll(), "instance")
                                + " that all runs"
                                + (summary.runs().stream()
                                                .allMatch(run -> run.meanCost().isPresent())
                                        ? ""
                                        : " with means")
                                + " solved, without the time spent on tables"));
    }

    private static String spell(OptionalDouble mean, DoubleFunction<String> spelling) {
        return mean.isPresent() ? spelling.apply(mean.getAsDouble()) : "-";
    }
}
