package dev.fewest.host.internal.load;

import java.io.BufferedInputStream;
import java.io.DataInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;

/** Tells a plugin's dependencies from stray jars that lie beside it, by the names in its class files. */
final class ClassReferences {
    private static final String CLASS = ".class";

    private ClassReferences() {}

    /** Whether the plugin names a class that it lacks and one of the other jars has. */
    static boolean reach(PluginJar plugin, List<PluginJar> others) {
        try (ZipFile own = new ZipFile(plugin.path().toFile())) {
            Set<String> offered = new HashSet<>();
            for (PluginJar other : others) {
                try (ZipFile zip = new ZipFile(other.path().toFile())) {
                    zip.stream()
                            .map(ZipEntry::getName)
                            .filter(name -> name.endsWith(CLASS) && own.getEntry(name) == null)
                            .map(name -> name.substring(0, name.length() - CLASS.length())
                                    .replace('/', '.'))
                            .filter(name -> !PluginLoader.isShared(name))
                            .forEach(offered::add);
                }
            }
            for (ZipEntry entry : Collections.list(own.entries())) {
                if (entry.getName().endsWith(CLASS) && namesAny(own.getInputStream(entry), offered)) {
                    return true;
                }
            }
            return false;
        } catch (IOException unreadable) {
            return false;
        }
    }

    /** Reads the constant pool (Java Virtual Machine Specification, 4.4). */
    private static boolean namesAny(InputStream classFile, Set<String> classNames) throws IOException {
        try (DataInputStream in = new DataInputStream(new BufferedInputStream(classFile))) {
            in.skipNBytes(8);
            int constants = in.readUnsignedShort();
            for (int index = 1; index < constants; index++) {
                switch (in.readUnsignedByte()) {
                    case 1 -> {
                        if (classNames.contains(in.readUTF().replace('/', '.'))) {
                            return true;
                        }
                    }
                    case 5, 6 -> {
                        in.skipNBytes(8);
                        index++;
                    }
                    case 7, 8, 16, 19, 20 -> in.skipNBytes(2);
                    case 15 -> in.skipNBytes(3);
                    default -> in.skipNBytes(4);
                }
            }
            return false;
        }
    }
}
