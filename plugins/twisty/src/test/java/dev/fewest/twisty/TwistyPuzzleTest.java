package dev.fewest.twisty;

import static dev.fewest.twisty.Twisty.FEWEST;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.fewest.api.Options;
import dev.fewest.api.Picture.Figure;
import dev.fewest.api.Problem;
import dev.fewest.api.Source;
import dev.fewest.check.Checks;
import dev.fewest.host.Result;
import dev.fewest.host.Status;
import dev.fewest.host.input.Grade;
import dev.fewest.host.input.Instance;
import dev.fewest.host.input.Reading;
import java.util.Collections;
import java.util.HashMap;
import java.util.Map;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class TwistyPuzzleTest {
    private static final Twisty CUBE = Twisty.example("3x3x3.tws");
    private static final Twisty POCKET = Twisty.example("2x2x2.json");
    private static final Twisty FLOPPY = Twisty.example("floppy.tws");

    @Test
    void keepsTheLaws() {
        Checks.puzzle(new TwistyPuzzle()).assertPassed();
    }

    @Test
    void theBuiltInExampleIsTheFileThatItNames() {
        assertThat(new TwistyPuzzle().examples().get(0).options().contents(TwistyModel.RULES))
                .isEqualTo(FLOPPY.options().contents(TwistyModel.RULES));
    }

    @Test
    void theExamplesAreTheRealPuzzles() {
        assertThat(CUBE.layers(4)).containsExactly(1L, 18L, 243L, 3240L, 43_239L);
        assertThat(CUBE.with("metric", "qtm").layers(4)).containsExactly(1L, 12L, 114L, 1068L, 10_011L);
        assertThat(FLOPPY.layers(99)).containsExactly(1L, 4L, 10L, 24L, 53L, 64L, 31L, 4L, 1L);
        assertThat(CUBE.state("(R U)105 (R U2 D' B D')1260")).isEqualTo(CUBE.state("solved"));
    }

    @ParameterizedTest
    @ValueSource(strings = {"htm", "qtm"})
    void theSmallCubeAgreesWithTheBundledOne(String metric) {
        Options options = Options.of("metric", metric);
        Twisty pocket = POCKET.with("metric", metric);
        assertThat(pocket.layers(6)).isEqualTo(Twisty.layers(FEWEST.problem("pocket-cube", "solved", options), 6));
        String scramble = "R U2 F' R2 U F R' U' F2 R U";
        assertThat(FEWEST.solve(FEWEST.problem("pocket-cube", scramble, options))
                        .distance())
                .hasValue(pocket.distance(scramble));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            (R U)2              | R U R U
            (R U)2'             | U' R' U' R'
            [R: U]              | R U R'
            [R, U]              | R U R' U'
            [F: [R, U]]2        | F R U R' U' R U R' U' F'
            R2' U3 F\u2019      | R2 U' F'
            R // not U~F        | R F
            ScrambleAlg x~R~U~End | R U
            """)
    void readsSequences(String written, String plain) {
        assertThat(CUBE.state(written)).isEqualTo(CUBE.state(plain));
    }

    @Test
    void aMoveTwistsByItsSourceAndATransformationByItsTarget() {
        String top = "Set S 3 3~Solved~End~";
        assertThat(Twisty.of(top + "Move A~S~2 3 1~1 0 0~End").state("A")).isEqualTo("S 2 3 1 / 0 0 1");
        assertThat(Twisty.of(top + "MoveTransformation A~S~1 2 0~1 0 0~End").state("A"))
                .isEqualTo("S 2 3 1 / 1 0 0");
    }

    @Test
    void everyFormOfAStateReadsAlike() {
        String file = """
                F
                ScrambleAlg a~F~End
                Scramble b~CORNERS~2 1 3 4~EDGES~1 2 3 4~1 0 0 0~End
                ScrambleState c~CORNERS~1 0 2 3~EDGES~0 1 2 3~1 0 0 0~End
                CORNERS 2 1 3 4 EDGES 1 2 3 4 / 1 0 0 0
                CPOS 10231246
                {"CORNERS": {"pieces": [1,0,2,3], "orientation": [0,0,0,0]},
                 "EDGES": {"pieces": [0,1,2,3], "orientation": [1,0,0,0]}}
                """;
        assertThat(FLOPPY.problemsIn(file))
                .hasSize(7)
                .allSatisfy(problem -> assertThat(problem.start())
                        .isEqualTo(FLOPPY.problem("F").start()));
    }

    @Test
    void rotationsAndAliasesAreReadButNotSearched() {
        assertThat(FLOPPY.distance("y F y'")).isOne();
        assertThat(FLOPPY.with("rotations", "none").distance("y")).isEqualTo(-1);
        assertThat(FLOPPY.with("turns", "F,y").distance("y")).isOne();
        String rules = Twisty.text(Twisty.EXAMPLES.resolve("floppy.tws"));
        assertThat(Twisty.of(rules + "MoveAlias A Z~MoveAlias Z F R").distance("A"))
                .isEqualTo(2);
        assertThat(Twisty.of(rules + "MoveSequence A F R").distance("F R")).isOne();
    }

    @Test
    void aRotatedGoalCountsWhereTheTurnsCannotReachTheGoalAsItStands() {
        assertThat(FLOPPY.distance("y F R")).isEqualTo(2);
        assertThat(FLOPPY.problem("y F R").source().options().asMap()).containsEntry("rotations", "any");
        assertThat(FLOPPY.problem("y F y'").source().options().asMap()).doesNotContainKey("rotations");
        Twisty pairs = kpuzzle("U 1,0,2,3; D 0,1,3,2; y 1,0,3,2", "");
        assertThat(pairs.distance("y")).isEqualTo(2);
        assertThat(pairs.with("rotations", "any").distance("y")).isZero();
        assertThat(FLOPPY.distance("CORNERS 2 1 3 4")).isEqualTo(-1);
    }

    @Test
    void aRotationThatOnlyASearchCouldChooseIsAskedFor() {
        Twisty jammed = Twisty.of("Name J~Set P 3 1~Set Q 9 1~Solved~P~1 2 3~Q~1 2 3 4 5 6 7 8 9~End~"
                + "Move A~P~2 1 3~End~Move B~P~1 3 2~End~Move C~Q~2 3 4 5 6 7 8 9 1~End~"
                + "Move y~P~3 2 1~End~Illegal P 2 1 3~Illegal Q 1 2 3 4 5~");

        assertThatThrownBy(() -> jammed.problem("y")).hasMessageContaining("--rotations any");
        assertThat(jammed.with("rotations", "any").distance("y")).isZero();
        assertThat(jammed.with("rotations", "none").distance("y")).isEqualTo(-1);
        assertThat(jammed.distance("solved")).isZero();
    }

    /** A KPuzzle of one set, from names and permutations such as {@code U 1,0,2}. */
    private static Twisty kpuzzle(String moves, String derived) {
        int size = moves.split(";", -1)[0].split(",", -1).length;
        String zeros = Collections.nCopies(size, 0).toString();
        return Twisty.of("""
                {"moves": {%s}, "derivedMoves": {%s},
                 "defaultPattern": {"P": {"pieces": %s, "orientation": %s}},
                 "orbits": [{"orbitName": "P", "numPieces": %d, "numOrientations": 1}]}""".formatted(
                        moves.replaceAll(
                                        "(\\w+) ([\\d,]+)",
                                        "'$1': {'P': {'permutation': [$2], 'orientationDelta': " + zeros + "}}")
                                .replace(';', ',')
                                .replace('\'', '"'),
                        derived,
                        IntStream.range(0, size).boxed().toList(),
                        zeros,
                        size));
    }

    @Test
    void aKPuzzleIsSearchedWithTheTurnsThatCubersCount() {
        String faces = "U 1,0,2,3,4,5; D 0,1,2,3,5,4; y 1,0,3,2,5,4";
        assertThat(kpuzzle(faces, "\"2U\": \"y U' D'\"").distance("2U")).isEqualTo(2);
        assertThat(kpuzzle(faces + "; 2U 0,1,3,2,4,5; u 1,0,3,2,4,5", "").layers(9))
                .containsExactly(1L, 2L, 1L);
        assertThat(kpuzzle(faces, "\"both\": \"U D\"").distance("both")).isEqualTo(2);
        assertThat(kpuzzle("u 1,0,2,3; d 0,1,3,2; uv 1,0,3,2", "").distance("u d"))
                .isEqualTo(2);
        assertThat(kpuzzle("u 1,0,2,3; d 0,1,3,2; rev 1,0,3,2", "").distance("u d"))
                .isOne();
        assertThatThrownBy(() -> kpuzzle("U 1,0,2,3; 2U 0,1,3,2", "").problem("U"))
                .hasMessageContaining("--turns");
    }

    @Test
    void readsFilesAsTheyAreWritten() {
        Twisty ring = kpuzzle("R_PLUSPLUS_ 1,2,3,4,0; S 1,0,2,3,4; W 1,0,2,3,4", "\"W\": \"S\"");
        assertThat(FEWEST.solve(ring.problem("W R++")).solution().orElseThrow().moves())
                .containsExactly("R--", "S");
        assertThat(Twisty.of("Set S 1 4~Solved~End~Move A~S~1~-1~End").state("A"))
                .isEqualTo("S 1 / 3");
        assertThat(CUBE.problemsIn("1. R U~2) F // easy"))
                .extracting(problem -> problem.source().text())
                .containsExactly("R U", "F");
    }

    /** A, B and C swap neighbours in a row of four, and T flips the first. */
    @ParameterizedTest
    @CsvSource({
        "1 2 3 3, 0",
        "2 1 3 3, 1",
        "3 3 1 1, 4",
        "1 1 2 2, 0",
        "9 1 9 9, 1",
        "4 9 9 9, 3",
        "1 2 3 3~1 0 ? ?, 1",
        "1 1 3 4~1 1 0 0, 3",
        "4 1 4 4, ",
        "3 1 1 1, "
    })
    void aPartialGoalMayMoveAndTwistPieces(String goal, Long distance) {
        Twisty row = Twisty.of("Set P 4 2~Solved~End~Move A~P~2 1 3 4~End~Move B~P~1 3 2 4~End~Move C~P~1 2 4 3~End~"
                        + "Move T~P~1 2 3 4~1 0 0 0~End")
                .withGoal("Scramble goal~P~" + goal + "~End");
        if (distance == null) {
            assertThatThrownBy(() -> row.problem("solved")).hasMessageContaining("could move pieces or only rename");
        } else {
            assertThat(row.distance("solved")).isEqualTo(distance);
        }
    }

    @Test
    void thePictureNamesSlotsAndPiecesAsTheFileDoes() {
        Problem problem = CUBE.problem("F");
        assertThat(problem.picture(problem.start()).orElseThrow().figures())
                .extracting(Figure::label)
                .startsWith("EDGES", "UF", "FL\u21bb1", "UR", "UR");
    }

    @Test
    void aScrambleComesWithItsInverse() {
        assertThat(CUBE.problem("[R: U2] F").knownSolution()).containsExactly("F'", "R", "U2", "R'");
        assertThat(CUBE.with("metric", "qtm").problem("R2").knownSolution()).containsExactly("R'", "R'");
    }

    @Test
    void kpuzzleHasDerivedMovesAndReducedOrientations() {
        Twisty dial = Twisty.of("""
                {"orbits": [{"orbitName": "D", "numPieces": 1, "numOrientations": 12}],
                 "defaultPattern": {"D": {"pieces": [0], "orientation": [0], "orientationMod": [6]}},
                 "moves": {"A": {"D": {"permutation": [0], "orientationDelta": [1]}}},
                 "derivedMoves": {"B": "[A: (A)3]"}}""");
        assertThat(dial.distance("B2")).isZero();
        assertThat(dial.with("turns", "A").with("metric", "qtm").distance("B")).isEqualTo(3);
    }

    @Test
    void identicalPiecesAndIgnoredOrientationsShrinkTheSpace() {
        // B swaps and flips at once, which ties the two parities until identical pieces hide the swap.
        String moves = "~End~Move A~S~2 3 1~End~Move B~S~2 1 3~1 0 0~End";
        Map<String, Long> sizes = Map.of("1 2 3", 24L, "1 1 2", 24L, "1 2 3~? ? 0", 12L, "1 1 2~? ? ?", 3L);
        sizes.forEach((solved, size) -> assertThat(Twisty.of("Set S 3 2~Solved~S~" + solved + moves).layers(99).stream()
                        .reduce(Long::sum))
                .as(solved)
                .hasValue(size));
    }

    @Test
    void noMoveEndsInAnIllegalPositionButAPowerJumpsOverOne() {
        Twisty ring = Twisty.of("Set S 5 1~Solved~End~Move A~S~2 3 4 5 1~End~Illegal S 1 2");
        assertThat(ring.distance("A2")).isOne();
        assertThat(ring.with("metric", "qtm").distance("A2")).isEqualTo(3);
        assertThat(ring.with("metric", "qtm").distance("A")).isOne();
    }

    @Test
    void goalsMayBePartialOrSeveral() {
        Twisty cross = CUBE.withGoal(Twisty.text(Twisty.EXAMPLES.resolve("cross.scr")));
        assertThat(cross.distance("R U R' U' F2")).isOne();
        assertThat(cross.layers(99)).containsExactly(1L, 15L, 158L, 1394L, 9809L, 46_381L, 97_254L, 34_966L, 102L);
        assertThat(CUBE.withGoal("solved~R U").distance("R U F")).isOne();
        assertThat(CUBE.withGoal("solved~R U").distance("F D")).isEqualTo(2);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            CORNERS 1 2 3 4 5 6 7 8 / 1 0 0 0 0 0 0 0 | U,R,F,D,L,B
            CORNERS 2 1 3 4 5 6 7 8                   | U,R,F,D,L,B
            F                                         | R,U
            R                                         | R2,U
            """)
    void whatIsOutOfReachIsProvenWithNoSearch(String instance, String turns) {
        Result result = FEWEST.solve(CUBE.with("turns", turns).problem(instance));
        assertThat(result.status()).isEqualTo(Status.UNSOLVABLE);
        assertThat(result.work().expanded()).isZero();
    }

    @Test
    void randomStatesAreEvenOverTheGroup() {
        TwistyPuzzle puzzle = new TwistyPuzzle();
        Random random = new Random(1);
        Map<String, Integer> counts = new HashMap<>();
        for (int draw = 0; draw < 192 * 50; draw++) {
            counts.merge(puzzle.random(random, FLOPPY.options()).orElseThrow().text(), 1, Integer::sum);
        }
        assertThat(counts.values()).hasSize(192).allMatch(count -> count > 20 && count < 85);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            R U       | (R U)'        | true
            R U       | U', R'        | true
            R U       | ["U'", "R'"]  | true
            R U F     | [F', U', R']  | true
            R U       | [U', R']      | false
            R U R' U' | [U, R]        | true
            R U R'    | [R: U']       | true
            R U       | u' r'         | false
            """)
    void solutionsAreReadAsCubersWriteThem(String scramble, String moves, boolean solves) {
        Problem problem = CUBE.problem(scramble);
        Reading reading = Reading.of(Instance.of("1", Source.of(scramble)), problem);
        assertThat(Grade.of(FEWEST, reading, moves).verification().solves()).isEqualTo(solves);
    }
}
