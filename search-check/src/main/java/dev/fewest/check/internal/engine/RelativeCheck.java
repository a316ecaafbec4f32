package dev.fewest.check.internal.engine;

import dev.fewest.api.Problem;
import dev.fewest.check.internal.Law;
import dev.fewest.check.internal.graph.GraphPuzzle;
import dev.fewest.check.internal.graph.RandomGraphs;
import dev.fewest.check.internal.graph.Traps;
import java.util.List;
import java.util.stream.Stream;

/** Runs problems that share their rules or their text one after another, to find what an engine wrongly remembers. */
final class RelativeCheck {
    private static final int CASES_PER_FAMILY = 20;
    private static final int RELATIVES = 4;

    private final Examination exam;

    RelativeCheck(Examination exam) {
        this.exam = exam;
    }

    void run() {
        runInTurn(Traps.relatives().stream().map(new GraphPuzzle()::parse).toList());
        for (int family = 0; family < exam.cases() / CASES_PER_FAMILY && !exam.isOver(); family++) {
            Problem first = new GraphPuzzle().parse(RandomGraphs.next(exam.random, RandomGraphs.SMALL));
            Stream<Problem> others = Stream.generate(() -> RandomGraphs.relative(first, exam.random));
            runInTurn(Stream.concat(Stream.of(first), others.limit(RELATIVES)).toList());
        }
    }

    private void runInTurn(List<Problem> family) {
        for (int at = 0; at < family.size() && !exam.isOver(); at++) {
            Problem problem = family.get(at);
            String history = at == 0
                    ? "after other problems"
                    : "after " + family.get(0).source() + (at == 1 ? "" : " and others like it");
            exam.solve.run(Case.of(problem)).flaw().ifPresent(flaw -> exam.report(exam.solve, problem, flaw, history));
            exam.findings.tried(Law.STATELESS, 1);
        }
    }
}
