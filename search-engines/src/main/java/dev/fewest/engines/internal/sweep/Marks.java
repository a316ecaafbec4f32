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
    /** The marks of an unseen code, as a set for {@link #select}. */
    static final int UNSEEN = 1;

    static final int CODES_PER_WORD = 32;
    static final int CODES_PER_BLOCK = CODES_PER_WORD << 10;

    private static final VarHandle WORD = MethodHandles.arrayElementVarHandle(long[].class);
    private static final int CODE_BITS = 5;
    private static final int PAGE_BITS = 20;
    private static final int CODES_PER_PAGE = CODES_PER_WORD << PAGE_BITS;
    private static final long LOW_BITS = 0x5555_5555_5555_5555L;

    private final long[][] pages;
    /** For each turn, the blocks that hold a state of its layer; a thin layer need not scan the others. */
    private final boolean[][] occupied;

    private int turn;

    Marks(long codes, Ledger ledger, Budget budget) {
        int blocks = (int) (codes / CODES_PER_BLOCK) + 1;
        long words = (long) blocks * (CODES_PER_BLOCK / CODES_PER_WORD);
        pages = new long[(int) (((words - 1) >>> PAGE_BITS) + 1)][];
        for (int page = 0; page < pages.length; page++) {
            budget.checkpoint();
            pages[page] = ledger.longs((int) Math.min(1 << PAGE_BITS, words - ((long) page << PAGE_BITS)));
        }
        ledger.reserve(2L * blocks);
        occupied = new boolean[2][blocks];
        for (long spare = codes; spare < words * CODES_PER_WORD; spare++) {
            finishIfUnseen(spare);
        }
    }

    int blocks() {
        return occupied[0].length;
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
        return list(block, out, 1 << turn);
    }

    /** Likewise, those that are unseen. */
    int unseen(int block, long[] out) {
        return list(block, out, 0);
    }

    private int list(int block, long[] out, int marks) {
        long start = (long) block * CODES_PER_BLOCK;
        long[] page = pageOf(start);
        int count = 0;
        for (long first = start; first < start + CODES_PER_BLOCK; first += CODES_PER_WORD) {
            for (long bits = matching(page[wordOf(first)], marks); bits != 0; bits &= bits - 1) {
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
        return admitUnseen(batch, unseen);
    }

    /** As {@link #admit}, for codes that were unseen a moment ago; another thread may have got there first. */
    int admitUnseen(long[] batch, int count) {
        int found = 0;
        for (int index = 0; index < count; index++) {
            long code = batch[index];
            long bit = 1L << (2 * code + (turn ^ 1));
            found += ((long) WORD.getAndBitwiseOr(pageOf(code), wordOf(code), bit) & bit) == 0 ? 1 : 0;
            int block = (int) (code >>> Integer.numberOfTrailingZeros(CODES_PER_BLOCK));
            if (!occupied[turn ^ 1][block]) {
                occupied[turn ^ 1][block] = true;
            }
        }
        return found;
    }

    /** The marks of a code that is not in the current layer, as a set for {@link #select}. */
    int outsideLayer() {
        return ~(1 << (1 << turn));
    }

    /** Lists the columns that lead to a code with one of the wanted marks, in the row that begins at the target. */
    int select(long target, int[] after, int wanted, int[] columns, int count, int[] out) {
        long[] page = pageOf(target);
        int first = (int) target & (CODES_PER_PAGE - 1);
        int selected = 0;
        if (after.length > CODES_PER_PAGE - first) {
            for (int index = 0; index < count; index++) {
                int column = columns[index];
                out[selected] = column;
                selected += wanted >>> marksOf(target + after[column]) & 1;
            }
            return selected;
        }
        for (int index = 0; index < count; index++) {
            int column = columns[index];
            int code = first + after[column];
            out[selected] = column;
            selected += wanted >>> ((int) (page[code >>> CODE_BITS] >>> (2 * code)) & 3) & 1;
        }
        return selected;
    }

    /** Puts a block's unseen codes, but for the given ones, into the next layer. No other thread may write the block. */
    void admitAllBut(int block, long[] others, int count) {
        long start = (long) block * CODES_PER_BLOCK;
        long[] page = pageOf(start);
        int other = 0;
        for (long first = start; first < start + CODES_PER_BLOCK; first += CODES_PER_WORD) {
            long admitted = matching(page[wordOf(first)], 0);
            for (; other < count && others[other] < first + CODES_PER_WORD; other++) {
                admitted &= ~(1L << (2 * others[other]));
            }
            page[wordOf(first)] |= admitted << (turn ^ 1);
            occupied[turn ^ 1][block] |= admitted != 0;
        }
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
