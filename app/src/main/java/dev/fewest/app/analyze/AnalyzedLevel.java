package dev.fewest.app.analyze;

import dev.fewest.api.InputException;
import dev.fewest.api.Source;
import dev.fewest.app.cli.Exit;
import dev.fewest.app.output.Job;
import dev.fewest.app.output.Row;
import dev.fewest.app.output.Stops;
import dev.fewest.host.Completion;
import dev.fewest.host.Status;
import dev.fewest.host.Work;
import dev.fewest.host.analysis.Analysis;
import dev.fewest.host.analysis.Figures;
import dev.fewest.host.input.Instance;
import dev.fewest.host.input.Reading;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.math.MathContext;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * What became of one level.
 *
 * @param figures empty unless the whole space was listed
 * @param work empty if the level could not be read
 */
record AnalyzedLevel(Reading reading, Status status, String reason, Optional<Figures> figures, Optional<Work> work) {
    /** Past these digits a chance is rounding error. */
    private static final MathContext CHANCE_DIGITS = new MathContext(12);

    static AnalyzedLevel unread(Reading reading) {
        return new AnalyzedLevel(reading, reading.failure(), reading.reason(), Optional.empty(), Optional.empty());
    }

    /** A level that only shows which fields there are. */
    static AnalyzedLevel sample() {
        return unread(Reading.failed(Instance.of("", Source.of("")), new InputException("")));
    }

    static AnalyzedLevel of(Reading reading, Analysis analysis) {
        Completion<?> completion = analysis.completion();
        Optional<Work> work = Optional.of(completion.work());
        if (completion.failure().isPresent()) {
            String reason = Stops.explainWithoutEngines(completion.reason(), completion.stopReason());
            return new AnalyzedLevel(
                    reading,
                    completion.failure().get(),
                    analysis.figures().isPresent() ? "only winChance is missing: " + reason : reason,
                    analysis.figures(),
                    work);
        }
        Figures figures = analysis.figures().orElseThrow();
        return new AnalyzedLevel(
                reading,
                figures.distance() < 0 ? Status.UNSOLVABLE : Status.SOLVED,
                figures.winChance().isPresent() ? "" : "a random game lasts too long for winChance to be worked out",
                analysis.figures(),
                work);
    }

    Optional<String> mismatch() {
        return figures.flatMap(known -> reading.mismatch(known.distance()));
    }

    boolean isAsExpected() {
        return figures.isPresent() && reading.isExpected(figures.get().distance());
    }

    Exit exit() {
        return mismatch().isPresent() ? Exit.MISMATCH : Exit.of(status);
    }

    /** How it differs from {@code expected}, and why a figure is missing. */
    List<String> notes() {
        return Stream.of(mismatch().orElse(""), reason)
                .filter(note -> !note.isEmpty())
                .toList();
    }

    /** The figures, if the level can be won. */
    Optional<Figures> winnable() {
        return figures.filter(known -> known.distance() >= 0);
    }

    Optional<BigDecimal> distance() {
        return figures.map(known -> reading.costScale().toUser(known.distance()));
    }

    Optional<BigDecimal> farthest() {
        return figures.map(known -> reading.costScale().toUser(known.farthest()));
    }

    Optional<BigInteger> solutions() {
        return figures.flatMap(Figures::solutions);
    }

    Optional<Double> winChance() {
        return figures.filter(known -> known.winChance().isPresent())
                .map(known -> BigDecimal.valueOf(known.winChance().getAsDouble())
                        .round(CHANCE_DIGITS)
                        .doubleValue());
    }

    Optional<List<String>> losingMoves() {
        return figures.map(Figures::losingMoves).filter(moves -> !moves.isEmpty());
    }

    Optional<List<Integer>> forcedSteps() {
        return winnable().map(Figures::forcedSteps);
    }

    /** The fields of JSON and CSV. */
    Row row(Job job) {
        return job.row(reading)
                .put("status", status.label())
                .put("states", figures.map(Figures::states))
                .put("dead", figures.map(Figures::dead))
                .put("distance", distance())
                .put("solutions", solutions().map(BigInteger::toString))
                .put("farthest", farthest())
                .put("winChance", winChance())
                .put("earliestLoss", losingMoves().map(List::size))
                .put("forced", forcedSteps().map(List::size))
                .putWords("moves", winnable().map(Figures::moves).orElse(null))
                .putWords("forcedSteps", forcedSteps().orElse(null))
                .putWords("losingMoves", losingMoves().orElse(null))
                .putText("reason", String.join("; ", notes()))
                .put("expanded", work.map(Work::expanded))
                .putSeconds("seconds", work.map(Work::elapsed).orElse(null))
                .put("peakMemory", work.map(Work::peakMemory))
                .putOrigin(reading.instance());
    }
}
