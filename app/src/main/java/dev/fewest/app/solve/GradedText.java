package dev.fewest.app.solve;

import dev.fewest.app.output.Boards;
import dev.fewest.app.output.DetailLines;
import dev.fewest.app.output.Exit;
import dev.fewest.app.output.Job;
import dev.fewest.app.output.Outcome;
import dev.fewest.app.output.Printer;
import dev.fewest.app.output.Spelling;
import dev.fewest.app.output.Text;
import dev.fewest.app.output.TextTable;
import dev.fewest.app.output.Tone;
import dev.fewest.host.Verification;
import dev.fewest.host.input.Grade;
import dev.fewest.host.input.Reading;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.StringJoiner;

/** Prints verdicts on solutions for people: a page for one, and a table with closing totals for many. */
final class GradedText implements Printer<Graded> {
    private final Job job;
    private final boolean steps;
    private final TextTable table = new TextTable("id    ", "verdict   ", ">  cost", ">distance", "instance");
    private final Map<String, Long> verdicts = new LinkedHashMap<>();
    private long rows;

    GradedText(Job job, boolean steps) {
        this.job = job;
        this.steps = steps;
    }

    void page(Graded graded) {
        Grade grade = graded.grade().orElseThrow();
        Reading reading = graded.reading();
        Verification verification = grade.verification();
        if (grade.claimsUnsolvable()) {
            job.output().line(verdict(graded));
        } else if (verification.solves()) {
            String length = DetailLines.length(verification.played(), reading.costScale());
            job.output()
                    .line(Text.of(Tone.GOOD, "legal").add(", and solves it in ").add(Tone.STRONG, length));
        } else {
            String verdict = verification.isLegal() ? "legal, but no solution" : "illegal";
            job.output().line(Text.of(Tone.BAD, verdict).add(": " + graded.remarks()));
        }
        DetailLines details = DetailLines.about(job, reading);
        String reason = verification.solves() || grade.claimsUnsolvable() ? graded.remarks() : "";
        if (graded.search().isPresent()) {
            Text optimal = grade.optimal()
                    .map(is -> is ? Text.of(Tone.GOOD, "yes") : Text.of(Tone.BAD, "no"))
                    .orElseGet(() -> Text.of(Tone.DOUBTFUL, "unknown"));
            details.add("optimal", optimal.add(reason.isEmpty() ? "" : ": " + reason));
        } else {
            details.add("reason", reason);
        }
        details.add(
                "distance",
                Spelling.cost(graded.distance(), reading.costScale()).orElse(""));
        if (steps) {
            new Boards(job, reading.orThrow()).steps(verification.played());
        }
    }

    /** Prints one of many: as a line, or with its steps as a page. */
    @Override
    public void print(Graded graded) {
        rows++;
        verdicts.merge(graded.verdict(), 1L, Long::sum);
        if (steps && graded.grade().isPresent()) {
            page(graded);
            job.output().line("");
            return;
        }
        Reading reading = graded.reading();
        String place = graded.exit() == Exit.OK ? "" : reading.instance().place();
        table.add(
                        reading.instance().id(),
                        verdict(graded),
                        Spelling.cost(graded.cost(), reading.costScale()),
                        Spelling.cost(graded.distance(), reading.costScale()),
                        String.join(
                                ": ",
                                Outcome.notes(
                                        place,
                                        DetailLines.brief(reading.source().text()),
                                        graded.remarks())))
                .print(job.output());
    }

    @Override
    public void finish() {
        if (rows > 1) {
            StringJoiner totals = new StringJoiner(", ", Spelling.count(rows, "row") + ": ", "");
            verdicts.forEach((verdict, count) -> totals.add(Spelling.grouped(count) + " " + verdict));
            job.output().line("");
            job.output().line(totals.toString());
        }
    }

    private static Text verdict(Graded graded) {
        return Text.of(graded.exit().tone(), graded.verdict());
    }
}
