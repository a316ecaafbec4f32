package dev.fewest.app.solve;

import dev.fewest.app.output.BatchTotals;
import dev.fewest.app.output.Boards;
import dev.fewest.app.output.DetailLines;
import dev.fewest.app.output.Exit;
import dev.fewest.app.output.Job;
import dev.fewest.app.output.Output;
import dev.fewest.app.output.Printer;
import dev.fewest.app.output.Spelling;
import dev.fewest.app.output.Text;
import dev.fewest.app.output.Tone;
import dev.fewest.host.Result;
import dev.fewest.host.Solution;
import dev.fewest.host.Status;
import dev.fewest.host.input.Instance;

/** Prints each answer in full, on several lines. */
final class AnswerPages implements Printer<Answer> {
    private final Job job;
    private final Output output;
    private final boolean steps;
    private final boolean all;
    private final BatchTotals totals = new BatchTotals();
    private boolean needsGap;

    AnswerPages(Job job, boolean steps, boolean all) {
        this.job = job;
        this.steps = steps;
        this.all = all;
        output = job.output();
    }

    /** Prints one of the solutions that {@code --all} lists, which come before their answer. */
    void printOneOfAll(Answer answer) {
        gap();
        output.line(DetailLines.moves(answer.moves()));
        if (steps) {
            drawSteps(answer);
            needsGap = true;
        }
    }

    @Override
    public void print(Answer answer) {
        totals.add(answer, answer.status(), answer.distance());
        Instance instance = answer.reading().instance();
        if (instance.file().isEmpty() && Exit.of(answer.status()).isFault()) {
            output.error(answer.status() == Status.UNSUPPORTED ? "unsupported: " + answer.reason() : answer.reason());
            return;
        }
        boolean listed = all && answer.status() == Status.SOLVED;
        needsGap |= listed;
        gap();
        output.line(headline(answer));
        DetailLines details = DetailLines.about(job, answer.reading());
        if (answer.mismatch().isPresent()) {
            details.add("mismatch", Text.of(Tone.BAD, answer.mismatch().get()));
        }
        addSolution(details, answer, listed);
        if (answer.result().isPresent()) {
            Result result = answer.result().get();
            if (result.solutions().isPresent()) {
                details.add("solutions", Spelling.grouped(result.solutions().get()) + " optimal");
            }
            details.work(result.work());
        }
        if (steps && !listed && answer.solution().isPresent()) {
            drawSteps(answer);
        }
        needsGap = true;
    }

    @Override
    public void finish() {
        totals.print(output);
    }

    private static void addSolution(DetailLines details, Answer answer, boolean listed) {
        if (answer.solution().isPresent() && answer.status() != Status.SOLVED) {
            details.add("best", length(answer).add(" (not proven optimal)"));
        }
        if (answer.solution().isPresent() && !listed) {
            details.add("moves", DetailLines.moves(answer.moves()));
        }
        if (answer.status() == Status.SOLVED) {
            details.add("stopped", answer.reason());
        }
        long bound = answer.lowerBound().orElse(0);
        if (answer.status() == Status.LIMIT || (!answer.isOptimal() && bound > 0)) {
            details.add(
                    "bound",
                    "no solution costs less than "
                            + answer.reading().costScale().print(bound));
        }
    }

    private static Text headline(Answer answer) {
        Text line = Text.of(answer.status());
        if (answer.status() != Status.SOLVED) {
            return line.add(": " + answer.reason());
        }
        double factor = answer.result().orElseThrow().factor().orElse(Double.POSITIVE_INFINITY);
        String promise = Double.isFinite(factor) ? ", but within a factor of " + factor : "";
        return line.add(" in ")
                .add(length(answer))
                .add(answer.isOptimal() ? " (optimal)" : " (not proven optimal" + promise + ")");
    }

    private static Text length(Answer answer) {
        Solution solution = answer.solution().orElseThrow();
        return Text.of(
                Tone.STRONG, DetailLines.length(solution, answer.reading().costScale()));
    }

    private void drawSteps(Answer answer) {
        new Boards(job, answer.reading().orThrow()).steps(answer.solution().orElseThrow());
    }

    private void gap() {
        if (needsGap) {
            output.line("");
        }
        needsGap = false;
    }
}
