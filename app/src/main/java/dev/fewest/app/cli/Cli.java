package dev.fewest.app.cli;

import dev.fewest.api.InputException;
import dev.fewest.api.Plugin;
import dev.fewest.api.Puzzle;
import dev.fewest.api.limit.SearchStopped;
import dev.fewest.app.log.Logging;
import dev.fewest.app.output.Exit;
import dev.fewest.app.output.Output;
import dev.fewest.host.Fewest;
import dev.fewest.host.PluginException;
import dev.fewest.host.internal.text.Names;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import org.slf4j.LoggerFactory;

/** Runs one command line, and turns every way in which it can end into a message and an exit code. */
public final class Cli {
    private static final int INTERRUPTED = 130;
    private static final int CLOSED_PIPE = 141;

    private final CommandTable commands;
    private final Fewest.Builder host;
    private final Environment environment;
    private final Output output;

    /** {@code host} may hold plugins already; the settings add theirs to it. */
    public Cli(CommandTable commands, Fewest.Builder host, Environment environment) {
        this.commands = commands;
        this.host = host;
        this.environment = environment;
        output = environment.output();
    }

    /** Runs the command line and returns its exit code. */
    public int run(List<String> words) {
        Logging.start(output, false);
        guarded(new ArrayList<>(words));
        Exit exit = output.exit();
        if (output.failure().isPresent()) {
            String cause = String.valueOf(output.failure().get().getMessage());
            if (cause.toLowerCase(Locale.ROOT).contains("pipe")) {
                return exit == Exit.MISMATCH || exit == Exit.FAILURE ? exit.code() : CLOSED_PIPE;
            }
            output.error("cannot write the results (" + cause + "): send them somewhere with room");
            return exit.and(Exit.FAILURE).code();
        }
        return environment.cancellation().isCancelled() ? INTERRUPTED : exit.code();
    }

    private void guarded(List<String> words) {
        try {
            dispatch(words);
        } catch (InputException e) {
            failed(Exit.BAD_INPUT, String.valueOf(e.getMessage()), e);
        } catch (PluginException e) {
            failed(Exit.FAILURE, String.valueOf(e.getMessage()), e);
        } catch (SearchStopped e) {
            if (!output.isCancelled()) {
                failed(Exit.LIMIT, String.valueOf(e.getMessage()), e);
            }
        } catch (OutOfMemoryError e) {
            failed(Exit.LIMIT, "the Java heap ran out: give it more, as with FEWEST_JAVA_OPTS=-Xmx8g", e);
        } catch (RuntimeException | Error e) {
            failed(Exit.FAILURE, "internal error: " + e + "; --verbose shows where", e);
        }
    }

    private void failed(Exit exit, String message, Throwable cause) {
        output.record(exit);
        output.error(message);
        if (exit == Exit.FAILURE) {
            LoggerFactory.getLogger(Cli.class).debug("The command failed", cause);
        }
    }

    private void dispatch(List<String> words) {
        String first = words.isEmpty() ? "" : words.get(0);
        if (List.of("--version", "-V", "version").contains(first)) {
            output.line("fewest "
                    + Objects.requireNonNullElse(Cli.class.getPackage().getImplementationVersion(), "unpackaged"));
            return;
        }
        if (first.equals("help")) {
            words.set(0, "--help");
        }
        // Flags may come before the command too.
        for (int at = 0; at < words.size() && (at == 0 || words.get(0).startsWith("-")); at++) {
            if (commands.names().contains(words.get(at))) {
                run(words.remove(at), words);
                return;
            }
        }
        if (words.isEmpty() || words.get(0).equals("--help") || words.get(0).equals("-h")) {
            new Help(output).overview(commands);
            output.record(words.isEmpty() ? Exit.BAD_INPUT : Exit.OK);
            return;
        }
        String cause = first.startsWith("-") ? "the command is missing" : "there is no command '" + first + "'";
        throw new InputException(cause + ": "
                + Names.nearMiss(first, commands.names())
                        .map(name -> "did you mean " + name + "?")
                        .orElse("use one of " + String.join(", ", commands.names())));
    }

    private void run(String name, List<String> words) {
        Command command = commands.create(name);
        Usage usage = command.usage();
        Arguments arguments = new Arguments(words, usage);
        List<String> operands = new ArrayList<>(arguments.operands());
        int puzzleAt = command.puzzleAt(operands);
        String flagged = usage.has(Flags.PUZZLE) ? arguments.value(Flags.PUZZLE) : null;
        String puzzleName = puzzleAt >= 0 && puzzleAt < operands.size() ? operands.remove(puzzleAt) : flagged;
        SettingsFile file = SettingsFile.find(arguments.value(Flags.CONFIG), environment.folder());
        Settings settings =
                new Settings(usage, arguments.values(), environment, file, puzzleName == null ? "" : puzzleName);
        Logging.start(output, settings.isOn(Flags.VERBOSE));
        file.log();
        if (!settings.choice(Flags.COLOR).equals("auto")) {
            output.forceColour(settings.choice(Flags.COLOR).equals("always"));
        }
        Fewest fewest = Hosts.load(host, settings, environment);
        if (!settings.isGiven(Flags.HELP)) {
            file.requireKnownKeys(commands, fewest);
        }
        Puzzle puzzle = puzzleName == null ? null : puzzle(name, usage, arguments, fewest, puzzleName);
        PluginOptions plugins = new PluginOptions(fewest, usage, puzzle);
        if (settings.isGiven(Flags.HELP)) {
            new Help(output).command(name, usage, fewest, plugins, puzzle);
            return;
        }
        if (puzzleAt >= 0 && puzzle == null) {
            requireKnownToSomePlugin(name, usage, arguments, fewest);
            throw new InputException(name + " needs a puzzle: use one of " + Help.puzzleNames(fewest));
        }

        arguments.requireOnly(plugins.flags(), name);
        plugins.requireKnown(settings);
        plugins.warnOfHidden(settings, output);
        Fewest limited = Hosts.limited(fewest, settings, output);
        try (Invocation call = new Invocation(name, environment, settings, limited, plugins, puzzle, operands)) {
            command.run(call);
            call.conclude();
        }
    }

    private static Puzzle puzzle(String command, Usage usage, Arguments arguments, Fewest fewest, String name) {
        try {
            return fewest.catalog().puzzle(name);
        } catch (InputException unknown) {
            requireKnownToSomePlugin(command, usage, arguments, fewest);
            throw unknown;
        }
    }

    /** A misspelt flag takes the next word as its value, and if that was the puzzle's name, the flag is to blame. */
    private static void requireKnownToSomePlugin(String command, Usage usage, Arguments arguments, Fewest fewest) {
        List<String> puzzles =
                fewest.catalog().puzzles().stream().map(Plugin::name).toList();
        List<String> flags = usage.allFlags().stream().map(Flag::name).toList();
        arguments.values().forEach((flag, values) -> {
            if (!flags.contains(flag) && !Collections.disjoint(values, puzzles)) {
                throw Arguments.unknownFlag(command, flag, flags);
            }
        });
    }
}
