package dev.fewest.host.internal.load;

import dev.fewest.api.InputException;
import java.io.IOException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.function.Consumer;

/** Works out which jars under a path are plugins, and which are their dependencies. */
final class PluginPaths {
    /** The second is where Maven's {@code dependency:copy-dependencies} puts them. */
    private static final List<String> LIBRARY_FOLDERS = List.of("lib", "dependency");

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

    /** The jars in the library folders beside a plugin's jar. */
    static List<Path> librariesBeside(Path jar) {
        List<Path> libraries = new ArrayList<>();
        for (String name : LIBRARY_FOLDERS) {
            libraries.addAll(jarsIn(jar.resolveSibling(name)));
        }
        return libraries;
    }

    private void folderOfPlugins(Path folder) {
        if (isMavenProject(folder)) {
            separately(builtJars(folder.resolve("target")));
        } else if (Files.isDirectory(folder.resolve("maven-status")) || Files.isDirectory(folder.resolve("META-INF"))) {
            separately(builtJars(folder));
        } else if (!Files.isReadable(folder)) {
            broken.accept(CatalogEntry.brokenFile(folder, "it cannot be read; check its permissions"));
        } else {
            separately(jarsIn(folder));
            for (Path child : children(folder)) {
                if (Files.isDirectory(child) && !LIBRARY_FOLDERS.contains(nameOf(child))) {
                    together(jarsIn(isMavenProject(child) ? child.resolve("target") : child));
                }
            }
        }
    }

    private List<Path> builtJars(Path folder) {
        List<Path> jars = jarsIn(folder);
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
        own.removeAll(plain);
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

    private static boolean isMavenProject(Path folder) {
        return Files.exists(folder.resolve("pom.xml"))
                && Files.isDirectory(folder.resolve("src"))
                && jarsIn(folder).isEmpty();
    }

    private static List<Path> jarsIn(Path folder) {
        List<Path> jars = new ArrayList<>();
        for (Path child : children(folder)) {
            String name = nameOf(child).toLowerCase(Locale.ROOT);
            boolean byProduct = name.endsWith("-sources.jar")
                    || name.endsWith("-javadoc.jar")
                    || name.endsWith("-tests.jar")
                    || (name.startsWith("original-")
                            && Files.exists(folder.resolve(nameOf(child).substring("original-".length()))));
            if (name.endsWith(".jar") && !byProduct && !Files.isDirectory(child)) {
                jars.add(child);
            }
        }
        return jars;
    }

    /** What the folder holds, in order and but for hidden files; nothing if it is not a folder. */
    private static List<Path> children(Path folder) {
        List<Path> children = new ArrayList<>();
        try (DirectoryStream<Path> listing = Files.newDirectoryStream(folder)) {
            for (Path child : listing) {
                if (!nameOf(child).startsWith(".")) {
                    children.add(child);
                }
            }
        } catch (IOException notAFolder) {
            return List.of();
        }
        Collections.sort(children);
        return children;
    }

    private static String nameOf(Path file) {
        return String.valueOf(file.getFileName());
    }
}
