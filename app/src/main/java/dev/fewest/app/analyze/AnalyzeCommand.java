package dev.fewest.app.analyze;

import dev.fewest.api.kit.DistanceTable;
import dev.fewest.app.cli.Exit;
import dev.fewest.app.cli.Flag;
import dev.fewest.app.cli.Flags;
import dev.fewest.app.cli.Input;
import dev.fewest.app.cli.Invocation;
import dev.fewest.app.cli.PuzzleCommand;
import dev.fewest.app.cli.Usage;
import dev.fewest.app.output.Format;
import dev.fewest.app.output.RowWriter;
import dev.fewest.app.report.Report;
import dev.fewest.app.view.BatchTotals;
import dev.fewest.host.analysis.Analysis;
import dev.fewest.host.input.Reading;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;

/** {@code fewest analyze}. */
public final class AnalyzeCommand implements PuzzleCommand {
    private static final Flag EXPORT =
            Flag.value("export", "FILE", "Also write each state's distance and best moves as CSV.");

    /** A table is large, so it is kept apart from the figures, which a ranking holds to the end. */
    private record Analyzed(AnalyzedLevel level, Optional<DistanceTable> table) {}

    @Override
    public Usage usage() {
        return new Usage(
                        "PUZZLE (INSTANCE | --file FILE)",
                        "Measure a level: its dead states, forced steps and a random player's chance.")
                .flags(Flags.INPUT)
                .flags(
                        LevelOrder.RANK,
                        LevelOrder.DESCENDING,
                        EXPORT,
                        Flags.FORBID,
                        Flags.ENCODER,
                        Flags.FORMAT,
                        Flags.REPORT)
                .flags(Flags.LIMITS)
                .example("analyze sliding \"4 1 2/5 0 3\" --export hints.csv --report play.html")
                .example("analyze lock 0202 --deadends 0201,0101,0102,1212,2002 --format json")
                .example("analyze sliding --file levels.csv --rank forced --descending");
    }

    @Override
    public Exit run(Invocation call) {
        Input input = new Input(call);
        Optional<Comparator<AnalyzedLevel>> ranking = LevelOrder.of(call.settings());
        BatchTotals totals = new BatchTotals();
        Consumer<AnalyzedLevel> printer = printer(call, input);
        List<AnalyzedLevel> held = new ArrayList<>();
        try (Report report = Report.open(call.job(), call.resultFile(Flags.REPORT));
                Export export = new Export(call.job(), call.resultFile(EXPORT))) {
            // Writing a table takes longer than making it, so tables would pile up behind the file.
            input.each(
                    export.isWanted() ? 1 : call.request().threads(),
                    reading -> analyze(call, reading, export, report),
                    analyzed -> {
                        AnalyzedLevel level = analyzed.level();
                        call.record(level.exit());
                        totals.add(
                                level.status(),
                                level.isAsExpected(),
                                level.mismatch().isPresent());
                        if (ranking.isPresent()) {
                            held.add(level);
                        } else {
                            printer.accept(level);
                        }
                        export.add(level.reading(), analyzed.table());
                        report.level(
                                level.reading(),
                                level.status(),
                                level.exit(),
                                level.figures(),
                                analyzed.table(),
                                level.notes());
                    });
            ranking.ifPresent(held::sort);
            held.forEach(printer);
            if (call.format() == Format.TEXT) {
                totals.print(call.output());
            }
            export.finish();
            report.finish(input.isCutShort());
        }
        return Exit.OK;
    }

    private static Analyzed analyze(Invocation call, Reading reading, Export export, Report report) {
        if (reading.problem().isEmpty()) {
            return new Analyzed(AnalyzedLevel.unread(reading), Optional.empty());
        }
        Analysis analysis = Analysis.of(call.fewest(), reading.orThrow(), call.request());
        return new Analyzed(
                AnalyzedLevel.of(reading, analysis),
                analysis.table().filter(table -> export.isWanted() || report.canPlay(table)));
    }

    private static Consumer<AnalyzedLevel> printer(Invocation call, Input input) {
        if (call.format() != Format.TEXT) {
            RowWriter rows = call.rowsLike(AnalyzedLevel.sample().row(call.job()));
            return level -> rows.write(level.row(call.job()));
        }
        AnalysisText text = new AnalysisText(call.job());
        return input.isFiles() ? text::printLine : text::printPage;
    }
}
