package dev.fewest.app.cli;

import dev.fewest.api.InputException;
import dev.fewest.api.Option;
import dev.fewest.api.Options;
import dev.fewest.api.Plugin;
import dev.fewest.api.Puzzle;
import dev.fewest.api.engine.SearchEngine;
import dev.fewest.app.output.Output;
import dev.fewest.host.Fewest;
import dev.fewest.host.internal.text.TextFiles;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.slf4j.LoggerFactory;

/** The options that a command's plugins declare, and the values that the user gave them. */
final class PluginOptions {
    private final Fewest fewest;
    private final Usage usage;
    private final Map<Plugin, List<Option>> declared = new LinkedHashMap<>();
    private final Set<String> puzzleNames = new HashSet<>();

    PluginOptions(Fewest fewest, Usage usage, @Nullable Puzzle puzzle) {
        this.fewest = fewest;
        this.usage = usage;
        if (puzzle != null) {
            declared.put(puzzle, declaredBy(fewest, puzzle));
            puzzleNames.addAll(names());
        }
        if (usage.has(Flags.SET)) {
            for (Plugin plugin : searchers(fewest)) {
                declared.put(plugin, declaredBy(fewest, plugin));
            }
        }
    }

    /** The engines, the encoders and the providers of heuristics. */
    static List<Plugin> searchers(Fewest fewest) {
        List<Plugin> plugins = new ArrayList<>(fewest.catalog().engines());
        plugins.addAll(fewest.catalog().encoders());
        plugins.addAll(fewest.catalog().heuristics());
        return plugins;
    }

    /** A plugin that cannot list its options has none here; it fails when it is used, and not before. */
    static List<Option> declaredBy(Fewest fewest, Plugin plugin) {
        try {
            return List.copyOf(plugin.options());
        } catch (RuntimeException | LinkageError e) {
            LoggerFactory.getLogger(PluginOptions.class)
                    .debug("{} cannot list its options", fewest.catalog().describe(plugin), e);
            return List.of();
        }
    }

    /** Each plugin with its options, the puzzle first. */
    Map<Plugin, List<Option>> declared() {
        return declared;
    }

    /** The command's own flags, then those of its plugins' options. */
    List<Flag> flags() {
        List<Flag> flags = usage.allFlags();
        for (Map.Entry<Plugin, List<Option>> plugin : declared.entrySet()) {
            for (Option option : plugin.getValue()) {
                Flag flag = flagFor(plugin.getKey(), option);
                if (!flags.contains(flag)) {
                    flags.add(flag);
                }
            }
        }
        return flags;
    }

    Flag flagFor(Plugin plugin, Option option) {
        String fallback = option.defaultValue().orElse("");
        return Flag.value(
                spelling(plugin, option),
                option.label().isEmpty() ? "VALUE" : option.label(),
                fallback.isEmpty() ? option.help() : option.help() + " Default: " + fallback + ".");
    }

    /** Whether an option of this name is a flag. If the command has one, only {@code --set} reaches the option. */
    boolean isFlag(String name) {
        return usage.flag(name).isEmpty();
    }

    /** A puzzle's option has its name to itself: another plugin's is then spelt as in {@code --beam.width}. */
    private String spelling(Plugin plugin, Option option) {
        boolean contested = !(plugin instanceof Puzzle) && puzzleNames.contains(option.name());
        return contested ? plugin.name() + "." + option.name() : option.name();
    }

    private Set<String> names() {
        Set<String> names = new LinkedHashSet<>();
        for (Map.Entry<Plugin, List<Option>> plugin : declared.entrySet()) {
            for (Option option : plugin.getValue()) {
                names.add(spelling(plugin.getKey(), option));
            }
        }
        return names;
    }

    /** The puzzle's options, with the contents of the files that they name. */
    Options ofPuzzle(Puzzle puzzle, Settings settings) {
        return fewest.resolve(puzzle, values(puzzle, settings));
    }

    /** The options of all engines and encoders. */
    Options ofSearchers(Settings settings) {
        Options all = Options.none();
        for (Plugin plugin : declared.keySet()) {
            all = plugin instanceof Puzzle ? all : all.with(values(plugin, settings));
        }
        return all;
    }

    /** The files that options may name, by the option. Any text counts, as a plugin may open a file by itself. */
    Map<String, Path> namedFiles(Settings settings) {
        Map<String, Path> files = new LinkedHashMap<>();
        declared.forEach((plugin, options) -> options.forEach(option -> {
            String name = spelling(plugin, option);
            Setting setting = value(name, settings);
            (setting == null ? option.defaultValue() : Optional.of(setting.text()))
                    .flatMap(text ->
                            RunFiles.pathOf(setting == null ? settings.currentFolder() : setting.folder(), text))
                    .filter(Files::exists)
                    .ifPresent(path -> files.put("--" + name, path));
        }));
        return files;
    }

    /** Refuses a {@code --set} that no plugin would hear. */
    void requireKnown(Settings settings) {
        for (Setting setting : settings.typed(Flags.SET.name())) {
            String name = setting.pair(Flags.SET.label()).getKey();
            if (!names().contains(name)) {
                throw new InputException("no plugin here has an option '" + name + "': "
                        + (names().isEmpty() ? "remove the --set" : "use one of " + String.join(", ", names())));
            }
        }
    }

    /** Warns where a flag of the command takes a value that may have been meant for the puzzle's option of that name. */
    void warnOfHidden(Settings settings, Output output) {
        for (String name : puzzleNames) {
            if (!isFlag(name) && value(name, settings) == null && settings.filed(name) != null) {
                output.warn("the setting " + name + " is for the flag --" + name
                        + ": for the puzzle's option, write set=" + name + "=VALUE");
            }
        }
    }

    /** Warns of each flag that belongs to another engine than the one in use. */
    void warnOfUnheard(String engine, Settings settings, Output output) {
        Map<String, String> unheard = new LinkedHashMap<>();
        Set<String> heard = new HashSet<>();
        for (Map.Entry<Plugin, List<Option>> plugin : declared.entrySet()) {
            boolean idle = plugin.getKey() instanceof SearchEngine
                    && !plugin.getKey().name().equals(engine);
            for (Option option : plugin.getValue()) {
                String name = spelling(plugin.getKey(), option);
                if (idle && !typed(name, settings).isEmpty()) {
                    unheard.merge(name, plugin.getKey().name(), (one, other) -> one + " or " + other);
                } else if (!idle) {
                    heard.add(name);
                }
            }
        }
        unheard.keySet().removeAll(heard);
        for (Map.Entry<String, String> flag : unheard.entrySet()) {
            output.warn("--" + flag.getKey() + " is not an option of " + engine + ": add --engine " + flag.getValue());
        }
    }

    private List<Setting> typed(String name, Settings settings) {
        List<Setting> typed = isFlag(name) ? settings.typed(name) : new ArrayList<>();
        typed.addAll(setTo(name, settings.typed(Flags.SET.name())));
        return typed;
    }

    private Options values(Plugin plugin, Settings settings) {
        Options values = Options.none();
        for (Option option : declared.getOrDefault(plugin, List.of())) {
            Setting setting = value(spelling(plugin, option), settings);
            if (setting == null && !(plugin instanceof Puzzle)) {
                setting = settings.filed(Setting.KEY_PREFIX + option.name());
            }
            if (setting != null && option.type() == Option.Type.FILE) {
                values = values.withFile(
                        option.name(),
                        setting.pathFrom(settings.currentFolder()),
                        TextFiles.read(setting.path(), settings.encoding()));
            } else if (setting != null) {
                values = values.with(option.name(), setting.text());
            }
        }
        return values;
    }

    private @Nullable Setting value(String name, Settings settings) {
        List<Setting> typed = typed(name, settings);
        if (typed.size() > 1) {
            throw new InputException("the option " + name + " is given twice: give it once");
        }
        if (!typed.isEmpty()) {
            return typed.get(0);
        }
        List<Setting> filed = setTo(name, settings.all(Flags.SET));
        return !filed.isEmpty() ? filed.get(0) : isFlag(name) ? settings.filed(name) : null;
    }

    private static List<Setting> setTo(String name, List<Setting> assignments) {
        List<Setting> values = new ArrayList<>();
        for (Setting assignment : assignments) {
            Map.Entry<String, String> pair = assignment.pair(Flags.SET.label());
            if (pair.getKey().equals(name)) {
                values.add(new Setting(pair.getValue(), "--set " + name, assignment.folder()));
            }
        }
        return values;
    }
}
