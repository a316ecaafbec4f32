package dev.fewest.check.internal.engine;

import dev.fewest.api.Problem;
import dev.fewest.api.Shape;
import dev.fewest.api.Source;
import dev.fewest.api.engine.Scope;
import dev.fewest.check.internal.Breach;
import dev.fewest.check.internal.Law;
import dev.fewest.check.internal.VectorPuzzle;
import dev.fewest.check.internal.Vectors;
import dev.fewest.check.internal.graph.GraphPuzzle;
import dev.fewest.check.internal.graph.RandomGraphs;
import dev.fewest.check.internal.graph.Traps;
import dev.fewest.host.Fewest;
import dev.fewest.host.Request;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;

/** Runs an engine on problems whose every state is listed: to its end, stopped early, exploring and counting. */
final class SmallCases {
    private static final int DECLINED_PER_CASE = 20;
    private static final int REPEATED = 20;
    private static final int CASES_PER_GRID = 40;
    private static final int LARGEST_GRID = 24;

    private final Examination exam;
    private final Fewest host;
    private final Request request;
    private final Random random;
    private String lastRefusal = "";

    SmallCases(Examination exam) {
        this.exam = exam;
        host = exam.setup.host();
        request = exam.request;
        random = exam.random;
    }

    /** Seeded problems, or those that were given. */
    void run() {
        List<Problem> given = exam.setup.instances();
        long most = given.isEmpty() ? (long) exam.cases() * DECLINED_PER_CASE : given.size();
        long tried = 0;
        for (; tried < most && exam.answered.size() < exam.cases() && !exam.isOver(); tried++) {
            tryCase(Case.of(given.isEmpty() ? draw(tried) : given.get((int) tried)));
        }
        exam.findings.note("the engine answered " + exam.answered.size() + " of " + tried + " small problems"
                + (lastRefusal.isEmpty() || exam.isOver() ? "" : "; of one that it did not, it said: " + lastRefusal));
        exam.findings.tried(Law.TAKES_A_CASE, 1);
        if (exam.answered.isEmpty() && !exam.isOver()) {
            exam.fail(new Breach(
                    Law.TAKES_A_CASE, "it answered no problem: " + lastRefusal, null, null, exam.repeat(), 0));
        }
    }

    void traps() {
        for (Source trap : Traps.all()) {
            Case known = Case.of(new GraphPuzzle().parse(trap));
            if (exam.passes(exam.solve, known)) {
                exam.answered.add(0, known);
                if (exam.engine.explorer().isPresent()) {
                    exam.passes(new ExploreOracle(host, request, Scope.fromStart()), known);
                }
                count(known);
            }
        }
        count(Case.of(new GraphPuzzle().parse(Traps.diamonds())));
    }

    void grids() {
        for (int grid = 0; grid < exam.cases() / CASES_PER_GRID; grid++) {
            Source source = RandomGraphs.grid(random, 4 + grid % (LARGEST_GRID - 3));
            exam.passes(exam.solve, Case.of(new GraphPuzzle().parse(source)));
        }
    }

    private Problem draw(long number) {
        if (!exam.slow && number % 100 == 99) {
            Shape shape = random.nextBoolean()
                    ? Shape.permutation(random.nextInt(3, 7))
                    : Shape.of(random.ints(random.nextInt(1, 5), 1, 6).toArray());
            return new VectorPuzzle().between(shape, random);
        }
        if (!exam.slow && number % 100 == 61) {
            Shape alike = Shape.uniform(3, random.nextInt(3, 7));
            return new VectorPuzzle().between(alike, Vectors.random(alike, random), new int[] {1, 1, 1});
        }
        int nodes = exam.slow || number % 4 == 0 ? 5 : number % 50 == 49 ? 80 : RandomGraphs.SMALL;
        return new GraphPuzzle().parse(RandomGraphs.next(random, nodes));
    }

    private void tryCase(Case known) {
        Oracle.Finding first = exam.attempt(exam.solve, known);
        if (exam.isOver() || !first.answered()) {
            lastRefusal = first.reason().isEmpty() ? lastRefusal : first.reason();
            return;
        }
        exam.answered.add(known);
        int turn = exam.answered.size();
        if (!exam.slow && turn <= REPEATED) {
            exam.findings.tried(Law.STATELESS, 1);
            exam.solve
                    .run(known)
                    .flaw()
                    .ifPresent(flaw -> exam.reportUnshrunk(
                            Law.STATELESS, "it answered well at first, but run again", flaw, known.problem()));
        }
        furtherOracles(known, turn).forEach(oracle -> exam.passes(oracle, known));
        if (turn % 2 == 0) {
            count(known);
        }
    }

    private List<Oracle> furtherOracles(Case known, int turn) {
        List<Oracle> oracles = new ArrayList<>();
        long expansions = random.nextLong(known.states());
        if (turn % 2 == 0) {
            oracles.add(new SolveOracle(
                    host, request.withMaxExpanded(expansions), List.of("--max-expanded", Long.toString(expansions))));
        } else if (turn % 8 == 3) {
            long bytes = 1L << random.nextInt(16);
            oracles.add(
                    new SolveOracle(host.withMaxMemory(bytes), request, List.of("--max-memory", Long.toString(bytes))));
        } else if (turn % 16 == 5 && !exam.slow) {
            // Elsewhere the derived heuristics are withheld, lest they spare the engine the traps of a graph's own.
            oracles.add(exam.solve.with(exam.setup
                    .request()
                    .withEngine(exam.engine)
                    .withTimeout(request.timeout().orElseThrow())
                    .withMaxExpanded(request.maxExpanded())));
        }
        // An explorer may count twins once, or each of them.
        if (turn % 2 == 1
                && exam.engine.explorer().isPresent()
                && known.problem().canonical().isEmpty()) {
            Scope scope = turn % 4 == 1 ? Scope.fromStart() : Scope.fromGoal();
            oracles.add(new ExploreOracle(
                    host,
                    random.nextInt(6) == 0 ? request.withMaxExpanded(expansions) : request,
                    random.nextInt(4) == 0 ? scope.withMaxDepth(random.nextInt(4)) : scope));
        }
        return oracles;
    }

    private void count(Case known) {
        if (exam.engine.solutionFinder().isPresent()) {
            exam.passes(new CountOracle(host, request), known);
        }
    }
}
