package dev.fewest.app.analyze;

import dev.fewest.api.Excerpt;
import dev.fewest.api.InputException;
import dev.fewest.app.cli.Flag;
import dev.fewest.app.cli.Settings;
import dev.fewest.host.analysis.Figures;
import java.math.BigDecimal;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Function;

/** The order of a pack's levels. Ties keep the input's order, and levels without the figure come last. */
final class LevelOrder {
    private static final String FIELDS =
            "states, dead, distance, solutions, farthest, winChance, earliestLoss or forced";

    static final Flag RANK = Flag.value("rank", "FIELD", "Order the levels, from the lowest, by " + FIELDS + ".");
    static final Flag DESCENDING = Flag.toggle("descending", "Rank from the highest.");

    private LevelOrder() {}

    /** Empty if the levels are to keep their order. */
    static Optional<Comparator<AnalyzedLevel>> of(Settings settings) {
        boolean descending = settings.isOn(DESCENDING);
        Optional<String> field = settings.text(RANK);
        if (field.isEmpty()) {
            if (descending && settings.isGiven(DESCENDING)) {
                throw new InputException("--descending needs a figure to rank by: add --rank with " + FIELDS);
            }
            return Optional.empty();
        }
        Function<AnalyzedLevel, Optional<? extends Number>> figure = figure(field.get());
        Comparator<BigDecimal> order = descending ? Comparator.reverseOrder() : Comparator.naturalOrder();
        return Optional.of(Comparator.comparing(
                        (AnalyzedLevel level) -> figure.apply(level).isEmpty())
                .thenComparing(
                        level -> new BigDecimal(
                                figure.apply(level).map(Object::toString).orElse("0")),
                        order));
    }

    private static Function<AnalyzedLevel, Optional<? extends Number>> figure(String field) {
        return switch (field.toLowerCase(Locale.ROOT)) {
            case "states" -> level -> level.figures().map(Figures::states);
            case "dead" -> level -> level.figures().map(Figures::dead);
            case "distance" -> level -> level.distance().filter(cost -> cost.signum() >= 0);
            case "solutions" -> AnalyzedLevel::solutions;
            case "farthest" -> level -> level.farthest().filter(cost -> cost.signum() >= 0);
            case "winchance" -> AnalyzedLevel::winChance;
            case "earliestloss", "losingmoves" -> level -> level.losingMoves().map(List::size);
            case "forced", "forcedsteps" -> level -> level.forcedSteps().map(List::size);
            default -> throw new InputException("--rank cannot order by " + Excerpt.quoted(field) + ": use " + FIELDS);
        };
    }
}
