package dev.fewest.app.check;

import dev.fewest.api.InputException;
import dev.fewest.api.Problem;
import dev.fewest.app.cli.Flag;
import dev.fewest.app.cli.Flags;
import dev.fewest.app.cli.Input;
import dev.fewest.app.cli.Invocation;
import dev.fewest.app.cli.PuzzleCommand;
import dev.fewest.app.cli.Results;
import dev.fewest.app.cli.RowWriter;
import dev.fewest.app.cli.Usage;
import dev.fewest.app.output.Printer;
import dev.fewest.check.CrossCheck;
import dev.fewest.check.Instances;
import dev.fewest.host.Fewest;
import dev.fewest.host.input.Instance;
import dev.fewest.host.input.Reading;
import java.util.Optional;
import java.util.OptionalLong;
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

    @Override
    public Usage usage() {
        return new Usage(
                        "PUZZLE (INSTANCE | --file FILE | --random N | --every)",
                        "Run every engine on the same instances, and compare their answers.")
                .detail("Each engine runs with each heuristic and encoder, unless one is named. Without --timeout a"
                        + " search gets 3 seconds, and up to 20 where the verdict needs it.")
                .flags(Flags.INPUT)
                .flags(RANDOM, EVERY, Flags.SEED, ENGINES, Flags.HEURISTIC, Flags.ENCODER, EXPECTED)
                .flags(Flags.FORMAT, Flags.JUNIT, Flags.REPORT)
                .flags(Flags.LIMITS)
                .example("crosscheck lock 0202 --deadends 0201,0101,0102,1212,2002")
                .example("crosscheck sliding --size 2x3 --every")
                .example("crosscheck graph --random 1000 --seed 7 --engines astar,reference")
                .example("crosscheck sliding --file levels.csv --junit crosscheck.xml")
                .puzzleExamples("");
    }

    @Override
    public void run(Invocation call) {
        Input input = new Input(call);
        CrossCheck crossCheck = crossCheck(call);
        Optional<Stream<Problem>> generated = generated(call, input);
        Optional<String> expected = call.settings().text(EXPECTED);
        if (expected.isPresent() && generated.isPresent()) {
            throw new InputException("--expected is for one instance: leave it out");
        }
        generated.ifPresent(input::replaceWith);
        if (expected.isPresent()) {
            input.justOne();
        }
        CheckedText text = new CheckedText(call.job(), generated.isEmpty());
        RowWriter rows = call.rows();
        Printer<Checked> printer = !call.printsText()
                ? checked -> rows.write(checked.row(call.job()))
                : input.isBatch() ? text : text::page;
        new Results<>(call, printer)
                .reportedBy(CheckedReport::new)
                .run(input, call.request().threads(), reading -> {
                    Reading claim = expected.isPresent() ? expecting(reading, expected.get()) : reading;
                    return Checked.of(crossCheck, claim);
                });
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
        long seed = call.settings().seed(1);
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
            call.progress().expect(count.getAsLong());
            return Optional.of(input.random().limit(count.getAsLong()));
        }
        if (!input.isGiven()) {
            throw new InputException("crosscheck needs an instance, --file FILE, --random N or --every; see fewest"
                    + " crosscheck " + call.puzzle().name() + " --help");
        }
        return Optional.empty();
    }

    private static Reading expecting(Reading reading, String distance) {
        Instance instance = reading.instance().expecting(distance);
        return reading.problem().map(problem -> Reading.of(instance, problem)).orElse(reading);
    }
}
