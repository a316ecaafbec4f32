package dev.fewest.api;

import java.math.BigDecimal;

/** Reads numbers from users' text, with errors that they can act on. */
final class Numbers {
    private Numbers() {}

    static int parse(String text, String what, int min, int max) {
        try {
            int value = Integer.parseInt(text.strip());
            if (value >= min && value <= max) {
                return value;
            }
        } catch (NumberFormatException e) {
            // Refused below, as one out of range is.
        }
        throw refusal(text, what + " must be a whole number from " + min + " to " + max);
    }

    static double parseDecimal(String text, String what, double min, double max) {
        try {
            // Double.parseDouble would take NaN, 2f and 0x1p3.
            double value = new BigDecimal(text.strip()).doubleValue();
            if (Double.isFinite(value) && value >= min && value <= max) {
                return value;
            }
        } catch (NumberFormatException e) {
            // Refused below, as one out of range is.
        }
        String hint = text.contains(",") ? " with a point for decimals" : "";
        throw refusal(text, what + " must be a number" + bound(" from ", min) + bound(" up to ", max) + hint);
    }

    private static String bound(String words, double value) {
        return Double.isFinite(value)
                ? words + BigDecimal.valueOf(value).stripTrailingZeros().toPlainString()
                : "";
    }

    private static InputException refusal(String text, String rule) {
        return new InputException(rule + ", not " + Excerpt.quoted(text));
    }
}
