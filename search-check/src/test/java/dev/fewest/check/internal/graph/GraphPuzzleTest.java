package dev.fewest.check.internal.graph;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.fewest.api.InputException;
import dev.fewest.api.Options;
import dev.fewest.api.Problem;
import dev.fewest.api.Puzzle;
import dev.fewest.host.Fewest;
import dev.fewest.host.Request;
import dev.fewest.host.Result;
import dev.fewest.host.Solution;
import dev.fewest.host.Status;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class GraphPuzzleTest {
    private static final Fewest FEWEST = Fewest.create();
    private static final Request REFERENCE = Request.defaults().withEngine("reference");

    private static Problem graph(String text, String option, String value) {
        return FEWEST.problem("graph", text, option == null ? Options.none() : Options.of(option, value));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            S>A:2 A-B B>G:3             |           |     | 6             | A B G
            S-A S-B T-C T-D A-X X-C B-D | goal      | T   | 3             | B D T
            S>A S>B:3 A>B B>G:3         | estimates | A=4 | 5             | A B G
            S>A:2 A>A:0 A>G:3           |           |     | 5             | A G
            S>G:5 S>G:2                 |           |     | 2             | G/2
            S>A:9 S>B:4 G               | goal      | A,B | 4             | B
            S->é:1000000000000, é->G    | abilities | wide| 1000000000001 | é G
            G-A                         | start     | G   | 0             | ''
            G>S                         |           |     | -1            | ''
            """)
    void referenceFindsTheCheapestPath(String text, String option, String value, long distance, String moves) {
        Result result = FEWEST.solve(graph(text, option, value), REFERENCE);
        assertThat(result.distance()).hasValue(distance);
        assertThat(String.join(" ", result.solution().map(Solution::moves).orElse(List.of())))
                .isEqualTo(moves);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            S>G:3 S>A A>G       | estimates | A=5     | the estimate of A is 5, but A reaches a goal for 1
            S>G                 | estimates | S=inf   | the estimate of S is inf
            S>G                 | estimates | S=1,S=0 | twice
            S>G                 | estimates | X=1     | no node 'X' for --estimates: use one of S, G
            S>A                 |           |         | no node 'G' for --goal
            S>G:-1              |           |         | must be a number from 0
            S>G:1000000000001   |           |         | must be a number from 0
            S>>G                |           |         | 'S>>G' is not an edge
            ' '                 |           |         | the graph is empty
            S>G                 | abilities | flying  | use none, or any of goals,
            """)
    void refusesWhatIsWrong(String text, String option, String value, String message) {
        assertThatThrownBy(() -> graph(text, option, value))
                .isInstanceOf(InputException.class)
                .hasMessageContaining(message);
    }

    @Test
    void worksOutConsistency() {
        String text = "S>A S>B:3 A>B B>G:3";
        assertThat(graph(text, "estimates", "A=4").heuristics().get(0).isConsistent())
                .isFalse();
        assertThat(graph(text, "estimates", "A=4,B=3").heuristics().get(0).isConsistent())
                .isTrue();
    }

    @Test
    void referenceStopsAtLimitsWithABound() {
        Problem line = graph("S>A:2 A>B:2 B>C:2 C>G:2", null, null);
        Result stopped = FEWEST.solve(line, REFERENCE.withMaxExpanded(2));
        assertThat(stopped.status()).isEqualTo(Status.LIMIT);
        assertThat(stopped.lowerBound()).hasValue(4);
        assertThat(FEWEST.withMaxMemory(400).solve(line, REFERENCE).reason()).contains("memory");
    }

    @Test
    void randomGraphsKeepTheOptionsAndParse() {
        Puzzle puzzle = new GraphPuzzle();
        Random random = new Random(1);
        Options options = Options.of("start", "a").with("goal", "b,Z");
        for (int round = 0; round < 300; round++) {
            Problem problem = puzzle.parse(puzzle.random(random, options).orElseThrow());
            assertThat(problem.source().options().asMap()).containsAllEntriesOf(options.asMap());
            assertThat(problem.rules().print(problem.start())).isEqualTo("a");
        }
    }
}
