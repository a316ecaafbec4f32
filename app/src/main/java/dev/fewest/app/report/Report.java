package dev.fewest.app.report;

import dev.fewest.api.engine.Scope;
import dev.fewest.api.kit.DistanceTable;
import dev.fewest.app.cli.Exit;
import dev.fewest.app.output.Job;
import dev.fewest.app.output.Row;
import dev.fewest.app.output.Stops;
import dev.fewest.check.Comparison;
import dev.fewest.check.Verdict;
import dev.fewest.host.Exploration;
import dev.fewest.host.Result;
import dev.fewest.host.Status;
import dev.fewest.host.Work;
import dev.fewest.host.analysis.Figures;
import dev.fewest.host.compare.RunResults;
import dev.fewest.host.compare.Summary;
import dev.fewest.host.input.Reading;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * The report of one run, written as results arrive. Without {@code --report} it does nothing. One thread calls it at a
 * time, and closing it before {@link #finish} leaves no trace.
 */
public final class Report implements AutoCloseable {
    private static final int MOST_LISTED = 25_000;
    private static final String NOT_AS_EXPECTED = "not as expected";

    private final Job job;
    private final @Nullable Page page;
    private final Map<String, Long> statuses = new TreeMap<>();
    private final @Nullable CrosscheckData crosscheck;
    private final Row summary = new Row();
    private long instances;
    private long problems;
    private boolean searched;

    private Report(Job job, @Nullable Page page) {
        this.job = job;
        this.page = page;
        crosscheck = page == null ? null : new CrosscheckData(page);
    }

    /** Starts the report, so that a path which cannot be written is refused before any search. */
    public static Report open(Job job, Optional<Path> path) {
        return new Report(job, path.isEmpty() ? null : new Page(job, path.get()));
    }

    /** Adds an instance of {@code solve}; {@code notes} say what went wrong, and may be empty strings. */
    public void answer(Reading reading, Status status, Exit exit, Optional<Result> result, List<String> notes) {
        boolean unproven = status == Status.SOLVED && !result.orElseThrow().isOptimal();
        String label = label(unproven ? "unproven" : status.label(), exit);
        Severity severity = Severity.of(exit, reading, status == Status.UNSOLVABLE);
        if (page == null || !lists(label, severity)) {
            return;
        }
        searched |= result.isPresent();
        Row item = item(reading, label, severity, notes);
        Optional<Result> sound = status == Status.ERROR ? Optional.empty() : result;
        result.ifPresent(ran -> putWork(item, ran.work()));
        sound.ifPresent(answer -> item.put("distance", Page.exactly(answer.problem(), answer.distance()))
                .put("upperBound", Page.exactly(answer.problem(), answer.upperBound()))
                .put("lowerBound", Page.exactly(answer.problem(), answer.lowerBound()))
                .put("solutions", answer.solutions().map(BigInteger::toString)));
        page.frames().addSolution(item, reading, sound.flatMap(Result::bestSolution), severity != Severity.NONE);
        page.write("item", item);
    }

    /** Adds an instance of {@code crosscheck}; the comparison is empty if the instance could not be read. */
    public void comparison(Reading reading, Exit exit, Optional<Comparison> comparison) {
        if (page == null || crosscheck == null) {
            return;
        }
        searched |= comparison.isPresent();
        comparison.ifPresent(crosscheck::count);
        String label = switch (exit) {
            case BAD_INPUT -> Status.INVALID.label();
            case FAILURE -> Status.ERROR.label();
            case OK, LIMIT, MISMATCH -> comparison.orElseThrow().verdict().label();
        };
        if (lists(label, Severity.of(exit))) {
            Row item = item(
                    reading,
                    label,
                    Severity.of(exit),
                    comparison.map(Comparison::reasons).orElse(List.of(reading.reason())));
            comparison.ifPresent(compared -> crosscheck.describe(item, reading, compared, exit != Exit.OK));
            page.write("item", item);
        }
    }

    /** Adds an instance of {@code compare}; the results are empty if the instance could not be read. */
    public void runs(Reading reading, Exit exit, Optional<RunResults> results, UnaryOperator<String> reasonOfRun) {
        String label = switch (exit) {
            case OK -> CompareData.agreement(results.orElseThrow());
            case LIMIT -> Status.LIMIT.label();
            case BAD_INPUT -> (results.isEmpty() ? Status.INVALID : Status.UNSUPPORTED).label();
            case FAILURE -> Status.ERROR.label();
            case MISMATCH -> results.orElseThrow().disagree() ? Verdict.DISAGREE.label() : NOT_AS_EXPECTED;
        };
        if (page != null && lists(label, Severity.of(exit))) {
            searched |= results.isPresent();
            Row item = item(reading, label, Severity.of(exit), List.of(reading.reason()));
            if (results.isPresent()) {
                CompareData.describe(page, item, results.get(), reasonOfRun);
            }
            page.write("item", item);
        }
    }

    /** Adds the means of {@code compare}. */
    public void means(Summary means) {
        CompareData.addMeans(summary, means);
    }

    /** Adds the one instance of {@code explore}. */
    public void exploration(Reading reading, Scope scope, Exploration exploration) {
        String label = exploration.failure().map(Status::label).orElse("complete");
        Exit exit = exploration.failure().map(Exit::of).orElse(Exit.OK);
        if (page == null || !lists(label, Severity.of(exit))) {
            return;
        }
        searched = exploration.isComplete() || !exploration.layers().isEmpty();
        boolean cut = exploration.isComplete() && exploration.layers().size() > scope.maxDepth();
        String note = cut ? "It ends at --max-depth; there may be states beyond." : Stops.explain(exploration);
        Row item = item(reading, label, Severity.of(exit), List.of(note, exploration.note()))
                .put("layers", exploration.layers())
                .put("fromGoal", scope.isFromGoal())
                .put("whole", exploration.isComplete() && !cut)
                .put("frames", page.frames().of(exploration.problem(), exploration.farthest()));
        page.frames().addGoal(item, exploration.problem(), Optional.empty());
        page.write("item", putWork(item, exploration.work()));
    }

    /** Whether {@link #level} has a use for this table. Any thread may ask. */
    public boolean canPlay(DistanceTable table) {
        return page != null && table.size() <= LevelData.MOST_STATES;
    }

    /** Adds an instance of {@code analyze}, which can be played if it comes with a small table. */
    public void level(
            Reading reading,
            Status status,
            Exit exit,
            Optional<Figures> figures,
            Optional<DistanceTable> table,
            List<String> notes) {
        String label = label(status == Status.SOLVED ? "solvable" : status.label(), exit);
        Severity severity = Severity.of(exit, reading, status == Status.UNSOLVABLE);
        if (page == null || !lists(label, severity)) {
            return;
        }
        searched |= reading.problem().isPresent();
        Row item = item(reading, label, severity, notes);
        page.frames().addSolution(item, reading, Optional.empty(), severity != Severity.NONE);
        if (figures.isPresent()) {
            LevelData.addFigures(item, reading.orThrow(), figures.get());
            LevelData.addGame(page, item, table.filter(this::canPlay), severity != Severity.NONE);
        }
        page.write("item", item);
    }

    /** Puts the file in its place. A report that could not be written fails the run, but costs it no answer. */
    public void finish(boolean cutShort) {
        if (page != null && !searched && page.replacesOne()) {
            job.output().warn("nothing was searched, so the old report is kept");
        } else if (page != null) {
            summary.put("command", job.command())
                    .put("notation", page.frames().moveNotation())
                    .put("instances", instances)
                    .put("statuses", statuses)
                    .put("settings", job.settings().get())
                    .put("cutShort", cutShort);
            if (crosscheck != null) {
                crosscheck.addStandings(summary);
            }
            page.write("summary", summary);
            page.finish();
        }
    }

    @Override
    public void close() {
        if (page != null) {
            page.close();
        }
    }

    /** A level that cannot be won says so, even if it has a par. */
    private static String label(String answer, Exit exit) {
        String unsolvable = answer.equals(Status.UNSOLVABLE.label()) ? answer + ", " : "";
        return exit == Exit.MISMATCH ? unsolvable + NOT_AS_EXPECTED : answer;
    }

    /** Counts an instance, and returns whether there is room to list it. Those with problems have room of their own. */
    private boolean lists(String status, Severity severity) {
        statuses.merge(status, 1L, Long::sum);
        instances++;
        problems += severity == Severity.NONE ? 0 : 1;
        return severity == Severity.MISMATCH
                || (severity == Severity.NONE ? instances - problems : problems) <= MOST_LISTED;
    }

    private Row item(Reading reading, String status, Severity severity, List<String> notes) {
        Map<String, String> options =
                new LinkedHashMap<>(job.optionsInForce(reading.source().options()));
        options.replaceAll((name, value) -> Page.brief(value));
        return new Row()
                .put("id", Page.brief(reading.instance().id()))
                .put("instance", Page.brief(reading.source().text()))
                .put("options", options)
                .put("place", reading.instance().place())
                .put("expected", reading.instance().expected().map(BigDecimal::toPlainString))
                .put("status", status)
                .put("severity", severity.name())
                .put(
                        "notes",
                        notes.stream()
                                .filter(note -> !note.isEmpty())
                                .map(Page::brief)
                                .toList())
                .put("micros", 0);
    }

    private static Row putWork(Row item, Work work) {
        return item.put(
                        "engine",
                        work.engine()
                                + work.heuristic().map(name -> " with " + name).orElse(""))
                .put("engineOptions", work.engineOptions())
                .put("expanded", work.expanded())
                .put("micros", Page.micros(work.elapsed()));
    }
}
