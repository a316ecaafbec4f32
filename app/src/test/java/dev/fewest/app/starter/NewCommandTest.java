package dev.fewest.app.starter;

import static org.assertj.core.api.Assertions.assertThat;

import dev.fewest.api.Plugin;
import dev.fewest.app.Echo;
import dev.fewest.app.Shell;
import java.io.IOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import javax.tools.ToolProvider;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class NewCommandTest {
    @TempDir
    Path folder;

    private Shell shell() {
        return new Shell(folder).file("R&D home/lib/search-api-1.0.0.jar", "").home(folder.resolve("R&D home"));
    }

    @Test
    void writesThePuzzleInAtMost40LinesAfterTheImports() throws IOException {
        assertThat(shell().line("new puzzle jugs").exits(0).out()).contains("cd jugs", "mvn package");
        String source = Files.readString(folder.resolve("jugs/src/main/java/org/example/jugspuzzle/JugsPuzzle.java"));
        assertThat(source.substring(source.lastIndexOf("import ")).lines().skip(1))
                .hasSizeLessThanOrEqualTo(40);
        assertThat(folder.resolve("jugs/pom.xml"))
                .content()
                .contains("R&amp;D home</fewest.home>", "${fewest.home}/lib/search-api-1.0.0.jar")
                .doesNotContain("{{");
    }

    @ParameterizedTest
    @CsvSource({
        "puzzle switch, switchpuzzle/SwitchPuzzle",
        "puzzle 15-puzzle, my15puzzle/My15Puzzle",
        "puzzle puzzle, mypuzzle/MyPuzzle",
        "heuristic heuristic, myheuristic/MyHeuristic",
        "engine search, mysearchengine/MySearchEngine"
    })
    void everyNameMakesValidJava(String arguments, String path) {
        shell().line("new " + arguments + " --dir here").exits(0);
        assertThat(folder.resolve("here/src/main/java/org/example/" + path + ".java"))
                .exists();
    }

    @Test
    void theHeuristicCompilesAndGuidesASearch() throws Exception {
        shell().line("new heuristic tiles").exits(0);
        String type = "org.example.tilesheuristic.TilesHeuristic";
        String main = folder.resolve("tiles/src/main/java/" + type.replace('.', '/') + ".java")
                .toString();
        String test = folder.resolve("tiles/src/test/java/" + type.replace('.', '/') + "Test.java")
                .toString();
        assertThat(ToolProvider.getSystemJavaCompiler()
                        .run(null, null, null, "-proc:none", "-d", folder.toString(), main, test))
                .isZero();

        try (URLClassLoader loader =
                new URLClassLoader(new URL[] {folder.toUri().toURL()})) {
            Plugin tiles = (Plugin) loader.loadClass(type).getConstructor().newInstance();
            assertThat(shell().plugin(tiles)
                            .line("solve sliding 412/503 --heuristic tiles --format json")
                            .object())
                    .containsEntry("distance", 5L)
                    .containsEntry("heuristic", "tiles");
        }
    }

    @Test
    void overwritesNothing() {
        shell().file("jugs/README.md", "mine").line("new puzzle jugs").isRefused("README.md exists already", "--dir");
        assertThat(folder.resolve("jugs/README.md")).hasContent("mine");
        assertThat(folder.resolve("jugs/pom.xml")).doesNotExist();
        shell().file("plain", "mine").line("new puzzle plain").isRefused("is in the way", "--dir");
    }

    @ParameterizedTest
    @CsvSource({
        "new, a kind and a name",
        "new encoder bits2, or heuristic",
        "new heuristic none, another name",
        "new puzzle My_Puzzle, lower-case letters",
        "new puzzle ../jugs, lower-case letters",
    })
    void refusesWithTheCause(String line, String cause) {
        shell().line(line).isRefused(cause);
    }

    @Test
    void aBundledPluginsNameMayBeTakenButNotAnothers() {
        shell().line("new puzzle lock").exits(0);
        shell().plugin(new Echo()).line("new puzzle echo").isRefused("exists already");
    }
}
