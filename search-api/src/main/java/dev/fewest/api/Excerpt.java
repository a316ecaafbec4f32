package dev.fewest.api;

/** Shortens users' text for a message, since it may be of any length. */
public final class Excerpt {
    private static final int LONGEST_QUOTE = 40;
    private static final String DOTS = "...";

    private Excerpt() {}

    /** The text, cut short with three dots if it has more than {@code most} characters. */
    public static String of(String text, int most) {
        if (text.length() <= most) {
            return text;
        }
        int end = Math.max(0, most - DOTS.length());
        return text.substring(0, end > 0 && Character.isLowSurrogate(text.charAt(end)) ? end - 1 : end) + DOTS;
    }

    /** Up to 40 characters of the text, between single quotes. */
    public static String quoted(String text) {
        return "'" + of(text, LONGEST_QUOTE) + "'";
    }
}
