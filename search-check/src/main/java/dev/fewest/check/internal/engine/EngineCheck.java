package dev.fewest.check.internal.engine;

import dev.fewest.api.Problem;
import dev.fewest.api.engine.SearchEngine;
import dev.fewest.check.internal.Findings;
import dev.fewest.check.internal.Law;
import dev.fewest.check.internal.Setup;
import dev.fewest.check.internal.graph.GraphPuzzle;
import dev.fewest.check.internal.graph.RandomGraphs;
import dev.fewest.check.internal.graph.Traps;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/** Runs an engine through the stages of its check, those with the simplest problems first, until one finds a fault. */
public final class EngineCheck {
    /** A family of problems. They are run in this order. */
    enum Family {
        SMALL,
        TRAPS,
        RULES,
        RELATIVES,
        OPTIONS,
        OVERLAP,
        LIMITS,
        LANES,
        GRIDS;

        void run(Examination exam) {
            exam.slowRuns = 0;
            switch (this) {
                case SMALL -> new SmallProblems(exam).graphs();
                case TRAPS -> new SmallProblems(exam).traps();
                case RULES -> new SmallProblems(exam).rules();
                case RELATIVES -> relatives(exam);
                case OPTIONS -> new OptionCheck(exam).run();
                case OVERLAP -> new OverlapCheck(exam).run();
                case LIMITS -> new LimitCheck(exam).run();
                case LANES -> LaneCheck.run(exam);
                case GRIDS -> grids(exam);
            }
        }
    }

    private EngineCheck() {}

    public static void run(SearchEngine engine, Setup setup, Findings findings) {
        Examination exam = new Examination(engine, setup, findings);
        Set<Family> families = EnumSet.allOf(Family.class);
        if (!setup.instances().isEmpty()) {
            families.retainAll(EnumSet.of(Family.SMALL, Family.OPTIONS, Family.OVERLAP, Family.LIMITS));
            findings.note("not covered: answers to problems other than those given");
        }
        if (exam.slow) {
            families.retainAll(EnumSet.of(Family.SMALL, Family.RULES, Family.LIMITS));
            findings.note(
                    "not covered, as the engine runs only when named: larger problems, options, threads and memory");
        }
        for (Family family : families) {
            boolean needed = family != Family.RULES || !exam.slow || exam.answered.isEmpty();
            if (needed && !findings.hasFailures() && !exam.request.isCancelled()) {
                family.run(exam);
            }
        }
        findings.tried(Law.TAKES_A_CASE, 1);
        if (exam.answered.isEmpty() && !findings.hasFailures() && !exam.request.isCancelled()) {
            exam.findings.fail(Law.TAKES_A_CASE, "it answered no problem: " + exam.refusal, null);
        }
    }

    /** Runs problems that share their rules or their text one after another, to find what is wrongly remembered. */
    private static void relatives(Examination exam) {
        List<Problem> problems = new ArrayList<>(Traps.relatives());
        for (int family = 0; family < exam.cases() / 20; family++) {
            Problem first = new GraphPuzzle().parse(RandomGraphs.next(exam.random, RandomGraphs.SMALL));
            problems.add(first);
            Stream.generate(() -> RandomGraphs.relative(first, exam.random))
                    .limit(4)
                    .forEach(problems::add);
        }
        problems.forEach(problem -> exam.findings.tried(Law.STATELESS, exam.solves(KnownProblem.of(problem)) ? 1 : 0));
    }

    private static void grids(Examination exam) {
        for (int grid = 0; grid < exam.cases() / 40; grid++) {
            exam.solves(KnownProblem.of(RandomGraphs.grid(exam.random, 4 + grid % 21)));
        }
    }
}
