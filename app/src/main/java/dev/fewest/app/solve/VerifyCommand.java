package dev.fewest.app.solve;

import dev.fewest.api.InputException;
import dev.fewest.api.Problem;
import dev.fewest.app.cli.Exit;
import dev.fewest.app.cli.Flag;
import dev.fewest.app.cli.Flags;
import dev.fewest.app.cli.Invocation;
import dev.fewest.app.cli.PuzzleCommand;
import dev.fewest.app.cli.Usage;
import dev.fewest.app.input.Input;
import dev.fewest.app.input.Reading;
import dev.fewest.app.output.Format;
import dev.fewest.app.output.Row;
import dev.fewest.app.output.Stops;
import dev.fewest.app.output.Text;
import dev.fewest.app.output.Tone;
import dev.fewest.app.view.Boards;
import dev.fewest.app.view.Facts;
import dev.fewest.host.Fewest;
import dev.fewest.host.Result;
import dev.fewest.host.Solution;
import dev.fewest.host.Status;
import dev.fewest.host.Verification;
import java.util.Optional;
import java.util.OptionalLong;

/** {@code fewest verify}. */
public final class VerifyCommand implements PuzzleCommand {
    private static final Flag MOVES =
            Flag.value("moves", "MOVES", "The moves, between spaces or commas; \"\" for none.");
    private static final Flag OPTIMAL = Flag.toggle("optimal", "Also search, and fail if a cheaper solution exists.");

    /** What a search says of the moves. {@code optimal} is empty if it could not tell. */
    private record Judgement(OptionalLong distance, Optional<Boolean> optimal, String reason, Exit exit) {}

    @Override
    public Usage usage() {
        return new Usage("PUZZLE INSTANCE --moves MOVES", "Check that some moves are legal and solve an instance.")
                .flags(MOVES, OPTIMAL, SolveCommand.STEPS)
                .flags(Flags.INPUT)
                .flags(Flags.ENGINE_CHOICE)
                .flags(Flags.FORMAT)
                .flags(Flags.LIMITS)
                .example("verify sliding \"4 1 2/5 0 3\" --moves \"L U R R D\" --optimal")
                .example("verify lock 0019 --moves \"3+ 4-\" --format json");
    }

    @Override
    public Exit run(Invocation call) {
        Format format = call.format();
        String moves = call.settings()
                .text(MOVES)
                .orElseThrow(() -> new InputException("verify needs the moves: add --moves \"M M M\""));
        Reading reading = new Input(call).single();
        Problem problem = reading.orThrow();
        Fewest fewest = call.fewest();
        Verification verification =
                fewest.verify(problem, fewest.call(call.puzzle(), () -> MoveList.split(problem, moves)));
        Optional<Judgement> judgement = call.settings().isOn(OPTIMAL)
                ? Optional.of(judge(verification, fewest.solve(problem, call.request())))
                : Optional.empty();
        if (format == Format.TEXT) {
            print(call, reading, verification, judgement);
        } else {
            call.rows().write(row(call, reading, verification, judgement));
        }
        return (verification.solves() ? Exit.OK : Exit.MISMATCH)
                .and(judgement.map(Judgement::exit).orElse(Exit.OK));
    }

    private static Judgement judge(Verification verification, Result result) {
        OptionalLong proven =
                result.isOptimal() || result.status() == Status.UNSOLVABLE ? result.distance() : OptionalLong.empty();
        if (!verification.solves()) {
            return new Judgement(proven, Optional.of(false), Stops.explain(result), Exit.of(result.status()));
        }
        long cost = verification.played().cost();
        long bound = result.lowerBound().orElse(0);
        if (result.status() == Status.UNSOLVABLE || bound > cost) {
            String reason = result.work().engine() + " is wrong: it ruled out a solution as cheap as these moves";
            return new Judgement(OptionalLong.empty(), Optional.empty(), reason, Exit.MISMATCH);
        }
        if (result.distance().orElse(cost) < cost) {
            return new Judgement(
                    proven,
                    Optional.of(false),
                    "there is a solution that costs " + result.distance().orElseThrow(),
                    Exit.MISMATCH);
        }
        if (bound == cost && result.lowerBound().isPresent()) {
            return new Judgement(OptionalLong.of(cost), Optional.of(true), "", Exit.OK);
        }
        return result.status() == Status.SOLVED
                ? new Judgement(
                        proven,
                        Optional.empty(),
                        result.work().engine() + " is not optimal; choose another engine",
                        Exit.BAD_INPUT)
                : new Judgement(proven, Optional.empty(), Stops.explain(result), Exit.of(result.status()));
    }

    private static Row row(Invocation call, Reading reading, Verification verification, Optional<Judgement> judgement) {
        Row row = reading.row(call)
                .put("legal", verification.isLegal())
                .put("solves", verification.solves())
                .put(
                        "cost",
                        verification.isLegal()
                                ? Long.valueOf(verification.played().cost())
                                : null);
        judgement.ifPresent(found -> row.put("distance", found.distance()).put("optimal", found.optimal()));
        return row.putText(
                "reason",
                verification.solves() ? judgement.map(Judgement::reason).orElse("") : verification.reason());
    }

    private static void print(
            Invocation call, Reading reading, Verification verification, Optional<Judgement> judgement) {
        Solution played = verification.played();
        String length = Facts.length(played.cost(), played.states().size() - 1);
        if (verification.solves()) {
            call.output()
                    .line(Text.of(Tone.GOOD, "legal").add(", and solves it in ").add(Tone.STRONG, length));
        } else {
            String verdict = verification.isLegal() ? "legal, but no solution" : "illegal";
            call.output().line(Text.of(Tone.BAD, verdict).add(": " + verification.reason()));
        }
        Facts facts = new Facts(call).instance(reading);
        judgement.ifPresent(found -> {
            Text verdict = found.optimal()
                    .map(optimal -> optimal ? Text.of(Tone.GOOD, "yes") : Text.of(Tone.BAD, "no"))
                    .orElseGet(() -> Text.of(Tone.DOUBTFUL, "unknown"));
            facts.add("optimal", verdict.add(found.reason().isEmpty() ? "" : ": " + found.reason()));
            found.distance().ifPresent(distance -> facts.add("distance", Long.toString(distance)));
        });
        if (call.settings().isOn(SolveCommand.STEPS)) {
            new Boards(call, reading.orThrow()).steps(played);
        }
    }
}
