package dev.fewest.app.cli;

import dev.fewest.api.InputException;
import dev.fewest.api.Option;
import dev.fewest.api.Options;
import dev.fewest.api.Puzzle;
import dev.fewest.app.output.Job;
import dev.fewest.app.output.Output;
import dev.fewest.app.output.ProgressDisplay;
import dev.fewest.app.output.Spelling;
import dev.fewest.app.report.Report;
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
public final class Invocation implements AutoCloseable {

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
            Options options = fewest.resolve(puzzle(), plugins.values(true, settings));
            for (Option option : plugins.ofPuzzle()) {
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
            List<String> forbidden = settings.texts(Flags.FORBID);
            job = new Job(command, fewest, puzzle(), plugins.ofPuzzle(), forbidden, settings::inForce, output());
        }
        return job;
    }

    Reading withoutForbiddenMoves(Reading reading) {
        return forbidding == null ? reading : forbidding.apply(reading, fewest);
    }

    /** Says what only the whole run could show. */
    void conclude() {
        if (forbidding != null && !output().isCancelled()) {
            forbidding.reportUnmatched(output());
        }
    }

    /** The file that a flag names for results. It is refused if the run has another use for it. */
    public Optional<Path> resultFile(Flag flag) {
        Optional<Path> path = settings.path(flag);
        path.ifPresent(file -> files.claim(flag, file, plugins.namedFiles(settings)));
        return path;
    }

    /** Starts the page of {@code --report}, so that a path which will not do is refused before any search. */
    public @Nullable Report openReport() {
        Optional<Path> path = resultFile(Flags.REPORT);
        return path.isEmpty() ? null : new Report(job(), path.get());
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
            for (Setting typed : settings.isGiven(flag) ? settings.all(flag) : List.<Setting>of()) {
                words.addAll(List.of(typed.origin(), typed.text()));
            }
        }
        return words;
    }

    /** Whether results are printed for people, and not as {@link #rows}. */
    public boolean printsText() {
        boolean text = settings.choice(Flags.FORMAT).equals("text");
        if (text && settings.isGiven(Flags.FIELDS)) {
            throw new InputException("--fields is for JSON and CSV: add --format json or --format csv");
        }
        return text;
    }

    /** A new writer of JSON or CSV, as {@code --format} and {@code --fields} say. */
    public RowWriter rows() {
        return new RowWriter(command, settings, output());
    }

    @Override
    public void close() {
        progress.close();
    }
}
