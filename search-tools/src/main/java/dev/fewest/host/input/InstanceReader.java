package dev.fewest.host.input;

import dev.fewest.api.InputException;
import dev.fewest.api.Options;
import dev.fewest.api.Problem;
import dev.fewest.api.Puzzle;
import dev.fewest.api.limit.SearchStopped;
import dev.fewest.host.Fewest;
import dev.fewest.host.PluginException;
import dev.fewest.host.Request;
import dev.fewest.host.internal.text.TextFiles;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * Reads a puzzle's instances from text files, CSV, TSV and JSON lines, and numbers them across all the files. Set it up
 * first. Then one thread may read, while any number parse.
 *
 * <pre>{@code
 * InstanceReader reader = InstanceReader.of(fewest, fewest.catalog().puzzle("sliding")).column("expected", "Par");
 * reader.read(Path.of("levels.csv"), instance -> {
 *     Reading reading = reader.parse(instance);
 *     reading.mismatch(fewest.solve(reading.orThrow())).ifPresent(System.out::println);
 * });
 * }</pre>
 */
public final class InstanceReader {
    private PuzzleCalls calls;
    private @Nullable Columns columns;
    private Charset encoding = StandardCharsets.UTF_8;
    private Path folder = Path.of("");
    private Consumer<String> notes = note -> {};
    private long count;

    private InstanceReader(Fewest fewest, Puzzle puzzle) {
        calls = new PuzzleCalls(fewest, puzzle, Options.none(), Request.defaults());
    }

    /** A reader with no option set. */
    public static InstanceReader of(Fewest fewest, Puzzle puzzle) {
        return new InstanceReader(fewest, puzzle);
    }

    /** Gives every instance these options, unless its row or its text sets them. */
    public InstanceReader options(Options shared) {
        Options resolved = calls.fewest().resolve(calls.puzzle(), shared);
        calls = new PuzzleCalls(calls.fewest(), calls.puzzle(), resolved, calls.request());
        return this;
    }

    /** Reads each row's solution too, and refuses a file that has no column {@code moves}. Call it before {@link #column}. */
    public InstanceReader moves() {
        columns().requireMoves();
        return this;
    }

    /**
     * Reads the column with this heading as {@code name}, and refuses a table that lacks it.
     *
     * @throws InputException if no column can have that name, or it was given before
     */
    public InstanceReader column(String name, String heading) {
        columns().map(name, heading, true);
        return this;
    }

    /** As {@link #column}, for the tables that have such a heading. */
    public InstanceReader columnIfPresent(String name, String heading) {
        columns().map(name, heading, false);
        return this;
    }

    /** Leaves the column with this heading unread. */
    public InstanceReader ignoreColumn(String heading) {
        columns().ignore(heading);
        return this;
    }

    /** Reads files that have no byte-order mark in this encoding. */
    public InstanceReader encoding(Charset unmarked) {
        encoding = unmarked;
        return this;
    }

    /** Looks here, not in the current folder, for a file that a cell names and that is not beside its table. */
    public InstanceReader folder(Path current) {
        folder = current;
        return this;
    }

    /** Stops at the request's cancellation, and gives up on a puzzle that splits or parses for longer than its time limit. */
    public InstanceReader limits(Request request) {
        calls = new PuzzleCalls(calls.fewest(), calls.puzzle(), calls.shared(), request);
        return this;
    }

    /** Tells the listener of what is passed over, such as a title or a column. */
    public InstanceReader notes(Consumer<String> listener) {
        notes = listener;
        return this;
    }

    /**
     * Hands on each instance of the file as soon as it is whole. A bad one is handed on too, and parses as invalid.
     *
     * @throws InputException if the file as a whole is unusable, or holds no instance
     * @throws PluginException if the puzzle fails to split it
     * @throws SearchStopped at the cancellation, or if the heap cannot hold an instance
     */
    public void read(Path file, Consumer<Instance> instances) {
        read(file, file.toString(), instances);
    }

    /** As {@link #read(Path, Consumer)}, with another name for the file in messages and instances. */
    public void read(Path file, String name, Consumer<Instance> instances) {
        boolean piped = Files.exists(file) && !Files.isRegularFile(file);
        // A named pipe does not even open until it has a writer.
        try (InputStream bytes =
                piped ? Pipe.await(calls.request(), () -> TextFiles.open(file)) : TextFiles.open(file)) {
            read(bytes, name, piped, file.resolveSibling(""), instances);
        } catch (IOException e) {
            throw TextFiles.unreadable(file.toString(), e);
        }
    }

    /** As {@link #read(Path, Consumer)}, for a stream, which is left open. The name {@code -} means standard input. */
    public void read(InputStream bytes, String name, Consumer<Instance> instances) {
        try {
            read(bytes, name, true, folder, instances);
        } catch (IOException e) {
            throw TextFiles.unreadable(name, e);
        }
    }

    /** Has the puzzle parse the instance. The reading says what went wrong, if anything did. */
    public Reading parse(Instance instance) {
        Instance parsed = calls.parse(instance);
        Problem problem = parsed.problem();
        try {
            return problem == null
                    ? Reading.failed(instance, Objects.requireNonNull(parsed.failure()))
                    : calls.fewest().call(calls.puzzle(), () -> Reading.of(instance, problem));
        } catch (PluginException e) {
            return Reading.failed(instance, e);
        }
    }

    private Columns columns() {
        if (columns == null) {
            columns = new Columns(calls.declaredOptions(), note -> notes.accept(note));
        }
        return columns;
    }

    private void read(InputStream bytes, String name, boolean piped, Path beside, Consumer<Instance> instances)
            throws IOException {
        long before = count;
        String called = name.equals("-") ? "standard input" : name;
        InputStream stream = piped ? new Pipe(bytes, calls.request()) : bytes;
        FileLines lines = new FileLines(called, TextFiles.decode(stream, encoding), piped);
        Optional<Consumer<TableReader>> table = new HeaderSearch(calls, columns(), lines).table(notes);
        FormatCheck check = new FormatCheck(calls, called, table.isPresent(), instances);
        Consumer<Instance> found = instance -> {
            Pipe.requireRunning(calls.request());
            check.add(instance.placed(name, ++count));
        };
        if (table.isPresent()) {
            OptionFiles files = new OptionFiles(beside, folder, encoding);
            table.get().accept(new TableReader(calls, columns(), files, called, found));
        } else {
            calls.split(lines, found);
        }
        check.finish();
        if (count == before) {
            throw new InputException(
                    called + " holds no instance: write one a line, or a table with a column 'instance'");
        }
    }
}
