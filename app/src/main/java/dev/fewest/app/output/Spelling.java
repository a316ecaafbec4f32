package dev.fewest.app.output;

import dev.fewest.api.CostScale;
import dev.fewest.host.Result;
import dev.fewest.host.Status;
import java.time.Duration;
import java.util.Optional;
import java.util.OptionalLong;

/** Spells numbers, costs and times for people, the same in every locale. */
public final class Spelling {
    private Spelling() {}

    /** The number with commas between its thousands. */
    public static String grouped(Number number) {
        StringBuilder digits = new StringBuilder(number.toString());
        int first = digits.charAt(0) == '-' ? 1 : 0;
        for (int at = digits.length() - 3; at > first; at -= 3) {
            digits.insert(at, ',');
        }
        return digits.toString();
    }

    /** Such as "1 move" or "1,200 moves". */
    public static String count(Number number, String noun) {
        return grouped(number) + " " + noun + (number.toString().equals("1") ? "" : "s");
    }

    /** A cost in the user's unit, if there is one. */
    public static Optional<String> cost(OptionalLong cost, CostScale scale) {
        return cost.isPresent() ? Optional.of(scale.print(cost.getAsLong())) : Optional.empty();
    }

    /** For a table: "31", "<= 31" if it is not proven optimal, or ">= 31" or "31..35" if there are only bounds. */
    public static String distance(Result result) {
        CostScale scale = result.problem().costScale();
        if (result.distance().isPresent()) {
            boolean proven = result.isOptimal() || result.status() == Status.UNSOLVABLE;
            return (proven ? "" : "<= ") + scale.print(result.distance().getAsLong());
        }
        if (result.lowerBound().isEmpty()) {
            return "";
        }
        String lower = scale.print(result.lowerBound().getAsLong());
        return cost(result.upperBound(), scale)
                .map(upper -> lower + ".." + upper)
                .orElse(">= " + lower);
    }

    /** Seconds to three places, with no unit. */
    public static String seconds(Duration time) {
        return time.toSeconds() + "."
                + Integer.toString(1000 + time.toMillisPart()).substring(1);
    }

    /** A size to one decimal place, in powers of 1024. */
    public static String bytes(long bytes) {
        String[] units = {"bytes", "KB", "MB", "GB", "TB", "PB", "EB"};
        int unit = bytes <= 0 ? 0 : (63 - Long.numberOfLeadingZeros(bytes)) / 10;
        long tenths = Math.round(10.0 * bytes / (1L << (10 * unit)));
        return tenths / 10 + (tenths % 10 == 0 ? "" : "." + tenths % 10) + " " + units[unit];
    }
}
