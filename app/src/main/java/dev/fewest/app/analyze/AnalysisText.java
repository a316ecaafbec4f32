package dev.fewest.app.analyze;

import dev.fewest.api.CostScale;
import dev.fewest.app.output.BatchTotals;
import dev.fewest.app.output.DetailLines;
import dev.fewest.app.output.Exit;
import dev.fewest.app.output.Job;
import dev.fewest.app.output.Printer;
import dev.fewest.app.output.Spelling;
import dev.fewest.app.output.Text;
import dev.fewest.app.output.TextTable;
import dev.fewest.app.output.Tone;
import dev.fewest.host.analysis.Figures;
import dev.fewest.host.input.Instance;
import java.math.BigDecimal;
import java.math.MathContext;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** Prints levels for people: a page for one, or a line for each of a pack. */
final class AnalysisText implements Printer<AnalyzedLevel> {
    private static final MathContext SHOWN_DIGITS = new MathContext(3);

    private final Job job;
    private final boolean pack;
    private final BatchTotals totals = new BatchTotals();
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

    AnalysisText(Job job, boolean pack) {
        this.job = job;
        this.pack = pack;
    }

    @Override
    public void print(AnalyzedLevel level) {
        totals.add(
                level,
                level.status(),
                level.figures().stream().mapToLong(Figures::distance).findAny());
        if (pack) {
            printLine(level);
        } else if (level.reading().problem().isPresent()) {
            printPage(level);
        } else {
            job.output().error(level.reason());
        }
    }

    @Override
    public void finish() {
        totals.print(job.output());
    }

    private void printLine(AnalyzedLevel level) {
        Instance instance = level.reading().instance();
        List<Object> cells = new ArrayList<>(List.of(instance.id(), level.status()));
        for (String field : AnalyzedLevel.NUMBERS) {
            Optional<Number> number = level.number(field);
            boolean endless = field.equals("solutions")
                    && number.isEmpty()
                    && level.figures().isPresent();
            cells.add(endless ? "endless" : field.equals("winChance") ? number.map(AnalysisText::rounded) : number);
        }
        Tone tone = level.exit() == Exit.MISMATCH ? Tone.BAD : Tone.PLAIN;
        cells.add(level.notes().isEmpty() ? "" : Text.of(tone, instance.place() + ": " + level.remarks()));
        table.add(cells.toArray()).print(job.output());
    }

    private void printPage(AnalyzedLevel level) {
        String census = level.figures()
                .map(known -> Spelling.count(known.states(), "state") + ", " + Spelling.grouped(known.dead())
                        + " of them dead")
                .orElse(level.reason());
        job.output().line(Text.of(level.status()).add(": " + census));
        DetailLines details = DetailLines.about(job, level.reading());
        level.winnable().ifPresent(figures -> addPlay(details, level, figures));
        if (level.figures().isPresent()) {
            level.notes().forEach(note -> details.add("note", note));
        }
        level.work().ifPresent(details::work);
    }

    private static void addPlay(DetailLines details, AnalyzedLevel level, Figures figures) {
        CostScale scale = level.reading().costScale();
        String solutions = figures.solutions()
                .map(count -> Spelling.count(count, "optimal solution"))
                .orElse("endlessly many optimal solutions");
        details.add("distance", scale.print(figures.distance()) + ", with " + solutions);
        if (!figures.moves().isEmpty()) {
            String forced = Spelling.grouped(figures.forcedSteps().size()) + " of "
                    + Spelling.count(figures.moves().size(), "step");
            details.add("moves", markedMoves(figures));
            details.add("forced", "at " + forced + ", marked !, only one move keeps par");
        }
        List<String> losing = figures.losingMoves();
        String loss = "at move " + Spelling.grouped(losing.size()) + ": " + DetailLines.moves(losing);
        details.add("first loss", losing.isEmpty() ? "none; it cannot be lost" : loss);
        details.add("farthest", scale.print(figures.farthest()) + " from a goal");
        level.number("winChance")
                .ifPresent(chance -> details.add("win chance", rounded(chance) + " for a random player"));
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

    /** A chance that is short of certain is never shown as 1. */
    private static String rounded(Number chance) {
        BigDecimal exact = BigDecimal.valueOf(chance.doubleValue());
        BigDecimal shown = exact.round(SHOWN_DIGITS);
        return (shown.compareTo(BigDecimal.ONE) == 0 ? exact : shown)
                .stripTrailingZeros()
                .toString();
    }
}
