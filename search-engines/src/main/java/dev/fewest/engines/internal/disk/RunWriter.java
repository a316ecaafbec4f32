package dev.fewest.engines.internal.disk;

import java.io.Closeable;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.Arrays;
import java.util.zip.CRC32C;

/**
 * Writes codes, in rising order, as a run: a header, then checksummed blocks, then an empty block. Within a block each
 * code is stored as its difference from the one before. A repeated code is written once.
 */
final class RunWriter implements Closeable {
    static final long MAGIC = 0x4645_5745_5354_524EL;
    static final int VERSION = 1;
    static final int BLOCK_BYTES = 1 << 15;
    static final int BLOCK_HEADER_BYTES = 3 * Integer.BYTES;
    private static final int LONGEST_VARINT = 10;

    private final FileChannel channel;
    private final int words;
    private final byte[] block;
    private final long[] previous;
    private int length = BLOCK_HEADER_BYTES;
    private int inBlock;
    private long count;
    private long fingerprint;

    RunWriter(Path file, int words) throws IOException {
        this.words = words;
        block = new byte[bufferBytes(words)];
        previous = new long[words];
        channel = FileChannel.open(
                file, StandardOpenOption.CREATE, StandardOpenOption.WRITE, StandardOpenOption.TRUNCATE_EXISTING);
        try {
            write(ByteBuffer.allocate(Long.BYTES + 2 * Integer.BYTES)
                    .putLong(MAGIC)
                    .putInt(VERSION)
                    .putInt(words)
                    .flip());
        } catch (IOException e) {
            channel.close();
            throw e;
        }
    }

    static int bufferBytes(int words) {
        return BLOCK_HEADER_BYTES + BLOCK_BYTES + LONGEST_VARINT * (words + 1);
    }

    static int checksum(byte[] block, int length) {
        CRC32C crc = new CRC32C();
        crc.update(block, Integer.BYTES, length - Integer.BYTES);
        return (int) crc.getValue();
    }

    /** Folds a block's checksum into that of the whole run, which shows a lost, moved or foreign block. */
    static long fold(long fingerprint, int checksum) {
        return fingerprint * 0x1_0000_01B3L + checksum;
    }

    void add(long[] codes, int at) throws IOException {
        int same = 0;
        while (same < words && codes[at + same] == previous[same]) {
            same++;
        }
        if (same == words && count > 0) {
            return;
        }
        if (inBlock == 0) {
            Arrays.fill(previous, 0);
            same = 0;
        }
        if (words > 1) {
            putVarint(same);
        }
        putVarint(codes[at + same] - previous[same]);
        for (int word = same + 1; word < words; word++) {
            putVarint(codes[at + word]);
        }
        for (int word = same; word < words; word++) {
            previous[word] = codes[at + word];
        }
        count++;
        inBlock++;
        if (length >= BLOCK_BYTES) {
            flushBlock();
        }
    }

    /** Ends the run; if it is {@code durable}, it is on the disk when this returns. */
    RunFile.Totals finish(boolean durable) throws IOException {
        if (inBlock > 0) {
            flushBlock();
        }
        flushBlock();
        if (durable) {
            channel.force(true);
        }
        return new RunFile.Totals(count, fingerprint);
    }

    @Override
    public void close() throws IOException {
        channel.close();
    }

    private void putVarint(long value) {
        long rest = value;
        while (rest >>> 7 != 0) {
            block[length++] = (byte) (rest | 0x80);
            rest >>>= 7;
        }
        block[length++] = (byte) rest;
    }

    private void flushBlock() throws IOException {
        ByteBuffer bytes = ByteBuffer.wrap(block, 0, length);
        bytes.putInt(Integer.BYTES, length).putInt(2 * Integer.BYTES, inBlock);
        int checksum = checksum(block, length);
        fingerprint = fold(fingerprint, checksum);
        write(bytes.putInt(0, checksum));
        length = BLOCK_HEADER_BYTES;
        inBlock = 0;
    }

    private void write(ByteBuffer bytes) throws IOException {
        while (bytes.hasRemaining()) {
            channel.write(bytes);
        }
    }
}
