package dev.fewest.engines;

import static org.assertj.core.api.Assertions.assertThat;

import dev.fewest.api.Problem;
import dev.fewest.api.Puzzle;
import dev.fewest.api.engine.SearchEngine;
import dev.fewest.host.Result;
import java.io.IOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import javax.tools.ToolProvider;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The manual's engine and its Klotski, compiled as printed. */
class ManualTest {
    @Test
    void theManualsEngineMergesTheTwinsOfItsKlotskiAsTheBuiltInOneDoes(@TempDir Path folder) throws Exception {
        Path engineFile = copy("swapping-engines.md", "PlainAStar", folder);
        Path puzzleFile = Files.copy(Path.of("../examples/puzzles/Klotski.java"), folder.resolve("Klotski.java"));
        assertThat(ToolProvider.getSystemJavaCompiler()
                        .run(null, null, null, "-proc:none", engineFile.toString(), puzzleFile.toString()))
                .isZero();
        try (URLClassLoader loader = new URLClassLoader(
                new URL[] {folder.toUri().toURL()}, getClass().getClassLoader())) {
            Puzzle puzzle =
                    (Puzzle) loader.loadClass("Klotski").getConstructor().newInstance();
            SearchEngine engine = (SearchEngine)
                    loader.loadClass("PlainAStar").getConstructor().newInstance();
            Problem classic = puzzle.parse(puzzle.examples().get(0));

            Result printed = Toys.FEWEST.solve(classic, Toys.on("astar").withEngine(engine));

            assertThat(printed.distance()).hasValue(116);
            assertThat(printed.work().expanded())
                    .isLessThan(13_000)
                    .isEqualTo(Toys.FEWEST
                            .solve(classic, Toys.on("astar").withHeuristic("none"))
                            .work()
                            .expanded());
        }
    }

    private static Path copy(String page, String className, Path folder) throws IOException {
        String block = Arrays.stream(Files.readString(Path.of("../docs", page)).split("```(java)?"))
                .filter(text -> text.contains("final class " + className))
                .findFirst()
                .orElseThrow();
        return Files.writeString(folder.resolve(className + ".java"), block);
    }
}
