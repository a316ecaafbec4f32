package dev.fewest.app.output;

import dev.fewest.api.InputException;
import java.io.BufferedWriter;
import java.io.IOException;
import java.io.OutputStreamWriter;
import java.io.Writer;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.charset.StandardCharsets;
import java.nio.file.DirectoryIteratorException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.PosixFileAttributeView;
import java.util.HashSet;
import java.util.Locale;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.slf4j.LoggerFactory;

/**
 * A file that is written beside its place and moved there when whole, so that a failure leaves the old one alone. A
 * draft is locked while its run lives, and the next run that writes to the folder deletes those that are not.
 */
public final class DraftFile implements AutoCloseable {
    private static final String PREFIX = ".fewest-report-";

    /** Opening and closing a draft of our own would release its lock. */
    private static final Set<Path> OURS = new HashSet<>();

    private final Path path;
    private final String flag;
    private final String extension;
    private final Path target;
    private final Path draft;
    private final FileChannel channel;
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
            draft = target.resolveSibling(PREFIX + Long.toHexString(System.nanoTime()) + ".tmp");
            synchronized (OURS) {
                deleteAbandoned(target.resolveSibling(""));
                channel = FileChannel.open(draft, StandardOpenOption.CREATE_NEW, StandardOpenOption.WRITE);
                OURS.add(draft);
            }
        } catch (IOException unwritable) {
            throw refusal("its folder cannot be written");
        }
        try {
            channel.lock();
        } catch (IOException noLocksHere) {
            LoggerFactory.getLogger(DraftFile.class).debug("Cannot lock {}", draft, noLocksHere);
        }
        writer = new BufferedWriter(new OutputStreamWriter(Channels.newOutputStream(channel), StandardCharsets.UTF_8));
        // For a run that is abandoned after Ctrl-C.
        draft.toFile().deleteOnExit();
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

    /** Puts the file in its place, or else fails the run. */
    public void commit(Output output) {
        try {
            if (failure != null) {
                throw failure;
            }
            writer.flush();
            channel.force(false);
            PosixFileAttributeView old = Files.getFileAttributeView(target, PosixFileAttributeView.class);
            if (old != null
                    && Files.exists(target)
                    && !old.readAttributes().permissions().equals(Files.getPosixFilePermissions(draft))) {
                Files.setPosixFilePermissions(draft, old.readAttributes().permissions());
            }
            Files.move(draft, target, StandardCopyOption.ATOMIC_MOVE);
        } catch (IOException e) {
            output.fail("cannot write " + path + " (" + e.getMessage() + "): give --" + flag + " a place with room");
        }
    }

    @Override
    public void close() {
        try {
            channel.close();
        } catch (IOException unflushed) {
            failure = unflushed;
        }
        draft.toFile().delete();
        synchronized (OURS) {
            OURS.remove(draft);
        }
    }

    private static void deleteAbandoned(Path folder) {
        try (DirectoryStream<Path> drafts = Files.newDirectoryStream(folder, PREFIX + "*.tmp")) {
            for (Path draft : drafts) {
                if (!OURS.contains(draft)
                        && Files.isRegularFile(draft, LinkOption.NOFOLLOW_LINKS)
                        && isAbandoned(draft)) {
                    draft.toFile().delete();
                }
            }
        } catch (IOException | DirectoryIteratorException unlisted) {
            LoggerFactory.getLogger(DraftFile.class).debug("Cannot look for old drafts in {}", folder, unlisted);
        }
    }

    private static boolean isAbandoned(Path draft) {
        try (FileChannel channel = FileChannel.open(draft, StandardOpenOption.WRITE)) {
            // An empty one may have been made a moment ago, and be about to be locked.
            boolean fresh = channel.size() == 0
                    && System.currentTimeMillis() - draft.toFile().lastModified() < 100;
            return !fresh && channel.tryLock() != null;
        } catch (IOException someoneElses) {
            return false;
        }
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
