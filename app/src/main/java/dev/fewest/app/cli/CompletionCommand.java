package dev.fewest.app.cli;

import dev.fewest.api.InputException;
import dev.fewest.api.Plugin;
import dev.fewest.api.Puzzle;
import dev.fewest.host.Fewest;
import java.util.List;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import picocli.AutoComplete;
import picocli.CommandLine;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;

/** {@code fewest completion}. */
public final class CompletionCommand implements Command {
    /** Plugins choose their names, and these end up in a script. */
    private static final Pattern PLAIN_NAME = Pattern.compile("[A-Za-z0-9][A-Za-z0-9_.-]*");

    private final CommandTable commands;

    public CompletionCommand(CommandTable commands) {
        this.commands = commands;
    }

    @Override
    public Usage usage() {
        return new Usage("[bash | zsh]", "Print a script that completes commands, puzzles and flags.")
                .detail("One script serves bash and zsh. Load it with: source <(fewest completion)")
                .keywords("bash", "zsh")
                .example("completion > fewest-completion.sh");
    }

    @Override
    public void run(Invocation call) {
        call.allowOperands(1);
        if (!usage().keywords.containsAll(call.operands())) {
            throw new InputException(
                    "there is no completion for '" + call.operands().get(0) + "': use bash or zsh");
        }
        Fewest fewest = call.fewest();
        CommandSpec root = Picocli.emptySpec("fewest");
        root.addOption(Picocli.described(Flags.HELP).build());
        root.addOption(OptionSpec.builder("--version").build());
        for (String name : commands.names()) {
            Command command = commands.create(name);
            Usage usage = command.usage();
            CommandSpec spec = spec(name, usage, fewest, null);
            for (String keyword : usage.keywords) {
                spec.addSubcommand(keyword, spec(name, usage, fewest, null).name(keyword));
            }
            // To the shell, a puzzle is a subcommand with flags of its own.
            for (Puzzle puzzle :
                    command instanceof PuzzleCommand ? fewest.catalog().puzzles() : List.<Puzzle>of()) {
                if (PLAIN_NAME.matcher(puzzle.name()).matches()) {
                    spec.addSubcommand(
                            puzzle.name(), spec(name, usage, fewest, puzzle).name(puzzle.name()));
                }
            }
            root.addSubcommand(name, spec);
        }
        call.output().verbatim(AutoComplete.bash("fewest", new CommandLine(root)));
    }

    private static CommandSpec spec(String name, Usage usage, Fewest fewest, @Nullable Puzzle puzzle) {
        CommandSpec spec = Picocli.emptySpec(name);
        for (Flag flag : new PluginOptions(fewest, usage, puzzle).flags()) {
            if (!PLAIN_NAME.matcher(flag.name()).matches()) {
                continue;
            }
            // The script names its lists of values after the label.
            OptionSpec.Builder option =
                    Picocli.described(flag).paramLabel(flag.name().replaceAll("\\W", "_"));
            if (flag.equals(Flags.ENGINE) || flag.equals(Flags.ENCODER)) {
                option.completionCandidates(names(
                        flag.equals(Flags.ENGINE)
                                ? fewest.catalog().engines()
                                : fewest.catalog().encoders()));
            }
            spec.addOption(option.build());
        }
        return spec;
    }

    private static List<String> names(List<? extends Plugin> plugins) {
        return plugins.stream()
                .map(Plugin::name)
                .filter(PLAIN_NAME.asMatchPredicate())
                .toList();
    }
}
