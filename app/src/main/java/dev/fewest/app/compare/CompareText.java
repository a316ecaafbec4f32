package dev.fewest.app.compare;

import dev.fewest.app.output.Job;
import dev.fewest.app.output.Output;
import dev.fewest.app.output.Printer;
import dev.fewest.app.output.Spelling;
import dev.fewest.app.output.Text;
import dev.fewest.app.output.TextTable;
import dev.fewest.app.output.Tone;
import dev.fewest.host.Result;
import dev.fewest.host.Status;
import dev.fewest.host.Work;
import dev.fewest.host.compare.RunSummary;
import dev.fewest.host.compare.Summary;
import java.util.Locale;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.function.DoubleFunction;

/** Prints an experiment for people: a line for each search, and then the summary. */
final class CompareText implements Printer<Compared> {
    private final Job job;
    private final Summary summary;
    private final boolean onlySummary;
    private final TextTable searches;
    private boolean listed;

    CompareText(Job job, Summary summary, boolean onlySummary) {
        this.job = job;
        this.summary = summary;
        this.onlySummary = onlySummary;
        int widest = summary.runs().stream()
                .mapToInt(run -> run.label().length())
                .max()
                .orElse(0);
        String run = "run" + " ".repeat(Math.max(0, widest - 3));
        searches = new TextTable("id    ", run, "status     ", ">distance", ">     expanded", "> seconds", "");
    }

    /** What is wrong is listed even with {@code --summary}. */
    @Override
    public void print(Compared compared) {
        compared.answers().forEach((run, answer) -> {
            boolean wrong = compared.exit(run).isFault();
            if (onlySummary && !wrong) {
                return;
            }
            Optional<Work> work = answer.result().map(Result::work);
            String place = compared.reading().instance().place();
            searches.add(
                            compared.reading().instance().id(),
                            run,
                            answer.status(),
                            answer.distanceOrBound(),
                            work.map(Work::expanded),
                            work.map(Work::elapsed),
                            Text.of(wrong && !place.isEmpty() ? place + ": " : "")
                                    .add(wrong ? Tone.BAD : Tone.FAINT, compared.reason(run)))
                    .print(job.output());
            listed = true;
        });
    }

    @Override
    public void finish() {
        if (summary.instances() == 0) {
            return;
        }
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
                    run.setupTime(),
                    run.refuted() == 0
                            ? ""
                            : Text.of(Tone.BAD, "wrong on " + Spelling.count(run.refuted(), "instance")));
        }
        Output output = job.output();
        if (listed) {
            output.line("");
        }
        table.print(output);
        output.line("");
        boolean all = summary.runs().stream().allMatch(run -> run.meanCost().isPresent());
        String solved = Spelling.count(summary.solvedByAll(), "instance") + " that all runs"
                + (all ? "" : " with means") + " solved";
        output.line(Text.of(
                Tone.FAINT,
                "cost, expanded, seconds and memory: means over the " + solved + ", without the time spent on tables"));
    }

    private static String spell(OptionalDouble mean, DoubleFunction<String> spelling) {
        return mean.isPresent() ? spelling.apply(mean.getAsDouble()) : "-";
    }
}
