package dev.fewest.dist;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.IOException;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermission;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The zip and the tar.gz, unpacked in awkward places. */
@Tag("release")
class ArchivesIT {
    private static final String NAME = "fewest-" + System.getProperty("fewest.version");
    private static final Path THIS_JDK = Path.of(System.getProperty("java.home"));

    @TempDir
    Path scratch;

    @Test
    void theyCarryTheJavadocAndANoticeOfEveryLibrary() throws IOException {
        try (FileSystem zip = FileSystems.newFileSystem(Launcher.TARGET.resolve(NAME + ".zip"));
                Stream<Path> jars = Files.list(zip.getPath(NAME, "lib"))) {
            assertThat(zip.getPath(NAME, "docs/javadoc/search-api/dev/fewest/api/Puzzle.html"))
                    .isRegularFile();
            assertThat(zip.getPath(NAME, "notices/commons-csv/META-INF/NOTICE.txt"))
                    .isRegularFile();
            assertThat(Files.readString(zip.getPath(NAME, "THIRD-PARTY.txt")))
                    .contains(jars.map(jar -> jar.getFileName().toString())
                            .filter(jar -> !jar.matches("(app|search|puzzle)-.*"))
                            .map(jar -> jar.replaceFirst("(.*?)-(\\d.*)\\.jar", ":$1:$2"))
                            .toList());
        }
    }

    @Test
    void theyCarryTheRuleFilesAndTheJarsThatReadThem() throws IOException {
        try (FileSystem zip = FileSystems.newFileSystem(Launcher.TARGET.resolve(NAME + ".zip"));
                FileSystem twisty = FileSystems.newFileSystem(zip.getPath(NAME, "plugins/twisty.jar"))) {
            assertThat(zip.getPath(NAME, "examples/3x3x3.tws")).isRegularFile();
            assertThat(zip.getPath(NAME, "plugins/psvn.jar")).isRegularFile();
            assertThat(Files.readString(twisty.getPath("META-INF/NOTICE"))).contains("Jackson");
        }
    }

    @Test
    void theTarRunsReadOnlyThroughLinksFromAPathWithSpaces() {
        solveAwkwardly(THIS_JDK);
    }

    @Test
    void soItDoesOnAnotherJdk() throws IOException {
        Optional<Path> other = otherJdk();
        assumeTrue(other.isPresent(), "no second JDK of version 17 or later is installed beside this one");
        solveAwkwardly(other.get());
    }

    @Test
    void theZipHoldsTheSameFilesAndKeepsTheLauncherExecutable() throws IOException {
        Path zip = Launcher.TARGET.resolve(NAME + ".zip");
        List<String> inTar = Launcher.shell(scratch, "tar -tzf \"$1\"", tar())
                .out()
                .lines()
                .filter(name -> !name.endsWith("/"))
                .toList();
        try (FileSystem files = FileSystems.newFileSystem(zip, Map.of("enablePosixFileAttributes", true));
                Stream<Path> entries = Files.walk(files.getPath(NAME))) {
            assertThat(entries.filter(Files::isRegularFile).map(Path::toString))
                    .hasSameElementsAs(inTar)
                    .contains(NAME + "/bin/fewest.cmd", NAME + "/LICENSE", NAME + "/docs/installing.md");
            assertThat(Files.getPosixFilePermissions(files.getPath(NAME, "bin/fewest")))
                    .contains(PosixFilePermission.OTHERS_EXECUTE);
            assertThat(Files.readString(files.getPath(NAME, "bin/fewest.cmd"))).startsWith("@echo off\r\n");
        }
    }

    @Test
    void whatOneUserUnpacksEveryUserCanRead() {
        assertThat(Launcher.shell(scratch, "tar -tvzf \"$1\"", tar()).out().lines())
                .isNotEmpty()
                .allMatch(line -> line.matches(".r..r..r.*"));
    }

    private void solveAwkwardly(Path jdk) {
        String place = "my [tools] für $HOME's *";
        Launcher.shell(scratch, """
                mkdir "$1" links
                tar -xzf "$2" -C "$1" --exclude spark-bfs
                chmod -R a-w "$1"
                ln -s "$1/$3/bin" 'the bin'
                ln -s '../the bin/fewest' links/second
                ln -s second links/first
                printf 'süß\\nsüd\\nsud\\n' > wörter.txt
                """, place, tar(), NAME);
        try {
            Launcher fewest = new Launcher(scratch.resolve("links/first"), scratch)
                    .with("JAVA_HOME", jdk.toString())
                    .with("LC_ALL", "C")
                    .with("FEWEST_STARTUP_CACHE", scratch.resolve("start up").toString());
            // With -Xshare:on, Java fails if it cannot use the class-data archive.
            Finished run = fewest.with("FEWEST_JAVA_OPTS", "-Xshare:on")
                    .run("solve", "word-ladder", "süß sud", "--words", "wörter.txt", "--format", "json")
                    .expectExit(0);
            assertThat(run.field("distance")).isEqualTo("2");
            assertThat(run.out()).hasLineCount(1).contains("süd");
            assertThat(run.err()).isEmpty();
            assertThat(Launcher.shell(scratch, "find 'start up' -type f -size +1000")
                            .out())
                    .hasLineCount(1);
        } finally {
            Launcher.shell(scratch, "chmod -R u+w \"$1\"", place);
        }
    }

    private static String tar() {
        return Launcher.TARGET.resolve(NAME + ".tar.gz").toString();
    }

    static Optional<Path> otherJdk() throws IOException {
        Pattern version = Pattern.compile("JAVA_VERSION=\"(\\d+)");
        try (Stream<Path> siblings = Files.list(THIS_JDK.getParent())) {
            for (Path jdk : siblings.sorted().toList()) {
                Path release = jdk.resolve("release");
                Matcher found = version.matcher(Files.isRegularFile(release) ? Files.readString(release) : "");
                int feature = found.find() ? Integer.parseInt(found.group(1)) : 0;
                if (feature >= 17 && feature != Runtime.version().feature()) {
                    return Optional.of(jdk);
                }
            }
        }
        return Optional.empty();
    }
}
