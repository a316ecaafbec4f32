package dev.fewest.check.internal.engine;

import dev.fewest.api.Problem;
import dev.fewest.api.engine.SearchEngine;
import dev.fewest.check.internal.Breach;
import dev.fewest.check.internal.Findings;
import dev.fewest.check.internal.Law;
import dev.fewest.check.internal.ReferenceEngine;
import dev.fewest.check.internal.Setup;
import dev.fewest.check.internal.Shrinker;
import dev.fewest.check.internal.VectorPuzzle;
import dev.fewest.check.internal.graph.Lanes;
import dev.fewest.check.internal.graph.RandomGraphs;
import dev.fewest.host.Request;
import dev.fewest.host.Solution;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Random;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Predicate;

/** What the stages of one engine's check share. It runs cases, and shrinks and reports the first that fails. */
final class Examination {
    static final int USUAL_CASES = 2_000;

    private static final int CASES_OF_A_SLOW_ENGINE = 8;
    private static final Duration TIME_TO_SHRINK = Duration.ofSeconds(6);
    private static final int MOST_EXPANDED = 50_000;

    final SearchEngine engine;
    final Setup setup;
    final Findings findings;
    final Random random;
    final boolean slow;
    final Request request;
    final SolveOracle solve;

    /** The small cases that the engine has answered well. */
    final List<Case> answered = new ArrayList<>();

    private boolean failed;

    Examination(SearchEngine engine, Setup setup, Findings findings) {
        this.engine = engine;
        this.setup = setup;
        this.findings = findings;
        random = new Random(setup.seed());
        slow = setup.host().call(engine, engine::runsOnlyWhenNamed);
        Request asked = setup.request();
        request = asked.withEngine(engine)
                .withoutDerivedHeuristics()
                .withTimeout(asked.timeout().orElse(Duration.ofSeconds(slow ? 120 : 5)))
                .withMaxExpanded(setup.instances().isEmpty() ? MOST_EXPANDED : 10L * Case.MOST_STATES);
        solve = new SolveOracle(setup.host(), request, List.of());
    }

    /** How many small cases to answer. The work of every stage is in proportion. */
    int cases() {
        return setup.casesOr(slow ? CASES_OF_A_SLOW_ENGINE : USUAL_CASES);
    }

    boolean isOver() {
        return failed || request.isCancelled();
    }

    String repeat() {
        return setup.repeat("engine", engine);
    }

    /** Runs a case, unless the check is over, and tells whether the engine answered it well. */
    boolean passes(Oracle oracle, Case known) {
        return !isOver() && attempt(oracle, known).answered() && !failed;
    }

    Oracle.Finding attempt(Oracle oracle, Case known) {
        Oracle.Finding finding = oracle.run(known);
        finding.tested().forEach(law -> findings.tried(law, 1));
        finding.flaw().ifPresent(flaw -> report(oracle, known.problem(), flaw));
        return finding;
    }

    void report(Oracle oracle, Problem problem, Flaw flaw) {
        report(oracle, problem, flaw, "after other problems");
    }

    /** A flaw that the problem alone does not show is no case to shrink, and is put down to its {@code history}. */
    void report(Oracle oracle, Problem problem, Flaw flaw, String history) {
        Predicate<Problem> passes = again -> oracle.run(Case.of(again)).flaw().isEmpty();
        if (!flaw.slow() && passes.test(problem)) {
            reportUnshrunk(flaw.law(), history + ", though not when run again", flaw, problem);
        } else if (!flaw.slow()
                && setup.instances().isEmpty()
                && RandomGraphs.renamed(problem, random).filter(passes).isPresent()) {
            reportUnshrunk(Law.STATELESS, history, flaw, problem);
        } else {
            reportShrunk(oracle, problem, flaw);
        }
    }

    private void reportShrunk(Oracle oracle, Problem problem, Flaw flaw) {
        AtomicReference<Flaw> latest = new AtomicReference<>(flaw);
        Predicate<Problem> fails = candidate -> oracle.run(Case.of(candidate))
                .flaw()
                .filter(found -> found.law() == flaw.law())
                .map(latest::getAndSet)
                .isPresent();
        Problem smallest = flaw.slow() ? problem : Shrinker.shrink(problem, fails, this::truePath, TIME_TO_SHRINK);
        String command = smallest.puzzle() instanceof VectorPuzzle
                ? repeat()
                : oracle.command(smallest, flaw.law(), setup.commands());
        String detail = "on " + describe(smallest) + ", "
                + Objects.requireNonNull(latest.get()).detail();
        fail(new Breach(flaw.law(), detail, smallest.source(), null, command, 0));
    }

    void reportUnshrunk(Law law, String when, Flaw flaw, Problem problem) {
        fail(new Breach(law, when + ", " + flaw.detail(), problem.source(), null, repeat(), 0));
    }

    void fail(Breach breach) {
        failed = true;
        findings.add(breach);
    }

    private static String describe(Problem problem) {
        long states = Case.of(problem).states();
        return Lanes.of(problem)
                .map(Lanes::describe)
                .orElse("a problem of " + states + (states == 1 ? " state" : " states"));
    }

    private List<int[]> truePath(Problem problem) {
        return setup.host()
                .solve(problem, Request.defaults().withEngine(new ReferenceEngine()))
                .solution()
                .map(Solution::states)
                .orElse(List.of());
    }
}
