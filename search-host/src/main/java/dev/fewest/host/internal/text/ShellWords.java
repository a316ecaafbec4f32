package dev.fewest.host.internal.text;

import java.nio.charset.StandardCharsets;
import java.util.regex.Pattern;

/** Quotes the words of commands that users are told to run. */
public final class ShellWords {
    private static final Pattern PLAIN = Pattern.compile("[A-Za-z0-9_+,./:@%-][A-Za-z0-9_+,./:@%=-]*+");

    /** A shell drops the line ends after a command's output; the third character of its IFS is one. */
    private static final String LINE_END = "\"${IFS#??}\"";

    private ShellWords() {}

    /** The text as one word of any POSIX shell, on one line and with no control character. */
    public static String quote(String text) {
        if (PLAIN.matcher(text).matches()) {
            return text;
        }
        if (text.codePoints().noneMatch(ShellWords::isHidden)) {
            return "'" + text.replace("'", "'\\''") + "'";
        }
        int end = text.length();
        while (end > 0 && text.charAt(end - 1) == '\n') {
            end--;
        }
        StringBuilder format = new StringBuilder();
        text.substring(0, end).codePoints().forEach(character -> appendForPrintf(format, character));
        return "\"$(printf '" + format + "')\"" + LINE_END.repeat(text.length() - end);
    }

    private static void appendForPrintf(StringBuilder format, int character) {
        if (character == '\n') {
            format.append("\\n");
        } else if (isHidden(character) || "'\\%!".indexOf(character) >= 0 || (character == '-' && format.isEmpty())) {
            for (byte unit : Character.toString(character).getBytes(StandardCharsets.UTF_8)) {
                format.append('\\').append(Integer.toOctalString(0x200 | (unit & 0xFF)), 1, 4);
            }
        } else {
            format.appendCodePoint(character);
        }
    }

    private static boolean isHidden(int character) {
        int type = Character.getType(character);
        return type == Character.CONTROL
                || type == Character.FORMAT
                || type == Character.LINE_SEPARATOR
                || type == Character.PARAGRAPH_SEPARATOR;
    }
}
