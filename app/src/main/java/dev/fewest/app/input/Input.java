package dev.fewest.app.input;

import dev.fewest.api.Excerpt;
import dev.fewest.api.InputException;
import dev.fewest.api.Source;
import dev.fewest.api.limit.SearchStopped;
import dev.fewest.app.cli.Exit;
import dev.fewest.app.cli.Flags;
import dev.fewest.app.cli.Invocation;
import dev.fewest.host.Batch;
import dev.fewest.host.PluginException;
import dev.fewest.host.ShellWords;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.slf4j.LoggerFactory;

/** A command's INPUT: one instance as an argument, or the instances in its files. */
public final class Input {
    private static final String STANDARD_INPUT = "-";

    private final Invocation call;
    private final @Nullable String argument;
    private final List<Map.Entry<String, Path>> files;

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
                ? List.of(Map.entry(STANDARD_INPUT, Path.of(STANDARD_INPUT)))
                : operands.isEmpty() ? call.settings().paths(Flags.FILE) : List.of();
    }

    /** Whether there is an instance or a file. */
    public boolean isGiven() {
        return argument != null || isFiles();
    }

    /** Whether the instances come from files, so that there may be many. */
    public boolean isFiles() {
        return !files.isEmpty();
    }

    /**
     * Reads and parses each instance, runs the job on {@code threads} threads, and hands on the results in input order,
     * one at a time. A file that cannot be read is reported, and the others still run. After Ctrl-C no job starts.
     */
    public <T> void each(int threads, Function<Reading, T> job, Consumer<T> results) {
        if (!isFiles()) {
            results.accept(job.apply(single()));
            return;
        }
        // A bad option file is refused once, and not for each file of instances.
        call.puzzleOptions();
        try (Batch<Optional<T>> batch = new Batch<>(threads, result -> {
            result.ifPresent(results);
            call.progress().finishedOne();
        })) {
            read(instance -> batch.submit(() -> attempt(instance, job)));
        }
    }

    /** The only instance, for a command that takes one. */
    public Reading single() {
        if (argument != null) {
            return Reading.of(call, Instance.of("1", Source.of(argument, call.puzzleOptions())));
        }
        if (!isFiles()) {
            throw new InputException(
                    call.command() + " needs an instance after the puzzle's name, or --file FILE; see fewest "
                            + call.command() + " " + call.puzzle().name() + " --help");
        }
        List<Instance> found = new ArrayList<>();
        InstanceReader reader = new InstanceReader(call, instance -> {
            if (!found.isEmpty()) {
                throw new InputException(call.command() + " takes one instance, but there is a second at "
                        + instance.place() + ": give one at a time");
            }
            found.add(instance);
        });
        files.forEach(file -> read(reader, file));
        return Reading.of(call, found.get(0));
    }

    private void refuseSingleDash(List<String> operands) {
        for (String word : operands) {
            if (word.matches("\\p{Pd}[a-z][a-z-]*(=.*)?")) {
                throw new InputException(
                        word + " is no flag: flags begin with two dashes; see fewest " + call.command() + " --help");
            }
        }
    }

    private <T> Optional<T> attempt(Instance instance, Function<Reading, T> job) {
        try {
            return call.isCancelled() ? Optional.empty() : Optional.of(job.apply(Reading.of(call, instance)));
        } catch (SearchStopped stopped) {
            if (call.isCancelled()) {
                return Optional.empty();
            }
            throw stopped;
        }
    }

    private void read(Consumer<Instance> instances) {
        InstanceReader reader = new InstanceReader(call, instances);
        for (Map.Entry<String, Path> file : files) {
            try {
                read(reader, file);
            } catch (InputException | PluginException e) {
                call.output().error(String.valueOf(e.getMessage()));
                call.record(e instanceof InputException ? Exit.BAD_INPUT : Exit.FAILURE);
            } catch (SearchStopped stopped) {
                if (call.isCancelled()) {
                    return;
                }
                throw stopped;
            }
        }
        call.progress().expect(reader.count());
    }

    private static void read(InstanceReader reader, Map.Entry<String, Path> file) {
        LoggerFactory.getLogger(Input.class).debug("Reading {}", file.getKey());
        reader.read(file.getKey(), file.getKey().equals(STANDARD_INPUT) ? null : file.getValue());
    }
}
