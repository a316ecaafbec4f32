package dev.fewest.host;

import static org.assertj.core.api.Assertions.assertThat;

import dev.fewest.api.Plugin;
import dev.fewest.host.internal.load.Origins;
import java.io.File;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.jar.JarEntry;
import java.util.jar.JarOutputStream;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javax.tools.ToolProvider;
import org.slf4j.Logger;

/** Compiles classes and packs them into real jars. */
final class Jars {
    static final String ENGINES = "META-INF/services/dev.fewest.api.engine.SearchEngine";

    private final Path classes;

    /** Compiles the sources, keyed by class name. They may replace classes of the API, to play a newer one. */
    Jars(Path folder, Map<String, String> sources) throws IOException {
        classes = Files.createDirectories(folder.resolve("classes"));
        String classPath = Stream.of(Plugin.class, Logger.class)
                .map(type -> Origins.file(type).orElseThrow().toString())
                .collect(Collectors.joining(File.pathSeparator));
        List<String> arguments =
                new ArrayList<>(List.of("-proc:none", "-nowarn", "-cp", classPath, "-d", classes.toString()));
        for (Map.Entry<String, String> source : sources.entrySet()) {
            String name = source.getKey();
            Path file = folder.resolve(name.replace('.', '/') + ".java");
            Files.createDirectories(file.getParent());
            Files.writeString(
                    file,
                    "package " + name.substring(0, name.lastIndexOf('.')) + "; import dev.fewest.api.*;"
                            + " import dev.fewest.api.engine.*;\n" + source.getValue());
            arguments.add(file.toString());
        }
        assertThat(ToolProvider.getSystemJavaCompiler().run(null, null, null, arguments.toArray(String[]::new)))
                .isZero();
    }

    /** The files of the classes whose names begin so, by their names in a jar. */
    Map<String, byte[]> classes(String... prefixes) throws IOException {
        Map<String, byte[]> files = new TreeMap<>();
        try (Stream<Path> all = Files.walk(classes)) {
            for (Path file : all.filter(Files::isRegularFile).toList()) {
                String name = classes.relativize(file).toString().replace(File.separatorChar, '/');
                if (Stream.of(prefixes).anyMatch(prefix -> name.startsWith(prefix.replace('.', '/')))) {
                    files.put(name, Files.readAllBytes(file));
                }
            }
        }
        return files;
    }

    /** Writes a jar that registers the engines, if there are any. */
    static Path write(Path jar, Map<String, byte[]> files, String... engines) throws IOException {
        Map<String, byte[]> entries = new TreeMap<>(files);
        if (engines.length > 0) {
            entries.put(ENGINES, String.join("\n", engines).getBytes(StandardCharsets.UTF_8));
        }
        Files.createDirectories(jar.getParent());
        try (JarOutputStream out = new JarOutputStream(Files.newOutputStream(jar))) {
            for (Map.Entry<String, byte[]> entry : entries.entrySet()) {
                out.putNextEntry(new JarEntry(entry.getKey()));
                out.write(entry.getValue());
            }
        }
        return jar;
    }
}
