package dev.fewest.app.solve;

import dev.fewest.api.Problem;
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
import dev.fewest.host.Fewest;
import dev.fewest.host.Request;
import dev.fewest.host.Result;
import dev.fewest.host.Status;
import dev.fewest.host.Work;
import dev.fewest.host.input.Reading;
import java.util.Objects;
import java.util.concurrent.atomic.AtomicReference;
import org.jspecify.annotations.Nullable;
import org.slf4j.LoggerFactory;

/** {@code fewest solve}. */
public final class SolveCommand implements PuzzleCommand {
    static final Flag STEPS = Flag.toggle("steps", "Draw each state of the solution.");

    private static final Flag COUNT = Flag.toggle("count", "Count the optimal solutions.");
    private static final Flag ALL = Flag.toggle("all", "Print every optimal solution, as it is found.");

    private boolean warned;

    @Override
    public Usage usage() {
        return new Usage("PUZZLE (INSTANCE | --file FILE)", "Find a cheapest solution, or prove that there is none.")
                .flags(Flags.INPUT)
                .flags(Flags.ENGINE_CHOICE)
                .flags(Flags.FORBID, STEPS, COUNT, ALL, Flags.FORMAT, Flags.REPORT)
                .flags(Flags.LIMITS)
                .example("solve lock 0202 --deadends 0201,0101,0102,1212,2002")
                .example("solve sliding \"4 1 2/5 0 3\" --steps")
                .example("solve sliding \"8 6 7/2 5 4/3 0 1\" --count --format json")
                .example("solve sliding --file levels.csv --column expected=Par --timeout 30s")
                .example("solve sliding \"8 6 7/2 5 4/3 0 1\" --report solution.html")
                .puzzleExamples("");
    }

    @Override
    public void run(Invocation call) {
        Input input = new Input(call);
        boolean count = call.settings().isOn(COUNT);
        boolean all = call.settings().isOn(ALL);
        Job job = call.job();
        if (call.printsText()) {
            boolean steps = call.settings().isOn(STEPS);
            AnswerPages pages = new AnswerPages(job, steps, all);
            boolean asTable = input.isBatch() && !steps && !all;
            solve(call, input, asTable ? new AnswerTable(job, count) : pages, all ? pages::printOneOfAll : null);
            return;
        }
        RowWriter rows = call.rows().like(Answer.unread(Job.sample()).row(job, count));
        Printer<Answer> row = answer -> rows.write(answer.row(job, count));
        Printer<Answer> rowUnlessListed = answer -> {
            if (!all || answer.status() != Status.SOLVED) {
                row.print(answer);
            }
        };
        solve(call, input, rowUnlessListed, all ? row : null);
    }

    /** With {@code oneOfAll}, a job prints each optimal solution as it goes, so jobs take turns. */
    private void solve(Invocation call, Input input, Printer<Answer> printer, @Nullable Printer<Answer> oneOfAll) {
        Request request = call.request();
        boolean count = call.settings().isOn(COUNT);
        new Results<>(call, printer)
                .and(answer -> warnOfIdleHeuristic(call, answer))
                .reportedBy(report -> answer -> answer.addTo(report))
                .run(input, oneOfAll == null ? request.threads() : 1, reading -> {
                    Request watched = BestSoFar.watching(request, call.output(), call.progress());
                    Answer answer = answer(call.fewest(), reading, watched, count);
                    return oneOfAll != null && answer.status() == Status.SOLVED
                            ? listAll(call, answer, oneOfAll)
                            : answer;
                });
    }

    private void warnOfIdleHeuristic(Invocation call, Answer answer) {
        String named = call.request().heuristic().orElse(Request.NO_HEURISTIC);
        if (warned || named.equals(Request.NO_HEURISTIC) || answer.result().isEmpty()) {
            return;
        }
        Work work = answer.result().get().work();
        if (work.expanded() > 0 && work.heuristic().isEmpty() && call.settings().isGiven(Flags.HEURISTIC)) {
            call.output().warn(work.engine() + " used no heuristic, so --heuristic " + named + " had no effect");
            warned = true;
        }
    }

    private static Answer answer(Fewest fewest, Reading reading, Request request, boolean count) {
        if (reading.problem().isEmpty()) {
            return Answer.unread(reading);
        }
        Problem problem = reading.problem().get();
        Result result = count ? fewest.count(problem, request) : fewest.solve(problem, request);
        LoggerFactory.getLogger(SolveCommand.class)
                .debug("Instance {}: {}", reading.instance().id(), result);
        return Answer.of(fewest, reading, result);
    }

    /** The first search gave the fields that every solution's line repeats. */
    private static Answer listAll(Invocation call, Answer first, Printer<Answer> printer) {
        Result solved = first.result().orElseThrow();
        AtomicReference<Answer> last = new AtomicReference<>(first);
        Result listed = call.fewest().solveAll(solved.problem(), call.request(), solution -> {
            Answer one = Answer.of(call.fewest(), first.reading(), solved, solution);
            last.set(one);
            if (one.status() == Status.SOLVED) {
                printer.print(one);
            }
            return one.status() == Status.SOLVED;
        });
        Answer latest = Objects.requireNonNull(last.get());
        return latest.status() == Status.SOLVED ? Answer.of(call.fewest(), first.reading(), listed) : latest;
    }
}
