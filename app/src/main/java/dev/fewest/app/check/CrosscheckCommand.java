package dev.fewest.app.check;

import dev.fewest.api.InputException;
import dev.fewest.api.Problem;
import dev.fewest.app.cli.Exit;
import dev.fewest.app.cli.Flag;
import dev.fewest.app.cli.Flags;
import dev.fewest.app.cli.Invocation;
import dev.fewest.app.cli.PuzzleCommand;
import dev.fewest.app.cli.Usage;
import dev.fewest.app.input.Input;
import dev.fewest.app.input.Instance;
import dev.fewest.app.input.Reading;
import dev.fewest.app.report.Report;
import dev.fewest.check.CrossCheck;
import dev.fewest.check.Instances;
import dev.fewest.host.Batch;
import dev.fewest.host.Fewest;
import dev.fewest.host.Status;
import java.util.Iterator;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Stream;

/** {@code fewest crosscheck}. */
public final class CrosscheckCommand implements PuzzleCommand {
    private static final Flag RANDOM =
            Flag.value("random", "N", "Check N random instances; with an INSTANCE, random walks from it.");
    private static final Flag EVERY = Flag.toggle("every", "Check every state of a small space.");
    private static final Flag ENGINES =
            Flag.value("engines", "A,B", "The engines to compare. Default: all that need no cluster.");
    private static final Flag EXPECTED =
            Flag.value("expected", "N", "The distance that one INSTANCE should have; -1 for unsolvable.");
    private static final Flag JUNIT = Flag.value("junit", "FILE", "Also write the verdicts as JUnit XML.");

    @Override
    public Usage usage() {
        return new Usage(
                        "PUZZLE (INSTANCE | --file FILE | --random N | --every)",
                        "Run every engine on the same instances, and compare their answers.")
                .detail("Each engine runs with each heuristic and encoder, unless one is named. Without --timeout a"
                        + " search gets 3 seconds, and up to 20 where the verdict needs it.")
                .flags(Flags.INPUT)
                .flags(RANDOM, EVERY, Flags.SEED, ENGINES, Flags.HEURISTIC, Flags.ENCODER, EXPECTED)
                .flags(Flags.FORMAT, JUNIT, Flags.REPORT)
                .flags(Flags.LIMITS)
                .example("crosscheck lock 0202 --deadends 0201,0101,0102,1212,2002")
                .example("crosscheck sliding --size 2x3 --every")
                .example("crosscheck graph --random 1000 --seed 7 --engines astar,reference")
                .example("crosscheck sliding --file levels.csv --junit crosscheck.xml")
                .puzzleExamples("");
    }

    @Override
    public Exit run(Invocation call) {
        Input input = new Input(call);
        CrossCheck crossCheck = crossCheck(call);
        Optional<Stream<Problem>> generated = generated(call, input);
        boolean single = generated.isEmpty() && !input.isFiles();
        OptionalLong expected = call.settings().number(EXPECTED, -1, Long.MAX_VALUE);
        if (expected.isPresent() && !single) {
            throw new InputException("--expected is for one instance: give a table an 'expected' column instead");
        }
        Function<Reading, Checked> job = reading -> Checked.of(crossCheck, expecting(reading, expected));
        try (Report report = Report.open(call);
                Results results = new Results(call, report, call.settings().path(JUNIT), single, generated.isEmpty())) {
            if (generated.isPresent()) {
                each(call, generated.get(), job, results::add);
            } else {
                input.each(call.request().threads(), job, results::add);
            }
            results.finish();
        }
        return Exit.OK;
    }

    private static CrossCheck crossCheck(Invocation call) {
        CrossCheck all =
                CrossCheck.of(call.fewest()).withRequest(call.request()).withCommandFlags(call.hostFlags());
        return call.settings()
                .text(ENGINES)
                .map(names -> all.withEngines(Stream.of(names.split("[,\\s]+", -1))
                        .filter(name -> !name.isEmpty())
                        .toArray(String[]::new)))
                .orElse(all);
    }

    private static Optional<Stream<Problem>> generated(Invocation call, Input input) {
        OptionalLong count = call.settings().number(RANDOM, 1, Long.MAX_VALUE);
        boolean every = call.settings().isOn(EVERY);
        long seed = call.settings()
                .number(Flags.SEED, Long.MIN_VALUE, Long.MAX_VALUE)
                .orElse(1);
        Fewest fewest = call.fewest();
        if (every && count.isPresent()) {
            throw new InputException("give --random or --every, not both");
        }
        if (every) {
            return Optional.of(
                    input.isGiven()
                            ? Instances.every(fewest, input.single().orThrow())
                            : Instances.every(fewest, call.puzzle(), call.puzzleOptions(), seed));
        }
        if (count.isPresent()) {
            Stream<Problem> endless = input.isGiven()
                    ? Instances.walks(fewest, input.single().orThrow(), seed)
                    : Instances.random(fewest, call.puzzle(), call.puzzleOptions(), seed);
            call.progress().expect(count.getAsLong());
            return Optional.of(endless.limit(count.getAsLong()));
        }
        if (!input.isGiven()) {
            throw new InputException("crosscheck needs an instance, --file FILE, --random N or --every; see fewest"
                    + " crosscheck " + call.puzzle().name() + " --help");
        }
        return Optional.empty();
    }

    private static void each(
            Invocation call, Stream<Problem> problems, Function<Reading, Checked> job, Consumer<Checked> results) {
        try (Batch<Optional<Checked>> batch = new Batch<>(call.request().threads(), checked -> {
            checked.ifPresent(results);
            call.progress().finishedOne();
        })) {
            Iterator<Problem> rest = problems.iterator();
            for (long id = 1; !call.isCancelled() && rest.hasNext(); id++) {
                Problem problem = rest.next();
                Instance instance = Instance.of(Long.toString(id), problem.source());
                Reading reading = new Reading(instance, Optional.of(problem), Status.INVALID, "");
                batch.submit(() -> call.isCancelled() ? Optional.empty() : Optional.of(job.apply(reading)));
            }
        }
    }

    private static Reading expecting(Reading reading, OptionalLong expected) {
        if (expected.isEmpty()) {
            return reading;
        }
        Instance read = reading.instance();
        Instance instance = new Instance(read.id(), read.source(), expected, read.file(), read.line(), read.refusal());
        return new Reading(instance, reading.problem(), reading.failure(), reading.reason());
    }
}
