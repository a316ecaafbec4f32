package dev.fewest.app.cli;

import dev.fewest.api.InputException;
import dev.fewest.api.Option;
import dev.fewest.api.Options;
import dev.fewest.api.Puzzle;
import dev.fewest.app.output.Format;
import dev.fewest.app.output.Job;
import dev.fewest.app.output.Output;
import dev.fewest.app.output.ProgressDisplay;
import dev.fewest.app.output.Row;
import dev.fewest.app.output.RowWriter;
import dev.fewest.app.output.Spelling;
import dev.fewest.host.Fewest;
import dev.fewest.host.Request;
import dev.fewest.host.input.Reading;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.slf4j.LoggerFactory;

/** One run of a command: its operands, settings, plugins and output. Threads may share it. */
public final class Invocation {

    private final String command;
    private final Environment environment;
    private final Settings settings;
    private final Fewest fewest;
    private final PluginOptions plugins;
    private final @Nullable Puzzle puzzle;
    private final List<String> operands;
    private final ProgressDisplay progress;
    private final RunFiles files;
    private final @Nullable Forbidding forbidding;
    private @Nullable Options puzzleOptions;
    private @Nullable Job job;
    private @Nullable Request request;
    private Exit exit = Exit.OK;

    Invocation(
            String command,
            Environment environment,
            Settings settings,
            Fewest fewest,
            PluginOptions plugins,
            @Nullable Puzzle puzzle,
            List<String> operands) {
        this.command = command;
        this.environment = environment;
        this.settings = settings;
        this.fewest = fewest;
        this.plugins = plugins;
        this.puzzle = puzzle;
        this.operands = operands;
        files = new RunFiles(environment, settings);
        progress = new ProgressDisplay(environment.output());
        List<String> forbidden = settings.texts(Flags.FORBID);
        forbidding = forbidden.isEmpty() ? null : new Forbidding(forbidden);
    }

    /** The command's name. */
    public String command() {
        return command;
    }

    public Environment environment() {
        return environment;
    }

    public Settings settings() {
        return settings;
    }

    public Output output() {
        return environment.output();
    }

    public Fewest fewest() {
        return fewest;
    }

    public ProgressDisplay progress() {
        return progress;
    }

    /** The arguments that are not flags, but for the command's and the puzzle's names. */
    public List<String> operands() {
        return operands;
    }

    /** Refuses operands beyond the first few. */
    public void allowOperands(int most) {
        if (operands.size() > most) {
            throw new InputException(
                    command + " cannot use '" + operands.get(most) + "': see fewest " + command + " --help");
        }
    }

    /** The puzzle that was named. */
    public Puzzle puzzle() {
        if (puzzle == null) {
            throw new InputException(command + " needs a puzzle: use one of " + Help.puzzleNames(fewest));
        }
        return puzzle;
    }

    /** The puzzle's options from flags and settings, with the contents of the files that they name. */
    public synchronized Options puzzleOptions() {
        if (puzzleOptions == null) {
            Options options = plugins.ofPuzzle(puzzle(), settings);
            for (Option option : plugins.declared().getOrDefault(puzzle(), List.of())) {
                if (options.contents(option).isPresent()) {
                    files.requireNotOutput(
                            options.text(option), environment.folder().resolve(options.text(option)));
                }
            }
            puzzleOptions = options;
        }
        return puzzleOptions;
    }

    /** What printers need of a run that has a puzzle. */
    public synchronized Job job() {
        if (job == null) {
            List<Option> declared = plugins.declared().getOrDefault(puzzle(), List.of());
            job = new Job(
                    command, fewest, puzzle(), declared, settings.texts(Flags.FORBID), settings::inForce, output());
        }
        return job;
    }

    Reading withoutForbiddenMoves(Reading reading) {
        return forbidding == null ? reading : forbidding.apply(reading, fewest);
    }

    /** Says what only the whole run could show. */
    void conclude() {
        if (forbidding != null && !isCancelled()) {
            forbidding.reportUnmatched(output());
        }
    }

    /** The file that a flag names for results. It is refused if the run has another use for it. */
    public Optional<Path> resultFile(Flag flag) {
        Optional<Path> path = settings.path(flag);
        path.ifPresent(file -> files.claim(flag, file, plugins.namedFiles(settings)));
        return path;
    }

    RunFiles files() {
        return files;
    }

    /** The engine, limits and options that the command's flags ask for, with Ctrl-C and progress wired in. */
    public synchronized Request request() {
        if (request == null) {
            request = Requests.of(settings, fewest.catalog(), plugins, output())
                    .withCancellation(environment.cancellation());
            if (output().showsProgress()) {
                request = request.withProgress(progress::searching);
            }
            LoggerFactory.getLogger(Invocation.class)
                    .debug(
                            "Searching with {} threads in {}; tables are in {}",
                            request.threads(),
                            Spelling.bytes(fewest.maxMemory()),
                            fewest.tables().folder());
        }
        return request;
    }

    /** The flags that another command needs to have the same plugins and memory. */
    public List<String> hostFlags() {
        List<String> words = new ArrayList<>();
        for (Flag flag : List.of(Flags.CONFIG, Flags.PLUGINS, Flags.ENCODING, Flags.FORBID, Flags.MAX_MEMORY)) {
            words.addAll(settings.words(flag));
        }
        return words;
    }

    public Format format() {
        return ResultRows.format(settings);
    }

    /** A new writer of JSON or CSV, as {@code --format} and {@code --fields} say. */
    public RowWriter rows() {
        return new ResultRows(command, settings, output());
    }

    /** As {@link #rows()}, and refuses at once, not after a long search, a field that rows like this one lack. */
    public RowWriter rowsLike(Row sample) {
        return new ResultRows(command, settings, output()).like(sample);
    }

    /** Whether Ctrl-C was pressed, or nobody reads the results any more. */
    public boolean isCancelled() {
        return environment.cancellation().isCancelled();
    }

    /** Notes how one part of the run ended; the worst sets the exit code. */
    public synchronized void record(Exit part) {
        exit = exit.and(part);
    }

    /** The worst that has been recorded. */
    public synchronized Exit recorded() {
        return output().hasFailed() ? exit.and(Exit.FAILURE) : exit;
    }
}
