package dev.fewest.api;

/** Reads whole numbers from users' text, with errors that they can act on. */
final class Numbers {
    private static final int LONGEST_QUOTE = 40;

    private Numbers() {}

    static int parse(String text, String what, int min, int max) {
        try {
            int value = Integer.parseInt(text.strip());
            if (value >= min && value <= max) {
                return value;
            }
        } catch (NumberFormatException e) {
            throw refusal(text, what, min, max);
        }
        throw refusal(text, what, min, max);
    }

    private static InputException refusal(String text, String what, int min, int max) {
        String quote = text.length() > LONGEST_QUOTE ? text.substring(0, LONGEST_QUOTE) + "..." : text;
        return new InputException(
                what + " must be a whole number from " + min + " to " + max + ", not '" + quote + "'");
    }
}
