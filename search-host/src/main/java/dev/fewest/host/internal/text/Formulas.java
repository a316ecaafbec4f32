package dev.fewest.host.internal.text;

/** Keeps spreadsheets from running users' text, in a way that the table reader undoes. */
public final class Formulas {
    private Formulas() {}

    /** The cell, behind an apostrophe if a spreadsheet would take it for a formula. */
    public static String neutralise(String cell) {
        return isRisky(cell) ? "'" + cell : cell;
    }

    /** The cell as it was before it was neutralised. */
    public static String restore(String cell) {
        return cell.startsWith("'") && isRisky(cell) ? cell.substring(1) : cell;
    }

    /** Looks past apostrophes, so that text which begins with its own gets one more and reads back whole. */
    private static boolean isRisky(String cell) {
        for (int at = 0; at < cell.length(); at++) {
            char letter = cell.charAt(at);
            if (letter != '\'' && letter != ' ' && letter != '\n') {
                return "=+-@\t\r".indexOf(letter) >= 0;
            }
        }
        return false;
    }
}
