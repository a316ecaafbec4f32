package dev.fewest.host.internal.table;

import dev.fewest.host.internal.load.Plugins;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.net.JarURLConnection;
import java.net.URL;
import java.nio.charset.StandardCharsets;
import java.nio.file.FileVisitOption;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.CodeSource;
import java.security.DigestOutputStream;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.Collections;
import java.util.Optional;
import java.util.jar.JarEntry;
import java.util.jar.JarFile;
import java.util.stream.Stream;

/** The SHA-256 of the jar, or the folder of classes, that a class came from. */
final class CodeDigest {
    static final int BYTES = 32;

    private static final ClassValue<Optional<byte[]>> DIGESTS = new ClassValue<>() {
        @Override
        protected Optional<byte[]> computeValue(Class<?> type) {
            Optional<Path> file = Plugins.origin(type);
            return file.isPresent() ? digest(file.get()) : digestOfNestedJar(type);
        }
    };

    private CodeDigest() {}

    static byte[] of(Class<?> type) throws IOException {
        return DIGESTS.get(type).orElseThrow(() -> new IOException("cannot read the jar of " + type.getName()));
    }

    /** The launchers of executable jars give such a jar an address of their own, which only they can open. */
    private static Optional<byte[]> digestOfNestedJar(Class<?> type) {
        CodeSource source = type.getProtectionDomain().getCodeSource();
        URL location = source == null ? null : source.getLocation();
        try {
            if (location == null || !(location.openConnection() instanceof JarURLConnection connection)) {
                return Optional.empty();
            }
            // The class loader shares this jar, so it stays open.
            JarFile jar = connection.getJarFile();
            MessageDigest digest = MessageDigest.getInstance("SHA-256");
            for (JarEntry entry : Collections.list(jar.entries())) {
                digest.update(entry.getName().getBytes(StandardCharsets.UTF_8));
                try (InputStream bytes = jar.getInputStream(entry)) {
                    digest.update(bytes.readAllBytes());
                }
            }
            return Optional.of(digest.digest());
        } catch (IOException | NoSuchAlgorithmException unreadable) {
            return Optional.empty();
        }
    }

    private static Optional<byte[]> digest(Path origin) {
        try (Stream<Path> files = Files.walk(origin, FileVisitOption.FOLLOW_LINKS)) {
            MessageDigest digest = MessageDigest.getInstance("SHA-256");
            OutputStream sink = new DigestOutputStream(OutputStream.nullOutputStream(), digest);
            for (Path file : files.filter(Files::isRegularFile).sorted().toList()) {
                digest.update(origin.relativize(file).toString().getBytes(StandardCharsets.UTF_8));
                Files.copy(file, sink);
            }
            return Optional.of(digest.digest());
        } catch (IOException | UncheckedIOException | NoSuchAlgorithmException unreadable) {
            return Optional.empty();
        }
    }
}
