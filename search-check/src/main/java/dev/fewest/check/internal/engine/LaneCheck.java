package dev.fewest.check.internal.engine;

import dev.fewest.api.engine.Scope;
import dev.fewest.check.internal.graph.LaneSeries;
import dev.fewest.check.internal.graph.Lanes;
import dev.fewest.host.Request;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.EnumSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;

/** Runs an engine on ever wider and longer lanes, to find caps and what goes wrong late in a search. */
final class LaneCheck {
    private static final long MOST_EXPANDED = 2_500_000;
    private static final Duration TIME_LIMIT = Duration.ofSeconds(10);
    private static final int FEW_STATES = 12_000;
    private static final int MOST_EXPLORED = 140_000;

    /** One expansion with more successors may outlast a time limit in an engine that is merely slow. */
    private static final int PROMPT_FORK = 5_000;

    private final Examination exam;
    private final Request request;
    private final Set<LaneSeries> ended = EnumSet.noneOf(LaneSeries.class);
    private long widest;
    private long longest;
    private final List<String> unanswered = new ArrayList<>();

    LaneCheck(Examination exam) {
        this.exam = exam;
        request = exam.request.withTimeout(exam.setup.request().timeout().orElse(TIME_LIMIT));
    }

    /** The lanes to try, the cheapest first. At the usual number of cases, they are every size of every series. */
    static List<Map.Entry<LaneSeries, Lanes>> plan(int cases) {
        long scale = Math.min(cases, Examination.USUAL_CASES);
        List<Map.Entry<LaneSeries, Lanes>> all = new ArrayList<>();
        for (LaneSeries series : LaneSeries.values()) {
            series.upTo(scale * scale * 3 / 10, scale * 3 / 5).forEach(lanes -> all.add(Map.entry(series, lanes)));
        }
        all.sort(Comparator.comparingLong(entry -> enough(entry.getValue())));
        return all;
    }

    void run() {
        for (Map.Entry<LaneSeries, Lanes> entry : plan(exam.cases())) {
            if (!exam.isOver() && !ended.contains(entry.getKey())) {
                attempt(entry.getKey(), entry.getValue());
            }
        }
        if (!exam.isOver()) {
            exam.findings.note(String.format(
                    Locale.ROOT,
                    "not covered: layers of over %,d states, and over %,d rounds of deepening",
                    widest,
                    longest));
            unanswered.stream().limit(1).forEach(exam.findings::note);
        }
    }

    private void attempt(LaneSeries series, Lanes lanes) {
        Case known = Case.of(lanes.problem());
        Request limited = request.withMaxExpanded(Math.min(MOST_EXPANDED, enough(lanes)));
        SolveOracle solve = exam.solve.with(limited);
        long began = System.nanoTime();
        Oracle.Finding finding = solve.run(known);
        finding.tested().forEach(law -> exam.findings.tried(law, 1));
        finding.flaw()
                .filter(flaw -> !flaw.slow() || lanes.fork() <= PROMPT_FORK)
                .ifPresent(flaw -> exam.report(solve, known.problem(), flaw));
        if (finding.answered()) {
            widest = Math.max(widest, lanes.count());
            longest = Math.max(longest, lanes.length());
            exploreAndCount(series, lanes, known, limited);
            return;
        }
        ended.add(series);
        unanswered.add(
                "not covered: some kinds of lanes, the first being " + lanes + ", where it said: " + finding.reason());
        if (System.nanoTime() - began >= request.timeout().orElseThrow().toNanos()) {
            // What is left is larger still.
            ended.addAll(EnumSet.allOf(LaneSeries.class).stream()
                    .filter(other -> other.isWide() == series.isWide())
                    .toList());
        }
    }

    private void exploreAndCount(LaneSeries series, Lanes lanes, Case known, Request limited) {
        boolean few = known.states() <= FEW_STATES;
        if (exam.engine.explorer().isPresent()
                && (few || (series == LaneSeries.LAST_OF_A_FAN && lanes.count() <= MOST_EXPLORED))) {
            exam.passes(
                    new ExploreOracle(
                            exam.setup.host(), limited, lanes.length() % 2 == 0 ? Scope.fromGoal() : Scope.fromStart()),
                    known);
        }
        if (exam.engine.solutionFinder().isPresent() && few && lanes.length() < lanes.count()) {
            exam.passes(new CountOracle(exam.setup.host(), limited), known);
        }
    }

    /** The expansions that let iterative deepening finish. */
    private static long enough(Lanes lanes) {
        return lanes.states() * (lanes.length() + 10L);
    }
}
