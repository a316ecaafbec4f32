package dev.fewest.check.internal.engine;

import dev.fewest.api.Option;
import dev.fewest.api.Options;
import dev.fewest.check.internal.StateGraph;
import dev.fewest.check.internal.Variations;
import dev.fewest.check.internal.graph.LaneSeries;
import dev.fewest.host.Fault;
import dev.fewest.host.Request;
import dev.fewest.host.Result;
import dev.fewest.host.Status;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;

/** Runs problems again under each setting of the engine's options. */
final class OptionCheck {
    private static final int MOST_EXPANDED = 10_000;
    private static final int LANES = 40;

    private final Examination exam;
    private boolean hung;

    OptionCheck(Examination exam) {
        this.exam = exam;
    }

    void run() {
        List<KnownProblem> problems = exam.someAnswered(Math.max(25, exam.cases() / 10));
        if (problems.isEmpty()) {
            return;
        }
        // An engine may read an option only where it has a heuristic, or something to search.
        KnownProblem telling = Collections.max(
                problems,
                Comparator.comparing((KnownProblem known) -> known.states() <= LANES)
                        .thenComparing(known -> !known.problem().heuristics().isEmpty())
                        .thenComparing(known -> known.distance() > 1 && known.distance() < StateGraph.NO_PATH));
        boolean given = !exam.setup.instances().isEmpty();
        for (LaneSeries series : given ? new LaneSeries[0] : LaneSeries.values()) {
            series.upTo(LANES, LANES).forEach(lanes -> problems.add(KnownProblem.of(lanes.problem())));
        }
        List<Option> options = exam.setup.host().call(exam.engine, exam.engine::options);
        Variations variations = new Variations(
                options, exam.request.options(), setting -> takes(setting, telling), List.of(), exam.random);
        variations.describe(exam.findings);
        for (Options setting : variations.settings()) {
            Request usual = exam.request.withOptions(setting);
            Request brief = given ? usual : usual.withMaxExpanded(MOST_EXPANDED);
            problems.forEach(known -> exam.passes(exam.solve.with(known.states() > LANES ? brief : usual), known));
        }
    }

    /** To throw at once is a poor way to refuse a value, but it makes no answer wrong. */
    private boolean takes(Options setting, KnownProblem telling) {
        if (hung) {
            return false;
        }
        Result result = exam.setup
                .host()
                .solve(telling.problem(), exam.request.withOptions(setting).withMaxExpanded(MOST_EXPANDED));
        hung = result.fault().equals(Optional.of(Fault.HUNG));
        if (hung) {
            exam.findings.note("with the options " + setting + ", " + result.reason());
        }
        return !hung
                && result.status() != Status.INVALID
                && result.status() != Status.UNSUPPORTED
                && result.thrown().isEmpty();
    }
}
