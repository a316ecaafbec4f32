package dev.fewest.app.space;

import dev.fewest.api.Rules;
import dev.fewest.api.engine.Scope;
import dev.fewest.app.cli.Exit;
import dev.fewest.app.cli.Flag;
import dev.fewest.app.cli.Flags;
import dev.fewest.app.cli.Input;
import dev.fewest.app.cli.Invocation;
import dev.fewest.app.cli.PuzzleCommand;
import dev.fewest.app.cli.Settings;
import dev.fewest.app.cli.Usage;
import dev.fewest.app.output.Format;
import dev.fewest.app.output.Output;
import dev.fewest.app.output.Row;
import dev.fewest.app.output.Spelling;
import dev.fewest.app.output.Stops;
import dev.fewest.app.output.Text;
import dev.fewest.app.output.Tone;
import dev.fewest.app.report.Report;
import dev.fewest.app.view.Boards;
import dev.fewest.app.view.DetailLines;
import dev.fewest.host.Exploration;
import dev.fewest.host.Status;
import dev.fewest.host.input.Reading;
import java.util.List;

/** {@code fewest explore}. */
public final class ExploreCommand implements PuzzleCommand {
    private static final Flag FROM =
            Flag.choice("from", "Count moves from the start (the default), or to the nearest goal.", "start", "goal");
    private static final Flag MAX_DEPTH = Flag.value("max-depth", "D", "End with the states at this distance.");
    private static final Flag WORK_DIR =
            Flag.value("work-dir", "DIR", "Keep the layers on disk here; the same command resumes from them.");

    @Override
    public Usage usage() {
        return new Usage("PUZZLE INSTANCE", "Count the states at each distance, and show the farthest.")
                .flags(FROM, MAX_DEPTH, WORK_DIR, Flags.FORBID)
                .flags(Flags.INPUT)
                .flags(Flags.ENGINE, Flags.ENCODER, Flags.FORMAT, Flags.REPORT)
                .flags(Flags.LIMITS)
                .example("explore sliding \"1 2 3/4 5 6/7 8 0\"")
                .example("explore lock 8888 --from goal --max-depth 5 --format json")
                .example("explore sliding \"1 2 3 4/5 6 7 0\" --work-dir layers --max-memory 256m")
                .puzzleExamples("--max-depth 5");
    }

    @Override
    public Exit run(Invocation call) {
        Format format = call.format();
        Scope scope = scope(call.settings());
        Reading reading = new Input(call).single();
        Exploration exploration;
        try (Report report = Report.open(call.job(), call.resultFile(Flags.REPORT))) {
            exploration = call.fewest().explore(reading.orThrow(), scope, call.request());
            report.exploration(reading, scope, exploration);
            report.finish(false);
        }
        Exit exit = exploration.failure().map(Exit::of).orElse(Exit.OK);
        if (format != Format.TEXT) {
            call.rows().write(row(call, reading, scope, exploration));
        } else if (exploration.layers().isEmpty() && exit != Exit.OK && exit != Exit.LIMIT) {
            call.output().error(Stops.explain(exploration));
        } else {
            print(call, reading, scope, exploration);
        }
        return exit;
    }

    private static Scope scope(Settings settings) {
        Scope scope = settings.choice(FROM).equals("goal") ? Scope.fromGoal() : Scope.fromStart();
        scope = scope.withMaxDepth(
                (int) settings.number(MAX_DEPTH, 0, Integer.MAX_VALUE).orElse(scope.maxDepth()));
        return settings.path(WORK_DIR).map(scope::withWorkDir).orElse(scope);
    }

    private static Row row(Invocation call, Reading reading, Scope scope, Exploration exploration) {
        Rules rules = exploration.problem().rules();
        List<String> farthest = call.fewest()
                .call(
                        call.puzzle(),
                        () -> exploration.farthest().stream().map(rules::print).toList());
        return call.job()
                .row(reading)
                .put("from", scope.isFromGoal() ? "goal" : "start")
                .put("engine", exploration.work().engine())
                .put("status", exploration.failure().map(Status::label).orElse("complete"))
                .put("states", exploration.states())
                .putWords("layers", exploration.layers())
                .put("farthest", farthest)
                .putText("reason", Stops.explain(exploration))
                .putWork(exploration.work())
                .putText("note", exploration.note());
    }

    private static void print(Invocation call, Reading reading, Scope scope, Exploration exploration) {
        Output output = call.output();
        List<Long> layers = exploration.layers();
        int depth = layers.size() - 1;
        Text headline = exploration
                .failure()
                .map(status -> Text.of(Tone.of(status), status.label()))
                .orElseGet(() -> Text.of(Tone.GOOD, "complete"));
        headline.add(": ").add(Tone.STRONG, Spelling.count(exploration.states(), "state"));
        if (depth >= 0) {
            headline.add(
                    " within " + Spelling.count(depth, "move") + (scope.isFromGoal() ? " of a goal" : " of the start"));
        }
        output.line(headline);
        DetailLines details = DetailLines.about(call.job(), reading);
        if (!exploration.isComplete()) {
            details.add("stopped", Stops.explain(exploration));
        } else if (depth == scope.maxDepth()) {
            details.add("stopped", "at --max-depth; there may be states beyond");
        }
        if (!exploration.note().isEmpty()) {
            details.add("note", exploration.note());
        }
        details.work(exploration.work());
        if (depth < 0) {
            return;
        }
        output.line("");
        Histogram.print(output, layers);
        List<int[]> farthest = exploration.farthest();
        output.line("");
        output.line(Text.of(Tone.STRONG, "farthest")
                .add(": " + (farthest.size() < layers.get(depth) ? farthest.size() + " of " : "") + "the "
                        + Spelling.count(layers.get(depth), "state") + " at distance " + depth));
        new Boards(call.job(), exploration.problem()).states(farthest);
    }
}
