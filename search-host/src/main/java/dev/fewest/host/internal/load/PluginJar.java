package dev.fewest.host.internal.load;

import dev.fewest.host.Catalog;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;

/** A jar, and the classes that its service files register. */
final class PluginJar {
    private final Path path;
    private final Map<Catalog.Kind, List<String>> providers = new EnumMap<>(Catalog.Kind.class);

    private PluginJar(Path path) {
        this.path = path;
    }

    static PluginJar read(Path path) throws IOException {
        PluginJar jar = new PluginJar(path);
        try (ZipFile zip = new ZipFile(path.toFile())) {
            for (Catalog.Kind kind : Catalog.Kind.values()) {
                ZipEntry entry = zip.getEntry(serviceFile(kind));
                if (entry != null) {
                    jar.register(kind, new String(zip.getInputStream(entry).readAllBytes(), StandardCharsets.UTF_8));
                }
            }
        }
        return jar;
    }

    static String serviceFile(Catalog.Kind kind) {
        return "META-INF/services/" + kind.type().getName();
    }

    Path path() {
        return path;
    }

    boolean registersPlugins() {
        return !providers.isEmpty();
    }

    List<String> providers(Catalog.Kind kind) {
        return providers.getOrDefault(kind, List.of());
    }

    private void register(Catalog.Kind kind, String serviceFile) {
        for (String line : serviceFile.split("\n", -1)) {
            int comment = line.indexOf('#');
            String className = (comment < 0 ? line : line.substring(0, comment)).strip();
            if (!className.isEmpty()) {
                providers.computeIfAbsent(kind, unused -> new ArrayList<>()).add(className);
            }
        }
    }
}
