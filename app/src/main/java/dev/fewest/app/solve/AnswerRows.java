package dev.fewest.app.solve;

import dev.fewest.app.output.Job;
import dev.fewest.app.output.Row;
import dev.fewest.app.output.RowWriter;
import dev.fewest.host.Status;
import java.util.function.Function;

/** Prints answers as JSON or CSV: a row for each instance or, with {@code --all}, for each solution. */
final class AnswerRows implements AnswerPrinter {
    private final Job job;
    private final RowWriter rows;
    private final boolean count;
    private final boolean all;

    AnswerRows(Job job, Function<Row, RowWriter> rowsLike, boolean count, boolean all) {
        this.job = job;
        this.count = count;
        this.all = all;
        rows = rowsLike.apply(Answer.sample().row(job, count));
    }

    @Override
    public void print(Answer answer) {
        if (!all || answer.status() != Status.SOLVED) {
            rows.write(answer.row(job, count));
        }
    }

    @Override
    public void printOneOfAll(Answer answer) {
        rows.write(answer.row(job, count));
    }
}
