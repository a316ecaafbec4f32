package dev.fewest.tables;

import static org.assertj.core.api.Assertions.assertThat;

import dev.fewest.api.Estimator;
import dev.fewest.api.Heuristic;
import dev.fewest.api.Problem;
import dev.fewest.api.Shape;
import dev.fewest.api.Source;
import dev.fewest.api.declared.Condition;
import dev.fewest.api.declared.DeclaredRules;
import dev.fewest.api.declared.Goal;
import dev.fewest.api.engine.Outcome;
import dev.fewest.api.engine.SearchContext;
import dev.fewest.api.engine.SearchEngine;
import dev.fewest.api.table.Tables;
import dev.fewest.host.Fewest;
import dev.fewest.host.Request;
import dev.fewest.host.Result;
import dev.fewest.host.Status;
import dev.fewest.tables.internal.reduced.ReducedEngine;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Proxy;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** {@code reduced}, {@code greedy} and {@code linear} against {@code reference}. {@code -Dfewest.seeds=N} tries more. */
class PlanningEnginesTest {
    private static final int SEEDS = Integer.getInteger("fewest.seeds", 10);
    private static final Request REQUEST = Request.defaults().withThreads(1).withoutPuzzleProofs();

    private final Fewest fewest = Fewest.create();

    private static List<Problem> problems() {
        List<Problem> problems = new ArrayList<>(RandomRules.problems(SEEDS));
        IntStream.range(0, 20 * SEEDS).forEach(seed -> problems.add(Workers.problem(seed)));
        return problems;
    }

    private Result truth(Problem problem) {
        Result truth = fewest.solve(problem, REQUEST.withEngine("reference"));
        assertThat(truth.status()).isIn(Status.SOLVED, Status.UNSOLVABLE);
        return truth;
    }

    private static void assertSame(Result result, Result truth) {
        String name = result.problem().source() + ": " + result.reason();
        assertThat(result.status()).as(name).isEqualTo(truth.status());
        assertThat(result.distance()).as(name).isEqualTo(truth.distance());
    }

    @Test
    void symmetriesAndStubbornSetsKeepACheapestSolution() {
        List<String> decisions = new ArrayList<>();
        Request request = REQUEST.withEngine(new Overheard(decisions)).withHeuristic("none");
        for (Problem problem : problems()) {
            if (new ReducedEngine().objection(problem).isEmpty()) {
                assertSame(fewest.solve(problem, request), truth(problem));
            }
        }
        assertThat(decisions).filteredOn(said -> said.contains("symmetric")).hasSizeGreaterThan(10 * SEEDS);
        assertThat(decisions).filteredOn(said -> said.contains("stubborn")).hasSizeGreaterThan(10 * SEEDS);
    }

    @Test
    void heuristicsThatChangeOnTheWayKeepACheapestSolution() {
        List<String> decisions = new ArrayList<>();
        for (int seed = 1; seed <= SEEDS; seed++) {
            Problem problem = Workers.problem(-seed);
            Result truth = fewest.solve(problem, REQUEST.withEngine("astar").withHeuristic("none"));
            Request request = REQUEST.withEngine(new Overheard(decisions));
            assertSame(fewest.solve(problem, request.withHeuristic(seed % 2 == 0 ? "saturated" : "lmcut")), truth);
        }
        assertThat(decisions).filteredOn("slow"::equals).hasSizeGreaterThan(SEEDS / 2);
    }

    @Test
    void greedySolvesWhatCanBeSolvedAndClaimsNoMore() {
        int proven = 0;
        for (Problem problem : problems()) {
            Result result = fewest.solve(problem, REQUEST.withEngine("greedy"));
            if (result.status() != Status.UNSUPPORTED) {
                Result truth = truth(problem);
                assertThat(result.status()).as("%s", problem.source()).isEqualTo(truth.status());
                if (result.distance().isPresent() && result.lowerBound().equals(result.distance())) {
                    assertSame(result, truth);
                    proven++;
                }
            }
        }
        assertThat(proven).isGreaterThan(10 * SEEDS);
    }

    @Test
    void linearEquationsGiveTheCheapestSolutionModuloAnyNumber() {
        Random random = new Random(1);
        List<Status> statuses = new ArrayList<>();
        for (int trial = 0; trial < 20 * SEEDS; trial++) {
            Problem problem = dials(random);
            Result result = fewest.solve(problem, REQUEST.withEngine("linear"));
            assertSame(result, truth(problem));
            statuses.add(result.status());
        }
        assertThat(statuses).contains(Status.SOLVED, Status.UNSOLVABLE);
    }

    @Test
    void countsStayExactWhereStatesAreSymmetricAndMovesIndependent() {
        DeclaredRules.Builder rules = DeclaredRules.builder(Shape.uniform(6, 2));
        IntStream.range(0, 6)
                .forEach(slot -> rules.move("on" + slot).when(slot, 0).set(slot, 1));
        Problem problem = Problem.builder(new Workers(), Source.of("0"), rules.build())
                .start(new int[6])
                .goal(1, 1, 1, 1, 1, 1)
                .build();
        for (String engine : List.of("auto", "reduced")) {
            assertThat(fewest.count(problem, REQUEST.withEngine(engine)).solutions())
                    .hasValue(BigInteger.valueOf(720));
        }
    }

    /** Dials of mixed sizes, some of which the goal ignores, and moves that each turn several. */
    private static Problem dials(Random random) {
        int[] sizes = random.ints(random.nextInt(1, 5), 2, 7).toArray();
        DeclaredRules.Builder rules = DeclaredRules.builder(Shape.of(sizes));
        for (int count = random.nextInt(1, 7); count > 0; count--) {
            var move = rules.move("m" + count).cost(random.nextInt(4));
            for (int slot = 0; slot < sizes.length; slot++) {
                int size = sizes[slot];
                int turn = random.nextInt(size);
                move.copy(
                        slot,
                        slot,
                        IntStream.range(turn, turn + size)
                                .map(value -> value % size)
                                .toArray());
            }
        }
        List<Condition> goal = IntStream.range(0, sizes.length)
                .filter(slot -> random.nextInt(6) > 0)
                .mapToObj(slot -> Condition.is(slot, random.nextInt(sizes[slot])))
                .toList();
        return Problem.builder(new Workers(), Source.of("0"), rules.build())
                .start(Arrays.stream(sizes).map(random::nextInt).toArray())
                .goal(Goal.where(goal))
                .build();
    }

    private record Slow(Heuristic heuristic) implements Heuristic {
        @Override
        public String name() {
            return "slow";
        }

        @Override
        public Estimator toGoal(Tables tables) {
            return heuristic.toGoal(tables);
        }

        @Override
        public int workPerEstimate() {
            return 1000;
        }
    }

    /** {@code reduced}, with its decisions noted. It gets no heuristic, then the run's as a slow one, then as it is. */
    private record Overheard(List<String> decisions) implements SearchEngine {
        @Override
        public String name() {
            return "overheard";
        }

        @Override
        public boolean isOptimal() {
            return true;
        }

        @Override
        public Outcome search(Problem problem, SearchContext context) {
            Class<?>[] types = {SearchContext.class};
            List<Heuristic> turns = List.of(
                    Heuristic.admissible("none", state -> 0), new Slow(context.heuristic()), context.heuristic());
            AtomicInteger calls = new AtomicInteger();
            Object noting = Proxy.newProxyInstance(getClass().getClassLoader(), types, (proxy, method, arguments) -> {
                if (method.getName().equals("explain")) {
                    decisions.add((String) arguments[0]);
                }
                if (method.getName().equals("heuristicFor")) {
                    Heuristic next = turns.get(Math.min(calls.getAndIncrement() / 2, turns.size() - 1));
                    decisions.add(next.name());
                    return next;
                }
                try {
                    return method.invoke(context, arguments);
                } catch (InvocationTargetException thrown) {
                    throw thrown.getCause();
                }
            });
            return new ReducedEngine().search(problem, (SearchContext) noting);
        }
    }
}
