package dev.fewest.app.solve;

import dev.fewest.app.output.BatchTotals;
import dev.fewest.app.output.DetailLines;
import dev.fewest.app.output.Exit;
import dev.fewest.app.output.Job;
import dev.fewest.app.output.Printer;
import dev.fewest.app.output.Text;
import dev.fewest.app.output.TextTable;
import dev.fewest.app.output.Tone;
import dev.fewest.host.Result;
import dev.fewest.host.Status;
import dev.fewest.host.Work;
import dev.fewest.host.input.Reading;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Prints a batch's answers as a table, a line for each. */
final class AnswerTable implements Printer<Answer> {
    private final Job job;
    private final boolean count;
    private final TextTable table;
    private final BatchTotals totals = new BatchTotals();

    AnswerTable(Job job, boolean count) {
        this.job = job;
        this.count = count;
        List<String> headings = new ArrayList<>(List.of(
                "id    ",
                "status     ",
                ">distance",
                "engine   ",
                ">     expanded",
                "> seconds",
                "instance and answer"));
        if (count) {
            headings.add(3, ">      solutions");
        }
        table = new TextTable(headings.toArray(new String[0]));
    }

    @Override
    public void print(Answer answer) {
        Optional<Work> work = answer.result().map(Result::work);
        List<Object> cells = new ArrayList<>(List.of(
                answer.reading().instance().id(),
                answer.status(),
                answer.distanceOrBound(),
                work.map(Work::engine),
                work.map(Work::expanded),
                work.map(Work::elapsed),
                detail(answer)));
        if (count) {
            cells.add(3, answer.result().flatMap(Result::solutions));
        }
        table.add(cells.toArray()).print(job.output());
        totals.add(answer, answer.status(), answer.distance());
    }

    @Override
    public void finish() {
        totals.print(job.output());
    }

    private Text detail(Answer answer) {
        Reading reading = answer.reading();
        Text detail = Text.of("");
        if (answer.exit() != Exit.OK) {
            detail.add(reading.instance().place() + ": ");
        }
        if (reading.problem().isEmpty()) {
            return detail.add(answer.reason());
        }
        if (answer.mismatch().isPresent()) {
            detail.add(Tone.BAD, answer.mismatch().get()).add(": ");
        }
        String moves = answer.solution().isPresent() ? DetailLines.moves(answer.moves()) : "";
        String stopped = answer.reason() + (moves.isEmpty() ? "" : "; best so far: " + moves);
        return detail.add(DetailLines.describe(job, reading.source()))
                .add(": " + (answer.status() == Status.SOLVED ? moves : stopped));
    }
}
