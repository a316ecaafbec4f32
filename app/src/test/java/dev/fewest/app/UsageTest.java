package dev.fewest.app;

import static org.assertj.core.api.Assertions.assertThat;

import dev.fewest.api.engine.Outcome;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class UsageTest extends ShellTest {
    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "slove lock 0001|did you mean solve",
                "conquer lock 0001|solve, ",
                "--verbose|command is missing",
                "solve|lock, ",
                "solve rubik 0001|sliding",
                "solve lock|needs an instance",
                "solve lock 0001 --engine dfs|bibfs",
                "solve lock 0001 --heuristic pdb|manhattan",
                "solve lock 0001 --encoder zip|bits",
                "solve lock 0001 --deadend 0002|did you mean --deadends",
                "solve --stpes lock 0001|did you mean --steps",
                "solve lock 0001 --goal 0002|--deadends",
                "solve lock 0001 --engine|--engine needs a value",
                "solve lock 0001 --engine --steps|--engine needs a value",
                "solve lock 0001 --deadends 0002 --deadends 0003|twice",
                "solve lock 0001 --wheels 4 --set wheels=4|twice",
                "solve lock 0001 --set weels=4|wheels",
                "solve lock 0001 --set wheels|NAME=VALUE",
                "solve lock 0001 --format xml|text, json, csv",
                "solve lock 0001 --threads 0|from 1",
                "solve lock 0001 --timeout soon|30s",
                "solve lock 0001 --timeout -1s|30s",
                "solve lock 0001 --max-memory 512|unit",
                "solve lock 0001 --max-expanded 99999999999999999999|whole number",
                "solve lock 0001 --steps=perhaps|true or false",
                "solve lock 0001 --plugins absent.jar|absent.jar",
                "solve lock 0001 --config absent.properties|no such file",
                "solve lock 0001 --deadends-file absent.txt|no such file",
                "solve lock 0001 --file locks.txt|not both",
                "solve sliding 1 2 3 0|as '1 2 3 0', or",
                "solve lock 0001 -engine bfs|two dashes",
                "verify lock 0001|--moves",
                "explore lock 0001 --from middle|start, goal",
                "generate lock|--distance",
                "solve lock 0001 --fields id|--format json",
                "solve lock 0001 --format csv --fields id,distnace|'distnace', which",
                "tables|list or clear",
                "list everything|everything",
                "completion fish|bash or zsh"
            })
    void badUsageGetsOneLineWithTheFix(String line, String fix) {
        shell.line(line).isRefused(fix);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "solve --format json --wheels 2 --count lock 12",
                "solve lock --wheels=2 12 --format=json",
                "--format json solve lock --set wheels=2 12",
                "solve --count lock --format JSON --wheels 2 -- 12"
            })
    void flagsGoAnywhere(String line) {
        assertThat(shell.line(line).exits(0).object()).containsEntry("distance", 3L);
    }

    @ParameterizedTest
    @ValueSource(strings = {"-x", "@args", "- 1 2", "--- x", "${user.home}", "\"quoted\"", "a=b", "%n"})
    void instancesAndValuesAreTakenLiterally(String text) {
        Map<String, Object> row = shell.run("solve", "echo", text, "--colour", text, "--format", "json")
                .exits(0)
                .object();
        assertThat(row).containsEntry("instance", text);
        assertThat(options(row)).containsEntry("colour", text);
    }

    @Test
    void anOptionNamedLikeAFlagIsReachedBySet() {
        assertThat(options(json("solve echo x").object())).containsOnlyKeys("colour");
        assertThat(options(json("solve echo x --set format=a=b").object())).containsEntry("format", "a=b");
    }

    @Test
    void fieldsTrimsJsonAndCsvInTheOrderGiven() {
        assertThat(json("solve lock 0002 --fields distance,id").out()).isEqualTo("{\"distance\":2,\"id\":\"1\"}\n");
        shell.file("fewest.properties", "fields=status, layers\nformat=csv");
        assertThat(shell.line("solve lock 0002").out()).isEqualTo("status\nsolved\n");
        assertThat(shell.line("list").exits(0).out()).startsWith("kind,name");
    }

    @Test
    void anEnginesOptionsAreFlagsToo() {
        shell.plugin(new ScriptedEngine(
                true, context -> Outcome.stopped("beam " + context.options().text(ScriptedEngine.BEAM), 0)));
        assertThat(json("solve lock 0001 --engine scripted --beam 5").object()).containsEntry("reason", "beam 5");
        assertThat(json("solve lock 0001 --engine scripted --set beam=6").object())
                .containsEntry("reason", "beam 6");
        assertThat(shell.line("solve --help").out()).contains("Options of scripted", "--beam");
        assertThat(shell.line("solve lock 0001 --beam 5").exits(0).err()).contains("--beam", "--engine scripted");
    }

    @Test
    void aPuzzlesHelpHasItsOptionsAndExamples() {
        assertThat(shell.line("solve echo --help").exits(0).out())
                .contains("100% of ${any} text. Default: red.", "--set format=NAME", "Solves 100% of")
                .contains("fewest solve echo 'it'\\''s $5' --set format=long");
    }

    @Test
    void everyCommandHasHelpWithExamples() {
        String overview = shell.line("--help").exits(0).out();
        for (String command : new Commands().names()) {
            assertThat(overview).contains("  " + command + " ");
            assertThat(shell.run(command, "--help").exits(0).out()).contains("Examples:\n  fewest " + command);
            assertThat(shell.run("help", command).out())
                    .isEqualTo(shell.run(command, "-h").out());
        }
        assertThat(shell.line("--version").exits(0).out()).startsWith("fewest ");
        shell.run().exits(2);
    }

    @Test
    @Tag("release")
    void theExamplesInTheHelpRun() {
        shell.file("levels.csv", "instance,Par\n1 2/0 3,1\n").file("solutions.csv", "instance,moves\n1 2/0 3,R\n");
        for (String command : List.of("solve", "compare", "verify", "explore", "generate", "tables")) {
            List<String> examples = shell.run(command, "--help")
                    .out()
                    .lines()
                    .filter(line -> line.startsWith("  fewest "))
                    .toList();
            assertThat(examples)
                    .isNotEmpty()
                    .allSatisfy(example ->
                            shell.line(example.substring("  fewest ".length())).exits(0));
        }
    }

    @Test
    void warnsWhenTheHeapCannotHoldThePool() {
        assertThat(shell.line("solve lock 0001 --max-memory 4t").exits(0).err())
                .contains("searches get", "FEWEST_JAVA_OPTS=-Xmx");
        assertThat(shell.line("solve lock 0001 --max-memory 1.5MB").exits(0).err())
                .isEmpty();
    }

    @Test
    void completionKnowsCommandsPuzzlesFlagsAndEngines() {
        assertThat(shell.line("completion").exits(0).out())
                .contains("complete -F", "solve lock", "--deadends", "\"idastar\"");
    }

    @Test
    void aBrokenJarInTheInstallationWarnsAndIsListed() {
        shell.file("home/plugins/torn.jar", "not a jar").home(folder.resolve("home"));
        assertThat(shell.line("solve lock 0001").exits(0).err()).hasLineCount(1).contains("warning", "torn.jar");
        assertThat(json("list").exits(0).json())
                .anySatisfy(row -> assertThat(row)
                        .containsEntry("kind", "engine")
                        .containsEntry("name", "bfs")
                        .containsEntry("error", null))
                .anySatisfy(
                        row -> assertThat(row).containsEntry("name", "torn.jar").doesNotContainEntry("error", null));
        assertThat(shell.line("list").out()).containsPattern("torn.jar.*error: ");
    }
}
