package dev.fewest.host.internal.table;

import dev.fewest.api.limit.Budget;
import java.io.DataInputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.function.IntConsumer;
import java.util.stream.IntStream;
import java.util.zip.CRC32C;

/** The format of one table's file: a header, the table and a checksum. Numbers are big-endian. */
final class TableFile {
    private static final long MAGIC = 0x4645574553545442L; // "FEWESTTB"
    private static final int VERSION = 1;
    private static final int FIXED_HEADER = Long.BYTES + 3 * Integer.BYTES + CodeDigest.BYTES;
    private static final int PAGE = 4096;
    private static final int CHUNK = 4 << 20;

    private final String key;
    private final int size;
    private final byte[] header;

    TableFile(byte[] digest, String key, int size) {
        this.key = key;
        this.size = size;
        byte[] text = key.getBytes(StandardCharsets.UTF_8);
        header = new byte[(FIXED_HEADER + text.length + PAGE - 1) / PAGE * PAGE];
        ByteBuffer.wrap(header)
                .putLong(MAGIC)
                .putInt(VERSION)
                .putInt(size)
                .put(digest)
                .putInt(text.length)
                .put(text);
    }

    /** What a file says that it holds, if its header can be read. */
    static Optional<TableFile> describedBy(Path file) {
        try (DataInputStream in = new DataInputStream(Files.newInputStream(file))) {
            if (in.readLong() != MAGIC || in.readInt() != VERSION) {
                return Optional.empty();
            }
            int size = in.readInt();
            byte[] digest = in.readNBytes(CodeDigest.BYTES);
            int keyLength = in.readInt();
            if (size < 0 || keyLength < 0 || keyLength > CHUNK) {
                return Optional.empty();
            }
            return Optional.of(
                    new TableFile(digest, new String(in.readNBytes(keyLength), StandardCharsets.UTF_8), size));
        } catch (IOException unreadable) {
            return Optional.empty();
        }
    }

    static boolean isSound(Path file, Runnable checkpoint) {
        try {
            TableFile format = describedBy(file).orElseThrow(IOException::new);
            format.open(
                    file,
                    (chunks, check) -> IntStream.range(0, chunks).forEach(check.andThen(chunk -> checkpoint.run())));
            return true;
        } catch (IOException damaged) {
            return false;
        }
    }

    String key() {
        return key;
    }

    long length() {
        return (long) header.length + size + Integer.BYTES;
    }

    /** Maps the table and verifies it; the exception says what is wrong with the file. */
    ByteBuffer open(Path file, Budget budget) throws IOException {
        return open(
                file,
                (chunks, check) -> budget.parallel(chunks, () -> chunk -> {
                    budget.checkpoint();
                    check.accept(chunk);
                }));
    }

    private ByteBuffer open(Path file, BiConsumer<Integer, IntConsumer> forEachChunk) throws IOException {
        try (FileChannel channel = FileChannel.open(file)) {
            long end = (long) header.length + size;
            if (channel.size() != length()) {
                throw new IOException("its length is wrong");
            }
            if (!read(channel, 0, header.length).equals(ByteBuffer.wrap(header))) {
                throw new IOException("it is damaged, or another version of its plugin made it");
            }
            ByteBuffer table = map(channel);
            int[] sums = new int[chunks()];
            forEachChunk.accept(sums.length, chunk -> sums[chunk] = crc(chunk(table, chunk)));
            if (read(channel, end, Integer.BYTES).getInt() != checksum(sums)) {
                throw new IOException("its checksum is wrong");
            }
            return table;
        }
    }

    void write(FileChannel channel, byte[] contents, Budget budget) throws IOException {
        append(channel, ByteBuffer.wrap(header));
        ByteBuffer table = ByteBuffer.wrap(contents);
        int[] sums = new int[chunks()];
        for (int chunk = 0; chunk < sums.length; chunk++) {
            budget.checkpoint();
            sums[chunk] = crc(chunk(table, chunk));
        }
        // Writes that are aligned in the file let the system cache it in huge pages, which makes look-ups faster.
        for (int done = 0; done < size; ) {
            budget.checkpoint();
            int length = (int) Math.min(size - done, CHUNK - ((long) header.length + done) % CHUNK);
            append(channel, table.slice(done, length));
            done += length;
        }
        // Nothing is forced to the disk: a file that a power cut leaves unfinished fails its checksum.
        append(channel, ByteBuffer.allocate(Integer.BYTES).putInt(0, checksum(sums)));
    }

    ByteBuffer map(FileChannel channel) throws IOException {
        return channel.map(FileChannel.MapMode.READ_ONLY, header.length, size);
    }

    private int chunks() {
        return (int) (((long) size + CHUNK - 1) / CHUNK);
    }

    private ByteBuffer chunk(ByteBuffer table, int chunk) {
        return table.slice(chunk * CHUNK, Math.min(CHUNK, size - chunk * CHUNK));
    }

    private int checksum(int[] chunkSums) {
        ByteBuffer sums = ByteBuffer.allocate(Integer.BYTES * (1 + chunkSums.length));
        sums.asIntBuffer().put(crc(ByteBuffer.wrap(header))).put(chunkSums);
        return crc(sums);
    }

    private static int crc(ByteBuffer bytes) {
        CRC32C crc = new CRC32C();
        crc.update(bytes);
        return (int) crc.getValue();
    }

    private static ByteBuffer read(FileChannel channel, long position, int length) throws IOException {
        ByteBuffer bytes = ByteBuffer.allocate(length);
        while (bytes.hasRemaining()) {
            if (channel.read(bytes, position + bytes.position()) < 0) {
                throw new IOException("it ends too soon");
            }
        }
        return bytes.flip();
    }

    private static void append(FileChannel channel, ByteBuffer bytes) throws IOException {
        while (bytes.hasRemaining()) {
            channel.write(bytes);
        }
    }
}
