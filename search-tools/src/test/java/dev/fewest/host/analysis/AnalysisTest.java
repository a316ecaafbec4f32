package dev.fewest.host.analysis;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import dev.fewest.api.kit.DistanceTable;
import dev.fewest.host.Fewest;
import dev.fewest.host.Request;
import dev.fewest.host.Status;
import java.math.BigInteger;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;

class AnalysisTest {
    private static final Fewest FEWEST = Fewest.create();

    @Test
    void equalsTheOracleOnRandomGraphs() {
        int uncertain = 0;
        int endless = 0;
        for (int seed = 0; seed < 1000; seed++) {
            Random random = new Random(seed);
            Digraph graph = Digraph.random(random, 2 + random.nextInt(11), seed % 3);
            Oracle oracle = new Oracle(graph);
            Analysis analysis = analyze(graph);
            Figures figures = analysis.figures().orElseThrow();
            String label = "seed " + seed;
            assertThat(List.of(figures.states(), figures.dead(), figures.distance(), figures.farthest()))
                    .as(label)
                    .containsExactly(oracle.states(), oracle.dead(), oracle.distance(0), oracle.farthest());
            assertThat(figures.solutions()).as(label).isEqualTo(oracle.solutions());
            assertThat(figures.winChance().orElseThrow()).as(label).isCloseTo(oracle.winChance(), within(1e-9));
            assertThat(figures.losingMoves()).as(label).hasSize(oracle.earliestLoss());
            assertThat(figures.forcedSteps()).as(label).isEqualTo(oracle.forcedSteps(figures.moves()));
            if (figures.distance() >= 0) {
                assertThat(FEWEST.verify(graph.problem(), figures.moves()).solves())
                        .isTrue();
            }
            if (!figures.losingMoves().isEmpty()) {
                List<int[]> lost = FEWEST.verify(graph.problem(), figures.losingMoves())
                        .played()
                        .states();
                assertThat(oracle.distance(lost.get(lost.size() - 1)[0])).isEqualTo(-1);
                uncertain++;
            }
            DistanceTable table = analysis.table().orElseThrow();
            for (int index = 0; index < table.size(); index++) {
                assertThat(table.distance(table.state(index))).isEqualTo(oracle.distance(table.state(index)[0]));
            }
            endless += figures.solutions().isEmpty() ? 1 : 0;
        }
        assertThat(uncertain).isGreaterThan(100);
        assertThat(endless).isGreaterThan(5);
    }

    @Test
    void largeGraphsGetTheOraclesChance() {
        for (int seed = 0; seed < 6; seed++) {
            Digraph graph = Digraph.random(new Random(seed), 5000, 0);
            assertThat(chance(graph)).isCloseTo(new Oracle(graph).winChance(), within(1e-9));
        }
    }

    @Test
    void aFairCorridorIsWonOnceInItsLength() {
        assertThat(chance(corridor(1000, 1))).isCloseTo(1.0 / 1000, withinPercentage(1e-4));
    }

    @Test
    void aTinyChanceKeepsItsDigits() {
        assertThat(chance(corridor(600, 2))).isCloseTo(1 / (Math.pow(2, 600) - 1), withinPercentage(1e-4));
    }

    /** Every step may send the player back to the start, so a game takes about 2^n moves, and the last is a toss. */
    @Test
    void aGameOfAstronomicalLengthIsExactOrUnknown() {
        for (int length : new int[] {60, 500, 4100}) {
            Digraph graph = new Digraph(length + 3);
            for (int node = 0; node < length; node++) {
                graph.edge(node, node + 1, 1).edge(node, 0, 1);
            }
            graph.edge(length, length + 1, 1).edge(length, length + 2, 1).goal(length + 1);
            if (length < 4000) {
                assertThat(chance(graph)).isCloseTo(0.5, within(1e-9));
            } else {
                assertThat(analyze(graph).figures().orElseThrow().winChance()).isEmpty();
            }
        }
    }

    @Test
    void countsSolutionsPastAWord() {
        Digraph graph = new Digraph(101).goal(100);
        for (int node = 0; node < 100; node++) {
            graph.edge(node, node + 1, 1).edge(node, node + 1, 1);
        }
        assertThat(analyze(graph).figures().orElseThrow().solutions()).hasValue(BigInteger.TWO.pow(100));
    }

    @Test
    void aLimitGivesNoFigures() {
        Analysis analysis = Analysis.of(
                FEWEST, corridor(50, 1).problem(), Request.defaults().withMaxExpanded(20));
        assertThat(analysis.completion().failure()).hasValue(Status.LIMIT);
        assertThat(analysis.figures()).isEmpty();
        assertThat(analysis.table()).isEmpty();
    }

    /** The start is one step from a pit and {@code length - 1} from the goal; each cell has some moves back. */
    private static Digraph corridor(int length, int movesBack) {
        Digraph graph = new Digraph(length + 1).goal(length - 1);
        for (int node = 0; node < length - 1; node++) {
            graph.edge(node, node + 1, 1);
            for (int move = 0; move < movesBack; move++) {
                graph.edge(node, node == 0 ? length : node - 1, 1);
            }
        }
        return graph;
    }

    private static double chance(Digraph graph) {
        return analyze(graph).figures().orElseThrow().winChance().orElseThrow();
    }

    private static Analysis analyze(Digraph graph) {
        return Analysis.of(FEWEST, graph.problem(), Request.defaults());
    }
}
