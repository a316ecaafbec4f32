package dev.fewest.engines.internal.disk;

import java.io.Closeable;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.util.Arrays;

/** Reads what a {@link RunWriter} wrote. Each block is verified before it is used, and the whole run at its end. */
final class RunReader implements Closeable {
    private final RunFile run;
    private final InputStream in;
    private final int words;
    private final byte[] block;
    private final long[] code;
    private int position;
    private int leftInBlock;
    private long count;
    private long fingerprint;
    private boolean begun;
    private boolean ended;

    RunReader(RunFile run, int words) throws IOException {
        this.run = run;
        this.words = words;
        block = new byte[RunWriter.bufferBytes(words)];
        code = new long[words];
        require(Files.isRegularFile(run.file()));
        in = Files.newInputStream(run.file());
    }

    /** The current code; the array is reused. */
    long[] code() {
        return code;
    }

    boolean hasEnded() {
        return ended;
    }

    /** Moves to the next code, and returns false if there is none. */
    boolean next() throws IOException {
        if (leftInBlock == 0 && !nextBlock()) {
            return false;
        }
        leftInBlock--;
        int same = words > 1 ? (int) varint() : 0;
        code[same] += varint();
        for (int word = same + 1; word < words; word++) {
            code[word] = varint();
        }
        return true;
    }

    /** Verifies the rest of the run without decoding it. */
    void verifyRest() throws IOException {
        while (!ended) {
            nextBlock();
        }
    }

    @Override
    public void close() throws IOException {
        in.close();
    }

    private boolean nextBlock() throws IOException {
        if (ended) {
            return false;
        }
        if (!begun) {
            ByteBuffer header = fill(0, Long.BYTES + 2 * Integer.BYTES);
            require(header.getLong() == RunWriter.MAGIC
                    && header.getInt() == RunWriter.VERSION
                    && header.getInt() == words);
            begun = true;
        }
        ByteBuffer header = fill(0, RunWriter.BLOCK_HEADER_BYTES);
        int checksum = header.getInt();
        int length = header.getInt();
        leftInBlock = header.getInt();
        require(length >= RunWriter.BLOCK_HEADER_BYTES && length <= block.length);
        fill(RunWriter.BLOCK_HEADER_BYTES, length);
        require(checksum == RunWriter.checksum(block, length));
        fingerprint = RunWriter.fold(fingerprint, checksum);
        count += leftInBlock;
        position = RunWriter.BLOCK_HEADER_BYTES;
        Arrays.fill(code, 0);
        ended = leftInBlock == 0;
        require(!ended || run.totals().equals(new RunFile.Totals(count, fingerprint)));
        return !ended;
    }

    private ByteBuffer fill(int from, int to) throws IOException {
        require(in.readNBytes(block, from, to - from) == to - from);
        return ByteBuffer.wrap(block);
    }

    private long varint() {
        long value = 0;
        for (int shift = 0; ; shift += 7) {
            byte part = block[position++];
            value |= (part & 0x7FL) << shift;
            if (part >= 0) {
                return value;
            }
        }
    }

    private void require(boolean sound) {
        if (!sound) {
            throw RunFile.damaged(run.file());
        }
    }
}
