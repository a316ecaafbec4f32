package dev.fewest.dist;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** When {@code ./fewest} builds, tried in a small checkout whose Maven only records its arguments. */
@Tag("release")
class CheckoutScriptIT {
    @TempDir
    Path scratch;

    private Path checkout;
    private Launcher fewest;

    @BeforeEach
    void makeCheckout() throws IOException {
        checkout = Files.createDirectory(scratch.resolve("a checkout"));
        Launcher.shell(checkout, """
                mkdir -p tools app/src/main app/src/test plugins/one/src/main
                cp "$1" .
                touch pom.xml app/pom.xml app/src/main/A.java plugins/one/pom.xml
                cat > tools/mvn <<'END'
                #!/bin/sh
                echo "$*" | tee -a builds
                [ ! -f broken ] || { echo '[ERROR] no good'; exit 1; }
                sleep "${BUILD_SECONDS:-0}"
                mkdir -p dist/target/fewest/bin
                printf '#!/bin/sh\\necho "ran $*"\\n' > dist/target/fewest/bin/fewest
                chmod +x dist/target/fewest/bin/fewest
                END
                chmod +x tools/mvn
                """, Launcher.ROOT.resolve("fewest").toString());
        fewest = new Launcher(checkout.resolve("fewest"), scratch)
                .with("PATH", checkout.resolve("tools") + ":" + System.getenv("PATH"));
    }

    @Test
    void itBuildsOnlyAfterAMainSourceChanges() {
        assertThat(fewest.run("list").expectExit(0).out()).isEqualTo("ran list\n");
        Launcher.shell(checkout, "touch app/src/test/ATest.java");
        assertThat(fewest.run("list").expectExit(0).err()).isEmpty();
        assertThat(checkout.resolve("builds")).content().hasLineCount(1).doesNotContain("-Pspark");

        Launcher.shell(checkout, "rm app/src/main/A.java");
        fewest.run("list").expectExit(0);
        assertThat(checkout.resolve("builds")).content().hasLineCount(2);
    }

    @Test
    void twoAtOnceBuildOnce() {
        fewest.with("BUILD_SECONDS", "1");
        try (Launcher.Running one = fewest.start("one");
                Launcher.Running two = fewest.start("two")) {
            assertThat(one.await().out()).isEqualTo("ran one\n");
            assertThat(two.await().out()).isEqualTo("ran two\n");
        }
        assertThat(checkout.resolve("builds")).content().hasLineCount(1);
    }

    @Test
    void theLockOfAKilledBuildIsTakenOver() {
        Launcher.shell(checkout, "mkdir target; ln -s $$ target/build.lock");
        assertThat(fewest.run("list").expectExit(0).out()).isEqualTo("ran list\n");
    }

    @Test
    void sparkStaysOnceItIsInstalled() {
        Launcher.shell(checkout, "mkdir -p dist/target/fewest/plugins/spark-bfs");
        fewest.run("list").expectExit(0);
        assertThat(checkout.resolve("builds")).content().contains("-Pspark");
    }

    @Test
    void aFailedBuildRunsNothingAndIsTriedAgain() {
        Launcher.shell(checkout, "touch broken");
        Finished failed = fewest.run("list").expectExit(4);
        assertThat(failed.out()).isEmpty();
        assertThat(failed.err()).contains("no good", "build.log");
        Launcher.shell(checkout, "rm broken");
        fewest.run("list").expectExit(0);
    }

    @Test
    void aMissingToolIsNamed() {
        assertThat(fewest.with("PATH", scratch.toString())
                        .run("list")
                        .expectExit(4)
                        .err())
                .hasLineCount(1)
                .contains("Maven");
        assertThat(fewest.with("JAVA_HOME", scratch.toString())
                        .run("list")
                        .expectExit(4)
                        .err())
                .hasLineCount(1)
                .contains("JDK");
    }
}
