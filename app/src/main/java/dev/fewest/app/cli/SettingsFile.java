package dev.fewest.app.cli;

import dev.fewest.api.InputException;
import dev.fewest.api.Option;
import dev.fewest.api.Plugin;
import dev.fewest.api.Puzzle;
import dev.fewest.host.Fewest;
import dev.fewest.host.internal.text.Names;
import dev.fewest.host.internal.text.TextFiles;
import java.io.IOException;
import java.io.StringReader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Properties;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.slf4j.LoggerFactory;

/** The properties file. Keys are flag names, each optionally behind a puzzle's name and a dot. */
final class SettingsFile {
    private static final String USUAL_NAME = "fewest.properties";

    private static final String STRAY_BACKSLASH =
            " has a backslash that starts no escape: double it, or use / in paths";

    private final Map<String, Setting> settings = new LinkedHashMap<>();

    private @Nullable Path path;

    private SettingsFile() {}

    /** Reads the file that {@code --config} names, else the usual one if it is there. */
    static SettingsFile find(@Nullable String config, Path folder) {
        SettingsFile file = new SettingsFile();
        String name = config == null ? USUAL_NAME : config;
        Path path = new Setting(name, "--config", folder).path();
        if (config != null || Files.exists(path)) {
            file.path = path;
            file.load(name, path.getParent() == null ? folder : path.getParent(), TextFiles.read(path));
        }
        return file;
    }

    Optional<Path> path() {
        return Optional.ofNullable(path);
    }

    /** The value of the key for this puzzle, else of the plain key. An empty value is none. */
    @Nullable
    Setting get(String puzzle, String name) {
        for (String key : List.of(puzzle + "." + name, name)) {
            Setting setting = settings.get(key);
            if (setting != null && !setting.text().isEmpty()) {
                return setting;
            }
        }
        return null;
    }

    /** Logs the keys, since a setting that nobody remembers is hard to trace. Values may be secrets. */
    void log() {
        for (Setting setting : settings.values()) {
            LoggerFactory.getLogger(SettingsFile.class).debug("Read {}", setting.origin());
        }
    }

    /** Refuses any key that no command and no plugin would read, whichever command is running. */
    void requireKnownKeys(CommandTable commands, Fewest fewest) {
        if (settings.isEmpty()) {
            return;
        }
        Set<String> known = knownKeys(commands, fewest);
        for (Map.Entry<String, Setting> entry : settings.entrySet()) {
            if (!known.contains(entry.getKey())
                    && !known.contains(entry.getKey().replace(Setting.KEY_PREFIX, ""))) {
                throw new InputException("unknown key " + entry.getValue().origin() + ": did you mean "
                        + Names.nearest(entry.getKey(), known) + "? Keys are the names of flags");
            }
        }
    }

    private static Set<String> knownKeys(CommandTable commands, Fewest fewest) {
        Set<String> general = new LinkedHashSet<>();
        for (String command : commands.names()) {
            commands.create(command).usage().allFlags().forEach(flag -> general.add(flag.name()));
        }
        general.removeAll(List.of(Flags.HELP.name(), Flags.CONFIG.name()));
        for (Plugin plugin : PluginOptions.searchers(fewest)) {
            PluginOptions.declaredBy(fewest, plugin).forEach(option -> general.add(option.name()));
        }
        Set<String> known = new LinkedHashSet<>(general);
        for (Puzzle puzzle : fewest.catalog().puzzles()) {
            general.forEach(key -> known.add(puzzle.name() + "." + key));
            for (Option option : PluginOptions.declaredBy(fewest, puzzle)) {
                known.add(option.name());
                known.add(puzzle.name() + "." + option.name());
                PluginOptions.searchers(fewest).forEach(other -> known.add(other.name() + "." + option.name()));
            }
        }
        return known;
    }

    private void load(String name, Path folder, String text) {
        Properties parser = new Properties() {
            private static final long serialVersionUID = 1;

            @Override
            public synchronized @Nullable Object put(Object key, Object value) {
                add(key.toString(), new Setting(value.toString().strip(), "'" + key + "' in " + name, folder));
                return null;
            }
        };
        refuseStrayBackslash(name, text);
        try {
            parser.load(new StringReader(text));
        } catch (IOException | IllegalArgumentException e) {
            throw new InputException(name + STRAY_BACKSLASH, e);
        }
    }

    /** The format would drop such a backslash, or join the next key to a path that ends in one. */
    private static void refuseStrayBackslash(String name, String text) {
        if (text.indexOf('\\') < 0) {
            return;
        }
        Matcher escape = Pattern.compile("(?m)^[ \\t]*[#!].*|\\\\(?:[\\\\tnrfu]|([\\p{L}\\d._]|\\n[\\w.-]+ *=))")
                .matcher(text);
        while (escape.find()) {
            if (escape.group(1) != null) {
                throw new InputException(name + ":"
                        + text.substring(0, escape.start() + 1).lines().count() + STRAY_BACKSLASH);
            }
        }
    }

    private void add(String key, Setting setting) {
        Setting earlier = settings.put(key, setting);
        if (earlier != null && !earlier.text().equals(setting.text())) {
            throw new InputException(setting.origin() + " is set twice, to '" + earlier.text() + "' and to '"
                    + setting.text() + "': remove one");
        }
    }
}
