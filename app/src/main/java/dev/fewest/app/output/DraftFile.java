package dev.fewest.app.output;

import dev.fewest.api.InputException;
import dev.fewest.host.internal.text.Draft;
import java.io.BufferedWriter;
import java.io.IOException;
import java.io.OutputStreamWriter;
import java.io.Writer;
import java.nio.channels.Channels;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFileAttributeView;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** A file of results that a flag names. It replaces the old one only when it is whole. */
public final class DraftFile implements AutoCloseable {
    private final Path path;
    private final String flag;
    private final String extension;
    private final Path target;
    private final Draft draft;
    private final Writer writer;
    private @Nullable IOException failure;

    /**
     * Refuses at once a path that will not do.
     *
     * @param flag the one that named the path, without its dashes
     * @param extension of the files that it may replace, such as "html"
     */
    public DraftFile(Path path, String flag, String extension) {
        this.path = path;
        this.flag = flag;
        this.extension = extension;
        Path folder = path.toAbsolutePath().getParent();
        if (folder != null && !Files.isDirectory(folder)) {
            throw refusal("there is no folder " + folder);
        }
        try {
            target = folder == null || Files.exists(path)
                    ? replaceable()
                    : folder.toRealPath().resolve(path.getFileName());
            draft = new Draft(target);
        } catch (IOException unwritable) {
            throw refusal("its folder cannot be written");
        }
        writer = new BufferedWriter(
                new OutputStreamWriter(Channels.newOutputStream(draft.channel()), StandardCharsets.UTF_8));
        // For a run that is abandoned after Ctrl-C.
        draft.path().toFile().deleteOnExit();
    }

    /** For a caller that sees to failures by itself. */
    public Writer writer() {
        return writer;
    }

    /** Adds text. A failure waits for {@link #commit}, so that the run goes on. */
    public void append(String text) {
        try {
            if (failure == null) {
                writer.write(text);
            }
        } catch (IOException first) {
            failure = first;
        }
    }

    /** Whether it would take the place of a file that holds anything. */
    public boolean replacesOne() {
        return path.toFile().length() > 0;
    }

    /** Puts the file in its place, or else fails the run. */
    public void commit(Output output) {
        try {
            if (failure != null) {
                throw failure;
            }
            writer.flush();
            draft.channel().force(false);
            PosixFileAttributeView old = Files.getFileAttributeView(target, PosixFileAttributeView.class);
            if (old != null
                    && Files.exists(target)
                    && !old.readAttributes().permissions().equals(Files.getPosixFilePermissions(draft.path()))) {
                Files.setPosixFilePermissions(draft.path(), old.readAttributes().permissions());
            }
            draft.commit();
        } catch (IOException e) {
            output.fail("cannot write " + path + " (" + e.getMessage() + "): give --" + flag + " a place with room");
        }
    }

    @Override
    public void close() {
        draft.close();
    }

    private Path replaceable() throws IOException {
        if (!Files.isRegularFile(path)) {
            throw refusal(Files.isDirectory(path) ? "it is a folder" : "it is not an ordinary file");
        }
        if (!Files.isWritable(path)) {
            throw refusal("it is read-only");
        }
        // The slip of naming an input file must not destroy it.
        if (Files.size(path) > 0 && !path.toString().matches("(?is).*\\." + extension.replace("html", "html?"))) {
            throw refusal("it would replace a file that is not " + extension.toUpperCase(Locale.ROOT));
        }
        return path.toRealPath();
    }

    private InputException refusal(String cause) {
        return new InputException(
                "cannot write " + path + ": " + cause + "; give --" + flag + " another FILE." + extension);
    }
}
