package dev.fewest.app.report;

import dev.fewest.api.Source;
import dev.fewest.app.output.DetailLines;
import dev.fewest.app.output.Job;
import dev.fewest.app.output.Outcome;
import dev.fewest.app.output.Row;
import dev.fewest.check.Verdict;
import dev.fewest.host.Status;
import dev.fewest.host.Work;
import dev.fewest.host.input.Instance;
import java.math.BigDecimal;
import java.nio.file.Path;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.BiConsumer;

/**
 * The report of one run, written as results arrive. One thread calls it at a time, and closing it before {@link #finish}
 * leaves no trace.
 */
public final class Report implements AutoCloseable {
    /** How much an instance needs looking at, from the least. */
    private enum Severity {
        NONE,
        LIMIT,
        FAILURE,
        /** It cannot be won, and nothing says that this is meant. It is an answer, but seldom the one that was hoped for. */
        UNSOLVABLE,
        MISMATCH
    }

    private static final int MOST_LISTED = 25_000;

    /** Past this much data, only instances with problems are animated; past twice as much, none. */
    private static final long ROOM = 24_000_000;

    private final Job job;
    private final Page page;
    private final Frames frames;
    private final Map<String, Long> statuses = new TreeMap<>();
    private final Row summary = new Row();
    private long instances;
    private long problems;
    private boolean searched;

    /** Refuses at once a path that cannot be written. */
    public Report(Job job, Path path) {
        this.job = job;
        page = new Page(job, path);
        frames = new Frames(job, page);
    }

    public Page page() {
        return page;
    }

    public Frames frames() {
        return frames;
    }

    /** What the page says of the whole run, to which a command may add. */
    public Row summary() {
        return summary;
    }

    /**
     * Counts an instance, and lists it if there is room. Those with problems have room of their own.
     *
     * @param verdict what became of it, in a word or two
     * @param details adds the command's own fields to the item, and is told whether there is room to animate it
     */
    public void add(Outcome outcome, String verdict, BiConsumer<Row, Boolean> details) {
        boolean unsolvable = verdict.equals(Status.UNSOLVABLE.label());
        Severity severity = severity(outcome, unsolvable);
        boolean unexpected = severity == Severity.MISMATCH && !verdict.equals(Verdict.DISAGREE.label());
        // A level that cannot be won says so, even if it has a par.
        String status = unexpected ? (unsolvable ? verdict + ", " : "") + "not as expected" : verdict;
        statuses.merge(status, 1L, Long::sum);
        instances++;
        boolean plain = severity == Severity.NONE;
        problems += plain ? 0 : 1;
        if (severity == Severity.MISMATCH || (plain ? instances - problems : problems) <= MOST_LISTED) {
            searched |= outcome.wasSearched();
            Row item = item(outcome, status, severity);
            details.accept(item, page.length() < (plain ? ROOM : 2 * ROOM));
            page.write("item", item);
        }
    }

    /** Gives an item its engine, and what that used. */
    public static void putWork(Row item, Work work) {
        item.put("engine", DetailLines.engine(work))
                .put("engineOptions", work.engineOptions())
                .put("expanded", work.expanded())
                .put("micros", Page.micros(work.elapsed()));
    }

    /** Puts the file in its place. A report that could not be written fails the run, but costs it no answer. */
    public void finish(boolean cutShort) {
        if (!searched && page.replacesOne()) {
            job.output().warn("nothing was searched, so the old report is kept");
            return;
        }
        summary.put("command", job.command())
                .put("notation", job.attempt(() -> Page.brief(job.puzzle().moveNotation())))
                .put("instances", instances)
                .put("statuses", statuses)
                .put("settings", job.settings().get())
                .put("cutShort", cutShort);
        page.write("summary", summary);
        page.finish(frames.hasNetwork());
    }

    @Override
    public void close() {
        page.close();
    }

    private static Severity severity(Outcome outcome, boolean unsolvable) {
        return switch (outcome.exit()) {
            case OK ->
                unsolvable && outcome.reading().instance().expected().isEmpty() ? Severity.UNSOLVABLE : Severity.NONE;
            case LIMIT -> Severity.LIMIT;
            case BAD_INPUT, FAILURE -> Severity.FAILURE;
            case MISMATCH -> Severity.MISMATCH;
        };
    }

    private Row item(Outcome outcome, String status, Severity severity) {
        Instance instance = outcome.reading().instance();
        Source source = outcome.reading().source();
        Map<String, String> options = job.optionsInForce(source.options());
        options.replaceAll((name, value) -> Page.brief(value));
        return new Row()
                .put("id", Page.brief(instance.id()))
                .put("instance", Page.brief(source.text()))
                .put("options", options)
                .put("place", instance.place())
                .put("expected", instance.expected().map(BigDecimal::toPlainString))
                .put("status", status)
                .put("severity", severity.name())
                .put("notes", outcome.notes().stream().map(Page::brief).toList())
                .put("micros", 0);
    }
}
