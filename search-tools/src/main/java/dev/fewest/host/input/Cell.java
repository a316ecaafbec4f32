package dev.fewest.host.input;

import dev.fewest.api.Excerpt;
import dev.fewest.api.InputException;
import dev.fewest.host.internal.text.Formulas;
import java.math.BigDecimal;
import java.text.Normalizer;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;

/** Reads the values in a table's cells. */
final class Cell {
    /** As spreadsheets write numbers; but not 1,250 or 1.000, which could be thousands. */
    private static final Pattern NUMBER =
            Pattern.compile("(?![1-9]\\d{0,2}(?:,\\d{3}|\\.000)$)[+-]?\\d{1,19}(?:[.,]\\d{1,30})?(?:e[+-]?\\d{1,2})?");

    private static final BigDecimal LARGEST = BigDecimal.valueOf(Long.MAX_VALUE);
    private static final BigDecimal UNSOLVABLE = BigDecimal.valueOf(-1);
    private static final Set<String> MISSING = Set.of("", "na", "n/a", "#n/a", "nan", "null", "?");

    private Cell() {}

    /** The cell without the spaces around it, and {@link #unguarded}. */
    static String clean(String cell) {
        return unguarded(trimmed(cell, false));
    }

    /** As {@link #clean}, but with the plain spaces next to the text, which only a quoted cell has. */
    static String withItsSpaces(String cell) {
        return unguarded(trimmed(cell, true));
    }

    /** The cell without what keeps a spreadsheet from changing it. */
    static String unguarded(String cell) {
        boolean keepsZeros = cell.startsWith("=\"") && cell.indexOf('"', 2) == cell.length() - 1;
        return keepsZeros ? cell.substring(2, cell.length() - 1) : Formulas.restore(cell);
    }

    static String trimmed(String cell, boolean keepsPlainSpaces) {
        int start = 0;
        int end = cell.length();
        while (start < end && isSpace(cell.charAt(start))) {
            start++;
        }
        while (start < end && isSpace(cell.charAt(end - 1))) {
            end--;
        }
        while (keepsPlainSpaces && cell.startsWith(" ", start - 1)) {
            start--;
        }
        while (keepsPlainSpaces && cell.startsWith(" ", end)) {
            end++;
        }
        return cell.substring(start, end);
    }

    /** A distance without trailing zeros, -1 for unsolvable, or empty if the cell claims nothing. */
    static Optional<BigDecimal> expected(String cell) {
        String text = Normalizer.normalize(cell.strip(), Normalizer.Form.NFKC)
                .toLowerCase(Locale.ROOT)
                .replace('\u2212', '-');
        if (MISSING.contains(text)) {
            return Optional.empty();
        }
        if (text.equals("unsolvable")) {
            return Optional.of(UNSOLVABLE);
        }
        if (NUMBER.matcher(text).matches()) {
            BigDecimal number = new BigDecimal(text.replace(',', '.')).stripTrailingZeros();
            if (number.signum() < 0 ? number.compareTo(UNSOLVABLE) == 0 : number.compareTo(LARGEST) <= 0) {
                return Optional.of(number.setScale(Math.max(0, number.scale())));
            }
        }
        throw notExpected(cell);
    }

    static InputException notExpected(String cell) {
        return new InputException("expected cannot be " + Excerpt.quoted(cell)
                + ": write the distance in plain digits, -1 for unsolvable, or nothing");
    }

    /** The options in a cell of our own {@code options} column. */
    static Map<String, String> options(String cell) {
        return JsonRows.fields(cell)
                .orElseThrow(() -> new InputException("options cannot be " + Excerpt.quoted(cell)
                        + ": write {\"NAME\":\"VALUE\"}, give each option a column, or add --ignore-column options"));
    }

    private static boolean isSpace(char letter) {
        return Character.isWhitespace(letter) || Character.isSpaceChar(letter) || letter == '\u200B';
    }
}
