package dev.fewest.dist;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import java.io.IOException;
import java.lang.module.ModuleFinder;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.util.List;
import java.util.spi.ToolProvider;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.springframework.boot.loader.launch.JarLauncher;

/** The libraries in a user's program, however that is packaged. */
class EmbeddingIT {
    private static final Path LIB = Launcher.INSTALLATION.resolve("lib");
    private static final String MAIN = "org.example.game.Game";

    @TempDir
    Path scratch;

    private Path classes;

    @BeforeEach
    void compile() throws IOException {
        classes = scratch.resolve("classes");
        Javac.compile(
                List.of(Launcher.ROOT.resolve("dist/src/test/resources/embedded/Game.java")),
                classes,
                Launcher.INSTALLATION);
        Files.writeString(scratch.resolve("broken.jar"), "no jar");
    }

    @Test
    void onTheClassPathTheyAreSilentUnlessTheProgramSetsUpLogback() throws IOException {
        String classPath = classes + File.pathSeparator + LIB + "/*";
        assertItWorks("-cp", classPath, MAIN);

        Files.writeString(classes.resolve("logback.xml"), """
                <configuration>
                  <appender name="out" class="ch.qos.logback.core.ConsoleAppender">
                    <encoder><pattern>mine: %msg%n</pattern></encoder>
                  </appender>
                  <root level="debug"><appender-ref ref="out"/></root>
                </configuration>
                """);
        assertThat(java("-cp", classPath, MAIN).out()).startsWith("mine: ").contains("broken.jar");
    }

    @Test
    void onTheModulePath() throws IOException {
        assertThat(ModuleFinder.of(LIB)
                        .find("dev.fewest.host")
                        .orElseThrow()
                        .descriptor()
                        .isAutomatic())
                .isFalse();
        Path module = Files.writeString(
                scratch.resolve("module-info.java"),
                "module game { requires dev.fewest.host; requires dev.fewest.tools; requires dev.fewest.check; }");
        tool("javac", "-proc:none", "-p", LIB.toString(), "-d", classes.toString(), module.toString());
        assertItWorks("-p", classes + File.pathSeparator + LIB, "-m", "game/" + MAIN);
    }

    @Test
    void nestedInAnExecutableJar() throws Exception {
        Path tree = scratch.resolve("tree");
        unpack(
                Path.of(JarLauncher.class
                        .getProtectionDomain()
                        .getCodeSource()
                        .getLocation()
                        .toURI()),
                tree);
        Launcher.shell(tree, "mkdir BOOT-INF; mv ../classes BOOT-INF; cp -R \"$1\" BOOT-INF", LIB.toString());
        assertItWorks("-jar", jar(tree, "Main-Class: " + JarLauncher.class.getName() + "\nStart-Class: " + MAIN));
    }

    @Test
    void shadedIntoOneJar() throws IOException {
        try (Stream<Path> jars = Files.list(LIB)) {
            for (Path library : jars.filter(jar -> !jar.toString().matches(".*/(jline|picocli)[^/]*"))
                    .toList()) {
                unpack(library, classes);
            }
        }
        assertItWorks("-jar", jar(classes, "Main-Class: " + MAIN));
    }

    private void assertItWorks(String... arguments) {
        Finished run = java(arguments);
        assertThat(run.out()).isEqualTo("5 5 AGREE\n");
        assertThat(run.err()).isEmpty();
        assertThat(scratch.resolve(".tables")).isNotEmptyDirectory();
    }

    private Finished java(String... arguments) {
        return new Launcher(Path.of(System.getProperty("java.home"), "bin/java"), scratch)
                .run(arguments)
                .expectExit(0);
    }

    private String jar(Path tree, String manifest) throws IOException {
        String jar = scratch.resolve("game.jar").toString();
        tool(
                "jar",
                "c0fm",
                jar,
                Files.writeString(scratch.resolve("manifest"), manifest + "\n").toString(),
                "-C",
                tree.toString(),
                ".");
        return jar;
    }

    private static void tool(String name, String... arguments) {
        assertThat(ToolProvider.findFirst(name).orElseThrow().run(System.out, System.err, arguments))
                .isZero();
    }

    /** Joins service files and drops module descriptors, as a build that shades does. */
    private static void unpack(Path jar, Path tree) throws IOException {
        try (FileSystem zip = FileSystems.newFileSystem(jar);
                Stream<Path> entries = Files.walk(zip.getPath(""))) {
            for (Path entry : entries.filter(Files::isRegularFile).toList()) {
                Path target = tree.resolve(entry.toString());
                Files.createDirectories(target.getParent());
                if (entry.startsWith("META-INF/services")) {
                    Files.writeString(
                            target,
                            Files.readString(entry) + "\n",
                            StandardOpenOption.CREATE,
                            StandardOpenOption.APPEND);
                } else if (!entry.endsWith("module-info.class") && !entry.endsWith("MANIFEST.MF")) {
                    Files.copy(entry, target, StandardCopyOption.REPLACE_EXISTING);
                }
            }
        }
    }
}
