package dev.fewest.host.input;

import dev.fewest.api.InputException;
import dev.fewest.host.internal.text.TextFiles;
import java.io.IOException;
import java.io.Reader;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * The numbered lines of a file, which can be put back. A line that is too long, or is not text, bears a mark that
 * {@link #damage} finds, so that only an instance which takes it in is refused.
 */
final class Lines {
    static final int LONGEST_INSTANCE = 64_000_000;

    private static final int LONGEST = 4_000_000;

    /** How much of one line is passed over in search of the next, since a stream might never end. */
    private static final long LONGEST_SKIPPED = 64L * LONGEST;

    private static final String TOO_LONG = "\uFFFF";
    private static final String ENDLESS = TOO_LONG + TOO_LONG;

    record Line(long number, String text) {}

    private final String name;
    private final Reader reader;
    private final boolean piped;
    private final Deque<Line> returned = new ArrayDeque<>();
    private final char[] buffer = new char[8192];
    private int position;
    private int filled;
    private long number;
    private boolean afterReturn;
    private int longest = LONGEST;

    /** {@code piped} says whether lines may be slow to come. */
    Lines(String name, Reader reader, boolean piped) {
        this.piped = piped;
        this.name = name;
        this.reader = reader;
    }

    /** Why text from these lines cannot be trusted, if so. */
    static Optional<String> damage(String text) {
        if (text.contains(TOO_LONG)) {
            return Optional.of(
                    "the line is over the limit of 4 million characters (64 million in our own output), or holds the non-character U+FFFF"
                            + (text.contains(ENDLESS) ? ", and the file was read no further" : "")
                            + ": check its line ends");
        }
        return text.indexOf(TextFiles.UNREADABLE) >= 0 || text.indexOf('\0') >= 0
                ? Optional.of(
                        "it has bytes that are not text: save the file as UTF-8, or name its encoding, as with --encoding windows-1252")
                : Optional.empty();
    }

    /** The text without the mark of a line that was too long. */
    static String unmarked(String text) {
        return text.replace(ENDLESS, TOO_LONG).replace(TOO_LONG, "...");
    }

    /** What messages call the file. */
    String name() {
        return name;
    }

    /** How many characters a line, or a table's row, may have. */
    int longest() {
        return longest;
    }

    /** For our own output, where one line holds an instance of many. */
    void allowWholeInstances() {
        longest = LONGEST_INSTANCE;
    }

    /** The next line, or null after the last. */
    @Nullable
    Line next() {
        if (!returned.isEmpty()) {
            return returned.remove();
        }
        try {
            String text = readLine();
            return text == null ? null : new Line(++number, text);
        } catch (IOException e) {
            throw new InputException("cannot read " + name + " past line " + number + ": " + e.getMessage(), e);
        }
    }

    /** Makes these the next lines. */
    void putBack(List<Line> lines) {
        for (int index = lines.size() - 1; index >= 0; index--) {
            returned.addFirst(lines.get(index));
        }
    }

    /** Whether the next line might keep the caller waiting. */
    boolean isPaused() {
        if (!piped || !returned.isEmpty()) {
            return false;
        }
        boolean lineFeedLeft = afterReturn && position < filled && buffer[position] == '\n';
        try {
            return position + (lineFeedLeft ? 1 : 0) >= filled && !reader.ready();
        } catch (IOException e) {
            return true;
        }
    }

    private @Nullable String readLine() throws IOException {
        StringBuilder text = new StringBuilder();
        long length = 0;
        while (position < filled || fill()) {
            char letter = buffer[position++];
            boolean secondHalf = afterReturn && letter == '\n';
            afterReturn = letter == '\r';
            if (secondHalf || letter == '\uFEFF') {
                // Files that were joined have byte-order marks inside.
                continue;
            }
            if (letter == '\n' || letter == '\r') {
                return length > longest ? TOO_LONG : text.toString();
            }
            if (number == 0 && length == LONGEST && text.indexOf("{\"") == 0) {
                allowWholeInstances();
            }
            if (++length <= longest) {
                text.append(letter);
            } else if (length > LONGEST_SKIPPED) {
                position = 0;
                filled = -1;
                return ENDLESS;
            }
        }
        // DOS ended files with Ctrl-Z.
        if (length == 0 || "\32".contentEquals(text)) {
            return null;
        }
        return length > longest ? TOO_LONG : text.toString();
    }

    private boolean fill() throws IOException {
        // A terminal gives more after its end of input, and must not be asked again.
        if (filled >= 0) {
            filled = reader.read(buffer);
            position = 0;
        }
        return filled > 0;
    }
}
