package dev.fewest.check;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.tuple;

import dev.fewest.api.Options;
import dev.fewest.api.Problem;
import dev.fewest.api.Source;
import dev.fewest.api.engine.Outcome;
import dev.fewest.api.engine.SearchContext;
import dev.fewest.api.engine.SearchEngine;
import dev.fewest.check.Searches.Bug;
import dev.fewest.check.Searches.Style;
import dev.fewest.check.internal.CommandLines;
import dev.fewest.check.internal.ReferenceEngine;
import dev.fewest.check.internal.VectorPuzzle;
import dev.fewest.check.internal.graph.GraphPuzzle;
import dev.fewest.check.mistakes.WrongEngine;
import dev.fewest.host.Fewest;
import dev.fewest.host.Request;
import dev.fewest.host.Result;
import dev.fewest.host.Status;
import java.util.List;
import java.util.OptionalLong;
import java.util.function.BiFunction;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

class CrossCheckTest {
    private static final Fewest FEWEST = Fewest.create();
    private static final SearchEngine REFERENCE = new ReferenceEngine();
    private static final SearchEngine A_STAR = new Searches(Style.A_STAR, Bug.NONE);
    private static final Problem DETOUR = FEWEST.problem("graph", "S>G:9 S>A:2 A>G:3");

    private static Comparison compare(Problem problem, SearchEngine... engines) {
        return CrossCheck.of(FEWEST).withEngines(List.of(engines)).run(problem);
    }

    private static SearchEngine engine(String name, boolean optimal, BiFunction<Problem, SearchContext, Outcome> code) {
        return new SearchEngine() {
            @Override
            public String name() {
                return name;
            }

            @Override
            public boolean isOptimal() {
                return optimal;
            }

            @Override
            public Outcome search(Problem problem, SearchContext context) {
                return code.apply(problem, context);
            }
        };
    }

    @Test
    void agreementTakesTwoOptimalEnginesOrOneAndTheExpectedDistance() {
        SearchEngine direct = engine("direct", false, (problem, context) -> Outcome.solved(0));
        Comparison two = compare(DETOUR, REFERENCE, A_STAR, direct);
        assertThat(two).hasToString("agree on 5");
        assertThat(two.independent()).isEqualTo(2);
        assertThat(two.command()).isEmpty();
        assertThat(compare(DETOUR, REFERENCE, REFERENCE, direct).verdict()).isEqualTo(Verdict.INCONCLUSIVE);
        assertThat(CrossCheck.of(FEWEST).run(DETOUR, 5).verdict()).isEqualTo(Verdict.AGREE);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            6  | expected 6 is wrong: a path from reference replays at cost 5
            -1 | expected unsolvable is wrong: a path from reference replays at cost 5
            4  | expected 4, but reference gives 5 as the least cost
            """)
    void anotherExpectedDistanceIsADisagreement(long expected, String reason) {
        Comparison comparison = CrossCheck.of(FEWEST).run(DETOUR, expected);
        assertThat(comparison.verdict()).isEqualTo(Verdict.DISAGREE);
        assertThat(comparison.reasons()).containsExactly(reason);
        assertThat(comparison.command().orElseThrow()).endsWith("--expected=" + expected);
    }

    @Test
    void aReplayedPathConvictsWhateverContradictsIt() {
        SearchEngine pessimist = engine("pessimist", true, (problem, context) -> Outcome.unsolvable("no"));
        SearchEngine boaster = engine("boaster", true, (problem, context) -> Outcome.stopped("tired", 6));
        SearchEngine modest = engine("modest", true, (problem, context) -> Outcome.stopped("tired", 5));
        SearchEngine lost = engine("lost", true, (problem, context) -> Outcome.solved(77));
        SearchEngine direct = engine("direct", true, (problem, context) -> Outcome.solved(0));
        SearchEngine lucky = engine("lucky", false, REFERENCE::search);
        Comparison comparison = compare(DETOUR, pessimist, boaster, modest, lost, direct, lucky);
        assertThat(comparison.verdict()).isEqualTo(Verdict.DISAGREE);
        assertThat(comparison.distance()).isEmpty();
        assertThat(comparison.results())
                .filteredOn(result -> comparison.blame(result).isPresent())
                .extracting(result -> result.work().engine())
                .containsExactly("pessimist", "boaster", "lost", "direct");
    }

    @Test
    void anEngineIsHeldToItsStatedFactor() {
        Problem tempting = FEWEST.problem("graph", "S>G:20 S>A A>G:9", Options.of("estimates", "A=9"));
        assertThat(compare(tempting, WrongEngine.weighted(1), REFERENCE, A_STAR))
                .hasToString("agree on 10");
        Comparison greedy = compare(tempting, WrongEngine.weighted(2), REFERENCE, A_STAR);
        assertThat(greedy.verdict()).isEqualTo(Verdict.DISAGREE);
        assertThat(greedy.reasons())
                .singleElement()
                .asString()
                .contains("gives 20 as within a factor of 1.5", "at cost 10");
        assertThat(CrossCheck.of(FEWEST)
                        .withEngines(List.of(WrongEngine.weighted(2)))
                        .run(tempting, 10)
                        .verdict())
                .isEqualTo(Verdict.DISAGREE);
    }

    @ParameterizedTest
    @EnumSource(
            names = {
                "OPEN_LIST_OF_1000",
                "SUCCESSORS_OF_1024",
                "MOVE_IN_A_BYTE",
                "SLOTS_JOINED",
                "FIRST_16_GOALS",
                "ESTIMATES_CACHED_BY_RULES",
                "THRESHOLD_DOUBLES_AFTER_20_ROUNDS"
            })
    void twoHundredRandomGraphsHoldACaseFor(WrongEngine mistake) {
        Request wrong = Request.defaults().withEngine(mistake.create()).withMaxExpanded(100_000);
        assertThat(Instances.random(FEWEST, new GraphPuzzle(), Options.none(), 1)
                        .limit(200)
                        .anyMatch(problem -> {
                            Result result = FEWEST.solve(problem, wrong);
                            return result.status() != Status.LIMIT
                                    && !result.distance()
                                            .equals(FEWEST.solve(problem, wrong.withEngine(REFERENCE))
                                                    .distance());
                        }))
                .isTrue();
    }

    @Test
    void anEngineThatThrowsIsAnErrorButNoDisagreement() {
        SearchEngine broken = engine("broken", true, (problem, context) -> {
            throw new IllegalStateException("oops");
        });
        Comparison comparison = compare(DETOUR, REFERENCE, A_STAR, broken);
        assertThat(comparison.verdict()).isEqualTo(Verdict.AGREE);
        assertThat(comparison.hasErrors()).isTrue();
        assertThat(comparison.reasons()).singleElement().asString().contains("oops");
    }

    @Test
    void aPuzzleThatCannotSpellAStateStillGetsRandomProblemsButNoFalseCommand() {
        Problem origin = new Line(Line.Bug.PRINTS_ONE_MORE).parse(Source.of("5"));
        Problem goal = Instances.walks(FEWEST, origin, 1).skip(2).findFirst().orElseThrow();
        assertThat(goal.source().text()).endsWith("(from 1)");
        Comparison comparison = CrossCheck.of(FEWEST).run(goal, 3);
        assertThat(comparison.distance()).hasValue(0);
        assertThat(comparison.command()).isEmpty();
    }

    @Test
    void answersThatShareAHeuristicCountOnce() {
        Problem guided = FEWEST.problem("graph", "S>A A>G", Options.of("estimates", "A=1"));
        SearchEngine twin = engine("twin", true, A_STAR::search);
        Comparison shared = compare(guided, A_STAR, twin);
        assertThat(shared.independent()).isEqualTo(1);
        assertThat(shared.reasons()).singleElement().asString().contains("only one", "heuristic estimates");
        assertThat(compare(guided, A_STAR, twin, REFERENCE).independent()).isEqualTo(2);
    }

    @Test
    void aPuzzlesProofIsWithheldIfTrueAndRefutedIfFalse() {
        SearchEngine twin = engine("twin", true, REFERENCE::search);
        Comparison searched =
                compare(FEWEST.problem("graph", "S-A G", Options.of("abilities", "solvability")), A_STAR, twin);
        assertThat(searched.distance()).hasValue(-1);
        assertThat(searched.independent()).isEqualTo(2);
        Comparison refuted = compare(new Line(Line.Bug.FALSE_PROOF).parse(Source.of("8")), A_STAR, twin);
        assertThat(refuted.reasons()).hasSize(2).allMatch(reason -> reason.contains("proof of unsolvability"));
        assertThat(refuted.shrunk().orElseThrow().source().text()).isEqualTo("4");
    }

    @Test
    void aGraphShrinksToTheEdgesThatMatter() {
        Problem big = FEWEST.problem("graph", "S>P P>Q Q>G:90 Q>A:20 A>G:30 S-X X-Y Y-Z Z-X A>W");
        Comparison comparison = compare(big, new Searches(Style.A_STAR, Bug.GOAL_TEST_ON_GENERATION), REFERENCE);
        Problem small = comparison.shrunk().orElseThrow();
        assertThat(small.source().text().split(" ")).hasSizeLessThanOrEqualTo(3);
        assertThat(compare(small, new Searches(Style.A_STAR, Bug.GOAL_TEST_ON_GENERATION), REFERENCE)
                        .verdict())
                .isEqualTo(Verdict.DISAGREE);
        assertThat(comparison.command().orElseThrow())
                .startsWith("fewest crosscheck graph '" + small.source().text() + "'")
                .endsWith("--engines a-star,reference");
    }

    @Test
    void standingsAddUpOneSearchOfEachSharedInstance() {
        SearchEngine picky = engine(
                "picky",
                true,
                (problem, context) -> problem.source().text().contains("A")
                        ? Outcome.stopped("tired", 0)
                        : REFERENCE.search(problem, context));
        Scoreboard scoreboard = new Scoreboard();
        long expanded = 0;
        for (String text : List.of("S>A A>G", "S>A A>B B>G", "S>G")) {
            Problem problem = FEWEST.problem(
                    "graph", text, Options.of("abilities", "landmark").with("estimates", "S=1"));
            scoreboard.add(compare(problem, A_STAR, REFERENCE, picky));
            expanded += FEWEST.solve(problem, Request.defaults().withEngine(A_STAR))
                    .work()
                    .expanded();
        }
        assertThat(scoreboard.sharedInstances()).isEqualTo(3);
        assertThat(scoreboard.standings())
                .extracting(
                        Standing::engine,
                        row -> row.heuristic().orElse("-"),
                        row -> row.count(Status.SOLVED),
                        Standing::expanded)
                .containsExactly(
                        tuple("a-star", "landmark", 3L, OptionalLong.of(expanded)),
                        tuple("a-star", "estimates", 3L, OptionalLong.of(expanded)),
                        tuple("reference", "-", 3L, OptionalLong.of(6)),
                        tuple("picky", "-", 1L, OptionalLong.empty()));
    }

    @Test
    void commandsKeepTextAsText() {
        CommandLines commands = new CommandLines(List.of("--plugins", "my jars"));
        assertThat(commands.line(List.of("it's $(x)", "a\n'\033", "", "~"), Options.of("k", "*")))
                .isEqualTo(
                        "fewest 'it'\\''s $(x)' \"$(printf 'a\\n\\047\\033')\" '' '~' --set 'k=*' --plugins 'my jars'");
    }

    @Test
    void randomProblemsAreSeededAndIncludeTrivialAndUnsolvableOnes() {
        Problem origin = new Line(Line.Bug.NONE).parse(Source.of("9"));
        List<Problem> problems = Instances.walks(FEWEST, origin, 5).limit(16).toList();
        assertThat(problems).extracting(problem -> problem.source().text()).contains("0", "1", "10");
        assertThat(Instances.walks(FEWEST, origin, 5).limit(16).map(Problem::source))
                .isEqualTo(problems.stream().map(Problem::source).toList());
    }

    @Test
    void everyListsValidStatesElseReachableOnesAndRefusesTooMany() {
        assertThat(Instances.every(FEWEST, new Line(Line.Bug.NONE).parse(Source.of("9"))))
                .hasSize(11);
        assertThat(Instances.every(FEWEST, new VectorPuzzle().parse(Source.of("3 5 / 0 0 / 1 1"))))
                .hasSize(15);
        assertThatThrownBy(() -> Instances.every(FEWEST, new VectorPuzzle().parse(Source.of("2000000 / 0 / 1"))))
                .hasMessageContaining("--random");
    }
}
