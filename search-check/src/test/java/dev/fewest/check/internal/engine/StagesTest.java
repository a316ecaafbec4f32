package dev.fewest.check.internal.engine;

import static org.assertj.core.api.Assertions.assertThat;

import dev.fewest.api.Problem;
import dev.fewest.api.Source;
import dev.fewest.api.engine.Outcome;
import dev.fewest.api.engine.SearchContext;
import dev.fewest.api.engine.SearchEngine;
import dev.fewest.check.CheckPlan;
import dev.fewest.check.CheckReport;
import dev.fewest.check.Checks;
import dev.fewest.check.Failure;
import dev.fewest.check.internal.CommandLines;
import dev.fewest.check.internal.Findings;
import dev.fewest.check.internal.Flaw;
import dev.fewest.check.internal.Law;
import dev.fewest.check.internal.Setup;
import dev.fewest.check.internal.engine.EngineCheck.Family;
import dev.fewest.check.internal.graph.GraphPuzzle;
import dev.fewest.check.internal.graph.LaneSeries;
import dev.fewest.check.internal.graph.Lanes;
import dev.fewest.check.mistakes.TextbookAStar;
import dev.fewest.check.mistakes.TextbookIdaStar;
import dev.fewest.check.mistakes.WrongEngine;
import dev.fewest.host.Fewest;
import dev.fewest.host.Request;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** A check runs every stage. For speed, each mistake meets only the stage that is meant for it, at its usual size. */
class StagesTest {
    private static final Fewest FEWEST = Fewest.create();

    private static Examination examine(SearchEngine engine) {
        Request unhurried = Request.defaults().withTimeout(Duration.ofMinutes(5));
        return new Examination(
                engine,
                new Setup(FEWEST, unhurried, 1, -1, List.of(), List.of(), null, new CommandLines(List.of())),
                new Findings(""));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            HASH_CODE_AS_IDENTITY                           | TRAPS     | unsolvable
            SLOTS_JOINED                                    | TRAPS     | unsolvable
            SLOTS_AS_BYTES                                  | TRAPS     | unsolvable
            SLOTS_AS_CHARS                                  | TRAPS     | unsolvable
            DECIMAL_DIGITS                                  | TRAPS     | unsolvable
            SORTED_SLOTS                                    | TRAPS     | unsolvable
            FIRST_64_SLOTS                                  | TRAPS     | unsolvable
            MOVE_IN_A_BYTE                                  | TRAPS     | replays
            MOVE_IN_A_CHAR                                  | TRAPS     | replays
            DOUBLE_PRIORITY_WITH_TIE_BREAK                  | TRAPS     | optimal
            PERMUTATIONS_AT_FOUR_BITS_A_SLOT                | RULES     | unsolvable optimal
            PRUNES_BY_MISPLACED_SLOTS_FROM_8_ON             | RULES     | unsolvable optimal lower-bound
            IGNORES_DECLARED_COPIES                         | RULES     | unsolvable
            WORDS_XORED                                     | SMALL     | unsolvable
            FLOAT_PRIORITY                                  | SMALL     | lower-bound
            BOUND_ONE_TOO_HIGH                              | SMALL     | lower-bound
            WEIGHS_TWICE_WHAT_IT_STATES                     | SMALL     | factor
            OFFERS_A_SOLUTION_AND_CALLS_IT_THE_BOUND        | SMALL     | lower-bound
            OFFERS_ALL_BUT_THE_LAST_MOVE                    | SMALL     | replays
            TABLE_CLEARED_ONLY_AFTER_AN_ANSWER              | SMALL     | unsolvable
            ESTIMATES_CACHED_BY_RULES                       | RELATIVES | stateless
            ESTIMATES_CACHED_BY_TEXT                        | RELATIVES | stateless
            ANSWERS_CACHED_BY_RULES_AND_START               | RELATIVES | stateless
            ANSWERS_CACHED_BY_RULES_AND_GOALS               | RELATIVES | stateless
            OPTIMAL_AT_ANY_WEIGHT                           | OPTIONS   | optimal
            OPTIMAL_WITHOUT_REOPENING                       | OPTIONS   | optimal
            OPTIMAL_IN_ANY_MODE                             | OPTIONS   | optimal
            UNSOLVABLE_BEYOND_A_DEPTH_OPTION                | OPTIONS   | unsolvable
            ESTIMATOR_IN_A_FIELD                            | OVERLAP   | threads
            SUCCESSORS_OF_32                                | LANES     | unsolvable optimal
            FIRST_16_GOALS                                  | LANES     | optimal
            THRESHOLD_DOUBLES_AFTER_20_ROUNDS               | LANES     | optimal
            """)
    void aStageCatchesItsKindWithASmallCase(WrongEngine mistake, Family stage, String laws) {
        Examination exam = examine(mistake.create());
        if (stage == Family.OPTIONS) {
            Family.TRAPS.run(exam);
        }
        stage.run(exam);
        assertThat(exam.findings.failures()).singleElement().satisfies(failure -> {
            assertThat(failure.law()).isIn((Object[]) laws.split(" "));
            assertThat(failure.instance().orElseThrow().text()).hasSizeLessThan(120);
        });
    }

    /** The stage would get to these lanes, and then take seconds to shrink them. */
    @ParameterizedTest
    @CsvSource({
        "OPEN_LIST_OF_1000, LAST_OF_A_FAN, 2500",
        "SUCCESSORS_OF_1024, LAST_OF_A_FAN, 2500",
        "OPEN_LIST_OF_100000, LAST_OF_A_FAN, 140000",
        "LAYER_OF_50000, LAST_OF_A_FAN, 140000",
        "TABLE_OF_65536, LAST_OF_A_FAN, 140000",
        "THRESHOLD_SKIPS_AFTER_A_LARGE_ROUND, LAST_GOAL, 21000",
        "THRESHOLD_GROWS_BY_A_HUNDREDTH_OF_THE_ROUNDS, LONG_AND_COSTLY, 71",
        "UNSOLVABLE_AFTER_200_ROUNDS, LONG, 300",
        "DEPTH_OF_1000, LONG, 1100"
    })
    void theUsualPlanHasLanesLargeEnough(WrongEngine mistake, LaneSeries series, int size) {
        Lanes lanes = LaneCheck.plan(Examination.USUAL_CASES).stream()
                .filter(entry -> entry.getKey() == series)
                .map(Map.Entry::getValue)
                .filter(each -> Math.max(each.count(), each.length()) == size)
                .findFirst()
                .orElseThrow();
        Examination exam = examine(mistake.create());
        SolveOracle solve = exam.solve.with(exam.request.withMaxExpanded(Long.MAX_VALUE));
        assertThat(solve.run(KnownProblem.of(lanes.problem())).flaw()).isPresent();
    }

    @Test
    void aHashOf32BitsCollidesInTheCorridor() {
        Examination exam = examine(WrongEngine.FINGERPRINT_OF_32_BITS.create());
        KnownProblem corridor =
                KnownProblem.of(LaneCheck.corridor(Examination.USUAL_CASES).problem());
        assertThat(exam.solve
                        .with(exam.request.withMaxExpanded(Long.MAX_VALUE))
                        .run(corridor)
                        .flaw()
                        .map(Flaw::law))
                .hasValue(Law.UNSOLVABLE);
    }

    @Test
    void anEngineThatTakesOnlyPermutationGroupsGetsRealProblems() {
        CheckReport report = Checks.engine(
                new TextbookAStar() {
                    @Override
                    public Optional<String> objection(Problem problem) {
                        return problem.declaredRules().isPresent()
                                        && problem.rules().shape().isPermutation()
                                ? Optional.empty()
                                : Optional.of("only groups");
                    }
                },
                CheckPlan.defaults().withCases(100));
        report.assertPassed();
        assertThat(report.laws()).containsKeys("optimal", "time-limit", "cancellation", "threads");
        assertThat(report.laws().get("replays")).isGreaterThanOrEqualTo(16);
    }

    @Test
    void anEngineMayOfferSolutionsUntilItIsStopped() {
        CheckReport report = Checks.engine(
                new TextbookAStar() {
                    @Override
                    public boolean isOptimal() {
                        return false;
                    }

                    @Override
                    public Outcome search(Problem problem, SearchContext context) {
                        Outcome found = super.search(problem, context);
                        if (found.kind() == Outcome.Kind.SOLVED) {
                            context.offer(found);
                        }
                        while (true) {
                            context.meter().expand();
                        }
                    }
                },
                CheckPlan.defaults().withCases(40));
        report.assertPassed();
        assertThat(report.laws().get("replays")).isGreaterThan(40);
    }

    /** No search can be paused inside this race, so it is left to the scheduler, and given more rounds than one. */
    @Test
    void longRunsSideBySideFindScratchSpaceInAField() {
        Examination exam = examine(WrongEngine.SCRATCH_KEY_IN_A_FIELD.create());
        for (int round = 0; round < 50 && !exam.isOver(); round++) {
            Family.OVERLAP.run(exam);
        }
        assertThat(exam.findings.failures()).extracting(Failure::law).containsExactly("threads");
    }

    @Test
    void rightEnginesPassEveryStageAndLearnWhatWasNotCovered() {
        CheckPlan brief = CheckPlan.defaults().withCases(40);
        Checks.engine(new TextbookIdaStar(), brief).assertPassed();
        CheckReport weighted = Checks.engine(WrongEngine.weighted(1), brief);
        weighted.assertPassed();
        assertThat(weighted.laws()).containsKeys("factor", "optimal", "stateless", "threads", "memory-limit");
        assertThat(weighted.notes())
                .contains("not covered: layers of over 300 states, and over 13 rounds of deepening")
                .anyMatch(note -> note.contains("weight = 2.5, 3, 2, 1, 5, 10"));
    }

    @Test
    void anEngineThatRunsOneSearchAtATimeIsRight() {
        Examination exam = examine(new TextbookAStar() {
            @Override
            public synchronized Outcome search(Problem problem, SearchContext context) {
                return super.search(problem, context);
            }
        });
        new OverlapCheck(exam).interruptions();
        assertThat(exam.findings.failures()).isEmpty();
    }

    @Test
    void lanesKeepTheLawsOfAPuzzleAndKnowTheirDistance() {
        List<Problem> problems = new ArrayList<>();
        for (LaneSeries series : LaneSeries.values()) {
            Lanes lanes = series.upTo(40, 12).get(0);
            Problem problem = FEWEST.problem(new GraphPuzzle(), Source.of(lanes.toString()));
            assertThat(KnownProblem.list(problem).toGoal(0)).isEqualTo(lanes.distance());
            problems.add(problem);
        }
        Checks.puzzle(
                        new GraphPuzzle(),
                        CheckPlan.defaults().withHost(FEWEST).withCases(1).withInstances(problems))
                .assertPassed();
    }
}
