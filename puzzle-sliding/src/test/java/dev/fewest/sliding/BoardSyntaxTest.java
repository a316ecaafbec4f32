package dev.fewest.sliding;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.fewest.api.InputException;
import dev.fewest.api.Options;
import dev.fewest.api.Source;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class BoardSyntaxTest {
    private static final SlidingPuzzle PUZZLE = new SlidingPuzzle();

    private static Source read(String text, Options options) {
        return PUZZLE.parse(Source.of(text, options)).source();
    }

    /** Each instance in a file as its line and its board, or its line and a question mark. */
    private static List<String> boardsIn(String file, Options options) {
        List<String> boards = new ArrayList<>();
        for (Lines.Found found : Lines.split(file, options).found) {
            try {
                boards.add(found.line() + ": " + read(found.text(), options).text());
            } catch (InputException refused) {
                boards.add(found.line() + ": ?");
            }
        }
        return boards;
    }

    private static List<String> boardsIn(String file) {
        return boardsIn(file, Options.none());
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "4 1 2/5 0 3",
                " 4 1 2 ; 5 _ 3 ;",
                "4,1,2\r\n5,,3\r\n",
                "4\t1\t2\n5\t\t3",
                "4,1,2,\n5,X,3,",
                "04 01 02/05 00 03",
                "4 1 2/5 B 3",
                "412/5b3",
                "4,1,2\n5,-1,3",
                "3 0 1/4 -1 2",
                "412/503",
                "412 5.3",
                "[\"412\",\"5-3\"]",
                "board = [[4,1,2],[5,0,3]]",
                "Input: board = [[4, 1, 2], [5, 0, 3]]",
                "{{4,1,2},\n {5,0,3}};",
                "[[4 1 2]\n [5 0 3]]",
                "[\n [\n 4,\n 1,\n 2\n ],\n [\n 5,\n 0,\n 3\n ]\n]",
                "[4 1 2; 5 0 3]",
                "[['4','1','2'],['5','','3']]",
                "2 3\n4 1 2 5 0 3",
                "3 2\n4 1 2\n5 0 3",
                "# a board\n2x3\n\n4 1 2 # top\n5 0 3",
                "3 2\nstarting positions for each tile:\n4\n1\n2\n5\n0\n3\ngoal positions:\n5\n0\n1\n2\n3\n4"
            })
    void readsAsPeopleWrite(String text) {
        assertThat(read(text, Options.none())).isEqualTo(Source.of("4 1 2/5 0 3", Options.of("goal", "blank-last")));
        assertThat(boardsIn(text)).singleElement().asString().endsWith(": 4 1 2/5 0 3");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            quoteCharacter = '~',
            value = {
                "4 1 2 5 0 3|1x6 or 2x3 or 3x2 or 6x1: add --size",
                "1;2;3;0|4x1 or 2x2: add --size",
                "~1;2;3\n4;5;0~|6x1 or 2x3: add --size",
                "1 2 3/4 5/6 7 0|row 2 has 2 cells and row 1 has 3",
                "1 2/2 0|tile 2 appears twice and tile 3 is missing",
                "1 2/4 0|tile 4 is too high and tile 3 is missing",
                "1 2/3 4|no blank",
                "4 1 2 5 8 3 7 6|no blank",
                "4 1 2/5   3|row 2 has 2 cells",
                "4 1 2/  5 3|row 2 has 2 cells",
                "1 0/3 0|2 blanks",
                "1 2/-3 0|'-3' is not a tile",
                "1 2/99999999999 0|is not a tile",
                "[[1,2],[3,0]|brackets",
                "~3\n1 2 3\n4 5 0~|the size line says 3x3, but 6 cells",
                "~17\n1 2 0~|too large",
                "1 2/3 0 # puzzle type = square|use snail, zero_first or zero_last",
                "# nothing|there is no board"
            })
    void refusesWithTheCause(String text, String cause) {
        assertThatThrownBy(() -> read(text, Options.none()))
                .isInstanceOf(InputException.class)
                .hasMessageContaining(cause);
    }

    @Test
    void theBlankMayBeLeftOffTheEnd() {
        assertThat(boardsIn("4 1 2\n5 3\n\n2x3\n4 1 2\n5 3\n\n412/53"))
                .containsExactly("1: 4 1 2/5 3 0", "4: 4 1 2/5 3 0", "8: 4 1 2/5 3 0");
    }

    @Test
    void tilesFromZeroHaveNoWeights() {
        assertThatThrownBy(() -> read("0 1/-1 2", Options.of("cost", "heavy"))).hasMessageContaining("from 1");
    }

    @Test
    void theTextBeatsTheOptions() {
        Options options = Options.of("goal", "blank-first").with("size", "1x4");
        assertThat(read("# puzzle type = snail\n1 2/0 3", options))
                .isEqualTo(Source.of("1 2/0 3", Options.of("goal", "snail")));
        assertThat(read("1 2 0 3", options)).isEqualTo(Source.of("1 2 0 3", options));
    }

    @Test
    void aGoalMayBeAnyBoardOfTheSameSize() {
        assertThat(read("1 2 3 4 5 0", Options.of("goal", "[[5,4],[3,2],[1,0]]")))
                .isEqualTo(Source.of("1 2/3 4/5 0", Options.of("goal", "5 4/3 2/1 0")));
        assertThatThrownBy(() -> read("1 2 3/4 5 0", Options.of("goal", "1 2/3 4/5 0")))
                .hasMessageContaining("the board is 2x3 and --goal is 3x2");
        assertThatThrownBy(() -> read("1 2/3 0", Options.of("goal", "snale")))
                .hasMessageContaining("blank-last, blank-first, snail or a board");
    }

    @Test
    void aRowThatCouldBeABoardStaysARow() {
        assertThat(boardsIn("0 1 2 3\n4 5 6 7\n\n0 1 2\n3 4 5\n6 7 8\n\n1 2\n3 0\n4 5"))
                .containsExactly("1: 0 1 2 3/4 5 6 7", "4: 0 1 2/3 4 5/6 7 8", "8: 1 2/3 0/4 5");
        assertThat(boardsIn("0 1 2 3\n1 0 2 3")).containsExactly("1: 0 1/2 3", "2: 1 0/2 3");
    }

    @Test
    void aBadBoardLeavesTheOthers() {
        assertThat(boardsIn("oops\n1 2/3 0\n1 1/3 0\n[[1,2],[3,0]\n[[1,2],[0,3]]\n5\n1 0/3 2"))
                .containsExactly("1: ?", "2: 1 2/3 0", "3: ?", "4: ?", "5: 1 2/0 3", "6: ?", "7: 1 0/3 2");
        assertThat(boardsIn("1 2 3 4 5 6 7 8 8\noops\n1 2 3\n1 2 3 4 5 6 7 8 0"))
                .containsExactly("1: ?", "2: ?", "3: ?", "4: 1 2 3/4 5 6/7 8 0");
        assertThat(boardsIn("3\n1 2 3\n4 5 0\n2\n1 2\n3 0\nsolved in 0 moves\n\n1 2 3\n4 5 0\n7 8 8"))
                .containsExactly("1: ?", "4: 1 2/3 0", "7: ?", "9: ?");
    }

    @Test
    void aNumberBeforeABoardIsToldFromASlip() {
        Options size = Options.of("size", "3x3");
        assertThat(boardsIn("1 1 2 3 4 5 6 7 0 8\n2 1 2 3 4 5 6 0 7 8"))
                .containsExactly("1: 1 2 3/4 5 6/7 0 8", "2: 1 2 3/4 5 6/0 7 8");
        assertThat(boardsIn("5 1 2 3 4 5 6 7 0 8\n7: 1 2/0 3", size))
                .containsExactly("1: 1 2 3/4 5 6/7 0 8", "2: 1 2/0 3");
        assertThat(boardsIn("1 1 2 3 4 5 6 7 0 8", size)).containsExactly("1: ?");
        assertThat(boardsIn("0: 1 0 2 3\n1: 4 5 6 7")).allMatch(board -> board.endsWith("?"));
    }

    @Test
    void aLabelledGoalIsNotSolvedAsAnotherBoard() {
        assertThatThrownBy(() -> boardsIn("Start:\n1 2/0 3\nGoal:\n0 1/2 3")).hasMessageContaining("--goal");
    }

    @Test
    void aGoalCommentHoldsForTheBoardsBelowIt() {
        String file = "1 2\n3 0\n# puzzle type = snail\n\n1 2/3 0\n1 2/3 0 # puzzle type = zero_first\n1 2/3 0\n"
                + "# puzzle type = zero_last";
        Lines lines = Lines.split(file, Options.none());
        assertThat(lines.found)
                .map(found ->
                        read(found.text(), Options.none()).options().asMap().get("goal"))
                .containsExactly("blank-last", "snail", "blank-first", "snail");
        assertThat(lines.refusals).singleElement().asString().startsWith("8: no board follows");
    }

    @ParameterizedTest
    @ValueSource(strings = {"1 2/3 0\n", "1 2 3 4 5 6 7 8 0\n", "2\n1 2\n3 0\n", "1 2\n3 0\n\n"})
    void boardsAreHandedOverAsTheyAreRead(String board) {
        assertThat(Lines.split(board.repeat(1000), Options.none()).found)
                .hasSize(1000)
                .allMatch(found -> found.linesRead() <= found.line() + 2);
    }

    @Property(tries = 150, seed = "1")
    void everySpellingReadsAsThatBoard(@ForAll long seed) {
        Random random = new Random(seed);
        int most = random.nextInt(8) == 0 ? 16 : 4;
        StringBuilder file = new StringBuilder();
        List<String> expected = new ArrayList<>();
        for (int count = 0; count < 3; count++) {
            Size size = new Size(2 + random.nextInt(most - 1), 2 + random.nextInt(most - 1));
            List<Integer> tiles =
                    new ArrayList<>(IntStream.range(0, size.cells()).boxed().toList());
            Collections.shuffle(tiles.subList(0, 1 + random.nextInt(tiles.size())), random);
            int[] board = tiles.stream().mapToInt(Integer::intValue).toArray();
            String text = spell(size, board, random);
            assertThat(read(text, Options.none()).text()).as(text).isEqualTo(size.print(board));
            expected.add(size.print(board));
            file.append(text).append("\n\n");
        }
        assertThat(boardsIn(file.toString()))
                .as(file.toString())
                .map(board -> board.substring(board.indexOf(' ') + 1))
                .isEqualTo(expected);
    }

    private static String spell(Size size, int[] board, Random random) {
        boolean compact = size.cells() <= 16 && random.nextInt(4) == 0;
        String between = compact ? "" : pick(random, " ", "   ", "\t", ",", ", ");
        boolean marksEmpty = between.contains(",") || between.equals("\t");
        String blank = pick(random, "0", "_", "x", ".", "-", compact ? "0" : "00", marksEmpty ? "" : "0");
        String format = compact ? "%x" : pick(random, "%d", "%02d");
        List<String> rows = new ArrayList<>();
        for (int first = 0; first < board.length; first += size.columns()) {
            rows.add(Arrays.stream(board, first, first + size.columns())
                    .mapToObj(tile -> tile == 0 ? blank : String.format(format, tile))
                    .collect(Collectors.joining(between)));
        }
        int layout = random.nextInt(4);
        String body = layout == 0
                ? "[[" + String.join(pick(random, "],[", "],\n [", "] ["), rows) + "]]"
                : String.join(pick(random, "/", " / ", ";", "\n", "\r\n", " # row\n"), rows);
        String sizeLine = size.rows() == size.columns() && random.nextBoolean()
                ? "" + size.rows()
                : size.rows() + pick(random, "x", " ") + size.columns();
        boolean square = size.rows() == size.columns();
        if (layout == 1) {
            body = (square && random.nextBoolean() ? "" : sizeLine + "\n") + String.join(between, rows);
        } else if (random.nextBoolean()) {
            body = sizeLine + "\n" + body;
        }
        return pick(random, "", "# comment\n") + body;
    }

    private static String pick(Random random, String... choices) {
        return choices[random.nextInt(choices.length)];
    }

    @Property(tries = 600, seed = "2")
    void anyTextEndsInABoardOrARefusal(@ForAll long seed, @ForAll String noise) {
        Random random = new Random(seed);
        StringBuilder text = new StringBuilder();
        for (int pieces = random.nextInt(14); pieces > 0; pieces--) {
            text.append(pick(
                    random,
                    "0",
                    "1",
                    "2",
                    "3",
                    "0 ",
                    "1 ",
                    "2 ",
                    "3 ",
                    "\n",
                    "\n",
                    "/",
                    ";",
                    ",",
                    "\t",
                    "x",
                    "[",
                    "]",
                    "#",
                    "starting positions for each tile:",
                    "goal positions:",
                    "# puzzle type =",
                    noise));
        }
        List<String> texts = new ArrayList<>(List.of(text.toString()));
        Lines.split(text.toString(), Options.none()).found.forEach(found -> texts.add(found.text()));
        for (String each : texts) {
            try {
                Source source = read(each, Options.none());
                assertThat(PUZZLE.parse(source).source()).isEqualTo(source);
            } catch (InputException refused) {
                assertThat(refused.getMessage()).isNotBlank().doesNotContain("\n");
            }
        }
    }
}
