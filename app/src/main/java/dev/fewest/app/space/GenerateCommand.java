package dev.fewest.app.space;

import dev.fewest.api.InputException;
import dev.fewest.api.Option;
import dev.fewest.app.cli.Flag;
import dev.fewest.app.cli.Flags;
import dev.fewest.app.cli.Input;
import dev.fewest.app.cli.Invocation;
import dev.fewest.app.cli.PuzzleCommand;
import dev.fewest.app.cli.RowWriter;
import dev.fewest.app.cli.Setting;
import dev.fewest.app.cli.Settings;
import dev.fewest.app.cli.Usage;
import dev.fewest.app.output.DetailLines;
import dev.fewest.app.output.Exit;
import dev.fewest.app.output.Job;
import dev.fewest.app.output.Row;
import dev.fewest.app.output.Stops;
import dev.fewest.app.output.Text;
import dev.fewest.app.output.TextTable;
import dev.fewest.app.output.Tone;
import dev.fewest.host.Status;
import dev.fewest.host.generate.Generation;
import dev.fewest.host.generate.Generator;
import dev.fewest.host.input.Instance;
import java.math.BigDecimal;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Consumer;

/** {@code fewest generate}. */
public final class GenerateCommand implements PuzzleCommand {
    private static final Flag DISTANCE =
            Flag.value("distance", "D", "The cost of each optimal solution, or a range: 20..30 or 20..");
    private static final Flag NEW_LAYOUTS =
            Flag.toggle("new-layouts", "Change the INSTANCE's layout, not just its start.");
    private static final Flag NUMBER = Flag.value("number", "N", "How many instances to make. Default: 1.");
    private static final Flag UNIQUE = Flag.toggle("unique", "Make only instances with one optimal solution.");

    @Override
    public Usage usage() {
        return new Usage("PUZZLE [INSTANCE] --distance D", "Make distinct instances at a distance, or within a range.")
                .detail(
                        "An INSTANCE lends its rules and its goal; with none, a puzzle that can makes new layouts."
                                + " The same seed gives the same instances, and the default is 0. As CSV they are a table that --file reads.")
                .flags(DISTANCE, NUMBER, UNIQUE, NEW_LAYOUTS, Flags.SEED)
                .flags(Flags.INPUT)
                .flags(Flags.ENGINE_CHOICE)
                .flags(Flags.FORMAT)
                .flags(Flags.LIMITS)
                .example("generate sliding --size 3x3 --distance 20 --number 5 --unique")
                .example("generate sliding \"1 2 3/4 5 0\" --distance 12 --number 10 --seed 7 --format csv")
                .puzzleExamples("--distance 2");
    }

    @Override
    public void run(Invocation call) {
        Settings settings = call.settings();
        List<BigDecimal> ends = settings.all(DISTANCE).stream()
                .findAny()
                .map(Setting::range)
                .orElseThrow(() -> new InputException("generate needs a distance: add --distance D"));
        BigDecimal most = ends.size() > 1 ? ends.get(1) : Generator.MAX_DISTANCE;
        long number = settings.number(NUMBER, 1, Long.MAX_VALUE).orElse(1);
        Consumer<Instance> printer = printer(call);
        Input input = new Input(call);
        Generator generator = input.isGiven()
                ? Generator.of(call.fewest(), input.single().orThrow())
                : Generator.of(call.fewest(), call.puzzle(), call.puzzleOptions());
        AtomicLong made = new AtomicLong();
        call.progress().expect(number);
        Generation generation = generator
                .withSeed(settings.seed(0))
                .withUniqueSolution(settings.isOn(UNIQUE))
                .withNewLayouts(settings.isOn(NEW_LAYOUTS))
                .withRequest(call.request())
                .generate(ends.get(0), most, number, (problem, distance) -> {
                    printer.accept(Instance.of(Long.toString(made.incrementAndGet()), problem.source())
                            .expecting(problem.costScale().print(distance)));
                    call.progress().finishedOne();
                });
        if (generation.status() == Status.SOLVED) {
            return;
        }
        // Proven to be too few: what was asked for does not exist, which a script must not take for success.
        boolean tooFew = generation.status() == Status.UNSOLVABLE;
        if (call.output().failure().isEmpty()) {
            call.output()
                    .error((tooFew ? "too few" : generation.status().label()) + ": "
                            + Stops.explain(generation.reason(), generation.stopReason()));
        }
        call.output().record(tooFew ? Exit.BAD_INPUT : Exit.of(generation.status()));
    }

    private static Consumer<Instance> printer(Invocation call) {
        if (!call.printsText()) {
            RowWriter rows = call.rows();
            return instance -> rows.write(row(call.job(), instance, rows.isCsv()));
        }
        TextTable table = new TextTable(">  id", ">expected", "instance", "options");
        return instance -> table.add(
                        instance.id(),
                        instance.expected(),
                        instance.source().text(),
                        Text.of(Tone.FAINT, DetailLines.options(call.job(), instance.source())))
                .print(call.output());
    }

    private static Row row(Job job, Instance instance, boolean csv) {
        Map<String, String> options = job.optionsInForce(instance.source().options());
        Row row = new Row()
                .put("id", instance.id())
                .put("instance", instance.source().text())
                .put("expected", instance.expected());
        List<String> names = job.options().stream().map(Option::name).toList();
        if (!csv || !Collections.disjoint(names, Instance.COLUMNS)) {
            return row.put("options", options);
        }
        // A column for each option is easier to edit in a spreadsheet.
        names.forEach(name -> row.put(name, options.get(name)));
        return row;
    }
}
