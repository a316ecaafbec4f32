package dev.fewest.app.cli;

import dev.fewest.api.Excerpt;
import dev.fewest.api.InputException;
import dev.fewest.app.output.Text;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.nio.charset.Charset;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;

/**
 * One value, as the user gave it.
 *
 * @param origin where it was given, for messages: a flag, a variable, or a key and its file
 * @param folder what a relative path is relative to
 */
public record Setting(String text, String origin, Path folder) {
    /** Stored files may have this before a name that a puzzle's option has too, as in {@code fewest-fields}. */
    static final String KEY_PREFIX = "fewest-";

    private static final BigDecimal LARGEST = BigDecimal.valueOf(Long.MAX_VALUE);

    long number(long min, long max) {
        String digits = text.strip();
        if (digits.indexOf(',') > 0 && digits.matches("\\d{1,3}(,\\d{3}){1,6}")) {
            digits = digits.replace(",", "");
        }
        String wanted = "a whole number"
                + (min == Long.MIN_VALUE
                        ? ""
                        : max == Long.MAX_VALUE ? ", " + min + " or more" : " from " + min + " to " + max);
        try {
            long value = Long.parseLong(digits.replace("_", ""));
            if (value >= min && value <= max) {
                return value;
            }
        } catch (NumberFormatException e) {
            throw refusal(wanted);
        }
        throw refusal(wanted);
    }

    /** The ends of a range such as 20..30. One number is both ends, and 20.. has only the first. */
    public List<BigDecimal> range() {
        String[] ends = text.strip().split("\\s*\\.\\.\\s*", 2);
        List<BigDecimal> range = new ArrayList<>();
        for (String end :
                ends.length == 2 && ends[1].isEmpty() ? List.of(ends[0]) : List.of(ends[0], ends[ends.length - 1])) {
            try {
                range.add(
                        end.matches("\\d{1,18}\\.\\d{1,18}")
                                ? new BigDecimal(end)
                                : BigDecimal.valueOf(new Setting(end, origin, folder).number(0, Long.MAX_VALUE)));
            } catch (InputException notANumber) {
                throw refusal("a number, 0 or more, or a range such as 20..30 or 20..");
            }
        }
        return range;
    }

    boolean truth() {
        return switch (text.strip().toLowerCase(Locale.ROOT)) {
            case "true", "yes", "on", "1" -> true;
            case "false", "no", "off", "0" -> false;
            default -> throw refusal("true or false");
        };
    }

    String choice(List<String> choices) {
        String word = text.strip().toLowerCase(Locale.ROOT);
        if (!choices.contains(word)) {
            throw refusal("one of " + String.join(", ", choices));
        }
        return word;
    }

    /** A time; a bare number is seconds. */
    Duration duration() {
        String wanted = "a time above zero, such as 500ms, 30s, 2m or 1h";
        long unit = switch (unit()) {
            case "ms" -> 1;
            case "", "s", "sec", "secs", "second", "seconds" -> 1000;
            case "m", "min", "mins", "minute", "minutes" -> 60_000;
            case "h", "hour", "hours" -> 3_600_000;
            case "d", "day", "days" -> 86_400_000;
            default -> throw refusal(wanted);
        };
        return Duration.ofMillis(amountTimes(unit, wanted));
    }

    /** A size. A small number needs a unit, since 512 could be bytes or megabytes. */
    long bytes(boolean mayBeZero) {
        if (mayBeZero && amount().equals("0")) {
            return 0;
        }
        String wanted = "a size" + (mayBeZero ? "" : " above zero") + " with its unit, such as 512m or 2g";
        long unit = switch (unit()) {
            case "", "b" -> 1;
            case "k", "kb", "kib" -> 1L << 10;
            case "m", "mb", "mib" -> 1L << 20;
            case "g", "gb", "gib" -> 1L << 30;
            case "t", "tb", "tib" -> 1L << 40;
            default -> throw refusal(wanted);
        };
        long bytes = amountTimes(unit, wanted);
        if (unit().isEmpty() && bytes < 1 << 20) {
            throw refusal(wanted);
        }
        return bytes;
    }

    Path path() {
        if (text.isBlank()) {
            throw refusal("a path");
        }
        if (!Text.visible(text).equals(text) && !origin.startsWith("--")) {
            throw refusal("a path with / or a doubled backslash between its parts");
        }
        try {
            return folder.resolve(text);
        } catch (InvalidPathException e) {
            throw refusal("a path that this system can spell");
        }
    }

    /** The path as the current folder sees it, so that it still holds when it is printed. */
    String pathFrom(Path current) {
        Path path = path();
        return path.equals(current.resolve(text))
                ? text
                : (path.startsWith(current) ? current.relativize(path) : path).toString();
    }

    Charset charset() {
        try {
            return Charset.forName(text.strip());
        } catch (IllegalArgumentException unknown) {
            throw refusal("the name of an encoding, such as windows-1252 or Shift_JIS");
        }
    }

    /** The two sides of NAME=VALUE. */
    Map.Entry<String, String> pair(String label) {
        int equals = text.indexOf('=');
        if (equals <= 0) {
            throw refusal(label);
        }
        return Map.entry(text.substring(0, equals).strip(), text.substring(equals + 1));
    }

    private String amount() {
        String all = text.strip();
        int end = 0;
        while (end < all.length() && "0123456789.".indexOf(all.charAt(end)) >= 0) {
            end++;
        }
        return all.substring(0, end);
    }

    private String unit() {
        return text.strip().substring(amount().length()).strip().toLowerCase(Locale.ROOT);
    }

    private long amountTimes(long unit, String wanted) {
        try {
            BigDecimal product = new BigDecimal(amount()).multiply(BigDecimal.valueOf(unit));
            if (product.signum() > 0) {
                return product.min(LARGEST).setScale(0, RoundingMode.UP).longValue();
            }
        } catch (NumberFormatException e) {
            throw refusal(wanted);
        }
        throw refusal(wanted);
    }

    private InputException refusal(String wanted) {
        return new InputException(origin + " must be " + wanted + ", not " + Excerpt.quoted(text));
    }
}
