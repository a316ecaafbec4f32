package dev.fewest.check.internal.engine;

import dev.fewest.api.InputException;
import dev.fewest.api.Problem;
import dev.fewest.api.Shape;
import dev.fewest.api.engine.Scope;
import dev.fewest.api.engine.SearchEngine;
import dev.fewest.check.internal.Breach;
import dev.fewest.check.internal.Findings;
import dev.fewest.check.internal.Law;
import dev.fewest.check.internal.ReferenceEngine;
import dev.fewest.check.internal.Setup;
import dev.fewest.check.internal.Shrinker;
import dev.fewest.check.internal.VectorPuzzle;
import dev.fewest.check.internal.graph.GraphPuzzle;
import dev.fewest.check.internal.graph.RandomGraphs;
import dev.fewest.check.internal.laws.Declarations;
import dev.fewest.check.internal.space.StateGraph;
import dev.fewest.check.internal.space.StateGraphBuilder;
import dev.fewest.host.Batch;
import dev.fewest.host.Fewest;
import dev.fewest.host.Request;
import dev.fewest.host.Solution;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Random;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Predicate;

/** Runs an engine on small problems whose every state is listed, then on large ones that test its limits. */
public final class EngineCheck {
    private static final int CASES = 2_000;
    private static final int CASES_OF_A_SLOW_ENGINE = 8;
    private static final int DECLINED_PER_CASE = 20;
    private static final int REPEATED = 20;
    private static final int SHARED = 200;
    private static final int THREADS = 4;
    private static final int MOST_EXPANDED = 50_000;
    private static final int MOST_STATES = 400_000;

    private final SearchEngine engine;
    private final Setup setup;
    private final Findings findings;
    private final Random random;
    private final boolean slow;
    private final Request request;
    private final SolveOracle solve;
    private final List<Problem> answered = new ArrayList<>();
    private String lastRefusal = "";
    private boolean failed;

    public EngineCheck(SearchEngine engine, Setup setup, Findings findings) {
        this.engine = engine;
        this.setup = setup;
        this.findings = findings;
        random = new Random(setup.seed());
        slow = setup.host().call(engine, engine::runsOnlyWhenNamed);
        Request asked = setup.request();
        request = asked.withEngine(engine)
                .withTimeout(asked.timeout().orElse(Duration.ofSeconds(slow ? 120 : 5)))
                .withMaxExpanded(setup.instances().isEmpty() ? MOST_EXPANDED : 10L * MOST_STATES);
        solve = new SolveOracle(setup.host(), request, List.of());
    }

    public void run() {
        String command = setup.repeat("engine", engine);
        Declarations.check(engine, findings, command);
        int wanted = setup.casesOr(slow ? CASES_OF_A_SLOW_ENGINE : CASES);
        long tried = 0;
        long most = setup.instances().isEmpty()
                ? (long) wanted * DECLINED_PER_CASE
                : setup.instances().size();
        for (; tried < most && answered.size() < wanted && !failed && !request.isCancelled(); tried++) {
            tryCase(
                    setup.instances().isEmpty()
                            ? nextCase(tried)
                            : setup.instances().get((int) tried));
        }
        findings.note("the engine answered " + answered.size() + " of " + tried + " problems"
                + (lastRefusal.isEmpty() || failed ? "" : "; of one that it did not, it said: " + lastRefusal));
        findings.tried(Law.TAKES_A_CASE, 1);
        if (answered.isEmpty() && !failed && !request.isCancelled()) {
            findings.add(
                    new Breach(Law.TAKES_A_CASE, "it answered no problem: " + lastRefusal, null, null, command, 0));
            return;
        }
        if (!failed && !slow) {
            shareBetweenThreads();
        }
        if (!failed) {
            new LimitCheck(request, setup, findings, slow, command).run();
        }
    }

    private Problem nextCase(long number) {
        if (!slow && number % 100 == 99) {
            Shape shape = random.nextBoolean()
                    ? Shape.permutation(random.nextInt(3, 7))
                    : Shape.of(random.ints(random.nextInt(1, 5), 1, 6).toArray());
            return new VectorPuzzle().between(shape, random);
        }
        int nodes = slow || number % 4 == 0 ? 5 : number % 50 == 49 ? 80 : RandomGraphs.SMALL;
        return new GraphPuzzle().parse(RandomGraphs.next(random, nodes));
    }

    private void tryCase(Problem problem) {
        StateGraph space = survey(problem);
        if (!space.isWhole()) {
            throw new InputException("an engine is checked on instances of at most " + MOST_STATES + " states, and "
                    + problem.source() + " has more: use a cross-check");
        }
        Oracle.Finding first = attempt(solve, problem, space);
        if (failed || !first.answered()) {
            lastRefusal = first.reason().isEmpty() ? lastRefusal : first.reason();
            return;
        }
        answered.add(problem);
        findings.tried(Law.OPTIMAL, engine.isOptimal() ? 1 : 0);
        if (!slow && answered.size() <= REPEATED) {
            findings.tried(Law.STATELESS, 1);
            solve.run(problem, space)
                    .flaw()
                    .ifPresent(flaw -> reportUnshrunk(Law.STATELESS, "run again, ", flaw, problem));
        }
        for (Oracle oracle : furtherOracles(space)) {
            if (!failed) {
                attempt(oracle, problem, space);
            }
        }
    }

    private List<Oracle> furtherOracles(StateGraph space) {
        List<Oracle> oracles = new ArrayList<>();
        Fewest host = setup.host();
        int turn = answered.size();
        long expansions = random.nextInt(space.size());
        if (turn % 2 == 0) {
            oracles.add(new SolveOracle(
                    host, request.withMaxExpanded(expansions), List.of("--max-expanded", Long.toString(expansions))));
        } else if (turn % 8 == 3) {
            long bytes = 1L << random.nextInt(16);
            oracles.add(
                    new SolveOracle(host.withMaxMemory(bytes), request, List.of("--max-memory", Long.toString(bytes))));
        }
        if (turn % 2 == 1 && engine.explorer().isPresent()) {
            Scope scope = turn % 4 == 1 ? Scope.fromStart() : Scope.fromGoal();
            oracles.add(new ExploreOracle(
                    host,
                    random.nextInt(6) == 0 ? request.withMaxExpanded(expansions) : request,
                    random.nextInt(4) == 0 ? scope.withMaxDepth(random.nextInt(4)) : scope));
        }
        if (turn % 2 == 0 && engine.isOptimal() && engine.solutionFinder().isPresent()) {
            oracles.add(new CountOracle(host, request));
        }
        return oracles;
    }

    private Oracle.Finding attempt(Oracle oracle, Problem problem, StateGraph space) {
        Oracle.Finding finding = oracle.run(problem, space);
        if (finding.answered() || !oracle.equals(solve)) {
            oracle.laws().forEach(law -> findings.tried(law, 1));
        }
        finding.flaw().ifPresent(flaw -> report(oracle, problem, flaw));
        return finding;
    }

    private void report(Oracle oracle, Problem problem, Flaw flaw) {
        failed = true;
        AtomicReference<Flaw> latest = new AtomicReference<>(flaw);
        Predicate<Problem> fails = candidate -> oracle.run(candidate, survey(candidate))
                .flaw()
                .filter(found -> found.law() == flaw.law())
                .map(latest::getAndSet)
                .isPresent();
        Problem smallest = flaw.slow() ? problem : Shrinker.shrink(problem, fails, this::truePath);
        String command;
        if (smallest.puzzle() instanceof VectorPuzzle) {
            command = setup.repeat("engine", engine);
        } else if (oracle.equals(solve) && flaw.law() != Law.ENDS && flaw.law() != Law.LOWER_BOUND) {
            command = solve.comparison(smallest, setup.commands());
        } else {
            command = oracle.command(smallest, setup.commands());
        }
        int states = survey(smallest).size();
        String detail = "on a problem of " + states + (states == 1 ? " state, " : " states, ")
                + Objects.requireNonNull(latest.get()).detail();
        findings.add(new Breach(flaw.law(), detail, smallest.source(), null, command, 0));
    }

    private void shareBetweenThreads() {
        List<Problem> problems = answered.stream()
                .sorted(Comparator.comparing(problem -> problem.puzzle() instanceof GraphPuzzle))
                .limit(SHARED)
                .toList();
        try (Batch<Runnable> batch = new Batch<>(THREADS, Runnable::run)) {
            for (Problem problem : problems) {
                batch.submit(() -> {
                    Optional<Flaw> flaw = solve.run(problem, survey(problem)).flaw();
                    return () ->
                            flaw.ifPresent(found -> reportUnshrunk(Law.THREADS, "beside other runs, ", found, problem));
                });
            }
        }
        findings.tried(Law.THREADS, problems.size());
    }

    private void reportUnshrunk(Law law, String when, Flaw flaw, Problem problem) {
        failed = true;
        String detail = "it answered well at first, but " + when + flaw.detail();
        findings.add(new Breach(law, detail, problem.source(), null, setup.repeat("engine", engine), 0));
    }

    private List<int[]> truePath(Problem problem) {
        return setup.host()
                .solve(problem, Request.defaults().withEngine(new ReferenceEngine()))
                .solution()
                .map(Solution::states)
                .orElse(List.of());
    }

    private static StateGraph survey(Problem problem) {
        return StateGraphBuilder.trusting(problem, MOST_STATES).connected().space();
    }
}
