package dev.fewest.check.internal.engine;

import dev.fewest.api.Option;
import dev.fewest.api.Options;
import dev.fewest.check.internal.Variations;
import dev.fewest.check.internal.graph.LaneSeries;
import dev.fewest.host.Fault;
import dev.fewest.host.Result;
import dev.fewest.host.Status;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;

/** Runs cases again under each setting of the engine's options. */
final class OptionCheck {
    private static final int SHARE_OF_CASES = 10;
    private static final int FEWEST_CASES = 25;
    private static final int MOST_EXPANDED = 10_000;
    private static final int LANES = 40;

    private final Examination exam;
    private boolean hung;

    OptionCheck(Examination exam) {
        this.exam = exam;
    }

    void run() {
        List<Option> options = exam.setup.host().call(exam.engine, exam.engine::options);
        if (options.isEmpty()) {
            return;
        }
        int wanted = Math.max(FEWEST_CASES, exam.cases() / SHARE_OF_CASES);
        List<Case> cases = new ArrayList<>(exam.answered.subList(0, Math.min(wanted, exam.answered.size())));
        // An engine may read an option only where it has a heuristic, or something to search.
        Case telling = cases.stream()
                .filter(known -> known.states() <= LANES)
                .max(Comparator.comparing(
                                (Case known) -> !known.problem().heuristics().isEmpty())
                        .thenComparing(known -> known.distance() > 1 && known.distance() < Long.MAX_VALUE))
                .orElse(cases.get(0));
        if (exam.setup.instances().isEmpty()) {
            for (LaneSeries series : LaneSeries.values()) {
                series.upTo(LANES, LANES).forEach(lanes -> cases.add(Case.of(lanes.problem())));
            }
        }
        Variations variations = new Variations(
                options, exam.request.options(), setting -> refusal(setting, telling), List.of(), exam.random);
        variations.describe(exam.findings);
        for (Options setting : variations.settings()) {
            SolveOracle solve = exam.solve.with(exam.request.withOptions(setting));
            SolveOracle brief = exam.setup.instances().isEmpty()
                    ? solve.with(solve.request().withMaxExpanded(MOST_EXPANDED))
                    : solve;
            cases.forEach(known -> exam.passes(known.states() > LANES ? brief : solve, known));
        }
    }

    /** To throw at once is a poor way to refuse a value, but it makes no answer wrong. */
    private Optional<String> refusal(Options setting, Case telling) {
        if (hung) {
            return Optional.of("");
        }
        Result result = exam.setup.host().solve(telling.problem(), exam.request.withOptions(setting));
        if (result.fault().equals(Optional.of(Fault.HUNG))) {
            hung = true;
            exam.findings.note("with the options " + setting + ", " + result.reason());
        }
        boolean refused = hung
                || result.status() == Status.INVALID
                || result.status() == Status.UNSUPPORTED
                || result.thrown().isPresent();
        return refused
                ? Optional.of(result.thrown()
                        .map(Throwable::getMessage)
                        .orElse(result.status() == Status.ERROR ? "" : result.reason()))
                : Optional.empty();
    }
}
