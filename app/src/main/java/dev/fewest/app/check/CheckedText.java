package dev.fewest.app.check;

import dev.fewest.api.CostScale;
import dev.fewest.api.Source;
import dev.fewest.app.cli.Exit;
import dev.fewest.app.output.Job;
import dev.fewest.app.output.Output;
import dev.fewest.app.output.Spelling;
import dev.fewest.app.output.Stops;
import dev.fewest.app.output.Text;
import dev.fewest.app.output.TextTable;
import dev.fewest.app.output.Tone;
import dev.fewest.app.view.DetailLines;
import dev.fewest.check.Comparison;
import dev.fewest.check.Scoreboard;
import dev.fewest.check.Standing;
import dev.fewest.check.Verdict;
import dev.fewest.host.Result;
import dev.fewest.host.Status;
import dev.fewest.host.Work;
import dev.fewest.host.input.Reading;

/** Prints a cross-check for people: a page for one instance, and a table with closing totals for many. */
final class CheckedText {
    private final Job job;
    private final Output output;
    private final Scoreboard scoreboard = new Scoreboard();
    private final TextTable table = new TextTable("id    ", "verdict     ", ">distance", ">independent", "instance");
    private long instances;
    private long unread;
    private long failed;
    private long alone;

    CheckedText(Job job) {
        this.job = job;
        output = job.output();
    }

    void page(Checked checked) {
        if (checked.comparison().isEmpty()) {
            output.error(checked.reading().reason());
            return;
        }
        Comparison comparison = checked.comparison().get();
        Text headline = checked.headline();
        if (checked.exit() == Exit.OK) {
            long distance = checked.distance().orElseThrow();
            headline.add(
                            distance < 0
                                    ? ": unsolvable"
                                    : " on " + checked.reading().costScale().print(distance))
                    .add(", with " + Spelling.count(checked.independent(), "independent answer"));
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
                    Text.of(Tone.of(result.status()), spell(result.status())),
                    distance(result),
                    Spelling.grouped(work.expanded()),
                    Spelling.seconds(work.elapsed()),
                    wrong ? Text.of(Tone.BAD, "wrong") : Text.of(Tone.FAINT, Stops.explain(result)));
        }
        results.print(output);
    }

    /** Counts one instance of many, and gives it a line if {@code always} or if it needs attention. */
    void line(Checked checked, boolean always) {
        instances++;
        checked.comparison().ifPresent(scoreboard::add);
        unread += checked.comparison().isEmpty() ? 1 : 0;
        failed += checked.comparison().filter(Comparison::hasErrors).isPresent() ? 1 : 0;
        alone += checked.verdict() == Verdict.AGREE && checked.independent() == 1 ? 1 : 0;
        if (!always && checked.exit() == Exit.OK) {
            return;
        }
        Reading reading = checked.reading();
        String place = checked.exit() == Exit.OK ? "" : reading.instance().place();
        table.add(
                        reading.instance().id(),
                        checked.headline(),
                        checked.distance().isPresent()
                                ? reading.costScale().print(checked.distance().getAsLong())
                                : "",
                        checked.independent(),
                        Text.of(place.isEmpty() ? "" : place + ": ").add(describe(reading.source())))
                .print(output);
        if (checked.exit() != Exit.OK) {
            explain(checked);
        }
    }

    void finish(boolean afterLines) {
        if (instances == 0) {
            return;
        }
        if (afterLines || scoreboard.count(Verdict.AGREE) < instances || failed > 0) {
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
                    Spelling.grouped(standing.count(Status.SOLVED)),
                    Spelling.grouped(standing.count(Status.UNSOLVABLE)),
                    Spelling.grouped(standing.count(Status.LIMIT)),
                    Spelling.grouped(standing.count(Status.UNSUPPORTED) + standing.count(Status.INVALID)),
                    Spelling.grouped(standing.count(Status.ERROR)),
                    Text.of(standing.wrong() > 0 ? Tone.BAD : Tone.PLAIN, Spelling.grouped(standing.wrong())),
                    standing.expanded().isPresent()
                            ? Spelling.grouped(standing.expanded().getAsLong())
                            : "-",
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
        checked.reasons().forEach(reason -> details.add(checked.exit() == Exit.OK ? "caution" : "reason", reason));
        checked.comparison()
                .flatMap(Comparison::shrunk)
                .ifPresent(problem -> details.add("shrunk to", describe(problem.source())));
        checked.command().ifPresent(command -> details.add("reproduce", command));
    }

    private Text describe(Source source) {
        String options = DetailLines.options(job, source);
        return Text.of(DetailLines.brief(source.text())).add(Tone.FAINT, options.isEmpty() ? "" : " (" + options + ")");
    }

    private static String spell(Status status) {
        return status == Status.LIMIT ? "stopped" : status.label();
    }

    private static String distance(Result result) {
        CostScale scale = result.problem().costScale();
        if (result.distance().isEmpty()) {
            return result.lowerBound().isPresent()
                    ? ">= " + scale.print(result.lowerBound().getAsLong())
                    : "";
        }
        return (result.status() == Status.SOLVED && !result.isOptimal() ? "<= " : "")
                + scale.print(result.distance().getAsLong());
    }
}
