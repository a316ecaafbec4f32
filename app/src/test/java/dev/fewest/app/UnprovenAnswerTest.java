package dev.fewest.app;

import static org.assertj.core.api.Assertions.assertThat;

import dev.fewest.api.Problem;
import dev.fewest.api.Puzzle;
import dev.fewest.api.Source;
import dev.fewest.api.engine.Outcome;
import dev.fewest.host.Fewest;
import java.util.List;
import java.util.Map;
import java.util.concurrent.locks.LockSupport;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** A search that is stopped with a solution in hand, but no proof. */
class UnprovenAnswerTest extends ShellTest {
    private static final Fewest FEWEST = Fewest.create();
    private static final String MOVES = "1+ 1+ 1+ 1+ 1+ 1+ 2+ 2+ 2+ 2+ 2+ 2+";
    private static final String STOPPED = " --max-expanded 1 --threads 1";

    /** The lock at 6600, which takes 8 moves, with a known solution of 12. */
    private static final class Detour implements Puzzle {
        @Override
        public String name() {
            return "detour";
        }

        @Override
        public Problem parse(Source source) {
            Problem lock = FEWEST.problem("lock", "6600");
            return Problem.builder(this, source, lock.rules())
                    .start(lock.start())
                    .goal(lock.goals().orElseThrow().get(0))
                    .knownSolution(List.of(MOVES.split(" ")))
                    .build();
        }

        @Override
        public List<Source> examples() {
            return List.of(Source.of("x"));
        }
    }

    @BeforeEach
    void dropIn() {
        shell.plugin(new Detour());
    }

    @Test
    void autoIsALimitWithBothBoundsAndTheMoves() {
        Map<String, Object> row = json("solve detour x" + STOPPED).exits(3).object();

        assertThat(row)
                .containsEntry("status", "limit")
                .containsEntry("distance", null)
                .containsEntry("optimal", false)
                .containsEntry("upperBound", 12L)
                .containsEntry("moves", List.of(MOVES.split(" ")));
        assertThat((Long) row.get("lowerBound")).isBetween(0L, 8L);
        assertThat((List<?>) row.get("path")).hasSize(13);
        assertThat(shell.line("solve detour x --format csv --fields status,distance,upperBound" + STOPPED)
                        .out())
                .endsWith("limit,,12\n");
        assertThat(shell.line("solve detour x --steps" + STOPPED).exits(3).out())
                .startsWith("limit: ")
                .contains("12 moves (not proven optimal)", MOVES, "no solution costs less than", "12. 2+");
    }

    @Test
    void theUpperBoundOfAnAnswerIsItsDistanceAndWithoutASolutionThereIsNone() {
        assertThat(json("solve detour x").object())
                .containsEntry("distance", 8L)
                .containsEntry("upperBound", 8L);
        assertThat(json("solve lock 5555 --engine bfs" + STOPPED).object()).containsEntry("upperBound", null);
    }

    @Test
    void aBatchDoesNotCountItAsSolvedOrAsExpected() {
        shell.file("t.csv", "instance,expected\nx,12\ny,8\n");

        assertThat(shell.line("solve detour --file t.csv" + STOPPED).exits(3).out())
                .contains("..12", "best so far: " + MOVES)
                .endsWith("2 instances: 2 limit\n");
        assertThat(json("compare detour --file t.csv --run auto --summary" + STOPPED)
                        .object())
                .containsEntry("solved", 0L)
                .containsEntry("limit", 2L);
    }

    @Test
    void itRefutesWhatIsDearerAndConfirmsNothing() {
        shell.file("dear.csv", "instance,expected\nx,13\n")
                .line("solve detour --file dear.csv" + STOPPED)
                .exits(1);
        shell.file("t.csv", "instance,moves\nx," + MOVES + "\ny,3+ 3- " + MOVES + "\nz,unsolvable\n");

        assertThat(json("verify detour --file t.csv --optimal" + STOPPED).field("verdict"))
                .containsExactly("undecided", "suboptimal", "mismatch");
    }

    @Test
    void aTerminalShowsTheBestSolutionAndBothBounds() {
        shell.plugin(new ScriptedEngine(false, context -> {
            context.offer(Outcome.solvedAlong(FEWEST.solve(FEWEST.problem("lock", "0002"))
                    .solution()
                    .orElseThrow()
                    .states()));
            context.lowerBound(1);
            while (true) {
                context.checkpoint();
                LockSupport.parkNanos(10_000_000);
            }
        }));
        Ran ran = shell.terminal()
                .watchingStderr(text -> {
                    if (text.contains("bounds 1..2") && text.contains("best so far")) {
                        shell.interrupt();
                    }
                })
                .line("solve lock 0002 --engine scripted --color never --timeout 2m");

        assertThat(ran.exits(130).err())
                .contains("best so far: 2 moves (none costs less than 1): 4+ 4+\n", "bounds 1..2");
    }
}
