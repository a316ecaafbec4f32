package dev.fewest.host;

import static org.assertj.core.api.Assertions.assertThat;

import dev.fewest.api.engine.Outcome;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A dropped-in puzzle's word that there is no solution. It counts up from its start, and the goal is 3. */
class FalseDeadEndsTest {
    private static final String PUZZLE = """
            public class Count implements Puzzle {
                public String name() { return "count"; }
                public java.util.List<Source> examples() { return java.util.List.of(); }
                public Problem parse(Source source) {
                    Rules up = new Rules() {
                        public Shape shape() { return Shape.of(9); }
                        public void moves(int[] state, Moves out) { if (state[0] < 8) { out.add(0)[0]++; } }
                    };
                    return Problem.builder(this, source, up).start(source.numbers(0, 8)).goal(3)
                            .solvability(state -> state[0] == 1 ? Solvability.unsolvable("odd") : Solvability.unknown())
                            .heuristic(Heuristic.admissible("gloomy", state -> Estimator.DEAD_END))
                            .build();
                }
            }""";

    private static final Request TRUSTING = Scripted.request((problem, context) -> {
        context.heuristic().toGoal(context.tables());
        return Outcome.unsolvable("every path was followed");
    });

    @Test
    void isAnErrorThatNamesThePluginWhereAPlainSearchRefutesItAndElseSaysWhoseWordItIs(@TempDir Path folder)
            throws IOException {
        Map<String, byte[]> files = new Jars(folder, Map.of("outsider.Count", PUZZLE)).classes("outsider");
        files.put("META-INF/services/dev.fewest.api.Puzzle", "outsider.Count".getBytes(StandardCharsets.UTF_8));
        Fewest fewest = Fewest.builder()
                .plugins(Jars.write(folder.resolve("count.jar"), files))
                .build();

        Result byHeuristic = fewest.solve(fewest.problem("count", "0"), TRUSTING);
        Result byProof = fewest.solve(fewest.problem("count", "1"), TRUSTING);
        Result rightly = fewest.solve(fewest.problem("count", "4"), TRUSTING);

        assertThat(byHeuristic.status()).isEqualTo(Status.ERROR);
        assertThat(byHeuristic.reason()).contains("puzzle count", "heuristic gloomy", "3 moves");
        assertThat(byProof.status()).isEqualTo(Status.ERROR);
        assertThat(byProof.reason()).contains("puzzle count", "says that there is no solution");
        assertThat(rightly.status()).isEqualTo(Status.UNSOLVABLE);
        assertThat(rightly.reason()).isEqualTo("the heuristic gloomy calls the start a dead end");
    }
}
