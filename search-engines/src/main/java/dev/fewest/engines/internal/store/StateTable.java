package dev.fewest.engines.internal.store;

import dev.fewest.api.limit.SearchStopped;
import java.util.Arrays;

/**
 * An exact map from codes to a few words each, by extendible hashing (Fagin et al., 1979) over open-addressed pages. A
 * full page splits in two, within the processor's cache, so growth leaves no garbage and has no peak.
 *
 * <p>{@link #find} and {@link #add} move a cursor, which {@link #get} and {@link #set} use. Field 0 must never be
 * negative: it is stored plus one, and a zero there marks a free slot, which leaves every code usable as a key.
 */
public final class StateTable {
    private static final int FIRST_SLOTS = 64;
    private static final int PAGE_WORDS = 1 << 15;
    private static final int DEEPEST_DIRECTORY = 24;
    private static final int LINE_WORDS = 8;

    // A page begins with its count, and with how many top bits of the hash its codes share.
    private static final int COUNT = 0;
    private static final int SHARED_BITS = 1;
    private static final int HEADER = 2;

    private final Ledger ledger;
    private final int words;
    private final int stride;
    private final int fullPageSlots;
    private int slots = FIRST_SLOTS;
    private int depth;
    private long[][] directory;
    private long[] spare = {};
    private long[] homes = {};
    private long size;
    private int cursorPage;
    private int cursorField;

    @SuppressWarnings("unused") // Keeps the loads of prefetch from being optimised away.
    private long touched;

    public StateTable(Ledger ledger, int words, int fields) {
        this.ledger = ledger;
        this.words = words;
        stride = words + fields;
        fullPageSlots = Math.max(4 * FIRST_SLOTS, Integer.highestOneBit(PAGE_WORDS / stride));
        directory = new long[][] {newPage()};
    }

    /** A mix of all the code's bits. The table takes its page from the top bits and its slot from the bottom ones. */
    public static long hash(long[] codes, int at, int words) {
        long hash = mix(codes[at]);
        for (int word = 1; word < words; word++) {
            hash = mix(hash + codes[at + word]);
        }
        return hash;
    }

    private static long mix(long value) {
        long mixed = (value ^ value >>> 29) * 0x9E3779B97F4A7C15L;
        return mixed ^ mixed >>> 32;
    }

    public long size() {
        return size;
    }

    /** Loads the cache lines that the look-ups of {@code count} codes will need, so that their misses overlap. */
    public void prefetch(long[] codes, int count) {
        if (depth == 0) {
            return;
        }
        if (homes.length < count) {
            homes = new long[2 * count];
        }
        for (int index = 0; index < count; index++) {
            long hash = hash(codes, index * words, words);
            homes[index] = ((long) pageOf(hash) << Integer.SIZE) | entryOf((int) hash);
        }
        // A loop of loads alone keeps more of them in flight.
        long sum = 0;
        for (int index = 0; index < count; index++) {
            long[] page = directory[(int) (homes[index] >>> Integer.SIZE)];
            int entry = (int) homes[index];
            sum += page[entry] + page[Math.min(entry + LINE_WORDS, page.length - 1)];
        }
        touched = sum;
    }

    /** Whether the code is present; if so, the cursor is on it. */
    public boolean find(long[] codes, int at) {
        long hash = hash(codes, at, words);
        cursorPage = pageOf(hash);
        long[] page = directory[cursorPage];
        long first = codes[at];
        for (int slot = (int) hash; ; slot++) {
            int entry = entryOf(slot);
            boolean free = page[entry + words] == 0;
            if (free || (page[entry] == first && (words == 1 || sameTail(page, entry, codes, at)))) {
                cursorField = entry + words;
                return !free;
            }
        }
    }

    /** Puts the cursor on the code, and returns true if it had to be added, with all its fields 0. */
    public boolean add(long[] codes, int at) {
        if (find(codes, at)) {
            return false;
        }
        while (4 * directory[cursorPage][COUNT] >= 3L * slots) {
            makeRoom();
            find(codes, at);
        }
        long[] page = directory[cursorPage];
        int entry = cursorField - words;
        page[entry] = codes[at];
        for (int word = 1; word < words; word++) {
            page[entry + word] = codes[at + word];
        }
        page[cursorField] = 1;
        page[COUNT]++;
        size++;
        return true;
    }

    public long get(int field) {
        long stored = directory[cursorPage][cursorField + field];
        return field == 0 ? stored - 1 : stored;
    }

    public void set(int field, long value) {
        directory[cursorPage][cursorField + field] = field == 0 ? value + 1 : value;
    }

    public void forEach(CodeConsumer action) {
        for (int index = 0; index < directory.length; index++) {
            long[] page = directory[index];
            if (index == 0 || page != directory[index - 1]) {
                for (int entry = HEADER; entry < page.length; entry += stride) {
                    if (page[entry + words] != 0) {
                        action.accept(page, entry);
                    }
                }
            }
        }
    }

    private boolean sameTail(long[] page, int entry, long[] codes, int at) {
        return Arrays.equals(page, entry + 1, entry + words, codes, at + 1, at + words);
    }

    private int pageOf(long hash) {
        return (int) (hash >>> 1 >>> (Long.SIZE - 1 - depth));
    }

    private int entryOf(int slot) {
        return HEADER + (slot & (slots - 1)) * stride;
    }

    private long[] newPage() {
        return ledger.longs(HEADER + slots * stride);
    }

    private void makeRoom() {
        if (slots < fullPageSlots) {
            long[] old = directory[0];
            slots = Math.min(4 * slots, fullPageSlots);
            directory[0] = newPage();
            reinsert(old);
            ledger.free(old);
        } else {
            split();
        }
    }

    private void split() {
        long[] page = directory[cursorPage];
        int shared = (int) page[SHARED_BITS];
        if (shared == depth) {
            doubleDirectory();
        }
        if (spare.length == 0) {
            spare = newPage();
        }
        long[] sibling = newPage();
        System.arraycopy(page, 0, spare, 0, page.length);
        Arrays.fill(page, 0);
        page[SHARED_BITS] = shared + 1L;
        sibling[SHARED_BITS] = shared + 1L;
        int span = 1 << (depth - shared);
        int first = cursorPage & -span;
        Arrays.fill(directory, first + span / 2, first + span, sibling);
        reinsert(spare);
    }

    private void doubleDirectory() {
        if (depth == DEEPEST_DIRECTORY) {
            throw new SearchStopped("the table of states cannot grow any further; try another engine");
        }
        long[][] doubled = new long[2 * directory.length][];
        Arrays.setAll(doubled, index -> directory[index / 2]);
        directory = doubled;
        cursorPage *= 2;
        depth++;
    }

    private void reinsert(long[] old) {
        for (int from = HEADER; from < old.length; from += stride) {
            if (old[from + words] != 0) {
                long hash = hash(old, from, words);
                long[] page = directory[pageOf(hash)];
                int slot = (int) hash;
                while (page[entryOf(slot) + words] != 0) {
                    slot++;
                }
                for (int word = 0; word < stride; word++) {
                    page[entryOf(slot) + word] = old[from + word];
                }
                page[COUNT]++;
            }
        }
    }
}
