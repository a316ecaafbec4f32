package dev.fewest.host.input;

import dev.fewest.api.InputException;
import dev.fewest.host.internal.text.TextFiles;
import java.io.BufferedReader;
import java.io.FilterReader;
import java.io.IOException;
import java.io.Reader;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The numbered lines of a file, which can be put back. */
final class FileLines {
    record Line(long number, String text) {}

    private final String name;
    private final BufferedReader reader;
    private final boolean piped;
    private final Deque<Line> returned = new ArrayDeque<>();
    private long number;
    private long lineLength;
    private boolean ended;

    /** {@code piped} says whether lines may be slow to come. */
    FileLines(String name, Reader text, boolean piped) {
        this.piped = piped;
        this.name = name;
        reader = new BufferedReader(new FilterReader(text) {
            @Override
            public int read(char[] buffer, int offset, int length) throws IOException {
                if (lineLength > TextFiles.MOST_CHARACTERS) {
                    throw new IOException("the next is over the limit of 64 million characters; check its line ends");
                }
                // A terminal gives more after its end of input, and must not be asked again.
                int count = ended ? -1 : in.read(buffer, offset, length);
                ended = count < 0;
                lineLength += count;
                return count;
            }
        });
    }

    /** What messages call the file. */
    String name() {
        return name;
    }

    /** The next line, or null after the last. */
    @Nullable
    Line next() {
        if (!returned.isEmpty()) {
            return returned.remove();
        }
        try {
            lineLength = 0;
            String text = reader.readLine();
            // DOS ended files with Ctrl-Z, and files that were joined have byte-order marks inside.
            return text == null || (ended && text.equals("\32"))
                    ? null
                    : new Line(++number, text.replace("\uFEFF", ""));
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
        try {
            return piped && returned.isEmpty() && !reader.ready();
        } catch (IOException e) {
            return true;
        }
    }
}
