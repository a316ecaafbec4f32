package dev.fewest.app.solve;

import dev.fewest.api.InputException;
import dev.fewest.app.cli.Exit;
import dev.fewest.app.cli.Flag;
import dev.fewest.app.cli.Flags;
import dev.fewest.app.cli.Input;
import dev.fewest.app.cli.Invocation;
import dev.fewest.app.cli.PuzzleCommand;
import dev.fewest.app.cli.Usage;
import dev.fewest.app.output.Format;
import dev.fewest.app.output.RowWriter;
import dev.fewest.app.report.JunitFile;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;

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
    public Exit run(Invocation call) {
        Input input = new Input(call);
        Optional<String> moves = call.settings().text(MOVES);
        if (moves.isEmpty() && !input.isFiles()) {
            throw new InputException(
                    "verify needs the moves: add --moves \"M M M\", or give a --file with a column 'moves'");
        }
        boolean optimal = call.settings().isOn(OPTIMAL);
        boolean isText = call.format() == Format.TEXT;
        RowWriter rows = call.rowsLike(Graded.unread(Answer.sample().reading()).row(call.job(), optimal));
        GradedText text = new GradedText(call.job(), call.settings().isOn(SolveCommand.STEPS));
        Consumer<Graded> printer = !isText
                ? graded -> rows.write(graded.row(call.job(), optimal))
                : moves.isPresent() ? text::page : text::line;
        try (JunitFile junit = call.resultFile(Flags.JUNIT)
                .map(path -> new JunitFile(call.job(), path))
                .orElse(null)) {
            Consumer<Graded> results = printer.andThen(graded -> {
                call.record(graded.exit());
                if (junit != null) {
                    junit.add(
                            graded.reading(),
                            graded.elapsed(),
                            graded.exit(),
                            List.of(graded.reason()),
                            Optional.empty());
                }
            });
            if (moves.isPresent()) {
                Graded graded = Graded.of(call.fewest(), call.request(), input.single(), moves.get(), optimal);
                graded.reading().orThrow();
                results.accept(graded);
            } else {
                input.withMoves()
                        .each(
                                call.request().threads(),
                                reading -> Graded.of(
                                        call.fewest(),
                                        call.request(),
                                        reading,
                                        reading.instance().moves().orElse(""),
                                        optimal),
                                results);
                text.finish();
            }
            if (junit != null) {
                junit.finish(input.hasUnreadFile());
            }
        }
        return Exit.OK;
    }
}
