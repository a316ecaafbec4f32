package dev.fewest.engines.internal.disk;

import dev.fewest.api.InputException;
import dev.fewest.api.kit.StateSpace;
import java.io.Closeable;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicLong;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * A locked folder that belongs to one problem. Replacing the manifest is the one step that commits a layer; any file of
 * ours that the manifest does not need is left over from a kill, and is deleted.
 */
final class WorkFolder implements Closeable {
    private static final String MANIFEST = "fewest-manifest.txt";
    private static final String LOCK = "fewest.lock";
    private static final String SCRATCH = "fewest-scratch";
    private static final Pattern TEMPORARY = Pattern.compile("fewest-\\d+\\.tmp");
    private static final Pattern DATA = Pattern.compile("fewest-(layer|older)-\\d+\\.run");

    /** Closing any channel to a file drops the process's lock on it, so a second run here must not open one. */
    private static final Set<Path> IN_USE = ConcurrentHashMap.newKeySet();

    private final Path folder;
    private final FileChannel lock;
    private final AtomicLong temporaries = new AtomicLong();
    private Manifest manifest;

    private WorkFolder(Path folder, FileChannel lock, Manifest manifest) {
        this.folder = folder;
        this.lock = lock;
        this.manifest = manifest;
    }

    /** Opens or starts the folder for the space. One that holds anything else is refused before it is touched. */
    static WorkFolder open(Path given, StateSpace space) throws IOException {
        Manifest blank = new Manifest(Identity.digest(space), Identity.describe(space), List.of(), Optional.empty());
        if (Files.exists(given) && !Files.isDirectory(given)) {
            throw new InputException("--work-dir " + given + " is a file: name a new or empty folder");
        }
        Path folder = (Files.isDirectory(given) ? given : Files.createDirectories(given)).toRealPath();
        ownManifest(folder, blank);
        if (!IN_USE.add(folder)) {
            throw inUse(folder);
        }
        FileChannel lock = null;
        try {
            lock = FileChannel.open(folder.resolve(LOCK), StandardOpenOption.CREATE, StandardOpenOption.WRITE);
            if (lock.tryLock() == null) {
                throw inUse(folder);
            }
            // Read again: another process may have gone further before the lock was ours.
            WorkFolder opened = new WorkFolder(folder, lock, ownManifest(folder, blank));
            opened.tidy();
            if (opened.manifest.layers().isEmpty()) {
                opened.commit(blank);
            }
            return opened;
        } catch (IOException | RuntimeException e) {
            IN_USE.remove(folder);
            if (lock != null) {
                lock.close();
            }
            throw e;
        }
    }

    static Path scratchIn(Path folder) {
        return folder.resolve(SCRATCH);
    }

    private static InputException inUse(Path folder) {
        return new InputException(folder + " is in use by another run: wait for it, or use another folder");
    }

    private static Manifest ownManifest(Path folder, Manifest blank) throws IOException {
        if (!Files.exists(folder.resolve(MANIFEST))) {
            for (String name : names(folder)) {
                if (!name.equals(LOCK)
                        && !name.equals("lost+found")
                        && !TEMPORARY.matcher(name).matches()) {
                    throw new InputException(
                            folder + " holds other files, such as " + name + ": name a new or empty folder");
                }
            }
            return blank;
        }
        Manifest found = Manifest.read(folder.resolve(MANIFEST));
        if (!found.identity().equals(blank.identity())) {
            throw new InputException(folder + " belongs to another problem, or to other rules for it ("
                    + found.description() + "): use another folder");
        }
        return found;
    }

    private static List<String> names(Path folder) throws IOException {
        try (Stream<Path> files = Files.list(folder)) {
            return files.map(file -> file.getFileName().toString()).toList();
        }
    }

    Manifest manifest() {
        return manifest;
    }

    Path layerFile(int depth) {
        return folder.resolve("fewest-layer-" + depth + ".run");
    }

    /** The file for all the layers before {@code depth}, which one-way moves need. */
    Path olderFile(int depth) {
        return folder.resolve("fewest-older-" + depth + ".run");
    }

    Path newTemporaryFile() {
        return folder.resolve("fewest-" + temporaries.incrementAndGet() + ".tmp");
    }

    void commit(Manifest next) throws IOException {
        Path temporary = newTemporaryFile();
        Files.writeString(
                temporary,
                next.format(),
                StandardOpenOption.CREATE_NEW,
                StandardOpenOption.WRITE,
                StandardOpenOption.SYNC);
        Files.move(temporary, folder.resolve(MANIFEST), StandardCopyOption.ATOMIC_MOVE);
        manifest = next;
        syncFolder();
        tidy();
    }

    /** Makes the rename last before the files of the old manifest go. Windows cannot, and does not need to. */
    private void syncFolder() throws IOException {
        if (folder.getFileSystem().supportedFileAttributeViews().contains("posix")) {
            try (FileChannel directory = FileChannel.open(folder, StandardOpenOption.READ)) {
                directory.force(true);
            }
        }
    }

    private void tidy() throws IOException {
        int last = manifest.layers().size() - 1;
        Set<Path> needed =
                Set.of(layerFile(last), manifest.older().isPresent() ? olderFile(last) : layerFile(last - 1));
        for (String name : names(folder)) {
            Path file = folder.resolve(name);
            if (TEMPORARY.matcher(name).matches() || (DATA.matcher(name).matches() && !needed.contains(file))) {
                Files.delete(file);
            }
        }
    }

    /** Deletes a scratch folder and our files in it. */
    static void deleteScratch(Path scratch) throws IOException {
        if (Files.isDirectory(scratch)) {
            for (String name : names(scratch)) {
                if (name.startsWith("fewest")) {
                    Files.delete(scratch.resolve(name));
                }
            }
            Files.delete(scratch);
        }
    }

    @Override
    public void close() throws IOException {
        try (lock) {
            tidy();
        } finally {
            IN_USE.remove(folder);
        }
    }
}
