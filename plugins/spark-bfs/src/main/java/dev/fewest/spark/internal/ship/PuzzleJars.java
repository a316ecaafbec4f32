package dev.fewest.spark.internal.ship;

import dev.fewest.api.Puzzle;
import java.io.ByteArrayOutputStream;
import java.io.File;
import java.io.IOException;
import java.io.Serializable;
import java.io.UncheckedIOException;
import java.net.URISyntaxException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;

/** The code of a puzzle, as the contents of its jars. */
@SuppressWarnings("ArrayRecordComponent") // They are never compared.
public record PuzzleJars(String className, byte[][] jars) implements Serializable {
    /** All the jars of a plugin's own loader; for a puzzle on the class path, the one that it is in. */
    static PuzzleJars of(Class<?> puzzle) {
        URL[] places = puzzle.getClassLoader() instanceof URLClassLoader own ? own.getURLs() : new URL[] {home(puzzle)};
        return new PuzzleJars(
                puzzle.getName(), Arrays.stream(places).map(PuzzleJars::read).toArray(byte[][]::new));
    }

    /** A jar file that holds the class, made for the purpose if the class is in a folder. */
    public static Path jarOf(Class<?> type) {
        Path home = path(home(type));
        if (!Files.isDirectory(home)) {
            return home;
        }
        try {
            Path jar = Files.createTempFile("fewest-", ".jar");
            jar.toFile().deleteOnExit();
            return Files.write(jar, zip(home));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** Writes the jars under {@code scratch} and makes the puzzle from them. */
    Puzzle load(Path scratch) {
        try {
            Path folder = Files.createTempDirectory(scratch, "puzzle-");
            List<Path> files = new ArrayList<>();
            for (byte[] jar : jars) {
                files.add(Files.write(folder.resolve(files.size() + ".jar"), jar));
            }
            return IsolatedLoader.create(Puzzle.class, className, files);
        } catch (IOException e) {
            throw new IllegalStateException("an executor cannot load " + className + ": " + e, e);
        }
    }

    private static URL home(Class<?> type) {
        return type.getProtectionDomain().getCodeSource().getLocation();
    }

    private static Path path(URL place) {
        try {
            return Path.of(place.toURI());
        } catch (URISyntaxException e) {
            throw new IllegalStateException("cannot read the code at " + place, e);
        }
    }

    private static byte[] read(URL place) {
        Path path = path(place);
        try {
            return Files.isDirectory(path) ? zip(path) : Files.readAllBytes(path);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static byte[] zip(Path folder) throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (ZipOutputStream zip = new ZipOutputStream(bytes);
                Stream<Path> files = Files.walk(folder)) {
            for (Path file : files.filter(Files::isRegularFile).toList()) {
                zip.putNextEntry(new ZipEntry(folder.relativize(file).toString().replace(File.separatorChar, '/')));
                Files.copy(file, zip);
            }
        }
        return bytes.toByteArray();
    }
}
