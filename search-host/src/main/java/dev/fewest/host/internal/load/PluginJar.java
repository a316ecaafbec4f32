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

/** A jar, and the classes of each kind that its service files register. */
record PluginJar(Path path, Map<Catalog.Kind, List<String>> registered) {

    static PluginJar read(Path path) throws IOException {
        Map<Catalog.Kind, List<String>> registered = new EnumMap<>(Catalog.Kind.class);
        try (ZipFile zip = new ZipFile(path.toFile())) {
            for (Catalog.Kind kind : Catalog.Kind.values()) {
                ZipEntry entry = zip.getEntry(serviceFile(kind));
                byte[] text =
                        entry == null ? new byte[0] : zip.getInputStream(entry).readAllBytes();
                for (String line : new String(text, StandardCharsets.UTF_8).split("\n", -1)) {
                    String className = line.split("#", -1)[0].strip();
                    if (!className.isEmpty()) {
                        registered
                                .computeIfAbsent(kind, unused -> new ArrayList<>())
                                .add(className);
                    }
                }
            }
        }
        return new PluginJar(path, registered);
    }

    static String serviceFile(Catalog.Kind kind) {
        return "META-INF/services/" + kind.type().getName();
    }

    boolean registersPlugins() {
        return !registered.isEmpty();
    }

    List<String> providers(Catalog.Kind kind) {
        return registered.getOrDefault(kind, List.of());
    }
}
