package dev.fewest.app;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SettingsTest extends ShellTest {
    @Test
    void aFlagBeatsTheEnvironmentWhichBeatsTheFile() {
        shell.file("fewest.properties", "engine=bibfs\nsliding.engine = astar \nformat=json\n");
        assertThat(shell.line("solve lock 0001").field("engine")).containsExactly("bibfs");
        assertThat(shell.line("solve sliding 12/03").field("engine")).containsExactly("astar");
        shell.variable("FEWEST_ENGINE", "bfs");
        assertThat(shell.line("solve sliding 12/03").field("engine")).containsExactly("bfs");
        assertThat(shell.line("solve sliding 12/03 --engine reference").field("engine"))
                .containsExactly("reference");
    }

    @Test
    void configTakesThePlaceOfTheUsualFileAndItsPathsAreItsOwn() {
        shell.file("fewest.properties", "nonsense")
                .file("conf/words.txt", "!")
                .file(
                        "conf/other.properties",
                        "\uFEFFecho.words=words.txt\r\ncolour=grün\r\nset=format=long\r\nwheels=2\r\n");
        Map<String, Object> row =
                json("solve echo x --config conf/other.properties").exits(0).object();
        assertThat(row).containsEntry("instance", "x!");
        assertThat(options(row)).containsEntry("colour", "grün").containsEntry("format", "long");
    }

    @Test
    void aToggleInTheFileCanBeTurnedOff() {
        shell.file("fewest.properties", "count=true\nmax-depth=3\nengine=\n");
        assertThat(json("solve lock 0011").object()).containsEntry("solutions", "2");
        assertThat(json("solve lock 0011 --count=false").object()).doesNotContainKey("solutions");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "engien=bfs|did you mean engine?",
                "slidng.engine=bfs|did you mean sliding.engine?",
                "lock.deadend=0001|did you mean lock.deadends?",
                "lock.goal=snail|unknown key",
                "threads=many|'threads' in fewest.properties must be",
                "engine=bfs;engine=astar|twice",
                "cache=C:\\users|backslash",
                "#;cache=C:\\Users\\me\\tables|fewest.properties:2 has a backslash",
                "plugins=C\\temp\\new|doubled backslash",
                "cache=tables\\;engine=bfs|backslash"
            })
    void aBadFileIsRefused(String lines, String message) {
        shell.file("fewest.properties", lines.replace(';', '\n'))
                .line("solve lock 0001")
                .isRefused(message);
    }

    @Test
    void escapesAndCommentsKeepTheirBackslashes() {
        shell.file("fewest.properties", "# C:\\Users\ncolour=C\\:\\\\me\\n\\u00e9\\\n  x\n");
        assertThat(options(json("solve echo x").exits(0).object())).containsEntry("colour", "C:\\me\n\u00e9x");
    }

    @Test
    void aWrongNameSaysWhereItCameFrom() {
        shell.variable("FEWEST_ENGINE", "dfs").line("solve lock 0001").isRefused("FEWEST_ENGINE", "bibfs");
    }

    @Test
    void pluginsComeFromTheEnvironmentAsAList() {
        shell.file("a.jar", "torn")
                .file("b.jar", "torn")
                .variable("FEWEST_PLUGINS", "a.jar" + File.pathSeparator + "b.jar");
        assertThat(json("list").field("name")).contains("a.jar", "b.jar");
        assertThat(json("list --plugins b.jar").field("name")).contains("b.jar").doesNotContain("a.jar");
    }
}
