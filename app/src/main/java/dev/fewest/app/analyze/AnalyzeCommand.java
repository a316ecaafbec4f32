package dev.fewest.app.analyze;

import dev.fewest.api.kit.DistanceTable;
import dev.fewest.app.cli.Flag;
import dev.fewest.app.cli.Flags;
import dev.fewest.app.cli.Input;
import dev.fewest.app.cli.Invocation;
import dev.fewest.app.cli.PuzzleCommand;
import dev.fewest.app.cli.Results;
import dev.fewest.app.cli.RowWriter;
import dev.fewest.app.cli.Usage;
import dev.fewest.app.output.Job;
import dev.fewest.app.output.Printer;
import dev.fewest.host.analysis.Analysis;
import dev.fewest.host.input.Reading;
import java.util.function.Function;
import java.util.function.Predicate;

/** {@code fewest analyze}. */
public final class AnalyzeCommand implements PuzzleCommand {
    private static final Flag EXPORT =
            Flag.value("export", "FILE", "Also write each state's distance and best moves as CSV.");

    @Override
    public Usage usage() {
        return new Usage(
                        "PUZZLE (INSTANCE | --file FILE)",
                        "Measure a level: its dead states, forced steps and a random player's chance.")
                .flags(Flags.INPUT)
                .flags(Ranking.RANK, Ranking.DESCENDING, EXPORT)
                .flags(Flags.FORBID, Flags.ENCODER, Flags.FORMAT, Flags.REPORT)
                .flags(Flags.LIMITS)
                .example("analyze sliding \"4 1 2/5 0 3\" --export hints.csv --report play.html")
                .example("analyze lock 0202 --deadends 0201,0101,0102,1212,2002 --format json")
                .example("analyze sliding --file levels.csv --rank forced --descending");
    }

    @Override
    public void run(Invocation call) {
        Input input = new Input(call);
        Job job = call.job();
        Results<AnalyzedLevel> results = new Results<>(call, Ranking.of(call.settings(), printer(call, input)))
                .reportedBy(report -> new LevelReport(job, report));
        boolean reported = call.settings().text(Flags.REPORT).isPresent();
        try (Export export =
                call.resultFile(EXPORT).map(path -> new Export(job, path)).orElse(null)) {
            Predicate<DistanceTable> wanted = table -> export != null || (reported && LevelReport.canPlay(table));
            Function<Reading, AnalyzedLevel> analyze = reading -> reading.problem()
                    .map(problem ->
                            AnalyzedLevel.of(reading, Analysis.of(call.fewest(), problem, call.request()), wanted))
                    .orElseGet(() -> AnalyzedLevel.unread(reading));
            if (export == null) {
                results.run(input, call.request().threads(), analyze);
            } else {
                // Writing a table takes longer than making it, so tables would pile up behind the file.
                results.and(export).run(input, 1, analyze);
            }
        }
    }

    private static Printer<AnalyzedLevel> printer(Invocation call, Input input) {
        if (call.printsText()) {
            return new AnalysisText(call.job(), input.isBatch());
        }
        RowWriter rows = call.rows().like(AnalyzedLevel.unread(Job.sample()).row(call.job()));
        return level -> rows.write(level.row(call.job()));
    }
}
