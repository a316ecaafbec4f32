package dev.fewest.app.solve;

import dev.fewest.api.InputException;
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
import dev.fewest.host.Request;
import java.util.Optional;

/** {@code fewest verify}. */
public final class VerifyCommand implements PuzzleCommand {
    private static final Flag MOVES =
            Flag.value("moves", "MOVES", "The moves, between spaces or commas; \"\" for none.");
    private static final Flag OPTIMAL = Flag.toggle("optimal", "Also search, and fail if a cheaper solution exists.");

    @Override
    public Usage usage() {
        return new Usage(
                        "PUZZLE (INSTANCE --moves MOVES | --file TABLE)",
                        "Check that some moves are legal and solve an instance.")
                .detail("Without --moves, each row of the table has its own solution in a column 'moves'.")
                .flags(MOVES, OPTIMAL, SolveCommand.STEPS)
                .flags(Flags.INPUT)
                .flags(Flags.ENGINE_CHOICE)
                .flags(Flags.FORMAT, Flags.JUNIT)
                .flags(Flags.LIMITS)
                .example("verify sliding \"4 1 2/5 0 3\" --moves \"L U R R D\" --optimal")
                .example("verify lock 0019 --moves \"3+ 4-\" --format json")
                .example("verify sliding --file solutions.csv --optimal --junit solutions.xml");
    }

    @Override
    public void run(Invocation call) {
        Input input = new Input(call);
        Optional<String> moves = call.settings().text(MOVES);
        if (moves.isEmpty() && !input.isBatch()) {
            throw new InputException(
                    "verify needs the moves: add --moves \"M M M\", or give a --file with a column 'moves'");
        }
        boolean optimal = call.settings().isOn(OPTIMAL);
        Printer<Graded> printer;
        if (call.printsText()) {
            GradedText text = new GradedText(call.job(), call.settings().isOn(SolveCommand.STEPS));
            printer = moves.isPresent() ? text::page : text;
        } else {
            RowWriter rows = call.rows().like(Graded.unread(Job.sample()).row(call.job(), optimal));
            printer = graded -> rows.write(graded.row(call.job(), optimal));
        }
        Request request = call.request();
        new Results<>(call, printer)
                .run(moves.isPresent() ? input.justOne() : input.withMoves(), request.threads(), reading -> {
                    String typed = moves.or(reading.instance()::moves).orElse("");
                    Graded graded = Graded.of(call.fewest(), request, reading, typed, optimal);
                    if (!input.isBatch()) {
                        graded.reading().orThrow();
                    }
                    return graded;
                });
    }
}
