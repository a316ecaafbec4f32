package dev.fewest.engines.internal.store;

import java.util.ArrayDeque;
import java.util.Deque;

/** A stack of codes of one width, in pages that double up to a limit. Pushing and popping touch only the top page. */
final class CodeStack {
    private static final int FIRST_CODES = 4;
    private static final int FULL_PAGE_WORDS = 1 << 12;
    private static final long[] NO_PAGE = {};

    private final Ledger ledger;
    private final int words;
    private final Deque<long[]> fullPages = new ArrayDeque<>(0);
    private long[] top = NO_PAGE;
    private int used;

    /** The last page to be emptied, kept so that pushing and popping at a page's edge allocates nothing. */
    private long[] spare = NO_PAGE;

    CodeStack(Ledger ledger, int words) {
        this.ledger = ledger;
        this.words = words;
    }

    boolean isEmpty() {
        return used == 0;
    }

    void push(long[] codes, int at) {
        if (used == top.length) {
            addPage();
        }
        copy(codes, at, top, used);
        used += words;
    }

    void pop(long[] code) {
        used -= words;
        copy(top, used, code, 0);
        if (used == 0) {
            dropPage();
        }
    }

    private void copy(long[] from, int fromAt, long[] to, int toAt) {
        // One word and a note is the usual entry, and too short to pay for a loop.
        if (words == 2) {
            to[toAt] = from[fromAt];
            to[toAt + 1] = from[fromAt + 1];
        } else {
            System.arraycopy(from, fromAt, to, toAt, words);
        }
    }

    private void addPage() {
        long[] page = spare;
        if (page.length == 0) {
            int doubled = Math.max(FIRST_CODES * words, 2 * top.length);
            page = ledger.longs(top.length < FULL_PAGE_WORDS ? doubled : top.length);
        }
        if (top.length > 0) {
            fullPages.push(top);
        }
        top = page;
        spare = NO_PAGE;
        used = 0;
    }

    private void dropPage() {
        if (!fullPages.isEmpty()) {
            ledger.free(spare);
            spare = top;
            top = fullPages.pop();
            used = top.length;
        }
    }
}
