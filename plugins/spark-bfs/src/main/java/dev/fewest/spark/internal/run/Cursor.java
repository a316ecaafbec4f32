package dev.fewest.spark.internal.run;

/** Reads a run in order. It starts before the first code. */
public final class Cursor {
    private final byte[][] chunks;
    private final long[] code;
    private byte[] chunk = {};
    private int nextChunk;
    private int position;

    public Cursor(Run run) {
        chunks = run.chunks();
        code = new long[run.width()];
    }

    /** Moves to the next code, if there is one. */
    public boolean advance() {
        if (position == chunk.length) {
            if (nextChunk == chunks.length) {
                return false;
            }
            chunk = chunks[nextChunk++];
            position = 0;
        }
        int shared = code.length == 1 ? 0 : (int) read();
        code[shared] += read();
        for (int word = shared + 1; word < code.length; word++) {
            code[word] = read();
        }
        return true;
    }

    /** The current code, in an array that the next move overwrites. */
    public long[] code() {
        return code;
    }

    private long read() {
        long value = 0;
        for (int shift = 0; ; shift += 7) {
            byte next = chunk[position++];
            value |= (next & 0x7FL) << shift;
            if (next >= 0) {
                return value;
            }
        }
    }
}
