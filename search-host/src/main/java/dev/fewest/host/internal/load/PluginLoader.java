package dev.fewest.host.internal.load;

import dev.fewest.host.Catalog;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.MalformedURLException;
import java.net.URI;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Enumeration;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Loads one plugin. It shares the JDK, the API and SLF4J with the host, and nothing else. The jars in its library folder
 * are not even listed until something is missing from the others.
 */
final class PluginLoader extends URLClassLoader {
    static final String API = "dev.fewest.api.";
    private static final String SLF4J = "org.slf4j.";

    static {
        registerAsParallelCapable();
    }

    private final List<PluginJar> own;
    private boolean librariesAttached;

    /** A loader named after the first of the jars that register plugins. */
    PluginLoader(List<PluginJar> own, List<PluginJar> dependencies) {
        super(own.get(0).path().toString(), new URL[0], ClassLoader.getPlatformClassLoader());
        this.own = own;
        for (List<PluginJar> jars : List.of(own, dependencies)) {
            for (PluginJar jar : jars) {
                addURL(url(jar.path()));
            }
        }
    }

    static boolean isShared(String className) {
        return className.startsWith(API) || className.startsWith(SLF4J);
    }

    /** The classes of this kind that the jars register, in the order in which a service loader meets them. */
    List<String> providers(Catalog.Kind kind) {
        Set<String> names = new LinkedHashSet<>();
        for (PluginJar jar : own) {
            names.addAll(jar.providers(kind));
        }
        return List.copyOf(names);
    }

    @Override
    protected Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
        if (isShared(name)) {
            try {
                return Class.forName(name, false, PluginLoader.class.getClassLoader());
            } catch (ClassNotFoundException missing) {
                // SLF4J's bridges live under its name but come with the plugin. A newer API must not.
                if (name.startsWith(API)) {
                    throw missing;
                }
            }
        }
        return super.loadClass(name, resolve);
    }

    @Override
    protected Class<?> findClass(String name) throws ClassNotFoundException {
        try {
            return super.findClass(name);
        } catch (ClassNotFoundException missing) {
            attachLibraries();
            return super.findClass(name);
        }
    }

    @Override
    public @Nullable URL findResource(String name) {
        URL resource = super.findResource(name);
        if (resource != null) {
            return resource;
        }
        attachLibraries();
        return super.findResource(name);
    }

    @Override
    public Enumeration<URL> getResources(String name) throws IOException {
        for (Catalog.Kind kind : Catalog.Kind.values()) {
            if (name.equals(PluginJar.serviceFile(kind))) {
                return Collections.enumeration(serviceFiles(kind));
            }
        }
        return super.getResources(name);
    }

    @Override
    public Enumeration<URL> findResources(String name) throws IOException {
        attachLibraries();
        return super.findResources(name);
    }

    @Override
    public URL[] getURLs() {
        attachLibraries();
        return super.getURLs();
    }

    /** Only the plugin's own jars can register providers, so finding those opens no dependency. */
    private List<URL> serviceFiles(Catalog.Kind kind) throws MalformedURLException {
        List<URL> files = new ArrayList<>();
        for (PluginJar jar : own) {
            if (!jar.providers(kind).isEmpty()) {
                files.add(URI.create("jar:" + url(jar.path()) + "!/" + PluginJar.serviceFile(kind))
                        .toURL());
            }
        }
        return files;
    }

    private synchronized void attachLibraries() {
        if (!librariesAttached) {
            for (Path library : Folders.librariesBeside(own.get(0).path())) {
                addURL(url(library));
            }
            librariesAttached = true;
        }
    }

    private static URL url(Path jar) {
        try {
            // In a jar's URL, "!/" would end the file's name.
            return URI.create(jar.toUri().toString().replace("!", "%21")).toURL();
        } catch (MalformedURLException failure) {
            throw new UncheckedIOException(failure);
        }
    }
}
