package dev.fewest.check.internal.engine;

import dev.fewest.api.Excerpt;
import dev.fewest.api.Problem;
import dev.fewest.api.engine.Scope;
import dev.fewest.api.engine.SearchEngine;
import dev.fewest.check.internal.Findings;
import dev.fewest.check.internal.Flaw;
import dev.fewest.check.internal.Law;
import dev.fewest.check.internal.ReferenceEngine;
import dev.fewest.check.internal.Setup;
import dev.fewest.check.internal.Shrinker;
import dev.fewest.check.internal.VectorPuzzle;
import dev.fewest.check.internal.graph.Lanes;
import dev.fewest.check.internal.graph.RandomGraphs;
import dev.fewest.host.Request;
import dev.fewest.host.Result;
import dev.fewest.host.Solution;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.function.Function;

/** What the stages of one engine's check share. It runs problems, and shrinks and reports the first that fails. */
final class Examination {
    static final int USUAL_CASES = 2_000;
    private static final int CASES_OF_A_SLOW_ENGINE = 8;
    private static final int MOST_EXPANDED = 50_000;
    private static final int MOST_SLOW_RUNS = 2;
    private static final Duration TIME_TO_SHRINK = Duration.ofSeconds(6);

    final SearchEngine engine;
    final Setup setup;
    final Findings findings;
    final Random random;
    final boolean slow;
    final Request request;
    final SolveOracle solve;

    /** The small problems that the engine has answered well. */
    final List<KnownProblem> answered = new ArrayList<>();

    /** What the engine said of the latest problem that it did not answer. */
    String refusal = "";

    /** The runs of this stage that used up their time. A few end it, since the rest would take as long. */
    int slowRuns;

    private String history = "";

    Examination(SearchEngine engine, Setup setup, Findings findings) {
        this.engine = engine;
        this.setup = setup;
        this.findings = findings;
        random = new Random(setup.seed());
        slow = setup.host().call(engine, engine::runsOnlyWhenNamed);
        request = setup.request()
                .withEngine(engine)
                .withoutDerivedHeuristics()
                .withTimeout(setup.request().timeout().orElse(Duration.ofSeconds(slow ? 120 : 5)))
                .withMaxExpanded(setup.instances().isEmpty() ? MOST_EXPANDED : 10L * KnownProblem.MOST_STATES);
        solve = new SolveOracle(setup.host(), request, List.of());
    }

    /** How many small problems to answer. The work of every stage is in proportion. */
    int cases() {
        return setup.casesOr(slow ? CASES_OF_A_SLOW_ENGINE : USUAL_CASES);
    }

    /** The first so many of the answered problems, and the last few, which have declared rules. */
    List<KnownProblem> someAnswered(int count) {
        List<KnownProblem> some = new ArrayList<>(answered);
        if (some.size() > count + count / 8) {
            some.subList(count, some.size() - count / 8).clear();
        }
        return some;
    }

    /** Whether the stage must end. */
    boolean isOver() {
        return findings.hasFailures() || request.isCancelled() || slowRuns >= MOST_SLOW_RUNS;
    }

    /** Runs a problem, unless the stage is over, and tells whether the engine answered it well. */
    boolean passes(Oracle oracle, KnownProblem known) {
        if (isOver()) {
            return false;
        }
        long deadline = System.nanoTime() + request.timeout().orElseThrow().toNanos();
        Oracle.Ruling ruling = oracle.run(known);
        ruling.tested().forEach(law -> findings.tried(law, 1));
        if (System.nanoTime() - deadline >= 0 && ++slowRuns == MOST_SLOW_RUNS) {
            findings.note("not covered, as runs used up their time: what follows " + describe(known.problem()));
        }
        // One expansion with thousands of successors may outlast a time limit in an engine that is merely slow.
        boolean wide =
                Lanes.of(known.problem()).filter(lanes -> lanes.fork() > 5_000).isPresent();
        ruling.flaw().filter(flaw -> !(flaw.slow() && wide)).ifPresent(flaw -> report(oracle, known.problem(), flaw));
        refusal = ruling.answered() || ruling.reason().isEmpty() ? refusal : ruling.reason();
        history = "after " + Excerpt.quoted(known.problem().source().toString()) + " and others, ";
        return ruling.answered() && ruling.flaw().isEmpty();
    }

    boolean solves(KnownProblem known) {
        return passes(solve, known);
    }

    void explore(KnownProblem known, Request limits, Scope scope) {
        if (engine.explorer().isPresent()) {
            passes(new ExploreOracle(setup.host(), limits, scope), known);
        }
    }

    void count(KnownProblem known, Request limits) {
        if (engine.solutionFinder().isPresent()) {
            passes(new CountOracle(setup.host(), limits), known);
        }
    }

    /** A flaw that the problem alone does not show is no case to shrink, and is put down to what ran before. */
    private void report(Oracle oracle, Problem problem, Flaw flaw) {
        Function<Problem, Optional<Flaw>> rerun =
                again -> oracle.run(KnownProblem.of(again)).flaw();
        Function<Problem, Optional<Flaw>> sameFlaw = rerun.andThen(found -> found.filter(it -> it.law() == flaw.law()));
        if (flaw.slow()) {
            reportShrunk(oracle, problem, flaw);
        } else if (rerun.apply(problem).isEmpty()) {
            findings.fail(flaw.law(), history + "though not when run again, " + flaw.detail(), problem.source());
        } else if (setup.instances().isEmpty()
                && RandomGraphs.renamed(problem, random)
                        .filter(fresh -> rerun.apply(fresh).isEmpty())
                        .isPresent()) {
            findings.fail(Law.STATELESS, history + flaw.detail(), problem.source());
        } else {
            Problem smallest = Shrinker.shrink(
                    problem,
                    truePath(problem),
                    other -> sameFlaw.apply(other).map(found -> truePath(other)),
                    TIME_TO_SHRINK);
            reportShrunk(oracle, smallest, sameFlaw.apply(smallest).orElse(flaw));
        }
    }

    private void reportShrunk(Oracle oracle, Problem problem, Flaw flaw) {
        String detail = "on " + describe(problem) + ", " + flaw.detail();
        if (problem.puzzle() instanceof VectorPuzzle || problem.puzzle() instanceof RandomRulesPuzzle) {
            // These are not registered, so no command can name them.
            findings.fail(flaw.law(), detail, problem.source());
        } else {
            String command = oracle.command(problem, flaw.law(), setup.commands());
            findings.fail(flaw.law(), detail, problem.source(), null, command, Long.MAX_VALUE);
        }
    }

    private static String describe(Problem problem) {
        if (problem.puzzle() instanceof RandomRulesPuzzle) {
            return RandomRulesPuzzle.describe(problem);
        }
        return Lanes.of(problem)
                .map(Lanes::describe)
                .orElseGet(() -> "a problem whose states number "
                        + KnownProblem.list(problem).size());
    }

    /** Lanes shrink by their sizes and need none. */
    private List<int[]> truePath(Problem problem) {
        if (Lanes.of(problem).isPresent()) {
            return List.of();
        }
        Result result = setup.host().solve(problem, Request.defaults().withEngine(new ReferenceEngine()));
        return result.solution().map(Solution::states).orElse(List.of());
    }
}
