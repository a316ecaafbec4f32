package dev.fewest.app.cli;

import dev.fewest.api.InputException;
import dev.fewest.api.Option;
import dev.fewest.app.output.Text;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import picocli.CommandLine;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;

/** The flags of one command and its plugins, as picocli sees them. */
final class Grammar {
    private static final Set<String> PATH_LABELS = Set.of("FILE", "DIR", "PATH");

    private final String command;
    private final Usage usage;
    private final PluginOptions plugins;

    Grammar(String command, Usage usage, PluginOptions plugins) {
        this.command = command;
        this.usage = usage;
        this.plugins = plugins;
    }

    /** The command's own flags, then those that its plugins declare. */
    List<Flag> flags() {
        List<Flag> flags = usage.allFlags();
        for (List<Option> options : plugins.declared().values()) {
            for (Option option : options) {
                Flag flag = flagFor(option);
                if (!flags.contains(flag)) {
                    flags.add(flag);
                }
            }
        }
        return flags;
    }

    static Flag flagFor(Option option) {
        String fallback = option.defaultValue().orElse("");
        return Flag.value(
                option.name(),
                option.label().isEmpty() ? "VALUE" : option.label(),
                fallback.isEmpty() ? option.help() : option.help() + " Default: " + fallback + ".");
    }

    /** The flag as picocli shows and completes it. */
    static OptionSpec.Builder described(Flag flag) {
        OptionSpec.Builder option = OptionSpec.builder("--" + flag.name()).description(Text.visible(flag.help()));
        if (flag.isToggle()) {
            return option.type(boolean.class);
        }
        option.paramLabel(Text.visible(flag.label()))
                .type(PATH_LABELS.contains(flag.label()) ? Path.class : String.class);
        return flag.choices().isEmpty() ? option : option.completionCandidates(flag.choices());
    }

    /** An empty command that takes all text literally. */
    static CommandSpec emptySpec(String name) {
        CommandSpec spec = CommandSpec.create().name(name).interpolateVariables(false);
        spec.parser().expandAtFiles(false).posixClusteredShortOptionsAllowed(false);
        return spec;
    }

    /** The values of the flags by name. */
    Map<String, List<String>> parse(Arguments arguments) {
        requireKnown(arguments.values().keySet());
        CommandSpec spec = emptySpec(command);
        // Only the flags in use are built, since each one costs time at every start.
        for (Flag flag : flags()) {
            if (arguments.values().containsKey(flag.name())) {
                spec.addOption(parsed(flag, arguments));
            }
        }
        Map<String, List<String>> values = new LinkedHashMap<>();
        try {
            String[] words = arguments.flagWords().toArray(new String[0]);
            for (OptionSpec option : new CommandLine(spec).parseArgs(words).matchedOptions()) {
                values.put(option.longestName().substring(2), option.originalStringValues());
            }
        } catch (CommandLine.OverwrittenOptionException e) {
            throw new InputException(
                    ((OptionSpec) e.getOverwritten()).longestName() + " is given twice: give it once", e);
        } catch (CommandLine.ParameterException e) {
            throw new InputException(e.getMessage() + "; see fewest " + command + " --help", e);
        }
        return values;
    }

    private static OptionSpec parsed(Flag flag, Arguments arguments) {
        if (arguments.flagWords().contains("--" + flag.name()) && !flag.isToggle()) {
            throw new InputException(
                    "--" + flag.name() + " needs a value: write --" + flag.name() + " " + flag.label());
        }
        return OptionSpec.builder("--" + flag.name())
                .type(flag.repeats() ? String[].class : String.class)
                .arity(flag.isToggle() ? "0..1" : "1")
                .fallbackValue("true")
                .build();
    }

    private void requireKnown(Set<String> typed) {
        List<String> names = new ArrayList<>();
        for (Flag flag : flags()) {
            names.add(flag.name());
        }
        for (String name : typed) {
            if (!names.contains(name)) {
                throw unknownFlag(command, name, names);
            }
        }
    }

    static InputException unknownFlag(String command, String name, List<String> names) {
        Optional<String> meant = Names.nearMiss(name, names);
        return new InputException(command + " has no flag --" + name + ": "
                + (meant.isPresent() ? "did you mean --" + meant.get() + "?" : "use --" + String.join(", --", names)));
    }
}
