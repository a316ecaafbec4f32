package dev.fewest.check.internal.engine;

import dev.fewest.api.engine.Scope;
import dev.fewest.check.internal.graph.LaneSeries;
import dev.fewest.check.internal.graph.Lanes;
import dev.fewest.host.Request;
import java.util.Comparator;
import java.util.EnumSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;

/** Runs an engine on ever wider and longer lanes, to find caps and what goes wrong late in a search. */
final class LaneCheck {
    private static final long MOST_EXPANDED = 2_500_000;
    private static final int FEW_STATES = 12_000;
    private static final int MOST_EXPLORED = 140_000;
    private static final int CORRIDOR = 250_000;

    private LaneCheck() {}

    /** The lanes to try, the cheapest first. At the usual number of cases, they are every size of every series. */
    static List<Map.Entry<LaneSeries, Lanes>> plan(int cases) {
        long scale = Math.min(cases, Examination.USUAL_CASES);
        return Stream.of(LaneSeries.values())
                .flatMap(series -> series.upTo(scale * scale * 3 / 10, scale * 3 / 5).stream()
                        .map(lanes -> Map.entry(series, lanes)))
                .sorted(Comparator.comparingLong(entry -> enough(entry.getValue())))
                .toList();
    }

    /** No state of it can be lost unnoticed, and any hash of 32 bits has collisions in it. */
    static Lanes corridor(int cases) {
        return new Lanes(1, (int) Math.min(CORRIDOR, 1_000L * cases), 2, 0, Lanes.Trait.TWO_WAY, Lanes.Trait.NOISY);
    }

    static void run(Examination exam) {
        Set<LaneSeries> ended = EnumSet.noneOf(LaneSeries.class);
        long widest = 0;
        long longest = 0;
        for (Map.Entry<LaneSeries, Lanes> entry : plan(exam.cases())) {
            Lanes lanes = entry.getValue();
            if (!ended.contains(entry.getKey()) && passes(exam, lanes, entry.getKey() == LaneSeries.LAST_OF_A_FAN)) {
                widest = Math.max(widest, lanes.count());
                longest = Math.max(longest, lanes.length());
            } else if (ended.add(entry.getKey()) && ended.size() == 1 && !exam.isOver()) {
                exam.findings.note("not covered: some kinds of lanes, the first being " + lanes + ", where it said: "
                        + exam.refusal);
            }
        }
        exam.slowRuns = 0;
        Lanes corridor = corridor(exam.cases());
        exam.passes(
                exam.solve.with(exam.request.withMaxExpanded(2 * corridor.states())),
                KnownProblem.of(corridor.problem()));
        if (!exam.isOver() && widest > 0) {
            exam.findings.note(String.format(
                    Locale.ROOT,
                    "not covered: layers of over %,d states, and over %,d rounds of deepening",
                    widest,
                    longest));
        }
    }

    private static boolean passes(Examination exam, Lanes lanes, boolean exploreIfWide) {
        KnownProblem known = KnownProblem.of(lanes.problem());
        Request limited = exam.request.withMaxExpanded(Math.min(MOST_EXPANDED, enough(lanes)));
        if (!exam.passes(exam.solve.with(limited), known)) {
            return false;
        }
        if (known.states() <= FEW_STATES || (exploreIfWide && lanes.count() <= MOST_EXPLORED)) {
            exam.explore(known, limited, lanes.length() % 2 == 0 ? Scope.fromGoal() : Scope.fromStart());
        }
        if (known.states() <= FEW_STATES && lanes.length() < lanes.count()) {
            exam.count(known, limited);
        }
        return true;
    }

    /** The expansions that let iterative deepening finish. */
    private static long enough(Lanes lanes) {
        return lanes.states() * (lanes.length() + 10L);
    }
}
