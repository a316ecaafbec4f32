package dev.fewest.app.cli;

import dev.fewest.api.Plugin;
import dev.fewest.api.Puzzle;
import dev.fewest.api.Source;
import dev.fewest.app.output.Output;
import dev.fewest.app.output.Text;
import dev.fewest.app.output.Tone;
import dev.fewest.host.Fewest;
import dev.fewest.host.internal.text.ShellWords;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.StringJoiner;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Model.CommandSpec;

/** Prints {@code --help}. */
final class Help {
    private static final int WIDTH = 100;
    private static final int WIDEST_FLAG = 28;

    private final Output output;

    Help(Output output) {
        this.output = output;
    }

    /** The help of the whole program. */
    void overview(CommandTable commands) {
        heading("Usage: ", "fewest COMMAND [ARGUMENTS] [FLAGS]");
        output.line("Finds the fewest moves that solve a puzzle.");
        output.line("");
        heading("Commands:", "");
        List<String> examples = new ArrayList<>();
        for (String name : commands.names()) {
            Usage usage = commands.create(name).usage();
            output.line(Text.of("  ").add(Tone.ACCENT, name).padTo(14).add(usage.summary));
            usage.examples.stream().findFirst().ifPresent(examples::add);
        }
        examples(examples);
        output.line("");
        output.line("fewest COMMAND --help shows a command's flags, and fewest solve PUZZLE --help a puzzle's.");
        output.line("fewest --version shows the version.");
        output.line("");
        heading("Exit codes", " (of several, the first wins):");
        output.line("  1  engines disagree, an expected answer differs, or a check or verification fails");
        output.line("  4  a plugin or the program failed");
        output.line("  2  bad usage or input, or an engine that cannot take the problem");
        output.line("  3  a limit was reached, or a cross-check is inconclusive");
        output.line("  0  every instance was answered; proven unsolvable is an answer");
    }

    /** The help of a command, and of its puzzle if one is named. */
    void command(String name, Usage usage, Fewest fewest, PluginOptions plugins, @Nullable Puzzle puzzle) {
        String synopsis = puzzle == null ? usage.synopsis : usage.synopsis.replace("PUZZLE", puzzle.name());
        heading("Usage: ", ("fewest " + name + " " + synopsis).strip() + " [FLAGS]");
        paragraph(usage.summary);
        usage.details.forEach(this::paragraph);
        if (puzzle != null) {
            output.line("");
            paragraph(puzzle.name() + ": " + fewest.call(puzzle, puzzle::description));
        } else if (synopsis.contains("PUZZLE")) {
            output.line("");
            paragraph("Puzzles: " + puzzleNames(fewest) + ". For a puzzle's own flags and examples: fewest " + name
                    + " PUZZLE --help");
        }
        options(plugins);
        flags("Flags:", usage.allFlags());
        List<String> own = puzzle == null ? List.of() : puzzleExamples(name, usage, fewest, puzzle);
        examples(own.isEmpty() ? usage.examples : own);
    }

    static String puzzleNames(Fewest fewest) {
        return fewest.catalog().puzzles().stream().map(Plugin::name).sorted().collect(Collectors.joining(", "));
    }

    private static List<String> puzzleExamples(String command, Usage usage, Fewest fewest, Puzzle puzzle) {
        List<String> examples = new ArrayList<>();
        if (usage.afterInstance != null) {
            for (Source example : fewest.call(puzzle, () -> List.copyOf(puzzle.examples()))) {
                StringJoiner words = new StringJoiner(" ").add(command).add(puzzle.name());
                words.add(ShellWords.quote(example.text()));
                example.options()
                        .asMap()
                        .forEach((name, value) -> words.add(
                                usage.flag(name).isPresent()
                                        ? "--set " + ShellWords.quote(name + "=" + value)
                                        : "--" + name + " " + ShellWords.quote(value)));
                examples.add(words.add(usage.afterInstance).toString());
            }
        }
        return examples;
    }

    private void options(PluginOptions plugins) {
        Map<Plugin, List<Flag>> byPlugin = new LinkedHashMap<>();
        for (PluginOptions.Declared option : plugins.declared()) {
            Flag flag = option.flag();
            byPlugin.computeIfAbsent(option.plugin(), first -> new ArrayList<>())
                    .add(
                            plugins.isFlag(flag.name())
                                    ? flag
                                    : Flag.value("set " + flag.name(), flag.label(), flag.help()));
        }
        byPlugin.forEach((plugin, flags) -> flags("Options of " + plugin.name() + ":", flags));
    }

    private void flags(String title, List<Flag> flags) {
        CommandSpec spec = Picocli.emptySpec("fewest");
        spec.usageMessage().width(WIDTH).longOptionsMaxWidth(WIDEST_FLAG).sortOptions(false);
        new LinkedHashSet<>(flags)
                .forEach(flag -> spec.addOption(Picocli.described(flag).build()));
        CommandLine.Help.Ansi colour = output.hasColour() ? CommandLine.Help.Ansi.ON : CommandLine.Help.Ansi.OFF;
        String list = new CommandLine.Help(spec, CommandLine.Help.defaultColorScheme(colour)).optionList();
        output.line("");
        heading(title, "");
        // picocli leaves room for short flags, and there are none.
        list.lines().forEach(line -> output.verbatim(line.replaceFirst("^ {4}", "") + "\n"));
    }

    private void examples(List<String> examples) {
        output.line("");
        heading("Examples:", "");
        examples.forEach(example -> output.line("  fewest " + example));
    }

    private void paragraph(String text) {
        CommandSpec spec = Picocli.emptySpec("fewest");
        spec.usageMessage().width(WIDTH).description(Text.visible(text).replace("%", "%%"));
        new CommandLine.Help(spec, CommandLine.Help.defaultColorScheme(CommandLine.Help.Ansi.OFF))
                .description()
                .lines()
                .forEach(output::line);
    }

    private void heading(String title, String rest) {
        output.line(Text.of(Tone.STRONG, title).add(rest));
    }
}
