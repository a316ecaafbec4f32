package dev.fewest.host.internal.text;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.fewest.api.InputException;
import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class TextFilesTest {
    @TempDir
    Path folder;

    @ParameterizedTest
    @ValueSource(strings = {"UTF-8", "UTF-16LE", "UTF-16BE"})
    void readsEachEncodingByItsMarkOrItsName(String encoding) throws IOException {
        for (String text : List.of("cold\nwarm\n", "кот\nкит\n", "一日\n日本\n", "7", "caf\u00e9 \ud83d\ude00")) {
            for (String mark : List.of("", "\uFEFF")) {
                for (String lineEnd : List.of("\n", "\r\n", "\r")) {
                    byte[] bytes = (mark + text.replace("\n", lineEnd)).getBytes(Charset.forName(encoding));
                    Path file = Files.write(folder.resolve("t.txt"), bytes);
                    assertThat(TextFiles.read(file, Charset.forName(mark.isEmpty() ? encoding : "UTF-8")))
                            .isEqualTo(text);
                }
            }
        }
    }

    @Test
    void aMarkBeatsTheEncodingThatIsGiven() throws IOException {
        Charset windows = Charset.forName("windows-1252");
        Path file = Files.writeString(folder.resolve("w.txt"), "caf\u00e9 \u20ac", windows);
        assertThat(TextFiles.read(file, windows)).isEqualTo("caf\u00e9 \u20ac");
        for (String marked : List.of("UTF-8", "UTF-16LE", "UTF-32LE", "UTF-32BE")) {
            Files.writeString(file, "\uFEFFcaf\u00e9", Charset.forName(marked));
            assertThat(TextFiles.read(file, windows)).isEqualTo("caf\u00e9");
        }
    }

    @Test
    void readsAnEmptyFile() throws IOException {
        assertThat(read(new byte[0])).isEmpty();
    }

    @Test
    void namesTheLineOfBytesThatAreNotText() {
        assertThatThrownBy(() -> read("one\r\ntwo\r\ncaf\u00e9\r\n".getBytes(StandardCharsets.ISO_8859_1)))
                .isInstanceOf(InputException.class)
                .hasMessageContainingAll("words.txt:3", "save the file as UTF-8");
        assertThatThrownBy(() -> read("one\ntwo\nt\0ree\n".getBytes(StandardCharsets.UTF_8)))
                .hasMessageContaining("words.txt:3");
    }

    @Test
    void suchBytesDoNoHarmInAComment() throws IOException {
        assertThat(read("# Jos\u00e9\none ; \u00e9\n".getBytes(StandardCharsets.ISO_8859_1)))
                .contains("one");
        assertThatThrownBy(() -> read("a#\u00e9".getBytes(StandardCharsets.ISO_8859_1)))
                .hasMessageContaining(":1");
    }

    @Test
    void refusesAFileThatIsOverTheLimit() throws IOException {
        Path file = folder.resolve("sparse.txt");
        try (RandomAccessFile sparse = new RandomAccessFile(file.toFile(), "rw")) {
            sparse.setLength(64_000_001);
        }
        assertThatThrownBy(() -> TextFiles.read(file)).hasMessageContaining("over the limit");
    }

    @Test
    void refusesWhatIsNotATextFile() {
        byte[] noise = new byte[3000];
        for (int seed = 0; seed < 50; seed++) {
            new Random(seed).nextBytes(noise);
            assertThatThrownBy(() -> read(noise)).hasMessageContaining("not text");
        }
        assertThatThrownBy(() -> read(new byte[3000])).hasMessageContaining("not text");
        assertThatThrownBy(() -> read(new byte[] {'P', 'K', 3, 4, 20, 0})).hasMessageContaining("a sheet as CSV");
        assertThatThrownBy(() -> TextFiles.read(folder)).hasMessageContaining("is a folder");
        assertThatThrownBy(() -> TextFiles.read(folder.resolve("absent"))).hasMessageContaining("no such file");
    }

    private String read(byte[] bytes) throws IOException {
        return TextFiles.read(Files.write(folder.resolve("words.txt"), bytes));
    }
}
