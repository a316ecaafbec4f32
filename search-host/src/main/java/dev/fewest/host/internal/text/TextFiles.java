package dev.fewest.host.internal.text;

import static org.apache.commons.io.ByteOrderMark.UTF_16BE;
import static org.apache.commons.io.ByteOrderMark.UTF_16LE;
import static org.apache.commons.io.ByteOrderMark.UTF_32BE;
import static org.apache.commons.io.ByteOrderMark.UTF_32LE;
import static org.apache.commons.io.ByteOrderMark.UTF_8;

import dev.fewest.api.InputException;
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
import java.util.Iterator;
import org.apache.commons.io.IOUtils;
import org.apache.commons.io.input.BOMInputStream;
import org.apache.commons.io.output.StringBuilderWriter;

/** Opens users' text files, in the encoding of their byte-order mark, or else in a given one or UTF-8. */
public final class TextFiles {
    /** The most that is held at once: a whole file, or one instance of a longer one. */
    public static final int MOST_CHARACTERS = 64_000_000;

    /** The cause and the fix, for text that {@linkplain #isDamaged is damaged}. */
    public static final String NOT_TEXT =
            "has bytes that are not text: save the file as UTF-8 (a sheet as CSV), or name"
                    + " its encoding, as with --encoding windows-1252 or --encoding UTF-16LE";

    private TextFiles() {}

    /** As {@link #read(Path, Charset)}, in UTF-8. */
    public static String read(Path file) {
        return read(file, StandardCharsets.UTF_8);
    }

    /**
     * The whole text of a file, with no byte-order mark and {@code \n} for every line end.
     *
     * @throws InputException if it cannot be read, is too long, or is damaged outside a {@code #} or {@code ;} comment
     */
    public static String read(Path file, Charset unmarked) {
        if (file.toFile().length() > MOST_CHARACTERS) {
            // Refuses what is over the limit before it can fill the heap.
            copy(file, unmarked, Writer.nullWriter());
        }
        StringBuilderWriter whole = new StringBuilderWriter();
        copy(file, unmarked, whole);
        String text =
                whole.toString().replace("\uFEFF", "").replace("\r\n", "\n").replace('\r', '\n');
        Iterator<String> lines = (isDamaged(text) ? text : "").lines().iterator();
        for (long number = 1; lines.hasNext(); number++) {
            if (isDamaged(lines.next().replaceFirst("(?<!\\S)[#;][^\0]*", ""))) {
                throw new InputException(file + ":" + number + " " + NOT_TEXT);
            }
        }
        return text;
    }

    /** Whether the text has a zero, or what a reader gives in place of bytes that it cannot decode. */
    public static boolean isDamaged(String text) {
        return text.indexOf('\uFFFD') >= 0 || text.indexOf('\0') >= 0;
    }

    /** The bytes of a file, for {@link #decode}. */
    public static InputStream open(Path file) throws IOException {
        if (Files.isDirectory(file)) {
            throw new InputException("cannot read " + file + ", which is a folder: name a file");
        }
        return Files.newInputStream(file);
    }

    /** A reader in the encoding of the stream's mark, or else in the one given. Line ends are left as they are. */
    public static Reader decode(InputStream bytes, Charset unmarked) throws IOException {
        BOMInputStream stream = BOMInputStream.builder()
                .setInputStream(bytes)
                .setByteOrderMarks(UTF_8, UTF_16LE, UTF_16BE, UTF_32LE, UTF_32BE)
                .get();
        return new InputStreamReader(stream, stream.hasBOM() ? Charset.forName(stream.getBOMCharsetName()) : unmarked);
    }

    /** The failure in the user's terms. */
    public static InputException unreadable(String name, IOException e) {
        String cause = e instanceof FileSystemException system ? system.getReason() : e.getMessage();
        if (e instanceof NoSuchFileException) {
            cause = "there is no such file; check the path";
        } else if (e instanceof AccessDeniedException) {
            cause = "permission is denied; check who may read it";
        }
        return new InputException("cannot read " + name + ": " + cause, e);
    }

    private static void copy(Path file, Charset unmarked, Writer text) {
        try (InputStream bytes = open(file)) {
            if (IOUtils.copyLarge(decode(bytes, unmarked), text, 0, MOST_CHARACTERS + 1L) > MOST_CHARACTERS) {
                throw new InputException(file + " is over the limit of 64 million characters: give a smaller file");
            }
        } catch (IOException e) {
            throw unreadable(file.toString(), e);
        }
    }
}
