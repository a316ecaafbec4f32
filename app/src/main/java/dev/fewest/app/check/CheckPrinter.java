package dev.fewest.app.check;

import dev.fewest.api.Source;
import dev.fewest.app.cli.RowWriter;
import dev.fewest.app.output.DetailLines;
import dev.fewest.app.output.Output;
import dev.fewest.app.output.Row;
import dev.fewest.app.output.Spelling;
import dev.fewest.app.output.Text;
import dev.fewest.app.output.TextTable;
import dev.fewest.app.output.Tone;
import dev.fewest.check.CheckReport;
import dev.fewest.check.Failure;
import java.util.Optional;

/** Prints the report of a check: a line or a row for each law. */
final class CheckPrinter {
    private CheckPrinter() {}

    static void rows(RowWriter rows, Output output, CheckReport report) {
        report.laws().forEach((law, cases) -> {
            Optional<Failure> failure = failure(report, law);
            Optional<Source> instance = failure.flatMap(Failure::instance);
            rows.write(new Row()
                    .put("subject", report.subject())
                    .put("law", law)
                    .put("passed", failure.isEmpty())
                    .put("cases", cases)
                    .put("reason", failure.map(Failure::detail))
                    .put("instance", instance.map(Source::text))
                    .put("options", instance.map(source -> source.options().asMap()))
                    .put("state", failure.flatMap(Failure::state))
                    .put("command", failure.map(Failure::command)));
        });
        report.notes().forEach(output::note);
    }

    static void text(Output output, CheckReport report) {
        TextTable table = new TextTable("law", "result", ">cases");
        report.laws()
                .forEach((law, cases) -> table.add(
                        law,
                        failure(report, law).isEmpty() ? Text.of(Tone.GOOD, "holds") : Text.of(Tone.BAD, "broken"),
                        cases));
        table.print(output);
        for (Failure failure : report.failures()) {
            output.line("");
            output.line(Text.of(Tone.BAD, failure.law()).add(": " + failure.statement()));
            DetailLines details = new DetailLines(output);
            failure.instance().ifPresent(source -> details.add("instance", DetailLines.brief(source.toString())));
            failure.state().ifPresent(state -> details.add("state", state));
            details.add("found", failure.detail()).add("reproduce", failure.command());
        }
        output.line("");
        report.notes().forEach(note -> output.line(Text.of(Tone.FAINT, "note: ").add(note)));
        Text outcome = Text.of(report.subject() + " ");
        if (report.passed()) {
            output.line(outcome.add(Tone.GOOD, "passed"));
        } else if (report.failures().isEmpty()) {
            output.line(outcome.add(Tone.DOUBTFUL, "was not fully checked"));
        } else {
            output.line(outcome.add(
                    Tone.BAD, "failed: " + Spelling.count(report.failures().size(), "law") + " broken"));
        }
    }

    private static Optional<Failure> failure(CheckReport report, String law) {
        return report.failures().stream()
                .filter(failure -> failure.law().equals(law))
                .findFirst();
    }
}
