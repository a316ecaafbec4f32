package dev.fewest.host.input;

import dev.fewest.api.InputException;
import dev.fewest.api.Option;
import dev.fewest.api.Options;
import dev.fewest.api.Problem;
import dev.fewest.api.Puzzle;
import dev.fewest.api.Source;
import dev.fewest.api.limit.SearchStopped;
import dev.fewest.api.limit.StopReason;
import dev.fewest.host.Fewest;
import dev.fewest.host.PluginException;
import dev.fewest.host.Request;
import dev.fewest.host.Status;
import dev.fewest.host.internal.text.TextFiles;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.slf4j.LoggerFactory;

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
    private final Fewest fewest;
    private final Puzzle puzzle;
    private Options options = Options.none();
    private @Nullable Columns columns;
    private Charset encoding = StandardCharsets.UTF_8;
    private Path folder = Path.of("");
    private Waits waits = new Waits(Request.defaults());
    private @Nullable Consumer<String> notes;
    private long count;

    private InstanceReader(Fewest fewest, Puzzle puzzle) {
        this.fewest = fewest;
        this.puzzle = puzzle;
    }

    /** A reader with no option set. */
    public static InstanceReader of(Fewest fewest, Puzzle puzzle) {
        return new InstanceReader(fewest, puzzle);
    }

    /** Gives every instance these options, unless its row or its text sets them. */
    public InstanceReader options(Options shared) {
        options = fewest.resolve(puzzle, shared);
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

    /** Stops at the request's cancellation, and abandons a puzzle that hangs for longer than its time limit. */
    public InstanceReader limits(Request request) {
        waits = new Waits(request);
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
        try (InputStream bytes = piped ? waits.forInput(() -> TextFiles.open(file)) : TextFiles.open(file)) {
            read(bytes, name, piped, file.resolveSibling(""), instances);
        } catch (IOException e) {
            throw new InputException("cannot read " + name + ": " + e.getMessage(), e);
        }
    }

    /** As {@link #read(Path, Consumer)}, for a stream, which is left open. The name {@code -} means standard input. */
    public void read(InputStream bytes, String name, Consumer<Instance> instances) {
        read(bytes, name, true, folder, instances);
    }

    /** Has the puzzle parse the instance. The reading says what went wrong, if anything did. */
    public Reading parse(Instance instance) {
        Reading parsed = instance.parsed();
        if (parsed != null) {
            return parsed;
        }
        String refusal = instance.refusal();
        Reading reading = refusal == null
                ? parse(instance, instance.source())
                : Reading.failed(instance, new InputException(refusal));
        String text = instance.source().text();
        // A quoted cell keeps its spaces, which a strict puzzle never had to expect.
        if (refusal == null
                && isInvalid(reading)
                && instance.file().isPresent()
                && text.indexOf('\n') < 0
                && !text.equals(text.strip())) {
            return parse(instance, instance.source().withText(text.strip()));
        }
        return reading;
    }

    static boolean isInvalid(Reading reading) {
        return reading.problem().isEmpty() && reading.failure() == Status.INVALID;
    }

    Fewest fewest() {
        return fewest;
    }

    Puzzle puzzle() {
        return puzzle;
    }

    Options sharedOptions() {
        return options;
    }

    Path currentFolder() {
        return folder;
    }

    Waits waits() {
        return waits;
    }

    Columns columns() {
        if (columns == null) {
            columns = new Columns(declaredOptions());
        }
        return columns;
    }

    List<Option> declaredOptions() {
        return fewest.call(puzzle, puzzle::options);
    }

    String contents(Path file) {
        return TextFiles.read(file, encoding);
    }

    void note(String note) {
        if (notes != null) {
            notes.accept(note);
        }
    }

    private Reading parse(Instance instance, Source source) {
        try {
            Problem problem = waits.forPuzzle(
                    this, "parse the instance", size(source), () -> fewest.problem(puzzle, source), () -> false);
            return instance.expected().isEmpty()
                    ? Reading.of(instance, problem)
                    : fewest.call(puzzle, () -> Reading.of(instance, problem));
        } catch (InputException e) {
            return Reading.failed(instance, e);
        } catch (SearchStopped e) {
            if (e.reason() != StopReason.HEAP) {
                throw e;
            }
            return Reading.failed(instance, e);
        } catch (PluginException e) {
            LoggerFactory.getLogger(InstanceReader.class).debug("The puzzle failed on instance {}", instance.id(), e);
            return Reading.failed(instance, e);
        }
    }

    /** The characters that the puzzle has to read, those of its options' files too. */
    private long size(Source source) {
        long size = source.text().length();
        for (Option option : declaredOptions()) {
            Optional<String> file = source.options().contents(option);
            size += file.isPresent()
                    ? file.get().length()
                    : source.options().find(option).orElse("").length();
        }
        return size;
    }

    private void read(InputStream bytes, String name, boolean piped, Path beside, Consumer<Instance> instances) {
        long before = count;
        String called = name.equals("-") ? "standard input" : name;
        InputStream stream = piped ? new Pipe(bytes, waits) : bytes;
        Lines lines = new Lines(called, TextFiles.decode(stream, called, encoding), piped);
        Optional<Rows> table = new HeaderSearch(this, lines).table();
        Quarantine quarantine = new Quarantine(this, called, table.isPresent(), instances);
        Consumer<Instance> found = instance -> {
            waits.requireRunning();
            quarantine.add(instance.placed(name, ++count));
        };
        if (table.isPresent()) {
            new TableReader(this, table.get(), called, beside).read(found);
        } else {
            Splitter.split(this, lines, found);
        }
        quarantine.finish();
        if (count == before) {
            throw new InputException(
                    called + " holds no instance: write one a line, or a table with a column 'instance'");
        }
    }
}
