package dev.fewest.app.report;

import dev.fewest.api.InputException;
import java.io.BufferedWriter;
import java.io.IOException;
import java.io.OutputStreamWriter;
import java.io.Writer;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import org.jspecify.annotations.Nullable;

/** A file that is written beside its place and moved there when whole, so that a failure leaves the old one alone. */
final class DraftFile implements AutoCloseable {
    private final Path target;
    private final Path draft;
    private final Writer writer;
    private @Nullable IOException failure;

    DraftFile(Path path) {
        try {
            target = Files.exists(path) ? replaceable(path) : path.toAbsolutePath();
            draft = target.resolveSibling(".fewest-report-" + Long.toHexString(System.nanoTime()) + ".tmp");
            writer = new BufferedWriter(new OutputStreamWriter(
                    Files.newOutputStream(draft, StandardOpenOption.CREATE_NEW), StandardCharsets.UTF_8));
        } catch (IOException unwritable) {
            Path folder = path.toAbsolutePath().getParent();
            throw refusal(
                    path,
                    folder != null && Files.isDirectory(folder)
                            ? "its folder cannot be written"
                            : "there is no folder " + folder);
        }
        // For a run that is abandoned after Ctrl-C.
        draft.toFile().deleteOnExit();
    }

    /** Adds text. A failure waits for {@link #commit}, so that the run goes on. */
    void append(String text) {
        try {
            if (failure == null) {
                writer.write(text);
            }
        } catch (IOException first) {
            failure = first;
        }
    }

    void commit() throws IOException {
        if (failure != null) {
            throw failure;
        }
        writer.close();
        Files.move(draft, target, StandardCopyOption.ATOMIC_MOVE);
    }

    @Override
    public void close() {
        try {
            writer.close();
        } catch (IOException unflushed) {
            failure = unflushed;
        }
        draft.toFile().delete();
    }

    private static Path replaceable(Path path) throws IOException {
        if (!Files.isRegularFile(path)) {
            throw refusal(path, Files.isDirectory(path) ? "it is a folder" : "it is not an ordinary file");
        }
        if (!Files.isWritable(path)) {
            throw refusal(path, "it is read-only");
        }
        // The slip of naming an input file must not destroy it.
        if (Files.size(path) > 0 && !path.toString().matches("(?is).*\\.html?")) {
            throw refusal(path, "it would replace a file that is not HTML");
        }
        return path.toRealPath();
    }

    private static InputException refusal(Path path, String cause) {
        return new InputException(
                "cannot write the report " + path + ": " + cause + "; give --report another FILE.html");
    }
}
