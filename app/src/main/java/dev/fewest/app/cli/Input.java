package dev.fewest.app.cli;

import dev.fewest.api.Excerpt;
import dev.fewest.api.InputException;
import dev.fewest.api.Problem;
import dev.fewest.api.Source;
import dev.fewest.api.limit.SearchStopped;
import dev.fewest.app.output.Exit;
import dev.fewest.check.Instances;
import dev.fewest.host.Batch;
import dev.fewest.host.PluginException;
import dev.fewest.host.input.Instance;
import dev.fewest.host.input.InstanceReader;
import dev.fewest.host.input.Reading;
import dev.fewest.host.internal.text.ShellWords;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.slf4j.LoggerFactory;

/** A command's INPUT: one instance as an argument, the instances in its files, or made-up ones in their place. */
public final class Input {
    private static final String STANDARD_INPUT = "-";

    private final Invocation call;
    private final @Nullable String argument;
    private final List<Setting> files;
    private @Nullable Stream<Problem> generated;
    private boolean justOne;
    private boolean withMoves;
    private boolean unreadFile;
    private volatile boolean cutShort;

    /** Looks at the operand after the puzzle's name and at {@code --file}; it reads nothing yet. */
    public Input(Invocation call) {
        this.call = call;
        List<String> operands = call.operands();
        if (operands.size() > 1) {
            refuseSingleDash(operands);
            throw new InputException(call.command() + " takes one instance, but got " + operands.size()
                    + " words: quote it as " + ShellWords.quote(Excerpt.of(String.join(" ", operands), 80))
                    + ", or put several in a --file");
        }
        if (!operands.isEmpty() && call.settings().isGiven(Flags.FILE)) {
            throw new InputException("give an instance or --file, not both");
        }
        boolean piped = operands.contains(STANDARD_INPUT);
        argument = operands.isEmpty() || piped ? null : operands.get(0);
        files = piped
                ? List.of(new Setting(STANDARD_INPUT, "--file", Path.of("")))
                : operands.isEmpty() ? call.settings().all(Flags.FILE) : List.of();
    }

    /** Reads each row's solution too, from a column {@code moves} that the files must have. */
    public Input withMoves() {
        withMoves = true;
        return this;
    }

    /** Takes the only instance from the files too, and refuses a second. */
    public Input justOne() {
        justOne = true;
        return this;
    }

    /** Takes these problems, numbered from 1, in place of what was given. */
    public void replaceWith(Stream<Problem> problems) {
        generated = problems;
    }

    /** Endless walks from the instance that was given, or else the puzzle's random instances. */
    public Stream<Problem> random() {
        long seed = call.settings().seed(1);
        return isGiven()
                ? Instances.walks(call.fewest(), single().orThrow(), seed)
                : Instances.random(call.fewest(), call.puzzle(), call.puzzleOptions(), seed);
    }

    /** Whether {@link #each} had to give up a file. */
    boolean hasUnreadFile() {
        return unreadFile;
    }

    /** Whether a cancellation kept {@link #each} from some instances. */
    boolean isCutShort() {
        return cutShort;
    }

    /** Whether there is an instance or a file. */
    public boolean isGiven() {
        return argument != null || !files.isEmpty();
    }

    /** Whether there may be many instances. */
    public boolean isBatch() {
        return generated != null || !(justOne || files.isEmpty());
    }

    /**
     * Reads and parses each instance, runs the job on {@code threads} threads, and hands on the results in input order,
     * one at a time. A file that cannot be read is reported, and the others still run. After Ctrl-C no job starts.
     */
    public <T> void each(int threads, Function<Reading, T> job, Consumer<T> results) {
        if (!isBatch()) {
            results.accept(job.apply(single()));
            return;
        }
        Consumer<Optional<T>> delivery = result -> {
            result.ifPresentOrElse(results, () -> cutShort = true);
            call.progress().finishedOne();
        };
        try (Batch<Optional<T>> batch = new Batch<>(threads, delivery)) {
            if (generated != null) {
                submitAll(generated.iterator(), batch, job);
            } else {
                InstanceReader reader = reader();
                readAll(reader, instance -> batch.submit(() -> attempt(() -> job.apply(parse(reader, instance)))));
            }
        }
    }

    /** The only instance, for a command that takes one. */
    public Reading single() {
        if (!isGiven()) {
            throw new InputException(
                    call.command() + " needs an instance after the puzzle's name, or --file FILE; see fewest "
                            + call.command() + " " + call.puzzle().name() + " --help");
        }
        InstanceReader reader = reader();
        if (argument != null) {
            return parse(reader, Instance.of("1", Source.of(argument, call.puzzleOptions())));
        }
        List<Instance> found = new ArrayList<>();
        for (Setting file : files) {
            read(reader, file, instance -> {
                if (!found.isEmpty()) {
                    throw new InputException(call.command() + " takes one instance here, but there is a second at "
                            + instance.place() + ": give one at a time");
                }
                found.add(instance);
            });
        }
        return parse(reader, found.get(0));
    }

    private Reading parse(InstanceReader reader, Instance instance) {
        return call.withoutForbiddenMoves(reader.parse(instance));
    }

    private InstanceReader reader() {
        InstanceReader reader = InstanceReader.of(call.fewest(), call.puzzle()).limits(call.request());
        if (files.isEmpty()) {
            return reader;
        }
        Settings settings = call.settings();
        reader.options(call.puzzleOptions())
                .encoding(settings.encoding())
                .folder(call.environment().folder())
                .notes(call.output()::note);
        if (withMoves) {
            reader.moves();
        }
        // The properties file speaks of all tables, and a flag of these.
        for (Setting setting : settings.all(Flags.COLUMN)) {
            Map.Entry<String, String> column = setting.pair(Flags.COLUMN.label());
            if (settings.isGiven(Flags.COLUMN)) {
                reader.column(column.getKey(), column.getValue());
            } else {
                reader.columnIfPresent(column.getKey(), column.getValue());
            }
        }
        settings.texts(Flags.IGNORE_COLUMN).forEach(reader::ignoreColumn);
        return reader;
    }

    private void refuseSingleDash(List<String> operands) {
        for (String word : operands) {
            if (word.matches("\\p{Pd}[a-z][a-z-]*(=.*)?")) {
                throw new InputException(
                        word + " is no flag: flags begin with two dashes; see fewest " + call.command() + " --help");
            }
        }
    }

    private <T> void submitAll(Iterator<Problem> problems, Batch<Optional<T>> batch, Function<Reading, T> job) {
        for (long id = 1; !call.output().isCancelled() && problems.hasNext(); id++) {
            Problem problem = problems.next();
            Reading reading = Reading.of(Instance.of(Long.toString(id), problem.source()), problem);
            batch.submit(() -> attempt(() -> job.apply(reading)));
        }
        if (call.output().isCancelled() && problems.hasNext()) {
            cutShort = true;
        }
    }

    private <T> Optional<T> attempt(Supplier<T> job) {
        try {
            return call.output().isCancelled() ? Optional.empty() : Optional.of(job.get());
        } catch (SearchStopped stopped) {
            if (call.output().isCancelled()) {
                return Optional.empty();
            }
            throw stopped;
        }
    }

    private void readAll(InstanceReader reader, Consumer<Instance> instances) {
        AtomicLong count = new AtomicLong();
        for (Setting file : files) {
            try {
                read(reader, file, instances.andThen(instance -> count.incrementAndGet()));
            } catch (RunFiles.Clash clash) {
                throw clash;
            } catch (InputException | PluginException e) {
                call.output().error(String.valueOf(e.getMessage()));
                call.output().record(e instanceof InputException ? Exit.BAD_INPUT : Exit.FAILURE);
                unreadFile = true;
            } catch (SearchStopped stopped) {
                if (call.output().isCancelled()) {
                    cutShort = true;
                    return;
                }
                throw stopped;
            }
        }
        call.progress().expect(count.get());
    }

    private void read(InstanceReader reader, Setting file, Consumer<Instance> instances) {
        LoggerFactory.getLogger(Input.class).debug("Reading {}", file.text());
        Environment environment = call.environment();
        Consumer<Instance> checked = instance -> {
            call.files().requireNotResults(instance.source().options(), environment.folder(), instance.place());
            instances.accept(instance);
        };
        if (file.text().equals(STANDARD_INPUT)) {
            Path behind = environment.descriptors().resolve("0");
            call.files().requireNotOutput("standard input", behind);
            reader.read(environment.in(), STANDARD_INPUT, checked);
        } else {
            call.files().requireNotOutput(file.text(), file.path());
            reader.read(file.path(), file.text(), checked);
        }
    }
}
