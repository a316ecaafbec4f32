package dev.fewest.host.internal.load;

import dev.fewest.api.InputException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;

/** Works out which jars under a path are plugins, and which are their dependencies. */
final class PluginPaths {
    private final Consumer<PluginLoader> plugins;
    private final Consumer<CatalogEntry> broken;

    private PluginPaths(Consumer<PluginLoader> plugins, Consumer<CatalogEntry> broken) {
        this.plugins = plugins;
        this.broken = broken;
    }

    /** Hands over a loader for each plugin under the path, and an entry for each file that cannot be one. */
    static void walk(Path given, Consumer<PluginLoader> plugins, Consumer<CatalogEntry> broken) {
        Path path = given.toAbsolutePath();
        if (!Files.exists(path)) {
            throw new InputException("there is no jar or folder " + given + ": check its path");
        }
        // Dropping ".." would be wrong after a symbolic link.
        path = path.toString().contains("..") ? path : path.normalize();
        PluginPaths walker = new PluginPaths(plugins, broken);
        if (Files.isDirectory(path)) {
            walker.folderOfPlugins(path);
        } else {
            walker.separately(List.of(path));
        }
    }

    private void folderOfPlugins(Path folder) {
        if (Folders.isMavenProject(folder)) {
            separately(builtJars(folder.resolve("target")));
        } else if (Files.isDirectory(folder.resolve("maven-status")) || Files.isDirectory(folder.resolve("META-INF"))) {
            separately(builtJars(folder));
        } else if (!Files.isReadable(folder)) {
            broken.accept(CatalogEntry.brokenFile(folder, "it cannot be read; check its permissions"));
        } else {
            separately(Folders.jarsIn(folder));
            for (Path child : Folders.children(folder)) {
                if (Files.isDirectory(child) && !Folders.holdsLibraries(child)) {
                    together(Folders.jarsIn(Folders.isMavenProject(child) ? child.resolve("target") : child));
                }
            }
        }
    }

    private List<Path> builtJars(Path folder) {
        List<Path> jars = Folders.jarsIn(folder);
        if (jars.isEmpty()) {
            broken.accept(CatalogEntry.brokenFile(folder, "it holds no jar; run mvn package and name the jar"));
        }
        return jars;
    }

    /** Each jar is a plugin. Those that register none are dependencies if a plugin needs any of them. */
    private void separately(List<Path> files) {
        List<PluginJar> jars = read(files);
        List<PluginJar> plain = new ArrayList<>(jars);
        plain.removeIf(PluginJar::registersPlugins);
        boolean needed = false;
        for (PluginJar jar : jars) {
            if (jar.registersPlugins()) {
                boolean needs = !plain.isEmpty() && ClassReferences.reach(jar, plain);
                plugins.accept(new PluginLoader(List.of(jar), needs ? plain : List.of()));
                needed |= needs;
            }
        }
        if (!needed) {
            plain.forEach(this::refuse);
        }
    }

    /** The jars are one plugin with its dependencies. */
    private void together(List<Path> files) {
        List<PluginJar> own = read(files);
        List<PluginJar> plain = new ArrayList<>(own);
        plain.removeIf(PluginJar::registersPlugins);
        own.removeIf(jar -> !jar.registersPlugins());
        if (own.isEmpty()) {
            plain.forEach(this::refuse);
        } else {
            plugins.accept(new PluginLoader(own, plain));
        }
    }

    private void refuse(PluginJar jar) {
        broken.accept(CatalogEntry.brokenFile(
                jar.path(),
                "it has no service file that registers a plugin; annotate the class with @AutoService,"
                        + " and list auto-service in the compiler's annotationProcessorPaths"));
    }

    private List<PluginJar> read(List<Path> files) {
        List<PluginJar> jars = new ArrayList<>();
        for (Path file : files) {
            try {
                jars.add(PluginJar.read(file));
            } catch (IOException | IllegalArgumentException failure) {
                broken.accept(CatalogEntry.brokenFile(
                        file, "it is not a readable jar (" + failure.getMessage() + "); build or copy it again"));
            }
        }
        return jars;
    }
}
