package dev.fewest.host.internal.table;

import dev.fewest.api.InputException;
import dev.fewest.api.limit.Budget;
import dev.fewest.api.limit.SearchStopped;
import dev.fewest.api.limit.StopReason;
import dev.fewest.host.Cancellation;
import dev.fewest.host.TableCache;
import dev.fewest.host.internal.text.Draft;
import java.io.File;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.PathMatcher;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicBoolean;
import org.slf4j.LoggerFactory;

/** The cache's folder: what its files are called, and how they appear and go. */
final class TableFolder extends TableCache {
    private static final String SUFFIX = ".fewest-table";
    private static final String OUR_NAMES = "regex:[a-z0-9-]*[0-9a-f]{16}\\.fewest-table";
    private static final int LONGEST_STEM = 48;

    private final Path path;
    private final long limit;
    private final CodeDigest digests = new CodeDigest();
    private final AtomicBoolean warned = new AtomicBoolean();

    TableFolder(Path path, long limit) {
        this.path = path;
        this.limit = limit;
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

    @Override
    public Path folder() {
        return path;
    }

    /** The table, if a sound file holds it. */
    Optional<ByteBuffer> open(TableIdentity table, Budget budget) {
        Path file = fileOf(table.key());
        if (!Files.isRegularFile(file)) {
            return Optional.empty();
        }
        try {
            ByteBuffer contents = formatOf(table, budget).open(file, budget);
            markUsed(file);
            return Optional.of(contents);
        } catch (IOException unusable) {
            budget.checkpoint();
            LoggerFactory.getLogger(TableCache.class).info("Not using {}: {}", file, unusable.getMessage());
            return Optional.empty();
        }
    }

    /** Writes a table and maps it, unless the limit or the disk will not have it. */
    Optional<ByteBuffer> save(TableIdentity table, byte[] contents, Budget budget) {
        Path file = fileOf(table.key());
        try {
            TableFile format = formatOf(table, budget);
            if (format.length() > limit) {
                if (limit > 0) {
                    warnOnce("a table is larger than the cache's limit", "raise --cache-limit");
                }
                return Optional.empty();
            }
            if (!Files.isDirectory(path)) {
                Files.createDirectories(path);
            }
            // Moving a file over another makes some file systems write it out first, which no limit could stop.
            file.toFile().delete();
            trimTo(limit - format.length(), budget::checkpoint);
            try (Draft draft = new Draft(file)) {
                format.write(draft.channel(), contents, budget);
                // Other runs may have added tables meanwhile.
                trimTo(limit - format.length(), budget::checkpoint);
                draft.commit();
                markUsed(file);
                return Optional.of(format.map(draft.channel()));
            }
        } catch (IOException failure) {
            budget.checkpoint();
            warnOnce(failure.toString(), "set FEWEST_CACHE to a folder that can be written");
            return Optional.empty();
        }
    }

    /** Deletes tables, from the one that was used longest ago, until the rest fit. Mapped ones stay usable. */
    void trimTo(long bytes, Runnable checkpoint) throws IOException {
        List<Entry> tables = entries();
        tables.sort(Comparator.comparing(Entry::modified));
        long excess = tables.stream().mapToLong(Entry::bytes).sum() - bytes;
        for (int at = 0; at < tables.size() && excess > 0; at++) {
            checkpoint.run();
            Path file = tables.get(at).file();
            if (file.toFile().delete() || Files.notExists(file)) {
                excess -= tables.get(at).bytes();
            }
        }
    }

    @Override
    public List<Entry> list() {
        try {
            return List.copyOf(entries());
        } catch (IOException failure) {
            throw new InputException(
                    "cannot read the table cache " + path + ": set FEWEST_CACHE to a folder that can be read", failure);
        }
    }

    @Override
    public List<Entry> clear() {
        List<Entry> entries = list();
        Draft.deleteAbandoned(path);
        for (Entry entry : entries) {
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

    private TableFile formatOf(TableIdentity table, Budget budget) throws IOException {
        return new TableFile(digests.of(table.code(), budget), table.key(), table.size());
    }

    /** Many systems keep no time of last access, so the time of last change stands for it. */
    private static void markUsed(Path file) {
        file.toFile().setLastModified(System.currentTimeMillis());
    }

    private void warnOnce(String cause, String fix) {
        if (!warned.getAndSet(true)) {
            LoggerFactory.getLogger(TableCache.class)
                    .warn("cannot keep tables in {} ({}), so they will be built again next time; {}", path, cause, fix);
        }
    }

    private List<Entry> entries() throws IOException {
        List<Entry> entries = new ArrayList<>();
        if (Files.notExists(path)) {
            return entries;
        }
        PathMatcher ours = path.getFileSystem().getPathMatcher(OUR_NAMES);
        try (DirectoryStream<Path> files = Files.newDirectoryStream(path, file -> ours.matches(file.getFileName()))) {
            for (Path file : files) {
                File found = file.toFile();
                if (found.isFile()) {
                    String key = TableFile.describedBy(file).map(TableFile::key).orElse("");
                    entries.add(new CachedFile(file, key, found.length(), Instant.ofEpochMilli(found.lastModified())));
                }
            }
        }
        entries.sort(Comparator.comparing(Entry::file));
        return entries;
    }

    private record CachedFile(Path file, String key, long bytes, Instant modified) implements Entry {

        @Override
        public boolean isSound(Cancellation cancellation) {
            return TableFile.isSound(file, () -> {
                if (cancellation.isCancelled()) {
                    throw new SearchStopped(StopReason.CANCELLED, "the check of " + file + " was cancelled");
                }
            });
        }
    }
}
