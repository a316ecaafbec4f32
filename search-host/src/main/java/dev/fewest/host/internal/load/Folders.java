package dev.fewest.host.internal.load;

import java.io.IOException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;

/** Lists the jars in folders, as people and Maven lay them out. */
final class Folders {
    /** The second is where Maven's {@code dependency:copy-dependencies} puts them. */
    private static final List<String> LIBRARY_FOLDERS = List.of("lib", "dependency");

    private Folders() {}

    static boolean holdsLibraries(Path folder) {
        return LIBRARY_FOLDERS.contains(nameOf(folder));
    }

    /** The jars in the library folders beside a plugin's jar. */
    static List<Path> librariesBeside(Path jar) {
        List<Path> libraries = new ArrayList<>();
        for (String name : LIBRARY_FOLDERS) {
            libraries.addAll(jarsIn(jar.resolveSibling(name)));
        }
        return libraries;
    }

    static boolean isMavenProject(Path folder) {
        return Files.exists(folder.resolve("pom.xml"))
                && Files.isDirectory(folder.resolve("src"))
                && jarsIn(folder).isEmpty();
    }

    static List<Path> jarsIn(Path folder) {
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
    static List<Path> children(Path folder) {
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
