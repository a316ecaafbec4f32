package dev.fewest.app.input;

import dev.fewest.api.InputException;
import dev.fewest.api.Source;
import dev.fewest.api.limit.SearchStopped;
import dev.fewest.app.cli.Invocation;
import dev.fewest.host.Cancellation;
import dev.fewest.host.TextFiles;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Reads the instances in files, tables or not, and numbers them across all the files. */
final class InstanceReader {
    private final Invocation call;
    private final Columns columns;
    private final Consumer<Instance> instances;
    private long count;

    InstanceReader(Invocation call, Consumer<Instance> instances) {
        this.call = call;
        this.instances = instances;
        columns = new Columns(call);
    }

    /** How many instances have been read. */
    long count() {
        return count;
    }

    /**
     * Hands on each instance as soon as it is whole.
     *
     * @param path null for standard input
     * @throws InputException if the file as a whole is unusable, or holds no instance
     */
    void read(String name, @Nullable Path path) {
        if (path == null) {
            read(
                    name,
                    "standard input",
                    call.environment().in(),
                    true,
                    call.environment().folder());
            return;
        }
        boolean piped = Files.exists(path) && !Files.isRegularFile(path);
        // A named pipe does not even open until it has a writer.
        try (InputStream bytes =
                piped ? Patience.read(() -> TextFiles.open(path), cancellation()) : TextFiles.open(path)) {
            read(name, name, bytes, piped, path.resolveSibling(""));
        } catch (IOException e) {
            throw new InputException("cannot read " + name + ": " + e.getMessage(), e);
        }
    }

    private void read(String name, String called, InputStream bytes, boolean piped, Path folder) {
        long before = count;
        Lines lines = new Lines(called, TextFiles.decode(piped ? new Pipe(bytes, cancellation()) : bytes, called));
        Optional<Character> delimiter = new HeaderSearch(call, columns, lines).delimiter(piped);
        if (delimiter.isPresent()) {
            new TableReader(call, columns, lines, delimiter.get(), folder).read(entry -> handOn(name, entry));
        } else {
            Splitter.split(call, lines, entry -> handOn(name, entry));
        }
        if (count == before) {
            throw new InputException(
                    called + " holds no instance: write one a line, or a table with a column 'instance'");
        }
    }

    private void handOn(String name, Entry entry) {
        if (call.isCancelled()) {
            throw new SearchStopped("the run was cancelled");
        }
        count++;
        instances.accept(new Instance(
                entry.id().isEmpty() ? Long.toString(count) : Lines.unmarked(entry.id()),
                Source.of(Lines.unmarked(entry.text()), entry.options()),
                entry.expected(),
                Optional.of(name),
                OptionalLong.of(entry.line()),
                entry.refusal()));
    }

    private Cancellation cancellation() {
        return call.environment().cancellation();
    }
}
