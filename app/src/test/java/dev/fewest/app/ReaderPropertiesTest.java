package dev.fewest.app;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.StringReader;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Random;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVRecord;
import org.apache.commons.csv.QuoteMode;

class ReaderPropertiesTest {
    /** Nothing is written here: input is piped, and no table is built. */
    private final Shell shell = new Shell(Path.of("target", "unused")).plugin(new Echo());

    @Property(tries = 100, seed = "1")
    void everySpellingOfATableReadsAsThatTable(@ForAll("rows") List<List<String>> rows, @ForAll long seed) {
        Random random = new Random(seed);
        Ran ran = shell.stdin(new ByteArrayInputStream(spelt(rows, random)))
                .line("solve echo - --format json")
                .exits(0);
        assertThat(idsInstancesAndColours(ran)).isEqualTo(rows);
    }

    @Property(tries = 100, seed = "2")
    void ourCsvHoldsNoFormulaAndReadsBackUnchanged(@ForAll("awkward") String instance, @ForAll("awkward") String colour)
            throws IOException {
        String csv = shell.run("solve", "echo", "--colour=" + colour, "--moves=7", "--format", "csv", "--", instance)
                .exits(0)
                .out();
        for (CSVRecord record : CSVFormat.DEFAULT.parse(new StringReader(csv))) {
            assertThat(record).noneMatch(cell -> cell.matches("(?s)\\s*[=+@-].*"));
        }
        Map<String, Object> row =
                shell.stdin(csv).line("solve echo - --format json").exits(0).object();
        assertThat(row)
                .containsEntry("instance", instance)
                .containsEntry("options", Map.of("colour", colour, "moves", "7"));
    }

    @Property(tries = 200, seed = "3")
    void arbitraryTextEndsInResultsOrAClearRefusal(@ForAll("jumble") String text, @ForAll boolean sliding) {
        requireOrderly(shell.stdin(text)
                .run("solve", sliding ? "sliding" : "lock", "-", "--format", "json", "--max-expanded", "1000"));
    }

    @Property(tries = 50, seed = "4")
    void arbitraryBytesEndInResultsOrAClearRefusal(@ForAll byte[] bytes) {
        requireOrderly(shell.stdin(new ByteArrayInputStream(bytes)).line("solve lock - --format json"));
    }

    @Provide
    Arbitrary<List<List<String>>> rows() {
        return cells("ab1 ,;\"\t\né語#").list().ofSize(3).list().ofMinSize(1).ofMaxSize(5);
    }

    @Provide
    Arbitrary<String> awkward() {
        return Arbitraries.strings()
                .withChars("=+-@'\" ,;\t\na1\\{")
                .ofMaxLength(8)
                .filter(text -> !text.isBlank() && !text.equals("-"));
    }

    @Provide
    Arbitrary<String> jumble() {
        return Arbitraries.of(
                        "instance",
                        "id",
                        "expected",
                        "options",
                        "goal",
                        "deadends",
                        "deadend",
                        "\n",
                        "\n",
                        "\r",
                        ",",
                        ",",
                        ";",
                        "\t",
                        "\"",
                        "'",
                        " ",
                        "#",
                        "0001",
                        "1 2/0 3",
                        "3",
                        "-1",
                        "{",
                        "}",
                        ":",
                        "=",
                        "[",
                        "]",
                        "\0",
                        "\uFEFF",
                        "\033",
                        "é")
                .list()
                .ofMaxSize(30)
                .map(parts -> String.join("", parts));
    }

    private static Arbitrary<String> cells(String letters) {
        return Arbitraries.strings()
                .withChars(letters)
                .ofMaxLength(8)
                .map(String::strip)
                .filter(text -> !text.isEmpty());
    }

    private static void requireOrderly(Ran ran) {
        assertThat(ran.code()).as(ran.err()).isIn(0, 1, 2, 3);
        assertThat(ran.json().isEmpty() ? ran.err() : ran.out()).isNotEmpty().doesNotContain("Exception", "\033");
    }

    private static List<List<Object>> idsInstancesAndColours(Ran ran) {
        return ran.json().stream()
                .map(row -> List.of(
                        row.get("id"),
                        row.get("instance"),
                        ShellTest.options(row).get("colour")))
                .toList();
    }

    private static byte[] spelt(List<List<String>> rows, Random random) {
        CSVFormat format = CSVFormat.DEFAULT
                .builder()
                .setDelimiter(pick(random, ',', ';', '\t'))
                .setQuoteMode(pick(random, QuoteMode.MINIMAL, QuoteMode.ALL))
                .get();
        List<Integer> order = new ArrayList<>(List.of(0, 1, 2));
        Collections.shuffle(order, random);
        List<List<String>> all = new ArrayList<>(rows);
        all.add(
                0,
                List.of(
                        pick(random, "id", "ID"),
                        pick(random, "instance", "Instance"),
                        pick(random, "colour", "COLOUR")));
        StringBuilder text =
                new StringBuilder(pick(random, "", "\uFEFF")).append(pick(random, "", "Level pack, 2nd edition\n"));
        for (List<String> row : all) {
            text.append(pick(random, "", "", "\n", format.format("", "", "") + "\n"));
            text.append(format.format(order.stream().map(row::get).toArray())).append('\n');
        }
        Charset charset = pick(random, StandardCharsets.UTF_8, StandardCharsets.UTF_16LE, StandardCharsets.UTF_16BE);
        text.insert(0, charset.equals(StandardCharsets.UTF_8) ? "" : "\uFEFF");
        return text.toString().replace("\n", pick(random, "\n", "\r\n", "\r")).getBytes(charset);
    }

    @SafeVarargs
    private static <T> T pick(Random random, T... choices) {
        return choices[random.nextInt(choices.length)];
    }
}
