package dev.fewest.app.cli;

import java.io.File;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.Set;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** The values of a command's flags. A flag beats the environment, which beats the properties file. */
public final class Settings {
    private static final Map<String, String> VARIABLES =
            Map.of("engine", "FEWEST_ENGINE", "plugins", "FEWEST_PLUGINS", "cache", "FEWEST_CACHE");
    private static final Set<String> ONLY_FOR_OUTPUT = Set.of(
            "format", "fields", "report", "junit", "export", "summary", "color", "verbose", "cache", "cache-limit");

    private final Usage usage;
    private final Map<String, List<String>> given;
    private final Environment environment;
    private final SettingsFile file;
    private final String puzzle;

    /** {@code puzzle} is the scope of the file's keys, or empty. */
    Settings(Usage usage, Map<String, List<String>> given, Environment environment, SettingsFile file, String puzzle) {
        this.usage = usage;
        this.given = given;
        this.environment = environment;
        this.file = file;
        this.puzzle = puzzle;
    }

    /** Whether the flag is on the command line itself. */
    public boolean isGiven(Flag flag) {
        return given.containsKey(flag.name()) && applies(flag);
    }

    /** Whether the command has the flag. */
    boolean applies(Flag flag) {
        return usage.has(flag);
    }

    public boolean isOn(Flag flag) {
        Setting setting = first(flag);
        return setting != null && setting.truth();
    }

    public Optional<String> text(Flag flag) {
        Setting setting = first(flag);
        return setting == null ? Optional.empty() : Optional.of(setting.text());
    }

    /** One of the flag's choices; the first if it is not set. */
    public String choice(Flag flag) {
        Setting setting = first(flag);
        return setting == null ? flag.choices().get(0) : setting.choice(flag.choices());
    }

    public OptionalLong number(Flag flag, long min, long max) {
        Setting setting = first(flag);
        return setting == null ? OptionalLong.empty() : OptionalLong.of(setting.number(min, max));
    }

    /** The value of {@code --seed}. */
    public long seed(long otherwise) {
        return number(Flags.SEED, Long.MIN_VALUE, Long.MAX_VALUE).orElse(otherwise);
    }

    /** The encoding of files that have no byte-order mark. */
    Charset encoding() {
        Setting setting = first(Flags.ENCODING);
        return setting == null ? StandardCharsets.UTF_8 : setting.charset();
    }

    Path currentFolder() {
        return environment.folder();
    }

    /** A path, from the current folder or, if the properties file gives it, from that file's. */
    public Optional<Path> path(Flag flag) {
        Setting setting = first(flag);
        return setting == null ? Optional.empty() : Optional.of(setting.path());
    }

    /** Each value of a repeatable flag. */
    public List<String> texts(Flag flag) {
        return all(flag).stream().map(Setting::text).toList();
    }

    /** The values of each flag that is set, from wherever, but for those that only say how and where to write. */
    Map<String, List<String>> inForce() {
        Map<String, List<String>> values = new TreeMap<>(given);
        for (Flag flag : usage.allFlags()) {
            if (!all(flag).isEmpty()) {
                values.put(flag.name(), texts(flag));
            }
        }
        values.keySet().removeAll(ONLY_FOR_OUTPUT);
        return values;
    }

    /** Each value; one at most, unless the flag repeats. A flag that the command lacks is never set. */
    public List<Setting> all(Flag flag) {
        if (!applies(flag)) {
            return List.of();
        }
        String name = flag.name();
        List<Setting> settings = typed(name);
        if (!settings.isEmpty()) {
            return settings;
        }
        Setting setting = variable(flag.name());
        setting = setting == null ? filed(Setting.KEY_PREFIX + name) : setting;
        setting = setting == null ? filed(name) : setting;
        if (setting == null) {
            return List.of();
        }
        if (!flag.repeats()) {
            return List.of(setting);
        }
        boolean paths = flag.equals(Flags.PLUGINS) || flag.equals(Flags.FILE);
        for (String part : setting.text().split(paths ? File.pathSeparator : ";", -1)) {
            if (!part.isBlank()) {
                settings.add(new Setting(part.strip(), setting.origin(), setting.folder()));
            }
        }
        return settings;
    }

    List<Setting> typed(String name) {
        List<Setting> settings = new ArrayList<>();
        for (String text : given.getOrDefault(name, List.of())) {
            settings.add(new Setting(text, "--" + name, environment.folder()));
        }
        return settings;
    }

    @Nullable
    Setting filed(String name) {
        return file.get(puzzle, name);
    }

    Optional<Path> file() {
        return file.path();
    }

    private @Nullable Setting variable(String name) {
        String variable = VARIABLES.get(name);
        String value = variable == null ? null : environment.variables().get(variable);
        return variable == null || value == null || value.isBlank()
                ? null
                : new Setting(value.strip(), variable, environment.folder());
    }

    private @Nullable Setting first(Flag flag) {
        List<Setting> settings = all(flag);
        return settings.isEmpty() ? null : settings.get(0);
    }
}
