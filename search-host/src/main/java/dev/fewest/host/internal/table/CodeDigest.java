package dev.fewest.host.internal.table;

import dev.fewest.api.limit.Budget;
import dev.fewest.host.internal.load.Origins;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.net.JarURLConnection;
import java.net.URL;
import java.nio.charset.StandardCharsets;
import java.nio.file.FileVisitOption;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.Collections;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SortedSet;
import java.util.TreeSet;
import java.util.concurrent.ConcurrentHashMap;
import java.util.jar.JarEntry;
import java.util.jar.JarFile;
import java.util.stream.Stream;

/** The SHA-256 of the code that fills a table, so that no table outlives a change to that code. */
final class CodeDigest {
    static final int BYTES = 32;

    private static final int BLOCK = 1 << 16;

    private final Map<Class<?>, byte[]> known = new ConcurrentHashMap<>();

    static MessageDigest sha256() {
        try {
            return MessageDigest.getInstance("SHA-256");
        } catch (NoSuchAlgorithmException everyJavaHasIt) {
            throw new IllegalStateException(everyJavaHasIt);
        }
    }

    /** Covers each class's jar and, unless the class is Fewest's own, all the jars that it can call. */
    byte[] of(List<Class<?>> classes, Budget budget) throws IOException {
        MessageDigest digest = sha256();
        for (Class<?> type : classes) {
            byte[] part = known.get(type);
            if (part == null) {
                part = digest(type, budget);
                known.put(type, part);
            }
            digest.update(part);
        }
        return digest.digest();
    }

    private static byte[] digest(Class<?> type, Budget budget) throws IOException {
        MessageDigest digest = sha256();
        URL own = Origins.location(type).orElseThrow(() -> new IOException("cannot find the jar of " + type.getName()));
        add(own, true, digest, budget);
        for (URL other : Origins.isBuiltIn(type) ? List.<URL>of() : Origins.visibleFrom(type)) {
            if (Origins.file(other).map(Files::exists).orElse(true)) {
                add(other, false, digest, budget);
            }
        }
        return digest.digest();
    }

    /** Of another's folder only the code counts, since a class path often has the current folder, with all its files. */
    private static void add(URL location, boolean own, MessageDigest digest, Budget budget) throws IOException {
        Optional<Path> root = Origins.file(location);
        if (root.isEmpty()) {
            addNestedJar(location, digest, budget);
            return;
        }
        SortedSet<Path> files = new TreeSet<>();
        try (Stream<Path> walk = Files.walk(root.get(), FileVisitOption.FOLLOW_LINKS)) {
            for (Iterator<Path> rest = walk.iterator(); rest.hasNext(); budget.checkpoint()) {
                Path file = rest.next();
                boolean code =
                        file.toString().endsWith(".class") || file.toString().endsWith(".jar");
                if ((own || code || file.equals(root.get())) && Files.isRegularFile(file)) {
                    files.add(file);
                }
            }
        } catch (UncheckedIOException unreadable) {
            throw unreadable.getCause();
        }
        for (Path file : files) {
            addFile(root.get().relativize(file).toString(), Files.newInputStream(file), digest, budget);
        }
    }

    /** The launchers of executable jars give such a jar an address of their own, which only they can open. */
    private static void addNestedJar(URL location, MessageDigest digest, Budget budget) throws IOException {
        if (!(location.openConnection() instanceof JarURLConnection connection)) {
            throw new IOException("cannot read " + location);
        }
        // The class loader shares this jar, so it stays open.
        JarFile jar = connection.getJarFile();
        for (JarEntry entry : Collections.list(jar.entries())) {
            addFile(entry.getName(), jar.getInputStream(entry), digest, budget);
        }
    }

    private static void addFile(String name, InputStream contents, MessageDigest digest, Budget budget)
            throws IOException {
        try (contents) {
            digest.update(name.getBytes(StandardCharsets.UTF_8));
            for (byte[] block = contents.readNBytes(BLOCK); block.length > 0; block = contents.readNBytes(BLOCK)) {
                budget.checkpoint();
                digest.update(block);
            }
        }
    }
}
