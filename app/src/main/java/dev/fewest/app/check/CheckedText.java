package dev.fewest.app.check;

import dev.fewest.app.output.DetailLines;
import dev.fewest.app.output.Exit;
import dev.fewest.app.output.Job;
import dev.fewest.app.output.Output;
import dev.fewest.app.output.Printer;
import dev.fewest.app.output.Spelling;
import dev.fewest.app.output.Stops;
import dev.fewest.app.output.Text;
import dev.fewest.app.output.TextTable;
import dev.fewest.app.output.Tone;
import dev.fewest.check.Comparison;
import dev.fewest.check.Scoreboard;
import dev.fewest.check.Standing;
import dev.fewest.check.Verdict;
import dev.fewest.host.Result;
import dev.fewest.host.Status;
import dev.fewest.host.Work;
import dev.fewest.host.input.Reading;

/** Prints a cross-check for people: a page for one instance, and a table with closing totals for many. */
final class CheckedText implements Printer<Checked> {
    private final Job job;
    private final Output output;
    private final boolean listAll;
    private final Scoreboard scoreboard = new Scoreboard();
    private final TextTable table = new TextTable("id    ", "verdict     ", ">distance", ">independent", "instance");
    private long instances;
    private long unread;
    private long failed;
    private long alone;

    /** Unless {@code listAll}, the table leaves out the instances on which all is well. */
    CheckedText(Job job, boolean listAll) {
        this.job = job;
        this.listAll = listAll;
        output = job.output();
    }

    void page(Checked checked) {
        if (checked.comparison().isEmpty()) {
            output.error(checked.reading().reason());
            return;
        }
        Comparison comparison = checked.comparison().get();
        Text headline = Text.of(checked.exit().tone(), checked.label());
        if (checked.exit() == Exit.OK) {
            long distance = checked.distance().orElseThrow();
            String answer = distance < 0
                    ? ": unsolvable"
                    : " on " + checked.reading().costScale().print(distance);
            headline.add(answer + ", with " + Spelling.count(checked.independent(), "independent answer"));
        }
        output.line(headline);
        DetailLines.about(job, checked.reading());
        explain(checked);
        output.line("");
        TextTable results =
                new TextTable("engine", "heuristic", "encoder", "status", ">distance", ">expanded", ">seconds", "");
        for (Result result : comparison.results()) {
            Work work = result.work();
            boolean wrong = comparison.blame(result).isPresent();
            results.add(
                    work.engine(),
                    work.heuristic().orElse("-"),
                    work.encoder().orElse("-"),
                    result.status() == Status.LIMIT ? Text.of(Tone.DOUBTFUL, "stopped") : result.status(),
                    Spelling.distance(result),
                    work.expanded(),
                    work.elapsed(),
                    wrong ? Text.of(Tone.BAD, "wrong") : Text.of(Tone.FAINT, Stops.explain(result)));
        }
        results.print(output);
    }

    @Override
    public void print(Checked checked) {
        instances++;
        checked.comparison().ifPresent(scoreboard::add);
        unread += checked.comparison().isEmpty() ? 1 : 0;
        failed += checked.comparison().filter(Comparison::hasErrors).isPresent() ? 1 : 0;
        alone += checked.verdict() == Verdict.AGREE && checked.independent() == 1 ? 1 : 0;
        if (!listAll && checked.exit() == Exit.OK) {
            return;
        }
        Reading reading = checked.reading();
        String place = checked.exit() == Exit.OK ? "" : reading.instance().place();
        table.add(
                        reading.instance().id(),
                        Text.of(checked.exit().tone(), checked.label()),
                        Spelling.cost(checked.distance(), reading.costScale()),
                        checked.independent(),
                        Text.of(place.isEmpty() ? "" : place + ": ").add(DetailLines.describe(job, reading.source())))
                .print(output);
        if (checked.exit() != Exit.OK) {
            explain(checked);
        }
    }

    @Override
    public void finish() {
        if (instances == 0) {
            return;
        }
        if (listAll || scoreboard.count(Verdict.AGREE) < instances || failed > 0) {
            output.line("");
        }
        if (instances > unread) {
            standings();
        }
        Text total = Text.of(Spelling.count(instances, "instance") + ": ")
                .add(Tone.GOOD, Spelling.grouped(scoreboard.count(Verdict.AGREE)) + " agree");
        addCount(total, scoreboard.count(Verdict.DISAGREE), Tone.BAD, "disagree");
        addCount(total, scoreboard.count(Verdict.INCONCLUSIVE), Tone.DOUBTFUL, "inconclusive");
        addCount(total, unread, Tone.BAD, "could not be checked");
        addCount(total, failed, Tone.BAD, "with an engine that failed");
        addCount(total, alone, Tone.DOUBTFUL, "backed by only one independent answer");
        output.line(total);
    }

    private void standings() {
        TextTable rows = new TextTable(
                "engine",
                "heuristic",
                ">solved",
                ">unsolvable",
                ">stopped",
                ">declined",
                ">failed",
                ">wrong",
                ">expanded",
                ">seconds");
        for (Standing standing : scoreboard.standings()) {
            rows.add(
                    standing.engine(),
                    standing.heuristic().orElse("-"),
                    standing.count(Status.SOLVED),
                    standing.count(Status.UNSOLVABLE),
                    standing.count(Status.LIMIT),
                    standing.count(Status.UNSUPPORTED) + standing.count(Status.INVALID),
                    standing.count(Status.ERROR),
                    Text.of(standing.wrong() > 0 ? Tone.BAD : Tone.PLAIN, Spelling.grouped(standing.wrong())),
                    standing.expanded().isPresent() ? standing.expanded().getAsLong() : "-",
                    standing.elapsed().map(Spelling::seconds).orElse("-"));
        }
        rows.print(output);
        if (scoreboard.sharedInstances() > 0) {
            output.line(Text.of(
                    Tone.FAINT,
                    "expanded and seconds: over the same " + Spelling.count(scoreboard.sharedInstances(), "instance")
                            + ", which each row with figures answered"));
        }
        output.line("");
    }

    private static void addCount(Text line, long count, Tone tone, String what) {
        if (count > 0) {
            line.add(", ").add(tone, Spelling.grouped(count) + " " + what);
        }
    }

    private void explain(Checked checked) {
        DetailLines details = new DetailLines(output);
        checked.notes().forEach(reason -> details.add(checked.exit() == Exit.OK ? "caution" : "reason", reason));
        checked.comparison()
                .flatMap(Comparison::shrunk)
                .ifPresent(problem -> details.add("shrunk to", DetailLines.describe(job, problem.source())));
        checked.command().ifPresent(command -> details.add("reproduce", command));
    }
}
