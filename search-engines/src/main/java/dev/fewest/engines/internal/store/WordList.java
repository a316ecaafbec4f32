package dev.fewest.engines.internal.store;

import java.util.Arrays;

/** A list or stack of words that grows a page at a time, so that nothing large is ever copied. */
public final class WordList {
    private static final int PAGE_BITS = 12;
    private static final int PAGE_WORDS = 1 << PAGE_BITS;
    private static final int FIRST_WORDS = 16;
    private static final long[] NO_PAGE = {};

    private final Ledger ledger;
    private long[][] pages = {NO_PAGE};
    private long size;
    private long capacity;

    public WordList(Ledger ledger) {
        this.ledger = ledger;
    }

    public long size() {
        return size;
    }

    public boolean isEmpty() {
        return size == 0;
    }

    public long get(long index) {
        return pages[(int) (index >>> PAGE_BITS)][(int) index & (PAGE_WORDS - 1)];
    }

    public void set(long index, long word) {
        pages[(int) (index >>> PAGE_BITS)][(int) index & (PAGE_WORDS - 1)] = word;
    }

    public void add(long word) {
        if (size == capacity) {
            grow();
        }
        set(size++, word);
    }

    public void add(long[] codes, int at, int words) {
        add(codes[at]);
        for (int word = 1; word < words; word++) {
            add(codes[at + word]);
        }
    }

    /** Fills {@code code} from the words at {@code index}. */
    public void read(long index, long[] code) {
        for (int word = 0; word < code.length; word++) {
            code[word] = get(index + word);
        }
    }

    public long pop() {
        long word = get(--size);
        // One spare page stays, so that pushing and popping at a page's edge allocates nothing.
        if (capacity - size > 2 * PAGE_WORDS) {
            dropLastPage();
        }
        return word;
    }

    /** Fills {@code code} from the last words, and removes them. */
    public void pop(long[] code) {
        for (int word = code.length - 1; word > 0; word--) {
            code[word] = pop();
        }
        code[0] = pop();
    }

    public void truncate(long newSize) {
        size = newSize;
        while (capacity - size > PAGE_WORDS) {
            dropLastPage();
        }
    }

    private void dropLastPage() {
        capacity -= PAGE_WORDS;
        int last = (int) (capacity >>> PAGE_BITS);
        ledger.free(pages[last]);
        pages[last] = NO_PAGE;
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
