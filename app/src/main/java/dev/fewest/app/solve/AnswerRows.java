package dev.fewest.app.solve;

import dev.fewest.app.cli.Invocation;
import dev.fewest.app.output.RowWriter;
import dev.fewest.host.Status;

/** Prints answers as JSON or CSV: a row for each instance or, with {@code --all}, for each solution. */
final class AnswerRows implements AnswerPrinter {
    private final Invocation call;
    private final RowWriter rows;
    private final boolean count;
    private final boolean all;

    AnswerRows(Invocation call, boolean count, boolean all) {
        this.call = call;
        this.count = count;
        this.all = all;
        rows = call.rowsLike(Answer.sample().row(call, count));
    }

    @Override
    public void print(Answer answer) {
        if (!all || answer.status() != Status.SOLVED) {
            rows.write(answer.row(call, count));
        }
    }

    @Override
    public void printOneOfAll(Answer answer) {
        rows.write(answer.row(call, count));
    }
}
