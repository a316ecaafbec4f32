package dev.fewest.app.input;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import dev.fewest.api.Excerpt;
import dev.fewest.api.InputException;
import dev.fewest.app.output.Formulas;
import java.io.IOException;
import java.math.BigDecimal;
import java.text.Normalizer;
import java.util.LinkedHashMap;
import java.util.Locale;
import java.util.Map;
import java.util.OptionalLong;
import java.util.Set;
import java.util.regex.Pattern;

/** Reads the values in a table's cells. */
final class Cell {
    /** As spreadsheets write numbers; but not 1,000 or 1.000, which could be one or a thousand. */
    private static final Pattern NUMBER = Pattern.compile("[+-]?\\d{1,18}(?:[.,]00?|(?:[.,]\\d{1,18})?e\\+?\\d{1,2})?");

    private static final Set<String> MISSING = Set.of("", "na", "n/a", "#n/a", "nan", "null", "?");
    private static final int LONGEST_QUOTE = 40;

    private Cell() {}

    /** The cell without the spaces around it, and without what keeps a spreadsheet from changing it. */
    static String clean(String cell) {
        int start = 0;
        int end = cell.length();
        while (start < end && isSpace(cell.charAt(start))) {
            start++;
        }
        while (start < end && isSpace(cell.charAt(end - 1))) {
            end--;
        }
        String text = cell.substring(start, end);
        boolean keepsZeros = text.startsWith("=\"") && text.indexOf('"', 2) == text.length() - 1;
        return keepsZeros ? text.substring(2, text.length() - 1) : Formulas.restore(text);
    }

    /** A distance, -1 for unsolvable, or empty if the cell claims nothing. */
    static OptionalLong expected(String cell) {
        String text = Normalizer.normalize(cell, Normalizer.Form.NFKC)
                .toLowerCase(Locale.ROOT)
                .replace('\u2212', '-');
        if (MISSING.contains(text)) {
            return OptionalLong.empty();
        }
        if (text.equals("unsolvable")) {
            return OptionalLong.of(-1);
        }
        if (NUMBER.matcher(text).matches()) {
            BigDecimal number = new BigDecimal(text.replace(',', '.'));
            long whole = number.longValue();
            if (whole >= -1 && number.compareTo(BigDecimal.valueOf(whole)) == 0) {
                return OptionalLong.of(whole);
            }
        }
        throw new InputException("expected cannot be '" + Excerpt.of(cell, LONGEST_QUOTE)
                + "': write the distance in plain digits, -1 for unsolvable, or nothing");
    }

    /** The options in a cell of our own {@code options} column. */
    static Map<String, String> options(String cell) {
        Map<String, String> options = new LinkedHashMap<>();
        try (JsonParser json = Parsers.JSON.createParser(cell)) {
            if (json.nextToken() == JsonToken.START_OBJECT) {
                while (json.nextToken() == JsonToken.FIELD_NAME
                        && json.nextToken().isScalarValue()) {
                    options.put(json.currentName(), json.getText());
                }
                if (json.currentToken() == JsonToken.END_OBJECT && json.nextToken() == null) {
                    return options;
                }
            }
        } catch (IOException e) {
            throw notOptions(cell);
        }
        throw notOptions(cell);
    }

    private static InputException notOptions(String cell) {
        return new InputException("options cannot be '" + Excerpt.of(cell, LONGEST_QUOTE)
                + "': write {\"NAME\":\"VALUE\"}, give each option a column, or add --ignore-column options");
    }

    private static boolean isSpace(char letter) {
        return Character.isWhitespace(letter) || Character.isSpaceChar(letter) || letter == '\u200B';
    }

    /** Keeps Jackson unloaded for the tables that have no such column. */
    private static final class Parsers {
        static final JsonFactory JSON = new JsonFactory();
    }
}
