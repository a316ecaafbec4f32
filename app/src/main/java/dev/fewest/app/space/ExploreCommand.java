package dev.fewest.app.space;

import dev.fewest.api.engine.Scope;
import dev.fewest.app.cli.Flag;
import dev.fewest.app.cli.Flags;
import dev.fewest.app.cli.Input;
import dev.fewest.app.cli.Invocation;
import dev.fewest.app.cli.PuzzleCommand;
import dev.fewest.app.cli.Settings;
import dev.fewest.app.cli.Usage;
import dev.fewest.app.report.Report;
import dev.fewest.host.input.Reading;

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
    public void run(Invocation call) {
        boolean text = call.printsText();
        Scope scope = scope(call.settings());
        Reading reading = new Input(call).single();
        Explored explored;
        try (Report report = call.openReport()) {
            explored = new Explored(reading, scope, call.fewest().explore(reading.orThrow(), scope, call.request()));
            if (report != null) {
                explored.addTo(report);
                report.finish(false);
            }
        }
        call.output().record(explored.exit());
        if (text) {
            explored.print(call.job());
        } else {
            call.rows().write(explored.row(call.job()));
        }
    }

    private static Scope scope(Settings settings) {
        Scope scope = settings.choice(FROM).equals("goal") ? Scope.fromGoal() : Scope.fromStart();
        scope = scope.withMaxDepth(
                (int) settings.number(MAX_DEPTH, 0, Integer.MAX_VALUE).orElse(scope.maxDepth()));
        return settings.path(WORK_DIR).map(scope::withWorkDir).orElse(scope);
    }
}
