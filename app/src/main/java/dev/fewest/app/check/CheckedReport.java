package dev.fewest.app.check;

import dev.fewest.app.output.Exit;
import dev.fewest.app.output.Printer;
import dev.fewest.app.output.Row;
import dev.fewest.app.output.Spelling;
import dev.fewest.app.output.Stops;
import dev.fewest.app.report.Page;
import dev.fewest.app.report.Report;
import dev.fewest.check.Comparison;
import dev.fewest.check.Scoreboard;
import dev.fewest.check.Standing;
import dev.fewest.host.Result;
import dev.fewest.host.Solution;
import dev.fewest.host.Status;
import dev.fewest.host.Work;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Fills a cross-check's page: each instance's runs, and the standings. */
final class CheckedReport implements Printer<Checked> {
    private final Report report;
    private final Scoreboard scoreboard = new Scoreboard();

    CheckedReport(Report report) {
        this.report = report;
    }

    /** Gives the item its runs, and the best solution that any of them found. */
    @Override
    public void print(Checked checked) {
        checked.comparison().ifPresent(scoreboard::add);
        report.add(
                checked,
                checked.label(),
                (item, hasRoom) -> checked.comparison().ifPresent(comparison -> {
                    List<Result> results = comparison.results();
                    boolean troubled = checked.exit() != Exit.OK;
                    item.put(
                                    "distance",
                                    Spelling.cost(
                                            comparison.distance(),
                                            checked.reading().costScale()))
                            .put("independent", comparison.independent())
                            .put("reproduce", comparison.command())
                            .put("micros", Page.micros(checked.elapsed()))
                            .put(
                                    "runs",
                                    results.stream()
                                            .map(result -> run(result, comparison, troubled))
                                            .toList());
                    Optional<Solution> best = results.stream()
                            .flatMap(result -> result.bestSolution().stream())
                            .min(Comparator.comparingLong(Solution::cost));
                    report.frames().addSolution(item, checked.reading().orThrow(), best, hasRoom);
                }));
    }

    /** Gives the summary a row for each engine and heuristic. */
    @Override
    public void finish() {
        List<Row> standings =
                scoreboard.standings().stream().map(CheckedReport::standing).toList();
        report.summary().put("sharedInstances", scoreboard.sharedInstances()).put("standings", standings);
    }

    private static Row standing(Standing standing) {
        Row outcomes = new Row()
                .put("answered", standing.count(Status.SOLVED) + standing.count(Status.UNSOLVABLE))
                .put("stopped", standing.count(Status.LIMIT))
                .put("declined", standing.count(Status.UNSUPPORTED) + standing.count(Status.INVALID))
                .put("failed", standing.count(Status.ERROR));
        return new Row()
                .put("engine", standing.engine())
                .put("heuristic", standing.heuristic())
                .put("outcomes", outcomes)
                .put("wrong", standing.wrong())
                .put("expanded", standing.expanded())
                .put("micros", standing.elapsed().map(Page::micros));
    }

    /** A run is an array, not an object, because a page may hold hundreds of thousands. */
    private List<Object> run(Result result, Comparison comparison, boolean withMoves) {
        Work work = result.work();
        String variant = Stream.concat(work.heuristic().stream(), work.encoder().stream())
                .collect(Collectors.joining(", "));
        List<Object> run = new ArrayList<>(List.of(
                report.page().share(List.of(work.engine(), variant)),
                report.page().shareOutcome(result, comparison.blame(result).isPresent(), Stops.explain(result)),
                work.expanded(),
                Page.micros(work.elapsed())));
        if (withMoves) {
            result.bestSolution()
                    .flatMap(report.frames()::movesOf)
                    .ifPresent(moves -> run.add(Page.brief(String.join(" ", moves))));
        }
        return run;
    }
}
