package dev.fewest.check.internal.engine;

import dev.fewest.api.Problem;
import dev.fewest.api.Shape;
import dev.fewest.api.engine.Scope;
import dev.fewest.check.internal.Flaw;
import dev.fewest.check.internal.Law;
import dev.fewest.check.internal.VectorPuzzle;
import dev.fewest.check.internal.Vectors;
import dev.fewest.check.internal.graph.GraphPuzzle;
import dev.fewest.check.internal.graph.RandomGraphs;
import dev.fewest.check.internal.graph.Traps;
import dev.fewest.host.Fewest;
import dev.fewest.host.Request;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Runs an engine on problems whose every state is listed: to its end, stopped early, exploring and counting. */
final class SmallProblems {
    private static final int DECLINED_PER_ANSWER = 20;
    private static final int DECLINED_AT_FIRST = 500;
    private static final int REPEATED = 20;

    private final Examination exam;
    private final Fewest host;
    private final Request request;
    private final Random random;

    SmallProblems(Examination exam) {
        this.exam = exam;
        host = exam.setup.host();
        request = exam.request;
        random = exam.random;
    }

    /** Seeded graphs, or the problems that were given. */
    void graphs() {
        List<Problem> given = exam.setup.instances();
        Stream<Problem> drawn = IntStream.iterate(0, number -> number + 1).mapToObj(this::draw);
        answer(exam.cases(), (given.isEmpty() ? drawn : given.stream()).iterator(), "small problems");
    }

    void rules() {
        Iterator<Problem> problems = RandomRulesPuzzle.problems(random).iterator();
        answer(Math.max(8, exam.cases() / 6), problems, "problems of permutations, sums and planning");
    }

    void traps() {
        for (Problem trap : Traps.all()) {
            KnownProblem known = KnownProblem.of(trap);
            if (exam.solves(known)) {
                exam.answered.add(0, known);
                exam.explore(known, request, Scope.fromStart());
                exam.count(known, request);
            }
        }
        exam.count(KnownProblem.of(Traps.diamonds()), request);
    }

    private void answer(int wanted, Iterator<Problem> problems, String kind) {
        int tried = 0;
        int answered = 0;
        exam.refusal = "";
        while (answered < wanted
                && tried < DECLINED_AT_FIRST + DECLINED_PER_ANSWER * answered
                && !exam.isOver()
                && problems.hasNext()) {
            tried++;
            KnownProblem known = KnownProblem.of(problems.next());
            if (exam.solves(known)) {
                exam.answered.add(known);
                runOtherWays(known, ++answered);
            }
        }
        String said =
                exam.refusal.isEmpty() || exam.isOver() ? "" : "; of one that it did not, it said: " + exam.refusal;
        exam.findings.note("the engine answered " + answered + " of " + tried + " " + kind + said);
    }

    private Problem draw(int number) {
        if (!exam.slow && number % 50 == 11) {
            Shape shape = number % 100 == 11
                    ? Shape.of(random.ints(random.nextInt(1, 5), 1, 6).toArray())
                    : Shape.uniform(3, random.nextInt(3, 7));
            int[] goal = number % 100 == 11 ? Vectors.random(shape, random) : new int[] {1, 1, 1};
            return new VectorPuzzle().between(shape, Vectors.random(shape, random), goal);
        }
        int nodes = exam.slow || number % 4 == 0 ? 5 : number % 50 == 49 ? 80 : RandomGraphs.SMALL;
        return new GraphPuzzle().parse(RandomGraphs.next(random, nodes));
    }

    private void runOtherWays(KnownProblem known, int turn) {
        String refusal = exam.refusal;
        if (!exam.slow && turn <= REPEATED) {
            exam.findings.tried(Law.STATELESS, 1);
            Optional<Flaw> again = exam.solve.run(known).flaw();
            again.map(flaw -> "it answered well at first, but run again, " + flaw.detail())
                    .ifPresent(detail -> exam.findings.fail(
                            Law.STATELESS, detail, known.problem().source()));
        }
        long expansions = random.nextLong(known.states());
        Request stopped = request.withMaxExpanded(expansions);
        if (turn % 2 == 0) {
            exam.passes(new SolveOracle(host, stopped, List.of("--max-expanded", "" + expansions)), known);
            exam.count(known, request);
        } else if (turn % 8 == 3) {
            long bytes = 1L << random.nextInt(16);
            exam.passes(
                    new SolveOracle(host.withMaxMemory(bytes), request, List.of("--max-memory", "" + bytes)), known);
        } else if (turn % 16 == 5 && !exam.slow) {
            // Elsewhere the derived heuristics are withheld, lest they spare the engine the traps of a graph's own.
            Request derived = exam.setup.request().withEngine(exam.engine).withMaxExpanded(request.maxExpanded());
            exam.passes(exam.solve.with(derived.withTimeout(request.timeout().orElseThrow())), known);
        }
        // An explorer may count twins once, or each of them.
        if (turn % 2 == 1 && known.problem().canonical().isEmpty()) {
            Scope scope = turn % 4 == 1 ? Scope.fromStart() : Scope.fromGoal();
            exam.explore(
                    known,
                    random.nextInt(6) == 0 ? stopped : request,
                    random.nextInt(4) == 0 ? scope.withMaxDepth(random.nextInt(4)) : scope);
        }
        exam.refusal = refusal;
    }
}
