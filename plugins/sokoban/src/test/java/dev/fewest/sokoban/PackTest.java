package dev.fewest.sokoban;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.fewest.api.InstanceFile;
import dev.fewest.api.Options;
import dev.fewest.host.Fewest;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PackTest {
    private static final String LEVEL = " #####\n #@$.#\n #####";

    private record Titled(String id, String text) {}

    /** In a pack's outline, % is a level and ~ ends a line. */
    @ParameterizedTest
    @CsvSource(
            delimiter = '=',
            value = {
                "%~~% = ,",
                "%~-----~% = ,",
                "; 1~~%~~; 2~~% = 1,2",
                "; Pack~~%~; 1~~%~; 2 = 1,2",
                "; Pack~%~; 1~~%~; 2 = 1,2",
                "%~~; 1~~%~~; 2 = 1,2",
                "; a~%~; b~% = a,b",
                "%~; a~%~; b = a,b",
                "Pack~by me~for you~~%~~Second~% = ,Second",
                "Title: Pack~~%~Author: me~Title: A~~%~Title: B~Comment:~Title: no~~more~Comment-End: = A,B",
                "Level 1~'Easy'~%~~Level 2~% = Level 1,Level 2",
                "# First~%~Solution: R~~### Second one ###~%~-----  = First,Second one",
                "; 1~~%~; a remark~~; 2~~% = 1,2"
            })
    void findsEachLevelsTitle(String outline, String ids) {
        List<Titled> levels = split(outline.replace("%", LEVEL).replace('~', '\n'));
        assertThat(levels).extracting(Titled::id).containsExactly(ids.split(",", -1));
        assertThat(levels).extracting(Titled::text).containsOnly(LEVEL);
    }

    @Test
    void aSlipStaysInItsLevel() {
        assertThat(split("#####\n#@x.#\n#####\n")).containsExactly(new Titled("", "#####\n#@x.#\n#####"));
    }

    @Test
    void anEmptyRowStaysInItsLevel() {
        String level = "# # #\n-\n" + LEVEL + "\n--\n#";
        assertThat(split(level + "\n-----")).containsExactly(new Titled("", level));
    }

    @Test
    void readsSlc() {
        String pack = "<?xml version='1.0'?>\n<SokobanLevels><LevelCollection>\n<Level Id='A &amp; B'><L>"
                + LEVEL.replace("\n", "</L>\n<L>") + "</L></Level></LevelCollection></SokobanLevels>";
        assertThat(split(pack)).containsExactly(new Titled("A & B", LEVEL));
        assertThatThrownBy(() -> split(pack.substring(0, 90))).hasMessageContaining("damaged");
    }

    @Test
    void anotherAlphabetIsRefusedByItsCharacter() {
        assertThatThrownBy(() -> split("Level 1\nXXXXX\nX@*.X\nXXXXX")).hasMessageStartingWith("'X' is not a square");
        assertThat(split("#########\n#@ooo...#\n#########")).hasSize(1);
    }

    @Test
    void aLevelMayTakeOneLine() {
        assertThat(split("5#|#@$.#|5#\n#####|#.$@#|#####\n")).hasSize(2);
    }

    @Test
    void matchesTheFirstLevelsOfMicroban() throws IOException {
        Path data = Path.of(System.getProperty("fewest.data", "absent"));
        assumeTrue(Files.exists(data.resolve("microban.txt")), "the published levels are not in " + data);
        List<Titled> levels = split(Files.readString(data.resolve("microban.txt")));
        List<String> answers = Files.readAllLines(data.resolve("microban.tsv"));
        assertThat(levels).hasSize(155);
        Fewest fewest = Fewest.create();
        for (int index = 0; index < 30; index++) {
            StringBuilder row = new StringBuilder(levels.get(index).id());
            for (String metric : List.of("moves", "pushes")) {
                row.append('\t')
                        .append(fewest.solve(fewest.problem(
                                        "sokoban", levels.get(index).text(), Options.of("metric", metric)))
                                .distance()
                                .orElseThrow());
            }
            assertThat(row).hasToString(answers.get(index + 1));
        }
    }

    private static List<Titled> split(String text) {
        List<Titled> levels = new ArrayList<>();
        Iterator<String> lines = text.lines().iterator();
        InstanceFile file = new InstanceFile() {
            private long number;

            @Override
            public String nextLine() {
                number++;
                return lines.hasNext() ? lines.next() : null;
            }

            @Override
            public long lineNumber() {
                return number;
            }

            @Override
            public void found(long line, String level) {
                found(line, "", level);
            }

            @Override
            public void found(long line, String id, String level) {
                levels.add(new Titled(id, level));
            }

            @Override
            public void refuse(long line, String level, String reason) {
                throw new AssertionError(reason);
            }
        };
        new SokobanPuzzle().split(file, Options.none());
        return levels;
    }
}
