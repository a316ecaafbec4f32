package dev.fewest.tables.internal.near;

import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;

/**
 * A set of hashes as a Bloom filter whose bits for one hash lie in one word (Putze, Sanders and Singler, 2007), so that a
 * test is one cache miss. It holds all that was added, and by collision a little more. Immutable.
 */
final class Filter {
    /** About one test in a hundred is then a false hit. */
    static final double BYTES_PER_STATE = 1.5;

    static final int MOST_BYTES = Integer.MAX_VALUE - 15;

    private static final VarHandle WORD = MethodHandles.byteArrayViewVarHandle(long[].class, ByteOrder.LITTLE_ENDIAN);

    private final ByteBuffer bytes;
    private final int words;

    Filter(ByteBuffer bytes) {
        this.bytes = bytes.order(ByteOrder.LITTLE_ENDIAN);
        words = bytes.capacity() / Long.BYTES;
    }

    int bytes() {
        return bytes.capacity();
    }

    boolean mayHold(long hash) {
        long bits = bitsOf(hash);
        return (wordOf(hash) & bits) == bits;
    }

    /** The word that a test of the hash reads. */
    long wordOf(long hash) {
        return bytes.getLong(offsetOf(hash, words));
    }

    private static int offsetOf(long hash, int words) {
        return (int) (((hash >>> Integer.SIZE) * words) >>> Integer.SIZE) * Long.BYTES;
    }

    private static long bitsOf(long hash) {
        return 1L << hash | 1L << (hash >>> 6) | 1L << (hash >>> 12) | 1L << (hash >>> 18) | 1L << (hash >>> 24);
    }

    /**
     * Adds hashes for one thread. It sorts them into stripes of the filter, and writes a batch at a time under the
     * stripe's lock: the misses of a batch overlap, as those of atomic writes would not.
     */
    static final class Writer {
        static final int STRIPES = 8;

        private static final int BATCH = 256;

        private final byte[] bytes;
        private final Object[] locks;
        private final long[] waiting = new long[STRIPES * BATCH];
        private final int[] counts = new int[STRIPES];

        /** All the writers of one filter share the locks. */
        Writer(byte[] bytes, Object[] locks) {
            this.bytes = bytes;
            this.locks = locks;
        }

        /** A length that the stripes divide into whole words, so that no two of them share one. */
        static int lengthFor(double wanted) {
            int step = STRIPES * Long.BYTES;
            return Math.max(step, (int) Math.min(MOST_BYTES, wanted) / step * step);
        }

        void add(long hash) {
            int stripe = (int) (hash >>> (Long.SIZE - 3));
            waiting[stripe * BATCH + counts[stripe]] = hash;
            if (++counts[stripe] == BATCH) {
                flush(stripe);
            }
        }

        void flush() {
            for (int stripe = 0; stripe < STRIPES; stripe++) {
                flush(stripe);
            }
        }

        private void flush(int stripe) {
            int words = bytes.length / Long.BYTES;
            int end = stripe * BATCH + counts[stripe];
            synchronized (locks[stripe]) {
                for (int at = stripe * BATCH; at < end; at++) {
                    int offset = offsetOf(waiting[at], words);
                    WORD.set(bytes, offset, (long) WORD.get(bytes, offset) | bitsOf(waiting[at]));
                }
            }
            counts[stripe] = 0;
        }
    }
}
