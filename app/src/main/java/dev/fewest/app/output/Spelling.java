package dev.fewest.app.output;

import java.time.Duration;

/** Spells numbers and times for people, the same in every locale. */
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
