package dev.fewest.app.check;

import static org.assertj.core.api.Assertions.assertThat;

import dev.fewest.api.Moves;
import dev.fewest.api.Problem;
import dev.fewest.api.engine.Outcome;
import dev.fewest.api.engine.SearchContext;
import dev.fewest.api.engine.SearchEngine;
import dev.fewest.app.Ran;
import dev.fewest.app.Shell;
import dev.fewest.check.internal.ReferenceEngine;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import javax.xml.parsers.DocumentBuilderFactory;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.w3c.dom.Element;

class CrosscheckCommandTest {
    @TempDir
    Path folder;

    private Shell shell;

    @BeforeEach
    void openShell() {
        shell = new Shell(folder);
    }

    @Test
    @SuppressWarnings("unchecked")
    void everyEngineAgreesWithEachHeuristicAndEncoder() {
        Map<String, Object> verdict = shell.run("crosscheck", "sliding", "4 1 2/5 0 3", "--format", "json")
                .exits(0)
                .object();
        assertThat(verdict).containsEntry("verdict", "agree").containsEntry("distance", 5L);
        List<Map<String, Object>> results = (List<Map<String, Object>>) verdict.get("results");
        assertThat(results).extracting("engine").contains("bfs", "bibfs", "astar", "idastar", "bae", "reference");
        assertThat(results).extracting("heuristic").contains("manhattan", "linear-conflict");
        assertThat(results).extracting("encoder").contains("bits", "radix", "permutation");
        assertThat(results)
                .filteredOn(result -> !result.get("status").equals("unsupported"))
                .extracting("distance")
                .containsOnly(5L);
    }

    @Test
    void everyStateOfASmallSpaceAgrees() {
        Ran ran = shell.line("crosscheck sliding --size 2x2 --every --format json")
                .exits(0);
        assertThat(ran.field("distance"))
                .hasSize(24)
                .filteredOn(distance -> distance.equals(-1L))
                .hasSize(12);
        assertThat(shell.line("crosscheck graph --random 100 --seed 3").exits(0).out())
                .contains("solved", "stopped", "expanded", "100 instances: 100 agree");
    }

    @Test
    void theVerdictSetsTheExitCodeAndStoppedEnginesDoNot() {
        String board = "crosscheck sliding \"8 6 7/2 5 4/3 0 1\" --heuristic linear-conflict ";
        assertThat(shell.line(board + "--max-expanded 30000 --engines reference,astar,bae")
                        .exits(0)
                        .out())
                .contains("agree on 31", "stopped", "only one answer is independent");
        assertThat(shell.line(board + "--max-expanded 5").exits(3).out()).contains("inconclusive");
        assertThat(shell.line(board + "--max-expanded 5 --expected 3").exits(1).out())
                .contains("expected 3, but", "no solution costs less than");
    }

    @Test
    void aWrongEngineIsNamedAndThePrintedCommandShowsItAgain() {
        shell.plugin(new Hasty());
        Ran ran = shell.line("crosscheck graph --random 60 --engines hasty,reference --format json")
                .exits(1);
        Map<String, Object> first = ran.json().stream()
                .filter(row -> row.get("verdict").equals("disagree"))
                .findFirst()
                .orElseThrow();
        assertThat(first.get("reason")).asString().contains("hasty is wrong");
        String command = first.get("command").toString();
        assertThat(shell.line(command.substring("fewest ".length()).replace('\'', '"'))
                        .exits(1)
                        .out())
                .contains("disagree");
    }

    @Test
    void junitXmlHasACaseForEachInstanceAndKeepsTextAsText() throws Exception {
        shell.file("pack.csv", "id,instance,expected\n<a>&,S>G,1\nb\ufffe\1,S>G,2\nc,]]><x/>,\n");
        shell.line("crosscheck graph --file pack.csv --junit out/report.xml").exits(1);
        Element suite = DocumentBuilderFactory.newInstance()
                .newDocumentBuilder()
                .parse(folder.resolve("out/report.xml").toFile())
                .getDocumentElement();
        assertThat(Stream.of("tests", "failures", "errors").map(suite::getAttribute))
                .containsExactly("3", "1", "1");
        assertThat(((Element) suite.getElementsByTagName("testcase").item(0)).getAttribute("name"))
                .isEqualTo("<a>&: S>G");
        assertThat(suite.getElementsByTagName("x").getLength()).isZero();
        shell.line("crosscheck graph --file pack.csv --junit pack.csv").isRefused("the same file");
        shell.line("crosscheck graph --file missing.csv --junit out/report.xml").exits(2);
        assertThat(folder.resolve("out/report.xml")).content().contains("errors=\"1\"");
    }

    @Test
    void itsCsvReadsBackIn() {
        Ran first = shell.line("crosscheck graph --random 20 --format csv").exits(0);
        shell.file("again.csv", first.out());
        assertThat(shell.line("solve graph --file again.csv --format json")
                        .exits(0)
                        .field("distance"))
                .isEqualTo(
                        shell.line("crosscheck graph --random 20 --format json").field("distance"));
    }

    @Test
    void refusesBadUsage() {
        shell.line("crosscheck graph").isRefused("--random N");
        shell.line("crosscheck graph --random 5 --every").isRefused("not both");
        shell.line("crosscheck graph S>G --engines bfs,nope").isRefused("nope", "astar");
        shell.line("crosscheck graph S>G --heuristic nope").exits(2);
        shell.line("crosscheck graph S>>G").isRefused("not an edge");
        shell.line("check engine").isRefused("astar");
        shell.line("check astar").isRefused("check engine NAME");
    }

    @Test
    void checkPassesASoundPluginAndShowsTheLawThatAnotherBreaks() {
        assertThat(shell.line("check puzzle sliding \"1 2/3 0\" --goal blank-first")
                        .exits(0)
                        .out())
                .contains("kernel", "puzzle sliding passed");
        assertThat(shell.plugin(new Hasty()).line("check engine hasty").exits(1).out())
                .contains("broken", "reproduce", "fewest crosscheck graph", "engine hasty failed");
    }

    /** Takes any move that reaches a goal at once, whatever it costs. */
    private static final class Hasty implements SearchEngine {
        @Override
        public String name() {
            return "hasty";
        }

        @Override
        public boolean isOptimal() {
            return true;
        }

        @Override
        public Outcome search(Problem problem, SearchContext context) {
            Moves moves = new Moves(problem.rules()).from(problem.start());
            for (int index = 0; index < moves.size(); index++) {
                if (problem.isGoal(moves.state(index))) {
                    return Outcome.solved(moves.move(index));
                }
            }
            return new ReferenceEngine().search(problem, context);
        }
    }
}
