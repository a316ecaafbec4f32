package dev.fewest.twisty.cube;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.fewest.api.InputException;
import dev.fewest.api.Options;
import dev.fewest.api.Problem;
import dev.fewest.api.engine.Scope;
import dev.fewest.host.Fewest;
import dev.fewest.host.Request;
import dev.fewest.host.input.InstanceReader;
import java.io.ByteArrayInputStream;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class CubePuzzleTest {
    private static final Fewest FEWEST = Fewest.create();
    private static final String SOLVED = "UUUUUUUUURRRRRRRRRFFFFFFFFFDDDDDDDDDLLLLLLLLLBBBBBBBBB";

    private static Problem cube(int size, String text) {
        return FEWEST.problem("cube", text, Options.of("size", Integer.toString(size)));
    }

    private static String stickers(Problem problem) {
        return problem.rules().print(problem.start());
    }

    /** Any layers, rotations too. */
    private static String scramble(int size, Random random) {
        List<String> words = new ArrayList<>();
        while (words.size() < 30) {
            String layers = size == 2 ? "" : Integer.toString(1 + random.nextInt(size));
            words.add(layers
                    + "URFDLB".charAt(random.nextInt(6))
                    + (random.nextBoolean() ? "w" : "")
                    + List.of("", "2", "'").get(random.nextInt(3)));
        }
        return String.join(" ", words);
    }

    @Test
    void countsPositionsInOuterBlockTurns() {
        assertThat(layers(3, 3)).containsExactly(1L, 18L, 243L, 3240L);
        assertThat(layers(4, 3)).containsExactly(1L, 27L, 567L, 11_742L);
    }

    private static List<Long> layers(int size, int depth) {
        return FEWEST.explore(cube(size, "solved"), Scope.fromStart().withMaxDepth(depth), Request.defaults())
                .layers();
    }

    @ParameterizedTest
    @ValueSource(ints = {2, 3, 4, 5, 6, 7})
    void theRulesDoWhatTurningTheStickersDoes(int size) {
        Random random = new Random(size);
        for (int trial = 0; trial < 10; trial++) {
            String scramble = scramble(size, random);
            Problem problem = cube(size, scramble);
            List<String> solution = problem.knownSolution();
            assertThat(FEWEST.verify(problem, solution).solves()).isTrue();
            assertThat(stickers(cube(size, scramble + " " + String.join(" ", solution))))
                    .matches("((.)\\2+/?){6}");
            Problem again = FEWEST.problem("cube", stickers(problem));
            assertThat(again.start()).isEqualTo(problem.start());
            assertThat(again.rules()).isEqualTo(cube(size, "solved").rules());
            String goal = scramble(size, random);
            Problem towards =
                    FEWEST.problem("cube", scramble, problem.source().options().with("goal", goal));
            assertThat(FEWEST.verify(towards, towards.knownSolution()).solves()).isTrue();
        }
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            3 | M          | R L' x'
            3 | E S        | U D' y' F' B z
            3 | r u'       | Rw Uw'
            3 | Rw         | L x
            3 | RU2F'2 D3  | R U2 F2 D'
            3 | [R, U]2    | R U R' U' R U R' U'
            3 | Rw y Bw    | L x y F z'
            4 | 3Rw 2U     | L x Uw U'
            5 | M          | 3L
            """)
    void readsMovesAsCubersWriteThem(int size, String written, String plain) {
        assertThat(stickers(cube(size, written))).isEqualTo(stickers(cube(size, plain)));
    }

    @ParameterizedTest
    @CsvSource({
        "3, x y2, solved, 0",
        "3, M2 U, solved, 3",
        "4, y Rw 2U, solved, 3",
        "3, R U F, x x' R U z, 1",
        "4, D L, D y, 1"
    })
    void anOuterBlockCostsOneAndARotationNothing(String size, String scramble, String goal, long distance) {
        Problem problem =
                FEWEST.problem("cube", scramble, Options.of("size", size).with("goal", goal));
        assertThat(FEWEST.solve(problem).distance()).hasValue(distance);
    }

    @Test
    void readsKociembasFaceletsOnOneLineOrSix() {
        String facelets = "UUFUUFUUFRRRRRRRRRFFDFFDFFDDDBDDBDDBLLLLLLLLLUBBUBBUBB";
        String file = facelets + "\n" + facelets.replaceAll(".{9}", "$0\n\n") + "7. R // one turn\n";
        InstanceReader reader = InstanceReader.of(FEWEST, FEWEST.catalog().puzzle("cube"));
        List<String> read = new ArrayList<>();
        reader.read(
                new ByteArrayInputStream(file.getBytes(StandardCharsets.UTF_8)),
                "file",
                instance -> read.add(stickers(reader.parse(instance).orThrow())));
        assertThat(read).hasSize(3).containsOnly(stickers(cube(3, "R")));
    }

    /** Each pair of numbers exchanges two stickers of the solved cube. */
    @ParameterizedTest
    @CsvSource({
        "7 19, an edge is flipped",
        "8 9 8 20, a corner is twisted",
        "10 19, two edges or two corners have changed places",
        "8 9, the corner at URF shows RWG",
        "4 12, two centres have one colour",
        "10 25, repeats another piece"
    })
    void namesWhatIsWrongWithAnImpossibleCube(String swaps, String cause) {
        char[] stickers = SOLVED.toCharArray();
        String[] places = swaps.split(" ", -1);
        for (int at = 0; at < places.length; at += 2) {
            int one = Integer.parseInt(places[at]);
            int other = Integer.parseInt(places[at + 1]);
            char held = stickers[one];
            stickers[one] = stickers[other];
            stickers[other] = held;
        }
        assertThatThrownBy(() -> cube(3, new String(stickers))).hasMessageContaining(cause);
    }

    @ParameterizedTest
    @CsvSource({
        "4, r U, write Rw or 2R",
        "4, M, no middle layer",
        "3, 4Rw, has 3 layers",
        "5, R3Uw, either move",
        "4, " + SOLVED + ", there are 54 stickers"
    })
    void refusesWhatIsInDoubt(int size, String text, String cause) {
        assertThatThrownBy(() -> cube(size, text))
                .isInstanceOf(InputException.class)
                .hasMessageContaining(cause);
    }
}
