package dev.fewest.host.internal.load;

import dev.fewest.api.Plugin;
import dev.fewest.api.engine.SearchEngine;
import dev.fewest.host.Catalog;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;

/** Finds the plugin behind a stack trace. */
public final class Blame {
    private Blame() {}

    /** The plugin's kind, name and jar. */
    public static String describe(Plugin plugin) {
        return Catalog.Kind.of(plugin.getClass()).label() + " " + nameOf(plugin) + " (" + jarOf(plugin.getClass())
                + ")";
    }

    static String jarOf(Class<?> type) {
        return Origins.file(type).map(Path::toString).orElse(CatalogEntry.BUILT_IN);
    }

    /** Describes the owner of the topmost frame that a plugin owns, with that frame; else the first plugin. */
    static String of(StackTraceElement[] stack, List<Plugin> likeliestFirst) {
        for (StackTraceElement frame : stack) {
            Plugin owner = null;
            int best = -1;
            for (Plugin plugin : likeliestFirst) {
                int nearness = nearness(frame, plugin, likeliestFirst.get(0));
                if (nearness > best) {
                    owner = plugin;
                    best = nearness;
                }
            }
            if (owner != null) {
                String file = frame.getFileName() == null ? frame.getClassName() : frame.getFileName();
                return describe(owner) + " at " + file + (frame.getLineNumber() > 0 ? ":" + frame.getLineNumber() : "");
            }
        }
        return describe(likeliestFirst.get(0));
    }

    /** How surely the frame is the plugin's; negative if it is not from the plugin's jars at all. */
    private static int nearness(StackTraceElement frame, Plugin plugin, Plugin running) {
        Class<?> type = plugin.getClass();
        if (!isFromJarsOf(frame, type)) {
            return -1;
        }
        if ((frame.getClassName() + "$").startsWith(type.getName() + "$")) {
            return Integer.MAX_VALUE;
        }
        // Engines in one jar share code, and only one of them is running.
        if (plugin instanceof SearchEngine && !plugin.equals(running)) {
            return 0;
        }
        String[] framePath = frame.getClassName().split("\\.", -1);
        String[] pluginPackage = type.getPackageName().split("\\.", -1);
        int common = Arrays.mismatch(framePath, pluginPackage);
        return common == pluginPackage.length ? common + 1 : Math.max(0, common);
    }

    private static boolean isFromJarsOf(StackTraceElement frame, Class<?> plugin) {
        ClassLoader loader = plugin.getClassLoader();
        if (loader instanceof PluginLoader) {
            return loader.getName().equals(frame.getClassLoaderName());
        }
        if (!Objects.equals(loader == null ? null : loader.getName(), frame.getClassLoaderName())
                || PluginLoader.isShared(frame.getClassName())) {
            return false;
        }
        try {
            Class<?> type = Class.forName(frame.getClassName(), false, loader);
            return type.getProtectionDomain().equals(plugin.getProtectionDomain()) && !isHost(type);
        } catch (ClassNotFoundException | LinkageError elsewhere) {
            return false;
        }
    }

    /** The host may share one big jar with plugins. */
    private static boolean isHost(Class<?> type) {
        return type.getProtectionDomain().equals(Blame.class.getProtectionDomain())
                && (type.getPackageName().equals(Catalog.class.getPackageName())
                        || type.getPackageName().startsWith(Catalog.class.getPackageName() + "."));
    }

    private static String nameOf(Plugin plugin) {
        try {
            return plugin.name();
        } catch (RuntimeException | LinkageError failure) {
            return plugin.getClass().getName();
        }
    }
}
