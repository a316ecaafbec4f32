package dev.fewest.sokoban;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.fewest.api.InputException;
import dev.fewest.api.Options;
import dev.fewest.api.Problem;
import dev.fewest.api.Source;
import dev.fewest.api.limit.StopReason;
import dev.fewest.check.Checks;
import dev.fewest.host.Fewest;
import dev.fewest.host.Request;
import dev.fewest.host.Result;
import dev.fewest.host.Verification;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class SokobanPuzzleTest {
    private static final Fewest FEWEST = Fewest.create();
    private static final Options PUSHES = Options.of("metric", "pushes");
    private static final String ROOM = "######|#@___#|#_$$_#|#_._.#|######";
    private static final String HALL = "_######|##____#|#@_$_.#|#_____#|#######";

    @Test
    void keepsTheLaws() {
        Checks.puzzle(new SokobanPuzzle(), Source.of(HALL), Source.of("#######|#.$@$.#|#__#__#|#######|#*#", PUSHES))
                .assertPassed();
    }

    @Test
    void deadlocksAndAssignmentsChangeNoAnswerOnChangingLayouts() {
        SokobanPuzzle puzzle = new SokobanPuzzle();
        Random random = new Random(1);
        Set<String> layouts = new HashSet<>();
        for (int round = 0; round < 12; round++) {
            Problem problem = puzzle.parse(puzzle.random(random, PUSHES).orElseThrow());
            assertThat(FEWEST.solve(problem).solution()).isPresent();
            for (int change = 0; change < 5; change++) {
                problem = puzzle.parse(puzzle.mutate(problem, random).orElseThrow());
                layouts.add(problem.source().text());
                Problem plain = Problem.builder(puzzle, problem.source(), problem.rules())
                        .start(problem.start())
                        .goal(problem::isGoal)
                        .build();
                assertThat(FEWEST.solve(problem, Request.defaults().withEngine("astar"))
                                .distance())
                        .as(problem.source().text())
                        .isEqualTo(FEWEST.solve(plain, Request.defaults().withEngine("bfs"))
                                .distance());
            }
        }
        assertThat(layouts).hasSizeGreaterThan(55);
    }

    @Test
    void spareGoalsAndDecorationKeepTheLaws() {
        Checks.puzzle(
                        new SokobanPuzzle(),
                        Source.of("######|#.___#|#_$$_#|#@._.#|######"),
                        Source.of("######|#____#_$_.|#_$$_#|#@._.#|######", PUSHES))
                .assertPassed();
    }

    @ParameterizedTest
    @CsvSource({
        "######|#____#_$_.|#_$$_#|#@._.#|######, 8",
        "$$_|######|#@_$.#|######, 2",
        "######|#@_$.#|######|___., 2",
        "######|#.___#|#_$$_#|#@._.#|######, 8",
        "67#|#65*#|#65*#|#65*#|#65*#|67#|#@-$-.#|#######, 3",
        "67#|#65*#|#65*#|#65*#|#65*#|#@-$-.60#|67#, 3",
        "######|#@_$.#|######|#$#.#|#####, -1"
    })
    void onlyWhatIsWithinTheWallsCounts(String level, long moves) {
        assertThat(FEWEST.solve(FEWEST.problem("sokoban", level)).distance()).hasValue(moves);
    }

    @Test
    void theDistancesOfALargeLevelAreBuiltUnderItsLimits() {
        String level = "100#|#@97-#|#98-#|" + "#-30(-$.)7-#|#98-#|".repeat(8) + "#98-#|".repeat(80) + "100#";
        Problem problem = FEWEST.problem("sokoban", level);
        Result result =
                FEWEST.withMaxMemory(16 << 20).solve(problem, Request.defaults().withEngine("astar"));
        assertThat(result.stopReason()).hasValue(StopReason.MEMORY);
        assertThat(result.work().expanded()).isZero();
    }

    @Test
    void sidesAreThePartsThatABoxCutsTheFloorInto() {
        Random random = new Random(1);
        for (int round = 0; round < 30; round++) {
            Level level = Layouts.random(random);
            Warehouse floor = new Warehouse(level);
            Sides sides = new Sides(floor.cells(), floor::beside);
            for (int box = 0; box < floor.inside(); box++) {
                int[] part = IntStream.range(0, floor.inside()).toArray();
                for (int step = 0; step < 4 * part.length * part.length; step++) {
                    int cell = step / 4 % part.length;
                    int next = floor.beside(cell, step % 4);
                    if (cell != box && next != box && next != Warehouse.WALL) {
                        part[cell] = Math.min(part[cell], part[next]);
                    }
                }
                Set<List<Integer>> pairs = new HashSet<>();
                for (int player = 0; player < part.length; player++) {
                    if (player != box) {
                        pairs.add(List.of(part[player], sides.of(box, player)));
                    }
                }
                assertThat(pairs).map(pair -> pair.get(0)).as(level.oneLine()).doesNotHaveDuplicates();
                assertThat(pairs).map(pair -> pair.get(1)).as(level.oneLine()).doesNotHaveDuplicates();
            }
        }
    }

    @Test
    void pushesRunTogetherIntoLurd() {
        List<String> pushes = FEWEST.solve(FEWEST.problem("sokoban", HALL, PUSHES))
                .solution()
                .orElseThrow()
                .moves();
        assertThat(pushes).containsExactly("rR", "R");
        assertThat(FEWEST.verify(FEWEST.problem("sokoban", HALL), pushes)
                        .played()
                        .moves())
                .containsExactly("r", "R", "R");
    }

    @ParameterizedTest
    @CsvSource({"rRR, 3, 2", "rrr, 3, 2", "r2R, 3, 2", "druRRul, 7, 2", "2(du)r R R, 7, 2"})
    void verifiesAnyWalkInBothMetrics(String lurd, long moves, long pushes) {
        List<String> typed = List.of(lurd.split(" "));
        Verification inMoves = FEWEST.verify(FEWEST.problem("sokoban", HALL), typed);
        Verification inPushes = FEWEST.verify(FEWEST.problem("sokoban", HALL, PUSHES), typed);
        assertThat(inMoves.solves() && inPushes.solves()).isTrue();
        assertThat(inMoves.played().cost()).isEqualTo(moves);
        assertThat(inPushes.played().cost()).isEqualTo(pushes);
    }

    @ParameterizedTest
    @ValueSource(strings = {"urRR", "rRRR", "rRRx", "rRR2", "rRRuu"})
    void anIllegalStepIsNeverPassedOver(String lurd) {
        for (Options options : List.of(Options.none(), PUSHES)) {
            assertThat(FEWEST.verify(FEWEST.problem("sokoban", HALL, options), List.of(lurd))
                            .isLegal())
                    .isFalse();
        }
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "\n######\r\n#@   #  \r\n# $$ # ; two boxes\r\n# . .#\r\n######\n\n",
                "6#|#@3-#|#-2$-#|#2(-.)#|6#",
                "######/#p---#/#-bb-#/#\u00a0.\u00a0.#/######/"
            })
    void readsEverySpelling(String text) {
        assertThat(FEWEST.problem("sokoban", text).source().text()).isEqualTo(ROOM);
    }

    @ParameterizedTest
    @CsvSource({
        "#####|#@$x#|#####, '''x'' at row 2, column 4'",
        "#####|#@\t$.#|#####, the tab",
        "#####|#_$.#|#####, no player",
        "######|#@$.@#|######, 2 players",
        "#####|#@$._|#####, 'walk out at row 2, column 5'",
        "######|#@$$.#|######, 2 boxes and 1 goal",
        "###|#@#|###, 0 boxes",
        "5#|#@$.#|5, run lengths",
        "999(999(999#)), run lengths",
        "101#|#@$.#, over the limit",
        "' ', empty"
    })
    void refusesWithTheCause(String level, String cause) {
        assertThatThrownBy(() -> FEWEST.problem("sokoban", level))
                .isInstanceOf(InputException.class)
                .hasMessageContaining(cause);
    }

    @ParameterizedTest
    @CsvSource({
        "#####|#$@.#|#####, 'row 2, column 2 can never be pushed'",
        "########|#_$$_..#|#__@___#|########, is frozen",
        "#######|#_$_$.#|#__@__#|#___._#|#######, a goal of their own"
    })
    void provesALevelLost(String level, String reason) {
        Result result = FEWEST.solve(FEWEST.problem("sokoban", level));
        assertThat(result.distance()).hasValue(-1);
        assertThat(result.reason()).contains(reason);
    }

    @Test
    void drawsItselfAsXsb() {
        Problem problem = FEWEST.problem("sokoban", HALL);
        assertThat(problem.picture(problem.start()).orElseThrow().lines())
                .containsExactly(" ######", "##    #", "#@ $ .#", "#     #", "#######");
    }
}
