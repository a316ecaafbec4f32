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
    /** An option, and its name as a flag. */
    record Declared(Plugin plugin, Option option, String name) {
        boolean belongsToPuzzle() {
            return plugin instanceof Puzzle;
        }

        Flag flag() {
            String fallback = option.defaultValue().orElse("");
            return Flag.value(
                    name,
                    option.label().isEmpty() ? "VALUE" : option.label(),
                    fallback.isEmpty() ? option.help() : option.help() + " Default: " + fallback + ".");
        }
    }

    private final Usage usage;
    private final List<Declared> declared = new ArrayList<>();

    /** A puzzle's option has its name to itself: another plugin's is then spelt as in {@code --beam.width}. */
    PluginOptions(Fewest fewest, Usage usage, @Nullable Puzzle puzzle) {
        this.usage = usage;
        if (puzzle != null) {
            for (Option option : declaredBy(fewest, puzzle)) {
                declared.add(new Declared(puzzle, option, option.name()));
            }
        }
        Set<String> taken = names();
        for (Plugin plugin : usage.has(Flags.SET) ? searchers(fewest) : List.<Plugin>of()) {
            for (Option option : declaredBy(fewest, plugin)) {
                String prefix = taken.contains(option.name()) ? plugin.name() + "." : "";
                declared.add(new Declared(plugin, option, prefix + option.name()));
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

    /** All the options, plugin by plugin, the puzzle's first. */
    List<Declared> declared() {
        return declared;
    }

    /** Those of the puzzle. */
    List<Option> ofPuzzle() {
        List<Option> options = new ArrayList<>();
        for (Declared each : declared) {
            if (each.belongsToPuzzle()) {
                options.add(each.option());
            }
        }
        return options;
    }

    /** The command's own flags, then those of its plugins' options. */
    List<Flag> flags() {
        Set<Flag> flags = new LinkedHashSet<>(usage.allFlags());
        for (Declared each : declared) {
            flags.add(each.flag());
        }
        return List.copyOf(flags);
    }

    /** Whether an option of this name is a flag. If the command has one, only {@code --set} reaches the option. */
    boolean isFlag(String name) {
        return usage.flag(name).isEmpty();
    }

    private Set<String> names() {
        Set<String> names = new LinkedHashSet<>();
        for (Declared each : declared) {
            names.add(each.name());
        }
        return names;
    }

    /** The values of the puzzle's options, or else of all the others, with the contents of the files that they name. */
    Options values(boolean ofPuzzle, Settings settings) {
        Options values = Options.none();
        for (Declared each : declared) {
            if (each.belongsToPuzzle() != ofPuzzle) {
                continue;
            }
            Option option = each.option();
            Setting setting = value(each.name(), settings);
            if (setting == null && !ofPuzzle) {
                setting = settings.filed(Setting.KEY_PREFIX + option.name());
            }
            if (setting != null && option.type() == Option.Type.FILE) {
                String contents = TextFiles.read(setting.path(), settings.encoding());
                values = values.withFile(option.name(), setting.pathFrom(settings.currentFolder()), contents);
            } else if (setting != null) {
                values = values.with(option.name(), setting.text());
            }
        }
        return values;
    }

    /** The files that options may name, by the option. Any text counts, as a plugin may open a file by itself. */
    Map<String, Path> namedFiles(Settings settings) {
        Map<String, Path> files = new LinkedHashMap<>();
        for (Declared each : declared) {
            Setting setting = value(each.name(), settings);
            Optional<Path> path = setting != null
                    ? RunFiles.pathOf(setting.folder(), setting.text())
                    : each.option().defaultValue().flatMap(text -> RunFiles.pathOf(settings.currentFolder(), text));
            path.filter(Files::exists).ifPresent(file -> files.put("--" + each.name(), file));
        }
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
        for (Option option : ofPuzzle()) {
            String name = option.name();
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
        for (Declared each : declared) {
            if (!(each.plugin() instanceof SearchEngine) || each.plugin().name().equals(engine)) {
                heard.add(each.name());
            } else if (!typed(each.name(), settings).isEmpty()) {
                unheard.merge(each.name(), each.plugin().name(), (one, other) -> one + " or " + other);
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
