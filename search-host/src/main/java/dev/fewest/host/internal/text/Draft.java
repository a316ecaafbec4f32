package dev.fewest.host.internal.text;

import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.DirectoryIteratorException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.util.HashSet;
import java.util.Set;
import org.slf4j.LoggerFactory;

/**
 * A file that is written beside its place and moved there when whole, so that a failure leaves the old one alone. A
 * draft is locked while it is open, and the next one in its folder deletes those that a killed process left.
 */
public final class Draft implements AutoCloseable {
    private static final String PREFIX = ".fewest-draft-";
    private static final long MILLIS_TO_LOCK = 100;

    /** The names of this process's drafts. Opening and closing one to test its lock would release that. */
    private static final Set<Path> OPEN = new HashSet<>();

    private final Path target;
    private final Path path;
    private final FileChannel channel;

    public Draft(Path target) throws IOException {
        this.target = target;
        synchronized (OPEN) {
            path = target.resolveSibling(PREFIX + Long.toHexString(System.nanoTime()) + ".tmp");
            deleteAbandoned(target.resolveSibling(""));
            channel = FileChannel.open(
                    path, StandardOpenOption.CREATE_NEW, StandardOpenOption.READ, StandardOpenOption.WRITE);
            OPEN.add(path.getFileName());
        }
        try {
            channel.lock();
        } catch (IOException noLocksHere) {
            LoggerFactory.getLogger(Draft.class).debug("Cannot lock {}", path, noLocksHere);
        }
    }

    /** Deletes the folder's drafts that no process has open. */
    public static void deleteAbandoned(Path folder) {
        synchronized (OPEN) {
            try (DirectoryStream<Path> drafts = Files.newDirectoryStream(folder, PREFIX + "*.tmp")) {
                for (Path draft : drafts) {
                    if (!OPEN.contains(draft.getFileName())
                            && Files.isRegularFile(draft, LinkOption.NOFOLLOW_LINKS)
                            && isAbandoned(draft)) {
                        draft.toFile().delete();
                    }
                }
            } catch (IOException | DirectoryIteratorException unlisted) {
                LoggerFactory.getLogger(Draft.class).debug("Cannot look for old drafts in {}", folder, unlisted);
            }
        }
    }

    /** Where the draft is until it is moved. */
    public Path path() {
        return path;
    }

    public FileChannel channel() {
        return channel;
    }

    /** Puts the file in its place. The channel stays open. */
    public void commit() throws IOException {
        Files.move(path, target, StandardCopyOption.ATOMIC_MOVE);
    }

    /** Deletes the draft, unless it was committed. */
    @Override
    public void close() {
        try {
            channel.close();
        } catch (IOException failure) {
            LoggerFactory.getLogger(Draft.class).debug("Cannot close {}", path, failure);
        }
        path.toFile().delete();
        synchronized (OPEN) {
            OPEN.remove(path.getFileName());
        }
    }

    private static boolean isAbandoned(Path draft) {
        try (FileChannel other = FileChannel.open(draft, StandardOpenOption.WRITE)) {
            // An empty one may have been made a moment ago, and be about to be locked.
            boolean fresh = other.size() == 0
                    && System.currentTimeMillis() - draft.toFile().lastModified() < MILLIS_TO_LOCK;
            return !fresh && other.tryLock() != null;
        } catch (IOException someoneElses) {
            return false;
        }
    }
}
