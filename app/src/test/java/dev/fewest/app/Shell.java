package dev.fewest.app;

import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.fewest.api.Plugin;
import dev.fewest.app.cli.Cli;
import dev.fewest.app.cli.Environment;
import dev.fewest.app.output.Output;
import dev.fewest.host.Cancellation;
import dev.fewest.host.Fewest;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.regex.Pattern;

/** Runs command lines in this process: {@code new Shell(folder).stdin("0202").run("solve", "lock", "--file", "-")}. */
public final class Shell {
    private final Path folder;
    private final Map<String, String> variables = new HashMap<>();
    private final List<Plugin> plugins = new ArrayList<>();
    private Cancellation cancellation = new Cancellation();
    private InputStream in = InputStream.nullInputStream();
    private OutputStream redirected;
    private Path home;
    private boolean terminal;
    private Consumer<String> stderrWatcher = text -> {};

    /** A shell whose current folder, and table cache, is in {@code folder}. */
    public Shell(Path folder) {
        this.folder = folder;
        variables.put("FEWEST_CACHE", folder.resolve("cache").toString());
    }

    /** The published instances; the test is skipped where they are absent. */
    public static Path data(String name) {
        Path path = Path.of(System.getProperty("fewest.data", "absent"), name).toAbsolutePath();
        assumeTrue(Files.exists(path), "the published instances are absent: " + path);
        return path;
    }

    public Shell variable(String name, String value) {
        variables.put(name, value);
        return this;
    }

    public Shell plugin(Plugin plugin) {
        plugins.add(plugin);
        return this;
    }

    public Shell home(Path installation) {
        home = installation;
        return this;
    }

    public Shell stdin(String text) {
        return stdin(new ByteArrayInputStream(text.getBytes(StandardCharsets.UTF_8)));
    }

    public Shell stdin(InputStream stream) {
        in = stream;
        return this;
    }

    /** Sends standard output here, and not to {@link Ran#out}. */
    public Shell stdout(OutputStream stream) {
        redirected = stream;
        return this;
    }

    /** Makes both outputs colour terminals. */
    public Shell terminal() {
        terminal = true;
        return this;
    }

    /** Shows the watcher all of standard error so far, whenever there is more. */
    public Shell watchingStderr(Consumer<String> watcher) {
        stderrWatcher = watcher;
        return this;
    }

    /** Does what Ctrl-C does to the command that is running. */
    public void interrupt() {
        cancellation.cancel();
    }

    /** Writes a file in the current folder. */
    public Shell file(String name, String text) {
        return file(name, text.getBytes(StandardCharsets.UTF_8));
    }

    public Shell file(String name, byte[] bytes) {
        try {
            Files.createDirectories(folder.resolve(name).getParent());
            Files.write(folder.resolve(name), bytes);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return this;
    }

    /** Runs a command line whose words are split at spaces, except between double quotes. */
    public Ran line(String words) {
        return run(Pattern.compile("\"([^\"]*)\"|(\\S+)")
                .matcher(words)
                .results()
                .map(word -> word.group(1) == null ? word.group(2) : word.group(1))
                .toArray(String[]::new));
    }

    public Ran run(String... arguments) {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        ByteArrayOutputStream err = new ByteArrayOutputStream() {
            @Override
            public void flush() {
                stderrWatcher.accept(toString(StandardCharsets.UTF_8));
            }
        };
        Output output = new Output(
                new Output.Channel(redirected == null ? out : redirected, terminal, terminal),
                new Output.Channel(err, terminal, terminal),
                cancellation);
        Fewest.Builder host = Fewest.builder();
        plugins.forEach(host::plugin);
        Environment environment = new Environment(
                variables, folder, Optional.ofNullable(home), folder.resolve("fd"), in, output, cancellation);
        int code = new Cli(new Commands(), host, environment).run(List.of(arguments));
        cancellation = new Cancellation();
        return new Ran(code, out.toString(StandardCharsets.UTF_8), err.toString(StandardCharsets.UTF_8));
    }
}
