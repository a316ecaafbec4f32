package dev.fewest.app.report;

import dev.fewest.app.output.Row;
import dev.fewest.app.output.Stops;
import dev.fewest.check.Comparison;
import dev.fewest.check.Scoreboard;
import dev.fewest.check.Standing;
import dev.fewest.host.Result;
import dev.fewest.host.Solution;
import dev.fewest.host.Status;
import dev.fewest.host.Work;
import dev.fewest.host.input.Reading;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The data of a cross-check's page: each instance's runs, and the standings. */
final class CrosscheckData {
    private final Page page;
    private final Scoreboard scoreboard = new Scoreboard();

    CrosscheckData(Page page) {
        this.page = page;
    }

    void count(Comparison comparison) {
        scoreboard.add(comparison);
    }

    /** Gives an item its runs, and the best solution that any of them found. */
    void describe(Row item, Reading reading, Comparison comparison, boolean troubled) {
        List<Result> results = comparison.results();
        Optional<Solution> best = results.stream()
                .flatMap(result -> result.bestSolution().stream())
                .min(Comparator.comparingLong(Solution::cost));
        item.put("distance", Page.exactly(reading.orThrow(), comparison.distance()))
                .put("independent", comparison.independent())
                .put("reproduce", comparison.command())
                .put(
                        "micros",
                        results.stream()
                                .mapToLong(result -> Page.micros(result.work().elapsed()))
                                .sum())
                .put(
                        "runs",
                        results.stream()
                                .map(result -> run(result, comparison, troubled))
                                .toList());
        page.frames().addSolution(item, reading, best, troubled);
    }

    /** Gives the summary a row for each engine and heuristic. */
    void addStandings(Row summary) {
        summary.put("sharedInstances", scoreboard.sharedInstances())
                .put(
                        "standings",
                        scoreboard.standings().stream()
                                .map(CrosscheckData::standing)
                                .toList());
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
        boolean wrong = comparison.blame(result).isPresent();
        List<Object> run = new ArrayList<>(List.of(
                page.share(List.of(work.engine(), variant)),
                page.shareOutcome(result, wrong, Stops.explain(result)),
                work.expanded(),
                Page.micros(work.elapsed())));
        if (withMoves) {
            result.bestSolution()
                    .flatMap(page.frames()::movesOf)
                    .ifPresent(moves -> run.add(Page.brief(String.join(" ", moves))));
        }
        return run;
    }
}
