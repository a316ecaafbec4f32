package dev.fewest.tables.internal.near;

import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.nio.ByteOrder;
import org.jspecify.annotations.Nullable;

/**
 * A set of hashes as a Bloom filter whose bits for one hash lie in one word (Putze, Sanders and Singler, 2007), so that a
 * test is one cache miss. It holds all that was added, and by collision a little more. Immutable.
 */
final class Filter {
    /** About one test in a hundred is then a false hit. */
    static final double BYTES_PER_STATE = 1.5;

    private static final VarHandle WORD = MethodHandles.byteArrayViewVarHandle(long[].class, ByteOrder.LITTLE_ENDIAN);

    /** No state that it lacks is nearer than this. */
    final long floor;
    /** Null for plain rules, whose codes are hashed. */
    final @Nullable StateHash hash;

    private final byte[] bytes;

    Filter(byte[] bytes, long floor, @Nullable StateHash hash) {
        this.bytes = bytes;
        this.floor = floor;
        this.hash = hash;
    }

    /** Lengths come in grades, two to a doubling, so that another run can find a cached filter. This is the nearest. */
    static int gradeOf(double bytes) {
        return (int) Math.round(2 * Math.log(Math.min(bytes, Integer.MAX_VALUE)) / Math.log(2));
    }

    /** The stripes divide it into whole words, so that no two of them share one. */
    static int lengthOf(int grade) {
        return Math.max(Writer.STEP, (int) StrictMath.pow(2, grade / 2.0) / Writer.STEP * Writer.STEP);
    }

    int bytes() {
        return bytes.length;
    }

    boolean mayHold(long hash) {
        return lacking(hash, (long) WORD.get(bytes, offsetOf(hash, bytes))) == 0;
    }

    /** Fetches the words that tests of these hashes read. A loop of loads alone keeps many misses in flight. */
    void fetch(long[] hashes, int count, long[] words) {
        for (int index = 0; index < count; index++) {
            words[index] = (long) WORD.get(bytes, offsetOf(hashes[index], bytes));
        }
    }

    /** The hash's bits that its word lacks. */
    static long lacking(long hash, long word) {
        return bitsOf(hash) & ~word;
    }

    private static int offsetOf(long hash, byte[] bytes) {
        return (int) (((hash >>> Integer.SIZE) * (bytes.length >>> 3)) >>> Integer.SIZE) * Long.BYTES;
    }

    private static long bitsOf(long hash) {
        return 1L << hash | 1L << (hash >>> 6) | 1L << (hash >>> 12) | 1L << (hash >>> 18) | 1L << (hash >>> 24);
    }

    /**
     * Adds hashes for one thread. It sorts them into stripes of the filter, and writes a batch at a time under the
     * stripe's lock: the misses of a batch overlap and share pages, as those of atomic writes would not.
     */
    static final class Writer {
        private static final int STRIPE_BITS = 8;
        static final int STRIPES = 1 << STRIPE_BITS;
        private static final int STEP = STRIPES * Long.BYTES;
        private static final int LARGEST_BATCH = 2048;
        private static final int STRIPES_PER_CHECKPOINT = 32;

        private final byte[] bytes;
        private final Object[] locks;
        private final Runnable checkpoint;
        private final int batch;
        private final long[] waiting;
        private final int[] counts = new int[STRIPES];

        @SuppressWarnings("UnusedVariable")
        private long fetched;

        /** All the writers of one filter share the locks. */
        Writer(byte[] bytes, Object[] locks, Runnable checkpoint) {
            this.bytes = bytes;
            this.locks = locks;
            this.checkpoint = checkpoint;
            waiting = new long[(int) (bytesFor(bytes.length) / Long.BYTES)];
            batch = waiting.length / STRIPES;
        }

        /** What a writer holds. A batch is no power of two, or the stripes' ends would evict each other from the cache. */
        static long bytesFor(int length) {
            return (long) STEP * (Math.min(LARGEST_BATCH, length / STEP / 16) + 24);
        }

        void add(long hash) {
            int stripe = (int) (hash >>> (Long.SIZE - STRIPE_BITS));
            waiting[stripe * batch + counts[stripe]] = hash;
            if (++counts[stripe] == batch) {
                flush(stripe);
            }
        }

        void flush() {
            for (int stripe = 0; stripe < STRIPES; stripe++) {
                flush(stripe);
            }
        }

        private void flush(int stripe) {
            int end = stripe * batch + counts[stripe];
            // A loop of loads alone keeps more misses in flight. Storing their sum keeps them from being optimised
            // away.
            for (int at = stripe * batch; at < end; at++) {
                fetched += (long) WORD.get(bytes, offsetOf(waiting[at], bytes));
            }
            synchronized (locks[stripe]) {
                for (int at = stripe * batch; at < end; at++) {
                    int offset = offsetOf(waiting[at], bytes);
                    WORD.set(bytes, offset, (long) WORD.get(bytes, offset) | bitsOf(waiting[at]));
                }
            }
            counts[stripe] = 0;
            if (stripe % STRIPES_PER_CHECKPOINT == 0) {
                checkpoint.run();
            }
        }
    }
}
