package dev.fewest.app;

import static org.assertj.core.api.Assertions.assertThat;

import dev.fewest.api.engine.Outcome;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.SequenceInputStream;
import java.nio.charset.StandardCharsets;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.locks.LockSupport;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Ctrl-C, output that fails, input that pauses, and plugins that hang. */
@Timeout(value = 120, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
class StoppingTest extends ShellTest {
    @Test
    void ctrlCPrintsTheLowerBound() {
        shell.plugin(new ScriptedEngine(true, context -> {
            context.lowerBound(7);
            shell.interrupt();
            context.checkpoint();
            return Outcome.unsolvable("never reached");
        }));
        shell.stdin("5555\n5554\n5553\n");
        assertThat(json("solve lock --file - --engine scripted --threads 1")
                        .exits(130)
                        .object())
                .containsEntry("status", "limit")
                .containsEntry("lowerBound", 7L);
    }

    @ParameterizedTest
    @ValueSource(strings = {"0001\n", "0001\r\n", "Levels\nid,instance\n1,0001\n", "instance\n0001\n"})
    void answersWhileInputIsSilentAndThenHeedsCtrlC(String typed) {
        InputStream silence = new InputStream() {
            @Override
            public int read() throws IOException {
                try {
                    new CountDownLatch(1).await();
                    return -1;
                } catch (InterruptedException e) {
                    throw new IOException(e);
                }
            }
        };
        ByteArrayOutputStream out = new ByteArrayOutputStream() {
            @Override
            public void flush() {
                shell.interrupt();
            }
        };
        shell.stdin(new SequenceInputStream(new ByteArrayInputStream(typed.getBytes(StandardCharsets.UTF_8)), silence))
                .stdout(out);
        json("solve lock --file -").exits(130);
        assertThat(out.toString(StandardCharsets.UTF_8)).contains("\"distance\":1");
    }

    @Test
    void aClosedPipeEndsEndlessWorkQuietly() {
        shell.stdout(failing("Broken pipe"));
        assertThat(shell.line("solve lock 5555 --all").exits(141).err()).isEmpty();
        shell.stdin(new InputStream() {
            private int count;

            @Override
            public int read() {
                return "0001\n".charAt(count++ % 5);
            }
        });
        assertThat(shell.line("solve lock --file -").exits(141).err()).isEmpty();
    }

    @Test
    void aFullDiskFailsTheRun() {
        assertThat(shell.stdout(failing("No space left on device"))
                        .line("solve lock 0001")
                        .exits(4)
                        .err())
                .hasLineCount(1)
                .contains("No space left");
    }

    @Test
    void aPuzzleThatHangsInParseIsNamedAndTheRestRun() {
        shell.stdin("instance\n!hang\nfine\n");
        Ran ran = json("solve echo --file - --timeout 300ms").exits(3);
        assertThat(ran.field("status").get(0)).isEqualTo("limit");
        assertThat(ran.field("reason").get(0).toString()).contains("puzzle echo", "still parsing");
        assertThat(ran.field("instance")).containsExactly("!hang", "fine");
    }

    @Test
    void aPuzzleThatHangsInSplitIsNamedAndTheOtherFilesRun() {
        shell.file("a.txt", "one\n").file("b.csv", "instance\ntwo\n");
        Ran ran = json("solve echo --colour !hang --file a.txt --file b.csv --timeout 300ms")
                .exits(4);
        assertThat(ran.err()).contains("puzzle echo", "a.txt", "abandoned");
        assertThat(ran.field("instance")).containsExactly("two");
    }

    @Test
    void aLongSearchShowsProgressOnATerminalAndThenRemovesIt() {
        shell.plugin(new ScriptedEngine(true, context -> {
            context.progress("depth 12", 0.5);
            while (true) {
                context.checkpoint();
                LockSupport.parkNanos(10_000_000);
            }
        }));
        Ran ran = shell.terminal()
                .watchingStderr(text -> {
                    if (text.contains("50%")) {
                        shell.interrupt();
                    }
                })
                .line("solve lock 5555 --engine scripted");
        assertThat(ran.exits(130).err()).contains("depth 12").endsWith("\r\033[K");
        assertThat(ran.out()).contains("limit");
    }

    private static OutputStream failing(String cause) {
        return new OutputStream() {
            @Override
            public void write(int unused) throws IOException {
                throw new IOException(cause);
            }
        };
    }
}
