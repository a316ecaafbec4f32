package dev.fewest.host.internal.text;

import static org.apache.commons.io.ByteOrderMark.UTF_16BE;
import static org.apache.commons.io.ByteOrderMark.UTF_16LE;
import static org.apache.commons.io.ByteOrderMark.UTF_32BE;
import static org.apache.commons.io.ByteOrderMark.UTF_32LE;
import static org.apache.commons.io.ByteOrderMark.UTF_8;

import dev.fewest.api.InputException;
import java.io.BufferedInputStream;
import java.io.FilterInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.Reader;
import java.io.Writer;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import org.apache.commons.io.ByteOrderMark;
import org.apache.commons.io.IOUtils;
import org.apache.commons.io.input.BOMInputStream;
import org.apache.commons.io.output.StringBuilderWriter;

/** Opens users' text files, in the encoding of their byte-order mark, or else in a given one or UTF-8. */
public final class TextFiles {
    /** What a reader from {@link #decode} gives in place of bytes that are not text. */
    public static final char UNREADABLE = '\uFFFD';

    private static final int MOST_CHARACTERS = 64_000_000;
    private static final int HEAD_BYTES = 4096;

    private TextFiles() {}

    /**
     * The whole text of a file, with no byte-order mark and {@code \n} for every line end.
     *
     * @throws InputException if it cannot be read, is not all text, or has more than 64 million characters
     */
    public static String read(Path file) {
        return read(file, StandardCharsets.UTF_8);
    }

    /** As {@link #read(Path)}, in this encoding unless the file is marked with another. */
    public static String read(Path file, Charset unmarked) {
        if (file.toFile().length() > MOST_CHARACTERS) {
            // Refuses what is over the limit before it can fill the heap.
            copy(file, unmarked, Writer.nullWriter());
        }
        StringBuilderWriter whole = new StringBuilderWriter();
        copy(file, unmarked, whole);
        String text =
                whole.toString().replace("\uFEFF", "").replace("\r\n", "\n").replace('\r', '\n');
        int damage = text.indexOf(UNREADABLE) >= 0 ? text.indexOf(UNREADABLE) : text.indexOf('\0');
        if (damage >= 0) {
            long line = text.substring(0, damage + 1).lines().count();
            throw new InputException(
                    file + ":" + line
                            + " has bytes that are not text: save the file as UTF-8, or name its encoding, as with --encoding windows-1252");
        }
        return text;
    }

    /**
     * The bytes of a file, for {@link #decode}.
     *
     * @throws InputException if it cannot be opened
     */
    public static InputStream open(Path file) {
        if (Files.isDirectory(file)) {
            throw new InputException("cannot read " + file + ", which is a folder: name a file");
        }
        try {
            return Files.newInputStream(file);
        } catch (IOException e) {
            throw unreadable(file.toString(), e);
        }
    }

    /**
     * A reader in the encoding that the first bytes show. It waits for no more of them than it needs, so it suits a
     * pipe. Line ends are left as they are.
     *
     * @param name what to call the stream in messages
     * @throws InputException if the stream cannot be read, or is plainly not text
     */
    public static Reader decode(InputStream bytes, String name) {
        return decode(bytes, name, StandardCharsets.UTF_8);
    }

    /** As {@link #decode(InputStream, String)}, in this encoding unless the stream is marked with another. */
    public static Reader decode(InputStream bytes, String name, Charset unmarked) {
        try {
            BufferedInputStream stream = new BufferedInputStream(new Unmeasured(bytes));
            stream.mark(HEAD_BYTES);
            String head = head(stream);
            stream.reset();
            refuseArchive(head, name);
            ByteOrderMark mark = BOMInputStream.builder()
                    .setByteArray(head.getBytes(StandardCharsets.ISO_8859_1))
                    .setByteOrderMarks(UTF_8, UTF_16LE, UTF_16BE, UTF_32LE, UTF_32BE)
                    .get()
                    .getBOM();
            if (mark == null) {
                return new InputStreamReader(
                        stream, unmarked.equals(StandardCharsets.UTF_8) ? unicodeOf(head) : unmarked);
            }
            stream.skipNBytes(mark.length());
            return new InputStreamReader(stream, mark.getCharsetName());
        } catch (IOException e) {
            throw unreadable(name, e);
        }
    }

    private static void copy(Path file, Charset unmarked, Writer text) {
        try (InputStream bytes = open(file)) {
            if (IOUtils.copyLarge(decode(bytes, file.toString(), unmarked), text, 0, MOST_CHARACTERS + 1L)
                    > MOST_CHARACTERS) {
                throw new InputException(file + " is over the limit of 64 million characters: give a smaller file");
            }
        } catch (IOException e) {
            throw unreadable(file.toString(), e);
        }
    }

    /** The first bytes, a character each. */
    private static String head(InputStream stream) throws IOException {
        byte[] head = new byte[HEAD_BYTES];
        int length = 0;
        while (length < 2 || (length < 4 && head[0] <= 0)) {
            int count = stream.read(head, length, head.length - length);
            if (count < 0) {
                break;
            }
            length += count;
        }
        return new String(head, 0, length, StandardCharsets.ISO_8859_1);
    }

    /** UTF-16 without a mark has always been read, so it still must be. */
    private static Charset unicodeOf(String head) {
        int little = asciiUnits(head, 1);
        int big = asciiUnits(head, 0);
        // Every line end is such a unit, so one stray zero in a file of several lines does not pass for UTF-16.
        int lines = head.length() - head.replace("\n", "").length();
        if (Math.max(little, big) < Math.max(1, lines)) {
            return StandardCharsets.UTF_8;
        }
        return little > big ? StandardCharsets.UTF_16LE : StandardCharsets.UTF_16BE;
    }

    /** How many pairs of bytes are an ASCII character, with a zero on this side. */
    private static int asciiUnits(String head, int zeroSide) {
        int units = 0;
        for (int at = 0; at + 1 < head.length(); at += 2) {
            char other = head.charAt(at + 1 - zeroSide);
            units += head.charAt(at + zeroSide) == 0 && other >= '\t' && other < 0x7F ? 1 : 0;
        }
        return units;
    }

    private static void refuseArchive(String head, String name) {
        if (head.startsWith("PK\3\4") || head.startsWith("\320\317\21\340")) {
            throw new InputException(name + " is a workbook or an archive, not text: save the sheet as CSV");
        }
        if (head.startsWith("\37\213")) {
            throw new InputException(name + " is compressed: unpack it first, as with gunzip");
        }
    }

    private static InputException unreadable(String name, IOException e) {
        String cause;
        if (e instanceof NoSuchFileException) {
            cause = "there is no such file; check the path";
        } else if (e instanceof AccessDeniedException) {
            cause = "permission is denied; check who may read it";
        } else {
            cause = (e instanceof FileSystemException system ? system.getReason() : e.getMessage())
                    + "; check the path";
        }
        return new InputException("cannot read " + name + ": " + cause, e);
    }

    /** A stream opened by path fails if it is a pipe and is asked how much it holds. */
    private static final class Unmeasured extends FilterInputStream {
        Unmeasured(InputStream bytes) {
            super(bytes);
        }

        @Override
        public int available() {
            try {
                return in.available();
            } catch (IOException cannotSeek) {
                return 0;
            }
        }
    }
}
