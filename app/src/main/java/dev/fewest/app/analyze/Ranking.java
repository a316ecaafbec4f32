package dev.fewest.app.analyze;

import dev.fewest.api.Excerpt;
import dev.fewest.api.InputException;
import dev.fewest.app.cli.Flag;
import dev.fewest.app.cli.Settings;
import dev.fewest.app.output.Printer;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Prints a pack's levels in the order of a figure. Ties keep the input's order, and levels without it come last. */
final class Ranking implements Printer<AnalyzedLevel> {
    private static final String FIELDS =
            "states, dead, distance, solutions, farthest, winChance, earliestLoss or forced";

    static final Flag RANK = Flag.value("rank", "FIELD", "Order the levels, from the lowest, by " + FIELDS + ".");
    static final Flag DESCENDING = Flag.toggle("descending", "Rank from the highest.");

    private final Printer<AnalyzedLevel> printer;
    private final Comparator<AnalyzedLevel> order;
    private final List<AnalyzedLevel> held = new ArrayList<>();

    private Ranking(Printer<AnalyzedLevel> printer, Comparator<AnalyzedLevel> order) {
        this.printer = printer;
        this.order = order;
    }

    /** The printer itself, if the levels are to keep their order. */
    static Printer<AnalyzedLevel> of(Settings settings, Printer<AnalyzedLevel> printer) {
        boolean descending = settings.isOn(DESCENDING);
        Optional<String> typed = settings.text(RANK);
        if (typed.isEmpty()) {
            if (descending && settings.isGiven(DESCENDING)) {
                throw new InputException("--descending needs a figure to rank by: add --rank with " + FIELDS);
            }
            return printer;
        }
        String field = AnalyzedLevel.NUMBERS.stream()
                .filter(typed.get()::equalsIgnoreCase)
                .findAny()
                .orElseThrow(() -> new InputException(
                        "--rank cannot order by " + Excerpt.quoted(typed.get()) + ": use " + FIELDS));
        Comparator<BigDecimal> order = descending ? Comparator.reverseOrder() : Comparator.naturalOrder();
        return new Ranking(printer, Comparator.comparing(level -> figure(level, field), Comparator.nullsLast(order)));
    }

    /** A distance of -1 is none. */
    private static @Nullable BigDecimal figure(AnalyzedLevel level, String field) {
        return level.number(field)
                .map(number -> new BigDecimal(number.toString()))
                .filter(number -> number.signum() >= 0)
                .orElse(null);
    }

    @Override
    public void print(AnalyzedLevel level) {
        held.add(level.withoutTable());
    }

    @Override
    public void finish() {
        held.stream().sorted(order).forEachOrdered(printer::print);
        printer.finish();
    }
}
