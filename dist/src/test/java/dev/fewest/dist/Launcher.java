package dev.fewest.dist;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.function.BooleanSupplier;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Runs a program as a user would, in a scratch folder, with a table cache of its own and none of the caller's settings.
 *
 * <pre>{@code
 * Finished run = Launcher.installed(scratch).run("solve", "lock", "0202");
 * }</pre>
 */
final class Launcher {
    static final Path ROOT = Path.of(System.getProperty("fewest.root"));
    static final Path TARGET = ROOT.resolve("dist/target");
    static final Path INSTALLATION = TARGET.resolve("fewest");

    /** Whether the build left out the second Spark. */
    static final boolean QUICK = Boolean.getBoolean("fewest.quick");

    /** Only a hang takes this long. */
    private static final Duration PATIENCE = Duration.ofMinutes(15);

    private final Path program;
    private final Path folder;
    private final ProcessBuilder builder = new ProcessBuilder();
    private List<String> prefix = List.of();

    /** {@code program} is a path, or a name to find on the PATH. */
    Launcher(Path program, Path folder) {
        this.program = program;
        this.folder = folder;
        builder.directory(folder.toFile());
        builder.environment().keySet().removeIf(name -> name.startsWith("FEWEST_"));
        with("JAVA_HOME", System.getProperty("java.home"));
        with("FEWEST_CACHE", folder.resolve(".tables").toString());
        with("FEWEST_STARTUP_CACHE", TARGET.resolve("startup-cache").toString());
    }

    /** The packaged {@code bin/fewest}. */
    static Launcher installed(Path folder) {
        return new Launcher(INSTALLATION.resolve("bin/fewest"), folder);
    }

    /** Sets an environment variable for later runs. */
    Launcher with(String variable, String value) {
        builder.environment().put(variable, value);
        return this;
    }

    /** Lets the program be interrupted even if the build runs in the background, where Ctrl-C is ignored. */
    Launcher interruptible() {
        boolean supported = new Launcher(Path.of("env"), folder)
                        .run("--default-signal=INT", "true")
                        .exit()
                == 0;
        prefix = supported ? List.of("env", "--default-signal=INT") : List.of();
        return this;
    }

    Finished run(String... arguments) {
        return start(arguments).await();
    }

    Running start(String... arguments) {
        List<String> command = new ArrayList<>(prefix);
        command.add(program.toString());
        command.addAll(List.of(arguments));
        try {
            Path out = Files.createTempFile(folder, ".out", "");
            Path err = Files.createTempFile(folder, ".err", "");
            Process process = builder.command(command)
                    .redirectOutput(out.toFile())
                    .redirectError(err.toFile())
                    .start();
            process.getOutputStream().close();
            return new Running(process, out, err);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** Runs a shell script that must succeed. */
    static Finished shell(Path folder, String script, String... arguments) {
        List<String> words = new ArrayList<>(List.of("-ec", script, "sh"));
        words.addAll(List.of(arguments));
        return new Launcher(Path.of("sh"), folder)
                .run(words.toArray(String[]::new))
                .expectExit(0);
    }

    /** Polls until the condition holds. */
    static void waitUntil(String what, BooleanSupplier condition) {
        long deadline = System.nanoTime() + PATIENCE.toNanos();
        while (!condition.getAsBoolean()) {
            assertThat(deadline - System.nanoTime())
                    .as("time left to wait until " + what)
                    .isPositive();
            try {
                TimeUnit.MILLISECONDS.sleep(20);
            } catch (InterruptedException e) {
                Thread.currentThread().interrupt();
                throw new AssertionError("interrupted while waiting until " + what, e);
            }
        }
    }

    /** A program that was started. Closing it kills it and its children. */
    record Running(Process process, Path out, Path err) implements AutoCloseable {
        Finished await() {
            try (Running self = this) {
                waitUntil("the program ends", () -> !process.isAlive());
                return new Finished(process.exitValue(), read(out), read(err));
            }
        }

        /** Waits for standard error to match, and returns the match. */
        Matcher awaitLog(String regex) {
            Matcher matcher = Pattern.compile(regex).matcher("");
            waitUntil("the log has " + regex, () -> {
                boolean alive = process.isAlive();
                String log = read(err);
                boolean found = matcher.reset(log).find();
                assertThat(found || alive)
                        .as("ended without logging %s:%n%s%s", regex, log, read(out))
                        .isTrue();
                return found;
            });
            return matcher;
        }

        /** Does what Ctrl-C does. */
        void interrupt() {
            shell(out.getParent(), "kill -INT " + process.pid());
        }

        @Override
        public void close() {
            List<ProcessHandle> children = process.descendants().toList();
            process.destroyForcibly().onExit().join();
            children.forEach(ProcessHandle::destroyForcibly);
        }

        private static String read(Path file) {
            try {
                return new String(Files.readAllBytes(file), StandardCharsets.UTF_8);
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
        }
    }
}
