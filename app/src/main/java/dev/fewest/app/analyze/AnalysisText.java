package dev.fewest.app.analyze;

import dev.fewest.app.output.Job;
import dev.fewest.app.output.Spelling;
import dev.fewest.app.output.Text;
import dev.fewest.app.output.TextTable;
import dev.fewest.app.output.Tone;
import dev.fewest.app.view.DetailLines;
import dev.fewest.host.analysis.Figures;
import java.math.BigDecimal;
import java.math.MathContext;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** Prints levels for people: a page for one, or a line for each of a pack. */
final class AnalysisText {
    private static final MathContext SHOWN_DIGITS = new MathContext(3);

    private final Job job;
    private final TextTable table = new TextTable(
            "id          ",
            "status    ",
            ">    states",
            ">      dead",
            ">distance",
            ">solutions",
            ">farthest",
            ">winChance",
            ">earliestLoss",
            ">forced",
            "");

    AnalysisText(Job job) {
        this.job = job;
    }

    void printLine(AnalyzedLevel level) {
        String notes = String.join("; ", level.notes());
        table.add(
                        level.reading().instance().id(),
                        Text.of(Tone.of(level.status()), level.status().label()),
                        count(level.figures().map(Figures::states)),
                        count(level.figures().map(Figures::dead)),
                        level.distance().map(BigDecimal::toPlainString).orElse(""),
                        level.figures().isPresent() && level.solutions().isEmpty()
                                ? "endless"
                                : count(level.solutions()),
                        level.farthest().map(BigDecimal::toPlainString).orElse(""),
                        level.winChance().map(AnalysisText::rounded).orElse(""),
                        count(level.losingMoves().map(List::size)),
                        count(level.forcedSteps().map(List::size)),
                        Text.of(
                                level.mismatch().isPresent() ? Tone.BAD : Tone.PLAIN,
                                notes.isEmpty()
                                        ? ""
                                        : level.reading().instance().place() + ": " + notes))
                .print(job.output());
    }

    void printPage(AnalyzedLevel level) {
        if (level.reading().problem().isEmpty()) {
            job.output().error(level.reason());
            return;
        }
        job.output()
                .line(Text.of(Tone.of(level.status()), level.status().label())
                        .add(": ")
                        .add(level.figures().map(AnalysisText::census).orElse(level.reason())));
        DetailLines details = DetailLines.about(job, level.reading());
        level.winnable().ifPresent(figures -> addPlay(details, level, figures));
        if (level.figures().isPresent()) {
            level.notes().forEach(note -> details.add("note", note));
        }
        level.work().ifPresent(details::work);
    }

    private static String census(Figures figures) {
        return Spelling.count(figures.states(), "state") + ", " + Spelling.grouped(figures.dead()) + " of them dead";
    }

    private static void addPlay(DetailLines details, AnalyzedLevel level, Figures figures) {
        String solutions = level.solutions()
                .map(count -> Spelling.count(count, "optimal solution"))
                .orElse("endlessly many optimal solutions");
        details.add("distance", level.distance().orElseThrow().toPlainString() + ", with " + solutions);
        if (!figures.moves().isEmpty()) {
            details.add("moves", markedMoves(figures))
                    .add(
                            "forced",
                            "at " + Spelling.grouped(figures.forcedSteps().size()) + " of "
                                    + Spelling.count(figures.moves().size(), "step")
                                    + ", marked !, only one move keeps par");
        }
        details.add(
                        "first loss",
                        level.losingMoves()
                                .map(moves ->
                                        "at move " + Spelling.grouped(moves.size()) + ": " + DetailLines.moves(moves))
                                .orElse("none; it cannot be lost"))
                .add("farthest", level.farthest().orElseThrow().toPlainString() + " from a goal");
        level.winChance().ifPresent(chance -> details.add("win chance", rounded(chance) + " for a random player"));
    }

    private static Text markedMoves(Figures figures) {
        Set<Integer> forced = new HashSet<>(figures.forcedSteps());
        Text line = Text.of("");
        for (int step = 1; step <= figures.moves().size(); step++) {
            line.add(figures.moves().get(step - 1))
                    .add(Tone.ACCENT, forced.contains(step) ? "!" : "")
                    .add(" ");
        }
        return line;
    }

    private static String count(Optional<? extends Number> number) {
        return number.map(Spelling::grouped).orElse("");
    }

    /** A chance that is short of certain is never shown as 1. */
    private static String rounded(double chance) {
        BigDecimal exact = BigDecimal.valueOf(chance);
        BigDecimal shown = exact.round(SHOWN_DIGITS);
        return (shown.compareTo(BigDecimal.ONE) == 0 ? exact : shown)
                .stripTrailingZeros()
                .toString();
    }
}
