package dev.fewest.api.kit;

import java.util.Arrays;

/**
 * A list or stack of words that grows a page at a time, so that nothing large is ever copied. Threads may read it
 * together while none writes.
 */
public final class WordList {
    private static final int PAGE_BITS = 12;
    private static final int PAGE_WORDS = 1 << PAGE_BITS;
    private static final int FIRST_WORDS = 16;
    private static final long[] NO_PAGE = {};

    private final Ledger ledger;
    private long[][] pages = {NO_PAGE};
    private long size;
    private long capacity;

    /** An empty list. */
    public WordList(Ledger ledger) {
        this.ledger = ledger;
    }

    /** How many words it holds. */
    public long size() {
        return size;
    }

    /** Whether it holds no word. */
    public boolean isEmpty() {
        return size == 0;
    }

    /** The word at an index below the size. */
    public long get(long index) {
        return pages[(int) (index >>> PAGE_BITS)][(int) index & (PAGE_WORDS - 1)];
    }

    /** Replaces the word at an index below the size. */
    public void set(long index, long word) {
        pages[(int) (index >>> PAGE_BITS)][(int) index & (PAGE_WORDS - 1)] = word;
    }

    /** Appends a word. */
    public void add(long word) {
        if (size == capacity) {
            grow();
        }
        set(size++, word);
    }

    /** Appends a code of one or more words. */
    public void add(long[] codes, int at, int words) {
        // The usual code is too short to pay for a loop.
        add(codes[at]);
        for (int word = 1; word < words; word++) {
            add(codes[at + word]);
        }
    }

    /** Fills {@code code} from the words at {@code index}. */
    public void read(long index, long[] code) {
        code[0] = get(index);
        for (int word = 1; word < code.length; word++) {
            code[word] = get(index + word);
        }
    }

    /** Removes and returns the last word. */
    public long pop() {
        long word = get(size - 1);
        truncate(size - 1);
        return word;
    }

    /** Fills {@code code} from the last words, and removes them. */
    public void pop(long[] code) {
        read(size - code.length, code);
        truncate(size - code.length);
    }

    /** Keeps the first {@code newSize} words, which is at most the size, and releases the room of the rest. */
    public void truncate(long newSize) {
        size = newSize;
        // Half a page stays spare, so that pushing and popping at a page's edge allocates nothing.
        while (capacity - size > PAGE_WORDS + PAGE_WORDS / 2) {
            capacity -= PAGE_WORDS;
            int last = (int) (capacity >>> PAGE_BITS);
            ledger.free(pages[last]);
            pages[last] = NO_PAGE;
        }
    }

    private void grow() {
        if (capacity < PAGE_WORDS) {
            long[] larger = ledger.longs(Math.max(FIRST_WORDS, 4 * pages[0].length));
            System.arraycopy(pages[0], 0, larger, 0, pages[0].length);
            ledger.free(pages[0]);
            pages[0] = larger;
            capacity = larger.length;
            return;
        }
        int next = (int) (capacity >>> PAGE_BITS);
        if (next == pages.length) {
            pages = Arrays.copyOf(pages, 2 * next);
        }
        pages[next] = ledger.longs(PAGE_WORDS);
        capacity += PAGE_WORDS;
    }
}
