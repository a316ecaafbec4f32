package dev.fewest.engines.internal.sweep;

import dev.fewest.api.kit.Ledger;
import dev.fewest.api.limit.Budget;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.util.Arrays;
import java.util.stream.IntStream;

/**
 * Two bits for each dense code: 00 unseen, 11 done, and 01 and 10 for the current and the next layer by turns. Bits are
 * only ever set, so threads need no locks. Codes are handed out in blocks, and within those in words.
 */
final class Marks {
    static final int CODES_PER_WORD = 32;
    static final int CODES_PER_BLOCK = CODES_PER_WORD << 10;

    private static final VarHandle WORD = MethodHandles.arrayElementVarHandle(long[].class);
    private static final int CODE_BITS = 5;
    private static final int PAGE_BITS = 20;
    private static final long LOW_BITS = 0x5555_5555_5555_5555L;

    private final long[][] pages;
    /** For each turn, the blocks that hold a state of its layer; a thin layer need not scan the others. */
    private final boolean[][] occupied;

    private int turn;

    Marks(long codes, Ledger ledger, Budget budget) {
        // A row is read in whole words, so a little past its end.
        int blocks = (int) ((codes + 2 * Long.SIZE) / CODES_PER_BLOCK) + 1;
        long words = (long) blocks * (CODES_PER_BLOCK / CODES_PER_WORD);
        pages = new long[(int) (((words - 1) >>> PAGE_BITS) + 1)][];
        for (int page = 0; page < pages.length; page++) {
            budget.checkpoint();
            pages[page] = ledger.longs((int) Math.min(1 << PAGE_BITS, words - ((long) page << PAGE_BITS)));
        }
        ledger.reserve(2L * blocks);
        occupied = new boolean[2][blocks];
    }

    int[] blocksOfLayer() {
        boolean[] flags = occupied[turn];
        return IntStream.range(0, flags.length).filter(block -> flags[block]).toArray();
    }

    /** The next layer becomes the current one, which must be {@linkplain #finish finished}. */
    void turn() {
        Arrays.fill(occupied[turn], false);
        turn ^= 1;
    }

    /** Lists a block's codes that are in the current layer, and returns how many. */
    int layer(int block, long[] out) {
        long start = (long) block * CODES_PER_BLOCK;
        long[] page = pageOf(start);
        int count = 0;
        for (long first = start; first < start + CODES_PER_BLOCK; first += CODES_PER_WORD) {
            for (long bits = matching(page[wordOf(first)], 1 << turn); bits != 0; bits &= bits - 1) {
                out[count++] = first + (Long.numberOfTrailingZeros(bits) >>> 1);
            }
        }
        return count;
    }

    /** The low bit of each pair in the word that has these marks. */
    private static long matching(long word, int marks) {
        long differing = word ^ LOW_BITS * marks;
        return ~(differing | differing >>> 1) & LOW_BITS;
    }

    /** Marks a block's part of the current layer as done. */
    void finish(int block) {
        long start = (long) block * CODES_PER_BLOCK;
        long[] page = pageOf(start);
        for (int word = wordOf(start); word < wordOf(start) + CODES_PER_BLOCK / CODES_PER_WORD; word++) {
            long members = matching(page[word], 1 << turn);
            if (members != 0) {
                WORD.getAndBitwiseOr(page, word, members * 3);
            }
        }
    }

    /** Marks a code as done if it is unseen; for one thread. */
    void finishIfUnseen(long code) {
        if (marksOf(code) == 0) {
            pageOf(code)[wordOf(code)] |= 3L << (2 * code);
        }
    }

    /** Puts those of the codes that are unseen into the next layer, and returns how many. It overwrites the codes. */
    int admit(long[] batch, int count) {
        // This pass has no branch on what it loads, so its cache misses overlap.
        int unseen = 0;
        for (int index = 0; index < count; index++) {
            long code = batch[index];
            batch[unseen] = code;
            unseen += (marksOf(code) - 1) >>> (Integer.SIZE - 1);
        }
        int found = 0;
        for (int index = 0; index < unseen; index++) {
            found += admitInWord(batch[index], 1L << (2 * batch[index]));
        }
        return found;
    }

    /** Writes which of the codes from the first on are in the layer: in each word 32 as even bits, then 32 as odd ones. */
    void readLayer(long first, long[] out, int at, int words) {
        int shift = 2 * (int) (first % CODES_PER_WORD);
        long low = layerAround(first);
        for (int word = 0; word < words; word++) {
            long code = first + (long) word * Long.SIZE;
            long middle = layerAround(code + CODES_PER_WORD);
            long high = layerAround(code + Long.SIZE);
            out[at + word] = ((low | middle << 1) >>> shift) | ((middle | high << 1) << 1 << ~shift);
            low = high;
        }
    }

    private long layerAround(long code) {
        return matching(pageOf(code)[wordOf(code)], 1 << turn);
    }

    /** As {@link #admit(long[], int)}, for up to 64 codes in the form of {@link #readLayer}. */
    int admit(long first, long codes) {
        int shift = 2 * (int) (first % CODES_PER_WORD);
        long low = codes << shift;
        long high = codes >>> 1 >>> ~shift;
        return admitIfUnseen(first, low)
                + admitIfUnseen(first + CODES_PER_WORD, low >>> 1 | high)
                + admitIfUnseen(first + Long.SIZE, high >>> 1);
    }

    private int admitIfUnseen(long code, long pairs) {
        long unseen = pairs & matching(pageOf(code)[wordOf(code)], 0);
        return unseen == 0 ? 0 : admitInWord(code, unseen);
    }

    /** The pairs, in the code's word, were unseen a moment ago. Returns how many no other thread admitted first. */
    private int admitInWord(long code, long pairs) {
        long bits = pairs << (turn ^ 1);
        long before = (long) WORD.getAndBitwiseOr(pageOf(code), wordOf(code), bits);
        int block = (int) (code >>> Integer.numberOfTrailingZeros(CODES_PER_BLOCK));
        if (!occupied[turn ^ 1][block]) {
            occupied[turn ^ 1][block] = true;
        }
        return Long.bitCount(bits & ~before);
    }

    private long[] pageOf(long code) {
        return pages[(int) (code >>> (CODE_BITS + PAGE_BITS))];
    }

    private static int wordOf(long code) {
        return (int) (code >>> CODE_BITS) & ((1 << PAGE_BITS) - 1);
    }

    private int marksOf(long code) {
        return (int) (pageOf(code)[wordOf(code)] >>> (2 * code)) & 3;
    }
}
