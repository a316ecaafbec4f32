package dev.fewest.app.solve;

import dev.fewest.api.Problem;
import dev.fewest.app.cli.Exit;
import dev.fewest.app.cli.Flag;
import dev.fewest.app.cli.Flags;
import dev.fewest.app.cli.Input;
import dev.fewest.app.cli.Invocation;
import dev.fewest.app.cli.PuzzleCommand;
import dev.fewest.app.cli.Usage;
import dev.fewest.app.output.Format;
import dev.fewest.app.report.Report;
import dev.fewest.host.Fewest;
import dev.fewest.host.Request;
import dev.fewest.host.Result;
import dev.fewest.host.Status;
import dev.fewest.host.Work;
import dev.fewest.host.input.Reading;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.atomic.AtomicReference;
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
    public Exit run(Invocation call) {
        Input input = new Input(call);
        Request request = call.request();
        boolean count = call.settings().isOn(COUNT);
        boolean all = call.settings().isOn(ALL);
        AnswerPrinter printer = printer(call, input, count, all);
        try (Report report = Report.open(call.job(), call.resultFile(Flags.REPORT))) {
            // With --all a job prints as it goes, so jobs take turns.
            input.each(
                    all ? 1 : request.threads(),
                    reading -> {
                        Request watched = BestSoFar.watching(request, call.output(), call.progress());
                        Answer answer = answer(call.fewest(), reading, watched, count);
                        return all && answer.status() == Status.SOLVED ? listAll(call, answer, printer) : answer;
                    },
                    answer -> {
                        call.record(answer.exit());
                        printer.print(answer);
                        warnOfIdleHeuristic(call, answer);
                        List<String> notes = List.of(answer.mismatch().orElse(""), answer.reason());
                        report.answer(answer.reading(), answer.status(), answer.exit(), answer.result(), notes);
                    });
            printer.finish();
            report.finish(input.isCutShort());
        }
        return Exit.OK;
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

    private static AnswerPrinter printer(Invocation call, Input input, boolean count, boolean all) {
        if (call.format() != Format.TEXT) {
            return new AnswerRows(call.job(), call::rowsLike, count, all);
        }
        boolean steps = call.settings().isOn(STEPS);
        return input.isFiles() && !steps && !all
                ? new AnswerTable(call.job(), count)
                : new AnswerPages(call.job(), steps, all);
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
    private static Answer listAll(Invocation call, Answer first, AnswerPrinter printer) {
        Result solved = first.result().orElseThrow();
        AtomicReference<Answer> last = new AtomicReference<>(first);
        Result listed = call.fewest().solveAll(solved.problem(), call.request(), solution -> {
            Answer one = Answer.of(call.fewest(), first.reading(), solved, solution);
            last.set(one);
            if (one.status() == Status.SOLVED) {
                printer.printOneOfAll(one);
            }
            return one.status() == Status.SOLVED;
        });
        Answer latest = Objects.requireNonNull(last.get());
        return latest.status() == Status.SOLVED ? Answer.of(call.fewest(), first.reading(), listed) : latest;
    }
}
