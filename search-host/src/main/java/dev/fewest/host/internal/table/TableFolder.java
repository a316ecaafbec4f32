package dev.fewest.host.internal.table;

import dev.fewest.api.InputException;
import dev.fewest.api.limit.Budget;
import dev.fewest.api.table.TableRecipe;
import dev.fewest.host.TableCache;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.BasicFileAttributes;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.TreeMap;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.slf4j.LoggerFactory;

/** The cache's folder: what its files are called, and how they appear and go. */
final class TableFolder {
    private static final String SUFFIX = ".fewest-table";
    private static final String OUR_NAMES = "[a-z0-9-]*[0-9a-f]{16}\\.fewest-table(?:\\.(\\d{1,18})-[0-9a-f]+\\.tmp)?";
    private static final int LONGEST_STEM = 48;
    private static final Duration LONGEST_WRITE = Duration.ofHours(1);

    private final Path path;
    private final AtomicBoolean warned = new AtomicBoolean();

    TableFolder(Path path) {
        this.path = path;
    }

    /** The folder that {@code FEWEST_CACHE} names, else one in the platform's place for caches. */
    static Path defaultPath(Map<String, String> environment, String system) {
        String chosen = environment.getOrDefault("FEWEST_CACHE", "");
        if (!chosen.isBlank()) {
            return Path.of(chosen);
        }
        boolean windows = system.startsWith("Windows");
        Path caches = Path.of(environment.getOrDefault(windows ? "LOCALAPPDATA" : "XDG_CACHE_HOME", ""));
        if (!caches.isAbsolute()) {
            String home = environment.getOrDefault("HOME", "");
            caches = Path.of(home.isBlank() ? System.getProperty("user.home") : home)
                    .resolve(windows ? "AppData/Local" : system.startsWith("Mac") ? "Library/Caches" : ".cache");
        }
        return caches.resolve("fewest");
    }

    Path path() {
        return path;
    }

    /** The recipe's table, if a sound file holds it. */
    Optional<ByteBuffer> open(TableRecipe recipe, Budget budget) {
        Path file = fileOf(recipe.key());
        if (!Files.isRegularFile(file)) {
            return Optional.empty();
        }
        try {
            return Optional.of(TableFile.of(recipe).open(file, budget));
        } catch (IOException unusable) {
            budget.checkpoint();
            LoggerFactory.getLogger(TableCache.class).info("Not using {}: {}", file, unusable.getMessage());
            return Optional.empty();
        }
    }

    /** Writes a table and maps it, unless the disk will not have it. */
    Optional<ByteBuffer> save(TableRecipe recipe, byte[] contents, Budget budget) {
        Path file = fileOf(recipe.key());
        Path draft = file.resolveSibling(file.getFileName() + "."
                + ProcessHandle.current().pid() + "-" + Long.toHexString(System.nanoTime()) + ".tmp");
        try {
            TableFile format = TableFile.of(recipe);
            if (!Files.isDirectory(path)) {
                Files.createDirectories(path);
            }
            deleteAbandonedDrafts();
            try (FileChannel channel = FileChannel.open(
                    draft, StandardOpenOption.CREATE_NEW, StandardOpenOption.READ, StandardOpenOption.WRITE)) {
                format.write(channel, contents, budget);
                Files.move(draft, file, StandardCopyOption.ATOMIC_MOVE);
                return Optional.of(format.map(channel));
            }
        } catch (IOException failure) {
            budget.checkpoint();
            if (!warned.getAndSet(true)) {
                LoggerFactory.getLogger(TableCache.class)
                        .warn(
                                "cannot keep tables in {} ({}), so they will be built again next time;"
                                        + " set FEWEST_CACHE to a folder that can be written",
                                path,
                                failure.toString());
            }
            return Optional.empty();
        } finally {
            draft.toFile().delete();
        }
    }

    List<TableCache.Entry> list() {
        List<TableCache.Entry> entries = new ArrayList<>();
        try {
            for (Path file : ourFiles().keySet()) {
                describe(file).ifPresent(entries::add);
            }
        } catch (IOException failure) {
            throw new InputException(
                    "cannot read the table cache " + path + ": set FEWEST_CACHE to a folder that can be read", failure);
        }
        return List.copyOf(entries);
    }

    List<TableCache.Entry> clear() {
        List<TableCache.Entry> entries = list();
        for (TableCache.Entry entry : entries) {
            try {
                Files.deleteIfExists(entry.file());
            } catch (IOException failure) {
                throw new InputException("cannot delete " + entry.file() + ": check its folder's permissions", failure);
            }
        }
        return entries;
    }

    /** The name leaves out the jar's digest, so that a new version's table replaces the old one. */
    private Path fileOf(String key) {
        StringBuilder stem = new StringBuilder();
        long hash = 0;
        for (int at = 0; at < key.length(); at++) {
            char letter = key.charAt(at);
            hash = Long.rotateLeft(hash ^ letter, 23) * 0x9E3779B97F4A7C15L;
            if (stem.length() < LONGEST_STEM && letter < 128 && Character.isLetterOrDigit(letter)) {
                stem.append(Character.toLowerCase(letter));
            } else {
                endWord(stem);
            }
        }
        endWord(stem);
        return path.resolve(stem + HexFormat.of().toHexDigits(hash) + SUFFIX);
    }

    private static void endWord(StringBuilder stem) {
        if (!stem.isEmpty() && stem.charAt(stem.length() - 1) != '-') {
            stem.append('-');
        }
    }

    private void deleteAbandonedDrafts() throws IOException {
        long longAgo = System.currentTimeMillis() - LONGEST_WRITE.toMillis();
        ourFiles().forEach((file, writer) -> {
            if (writer.isPresent()
                    && (ProcessHandle.of(writer.getAsLong()).isEmpty()
                            || file.toFile().lastModified() < longAgo)) {
                file.toFile().delete();
            }
        });
    }

    /** Our files, and for each draft the process that was writing it. */
    private Map<Path, OptionalLong> ourFiles() throws IOException {
        Map<Path, OptionalLong> files = new TreeMap<>();
        if (Files.notExists(path)) {
            return files;
        }
        Pattern ours = Pattern.compile(OUR_NAMES);
        try (DirectoryStream<Path> all = Files.newDirectoryStream(path, Files::isRegularFile)) {
            for (Path file : all) {
                Matcher name = ours.matcher(file.getFileName().toString());
                if (name.matches()) {
                    String writer = name.group(1);
                    files.put(file, writer == null ? OptionalLong.empty() : OptionalLong.of(Long.parseLong(writer)));
                }
            }
        }
        return files;
    }

    private static Optional<TableCache.Entry> describe(Path file) throws IOException {
        try {
            BasicFileAttributes attributes = Files.readAttributes(file, BasicFileAttributes.class);
            String key = TableFile.describedBy(file).map(TableFile::key).orElse("");
            return Optional.of(new Listed(
                    file, key, attributes.size(), attributes.lastModifiedTime().toInstant()));
        } catch (NoSuchFileException renamedMeanwhile) {
            return Optional.empty();
        }
    }

    private record Listed(Path file, String key, long bytes, Instant modified) implements TableCache.Entry {
        @Override
        public boolean isSound() {
            return file.toString().endsWith(SUFFIX) && TableFile.isSound(file);
        }
    }
}
