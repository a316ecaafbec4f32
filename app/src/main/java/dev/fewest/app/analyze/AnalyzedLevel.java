package dev.fewest.app.analyze;

import dev.fewest.api.kit.DistanceTable;
import dev.fewest.app.output.Exit;
import dev.fewest.app.output.Job;
import dev.fewest.app.output.Outcome;
import dev.fewest.app.output.Row;
import dev.fewest.app.output.Stops;
import dev.fewest.host.Completion;
import dev.fewest.host.Status;
import dev.fewest.host.Work;
import dev.fewest.host.analysis.Analysis;
import dev.fewest.host.analysis.Figures;
import dev.fewest.host.input.Reading;
import java.math.BigDecimal;
import java.math.MathContext;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;

/**
 * What became of one level.
 *
 * @param figures empty unless the whole space was listed
 * @param work empty if the level could not be read
 * @param table empty unless an export or a report has a use for it, as it is large
 */
record AnalyzedLevel(
        Reading reading,
        Status status,
        String reason,
        Optional<Figures> figures,
        Optional<Work> work,
        Optional<DistanceTable> table)
        implements Outcome {
    /** The fields that are numbers, in order. */
    static final List<String> NUMBERS =
            List.of("states", "dead", "distance", "solutions", "farthest", "winChance", "earliestLoss", "forced");

    /** Past these digits a chance is rounding error. */
    private static final MathContext CHANCE_DIGITS = new MathContext(12);

    static AnalyzedLevel unread(Reading reading) {
        return new AnalyzedLevel(
                reading, reading.failure(), reading.reason(), Optional.empty(), Optional.empty(), Optional.empty());
    }

    static AnalyzedLevel of(Reading reading, Analysis analysis, Predicate<DistanceTable> keepsTable) {
        Completion<?> completion = analysis.completion();
        Optional<Figures> figures = analysis.figures();
        Status status;
        String reason;
        if (completion.failure().isPresent()) {
            status = completion.failure().get();
            reason = (figures.isPresent() ? "only winChance is missing: " : "")
                    + Stops.explainWithoutEngines(completion.reason(), completion.stopReason());
        } else {
            status = figures.orElseThrow().distance() < 0 ? Status.UNSOLVABLE : Status.SOLVED;
            reason = figures.get().winChance().isPresent()
                    ? ""
                    : "a random game lasts too long for winChance to be worked out";
        }
        return new AnalyzedLevel(
                reading,
                status,
                reason,
                figures,
                Optional.of(completion.work()),
                analysis.table().filter(keepsTable));
    }

    AnalyzedLevel withoutTable() {
        return new AnalyzedLevel(reading, status, reason, figures, work, Optional.empty());
    }

    @Override
    public Exit exit() {
        return mismatch().isPresent() ? Exit.MISMATCH : Exit.of(status);
    }

    /** How it differs from {@code expected}, and why a figure is missing. */
    @Override
    public List<String> notes() {
        return Outcome.notes(mismatch().orElse(""), reason);
    }

    /** The figures, if the level can be won. */
    Optional<Figures> winnable() {
        return figures.filter(known -> known.distance() >= 0);
    }

    /** One of the {@link #NUMBERS}, if the level has it. */
    Optional<Number> number(String field) {
        return figures.map(known -> switch (field) {
            case "states" -> known.states();
            case "dead" -> known.dead();
            case "distance" -> reading.costScale().toUser(known.distance());
            case "solutions" -> known.solutions().orElse(null);
            case "farthest" -> reading.costScale().toUser(known.farthest());
            case "winChance" ->
                known.winChance().isEmpty()
                        ? null
                        : BigDecimal.valueOf(known.winChance().getAsDouble())
                                .round(CHANCE_DIGITS)
                                .doubleValue();
            case "earliestLoss" ->
                known.losingMoves().isEmpty() ? null : known.losingMoves().size();
            case "forced" -> known.distance() < 0 ? null : known.forcedSteps().size();
            default -> throw new IllegalArgumentException(field);
        });
    }

    /** The fields of JSON and CSV. */
    Row row(Job job) {
        Row row = job.row(reading).put("status", status.label());
        NUMBERS.forEach(field -> row.put(field, number(field)));
        return row.put("solutions", number("solutions").map(Number::toString))
                .putWords("moves", winnable().map(Figures::moves).orElse(null))
                .putWords("forcedSteps", winnable().map(Figures::forcedSteps).orElse(null))
                .putWords(
                        "losingMoves",
                        figures.map(Figures::losingMoves)
                                .filter(moves -> !moves.isEmpty())
                                .orElse(null))
                .putText("reason", remarks())
                .put("expanded", work.map(Work::expanded))
                .putSeconds("seconds", work.map(Work::elapsed).orElse(null))
                .put("peakMemory", work.map(Work::peakMemory))
                .putOrigin(reading.instance());
    }

    private Optional<String> mismatch() {
        return figures.flatMap(known -> reading.mismatch(known.distance()));
    }
}
