package dev.fewest.app;

import static org.assertj.core.api.Assertions.assertThat;

import dev.fewest.api.Heuristic;
import dev.fewest.api.Moves;
import dev.fewest.api.Options;
import dev.fewest.api.Problem;
import dev.fewest.api.Puzzle;
import dev.fewest.api.Rules;
import dev.fewest.api.Shape;
import dev.fewest.api.Source;
import dev.fewest.host.Cancellation;
import dev.fewest.host.Fewest;
import dev.fewest.host.Request;
import dev.fewest.host.Result;
import dev.fewest.host.Status;
import dev.fewest.host.generate.Generation;
import dev.fewest.host.generate.Generator;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

class GeneratorTest {
    private static final String FIFTEEN = "1 2 3 4/5 6 7 8/9 10 11 12/13 14 15 0";
    private static final Fewest FEWEST = Fewest.create();

    private final List<Problem> made = new ArrayList<>();

    /** Twelve counters that only go up, at costs 1 and 2, until the first few are full: too many states to list. */
    private record Counters(boolean forgetsTheStart) implements Puzzle, Rules {
        @Override
        public String name() {
            return "counters";
        }

        @Override
        public Problem parse(Source source) {
            return Problem.builder(this, source, this)
                    .start(forgetsTheStart ? new int[12] : source.numbers(0, 5))
                    .goal(state -> state[0] + state[1] + state[2] == 15)
                    .heuristic(Heuristic.consistent("exact", state -> 20 - state[0] - 2 * state[1] - state[2]))
                    .build();
        }

        @Override
        public List<Source> examples() {
            return List.of(Source.of("0 ".repeat(12)));
        }

        @Override
        public Shape shape() {
            return Shape.uniform(12, 6);
        }

        @Override
        public void moves(int[] state, Moves out) {
            for (int counter = 0; counter < state.length; counter++) {
                if (state[counter] < 5) {
                    out.add(counter, 1 + counter % 2)[counter]++;
                }
            }
        }

        @Override
        public boolean unitCosts() {
            return false;
        }
    }

    private static Generator sliding(String board) {
        return Generator.of(FEWEST, FEWEST.problem("sliding", board));
    }

    private static Result reference(Problem problem) {
        return FEWEST.solve(problem, Request.defaults().withEngine("reference"));
    }

    private List<String> texts(Generator generator, long distance, int number, Status status) {
        made.clear();
        Generation generation = generator.generate(distance, number, made::add);
        assertThat(generation.status()).as(generation.reason()).isEqualTo(status);
        assertThat(generation.count()).isEqualTo(made.size());
        assertThat(made).extracting(Problem::source).doesNotHaveDuplicates();
        return made.stream().map(problem -> problem.source().text()).toList();
    }

    @Test
    void theTwoHardestEightPuzzlesAreFoundAndAThirdIsProvenNotToExist() {
        Generator generator = Generator.of(FEWEST, FEWEST.catalog().puzzle("sliding"), Options.of("size", "3x3"));

        assertThat(texts(generator, 31, 3, Status.UNSOLVABLE))
                .containsExactlyInAnyOrder("8 6 7/2 5 4/3 0 1", "6 4 7/8 5 0/3 2 1");
        assertThat(generator.generate(32, 1, made::add).reason())
                .contains("no instance at distance 32", "can reach 1 2 3/4 5 6/7 8 0", "31");
    }

    @Test
    @Tag("release")
    void aDenseSpaceTooBigForAQuickListingIsStillListedWhole() {
        Generator lock = Generator.of(FEWEST, FEWEST.problem("lock", "000000", Options.of("wheels", "6")));

        assertThat(texts(lock, 29, 13, Status.UNSOLVABLE)).hasSize(12);
        assertThat(texts(lock.withUniqueSolution(true), 29, 1, Status.UNSOLVABLE))
                .isEmpty();
    }

    @Test
    void distanceZeroIsTheGoal() {
        assertThat(texts(sliding(FIFTEEN), 0, 2, Status.UNSOLVABLE)).containsExactly(FIFTEEN);
    }

    @Test
    void aSpaceTooBigToListGivesTheSameInstancesOnAnyNumberOfThreads() {
        Generator generator = sliding(FIFTEEN).withSeed(3).withUniqueSolution(true);
        Request request = Request.defaults();

        List<String> alone = texts(generator.withRequest(request.withThreads(1)), 30, 3, Status.SOLVED);

        assertThat(texts(generator.withRequest(request.withThreads(4)), 30, 3, Status.SOLVED))
                .isEqualTo(alone);
        assertThat(made).allSatisfy(problem -> {
            Result counted = FEWEST.count(problem, request.withEngine("astar"));
            assertThat(counted.distance()).hasValue(30);
            assertThat(counted.solutions()).contains(BigInteger.ONE);
        });
        assertThat(texts(generator.withSeed(4), 30, 1, Status.SOLVED)).doesNotContainAnyElementsOf(alone);
    }

    @Test
    void whatCannotBeProvenIsALimit() {
        Generator generator = sliding(FIFTEEN).withRequest(Request.defaults().withMaxExpanded(2000));

        assertThat(generator.generate(81, 1, made::add)).satisfies(generation -> {
            assertThat(generation.status()).isEqualTo(Status.LIMIT);
            assertThat(generation.reason()).contains("found 0 of 1", "2000 expansions");
        });
    }

    @Test
    void cancellingKeepsWhatWasMade() {
        Cancellation stop = new Cancellation();

        Generation generation = sliding("1 2 3/4 5 0")
                .withRequest(Request.defaults().withCancellation(stop))
                .generate(10, 5, problem -> stop.cancel());

        assertThat(generation.status()).isEqualTo(Status.LIMIT);
        assertThat(generation.count()).isEqualTo(1);
    }

    @Test
    void aPredicateGoalWithOneWayMovesAndCostsIsClimbedFromItsExample() {
        texts(Generator.of(FEWEST, new Counters(false), Options.none()), 3, 5, Status.SOLVED);

        assertThat(made)
                .allSatisfy(problem -> assertThat(reference(problem).distance()).hasValue(3));
    }

    @Test
    void aPuzzleThatCannotStartElsewhereGivesNoWrongInstance() {
        assertThat(texts(Generator.of(FEWEST, new Counters(true), Options.none()), 3, 1, Status.ERROR))
                .isEmpty();
    }

    @Test
    void randomInstancesSupplyOtherRulesAndGoals() {
        texts(Generator.of(FEWEST, FEWEST.catalog().puzzle("graph"), Options.none()), 3, 30, Status.SOLVED);

        assertThat(made)
                .allSatisfy(problem -> assertThat(reference(problem).distance()).hasValue(3));
    }

    @Property(seed = "6", tries = 60)
    void everyStateOfAGraphAtTheDistanceIsFound(
            @ForAll long seed,
            @ForAll @IntRange(max = 5) int distance,
            @ForAll boolean unique,
            @ForAll boolean listed) {
        SplittableRandom random = new SplittableRandom(seed);
        // The ring lets the start reach every node, so both ways of listing cover the same states.
        String edges = IntStream.range(0, 24)
                .mapToObj(edge -> "n" + edge % 8 + ">n" + (edge < 8 ? (edge + 1) % 8 : random.nextInt(8)) + ":"
                        + (1 + random.nextInt(3)))
                .collect(Collectors.joining(" "));
        Problem graph = FEWEST.problem("graph", edges, Options.of("start", "n0").with("goal", "n3,n4"));
        List<Source> expected = IntStream.range(0, 8)
                .mapToObj(node -> graph.startingAt(new int[] {node}))
                .filter(problem -> reference(problem).distance().orElseThrow() == distance)
                .filter(problem -> !unique
                        || FEWEST.count(problem, Request.defaults())
                                .solutions()
                                .orElseThrow()
                                .equals(BigInteger.ONE))
                .map(Problem::source)
                .toList();
        Problem base = listed ? graph : graph.toBuilder().goal(graph::isGoal).build();

        texts(Generator.of(FEWEST, base).withUniqueSolution(unique), distance, 9, Status.UNSOLVABLE);

        assertThat(made).extracting(Problem::source).containsExactlyInAnyOrderElementsOf(expected);
    }
}
