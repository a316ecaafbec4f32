package dev.fewest.app.output;

import dev.fewest.host.Status;
import java.util.HexFormat;

/** One line for people to read. Whatever is added is made {@linkplain #visible visible}, so no text can drive a terminal. */
public final class Text {
    private final StringBuilder plain = new StringBuilder();
    private final StringBuilder painted = new StringBuilder();

    private Text() {}

    public static Text of(String text) {
        return new Text().add(text);
    }

    public static Text of(Tone tone, String text) {
        return new Text().add(tone, text);
    }

    public static Text of(Status status) {
        return of(Tone.of(status), status.label());
    }

    public Text add(String text) {
        return add(Tone.PLAIN, text);
    }

    public Text add(Tone tone, String text) {
        String safe = visible(text);
        plain.append(safe);
        painted.append(tone.paint(safe));
        return this;
    }

    public Text add(Text other) {
        plain.append(other.plain);
        painted.append(other.painted);
        return this;
    }

    /** Adds spaces until the line fills this many columns. */
    public Text padTo(int columns) {
        return add(" ".repeat(Math.max(0, columns - width())));
    }

    /** How many columns of a terminal the line fills. */
    public int width() {
        int width = 0;
        for (int at = 0; at < plain.length(); at += Character.charCount(plain.codePointAt(at))) {
            width += columns(plain.codePointAt(at));
        }
        return width;
    }

    String render(boolean colour) {
        return (colour ? painted : plain).toString().stripTrailing();
    }

    @Override
    public String toString() {
        return render(false);
    }

    /** The text with control characters, line breaks and changes of direction spelt out as JSON escapes them. */
    public static String visible(String text) {
        int plainEnd = 0;
        while (plainEnd < text.length() && text.charAt(plainEnd) >= ' ' && text.charAt(plainEnd) <= '~') {
            plainEnd++;
        }
        if (plainEnd == text.length()) {
            return text;
        }
        StringBuilder safe = new StringBuilder(text.length());
        for (int at = 0; at < text.length(); at += Character.charCount(text.codePointAt(at))) {
            int point = text.codePointAt(at);
            if (point == '\n' || point == '\t') {
                safe.append(point == '\n' ? "\\n" : "\\t");
            } else if (isHidden(point)) {
                safe.append("\\u").append(HexFormat.of().toHexDigits((char) point));
            } else {
                safe.appendCodePoint(point);
            }
        }
        return safe.toString();
    }

    private static boolean isHidden(int point) {
        return Character.isISOControl(point)
                || (point >= 0x2028 && point <= 0x202E)
                || (point >= 0x2066 && point <= 0x2069)
                || (point >= Character.MIN_SURROGATE && point <= Character.MAX_SURROGATE);
    }

    private static int columns(int point) {
        if (point < 0x300) {
            return 1;
        }
        int type = Character.getType(point);
        if (type == Character.NON_SPACING_MARK || type == Character.FORMAT) {
            return 0;
        }
        boolean eastAsian = (point >= 0x2E80 && point <= 0xD7A3) || (point >= 0xFF01 && point <= 0xFF60);
        return eastAsian || point >= 0x1F300 ? 2 : 1;
    }
}
