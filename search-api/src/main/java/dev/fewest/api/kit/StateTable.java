package dev.fewest.api.kit;

import dev.fewest.api.limit.SearchStopped;
import java.util.Arrays;
import java.util.function.ObjIntConsumer;

/**
 * An exact map from codes to a few words each, by extendible hashing (Fagin et al., 1979) over open-addressed pages. A
 * full page splits in two, within the processor's cache, so growth leaves no garbage and has no peak.
 *
 * <p>A look-up gives an <em>entry</em>, by which fields are read and written until the next code is added. Reading
 * changes nothing, so threads may read together while none writes. Field 0 must never be -1: it is stored plus one, and
 * a zero there marks a free slot, which leaves every code usable as a key.
 */
public final class StateTable {
    /** The entry of a code that is not in the table. */
    public static final long ABSENT = -1;

    private static final int FIRST_SLOTS = 64;
    private static final int PAGE_WORDS = 1 << 15;
    private static final int DEEPEST_DIRECTORY = 24;
    private static final int LINE_WORDS = 8;

    // A page begins with its count, and with how many top bits of the hash its codes share.
    private static final int COUNT = 0;
    private static final int SHARED_BITS = 1;
    private static final int HEADER = 2;

    /** Where each thread notes the entries that it is about to prefetch. */
    private static final ThreadLocal<long[]> HOMES = new ThreadLocal<>();

    private final Ledger ledger;
    private final int words;
    private final int stride;
    private final int fullPageSlots;
    private int slots = FIRST_SLOTS;
    private int depth;
    private long[][] directory;
    private long[] spare = {};
    private long size;

    /** An empty table for codes of {@code words} words, each with one or more {@code fields} of a word. */
    public StateTable(Ledger ledger, int words, int fields) {
        if (words < 1 || fields < 1) {
            throw new IllegalArgumentException("a table needs at least one word and one field");
        }
        this.ledger = ledger;
        this.words = words;
        stride = words + fields;
        fullPageSlots = Math.max(4 * FIRST_SLOTS, Integer.highestOneBit(PAGE_WORDS / stride));
        directory = new long[][] {newPage()};
    }

    /** A mix of all the code's bits. A table does not use bits 16 to 39, so those can pick a shard. */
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

    /** How many codes it holds. */
    public long size() {
        return size;
    }

    /** Loads the cache lines that look-ups of the first {@code count} codes will need, so that their misses overlap. */
    public void prefetch(long[] codes, int count) {
        if (depth == 0) {
            return;
        }
        long[] homes = HOMES.get();
        if (homes == null || homes.length <= count) {
            homes = new long[2 * count + 1];
            HOMES.set(homes);
        }
        for (int index = 0; index < count; index++) {
            long hash = hash(codes, index * words, words);
            homes[index] = entry(pageOf(hash), offsetOf((int) hash));
        }
        // A loop of loads alone keeps more of them in flight. Storing their sum keeps them from being optimised away.
        long sum = 0;
        for (int index = 0; index < count; index++) {
            long[] page = page(homes[index]);
            int offset = (int) homes[index];
            sum += page[offset] + page[Math.min(offset + LINE_WORDS, page.length - 1)];
        }
        homes[count] = sum;
    }

    /** The code's entry, or {@link #ABSENT}. */
    public long find(long[] codes, int at) {
        return Math.max(ABSENT, locate(codes, at));
    }

    /** The code's entry, which is made if need be, with all its fields 0. */
    public long findOrAdd(long[] codes, int at) {
        long entry = locate(codes, at);
        if (entry >= 0) {
            return entry;
        }
        while (4 * page(~entry)[COUNT] >= 3L * slots) {
            makeRoom((int) (~entry >>> Integer.SIZE));
            entry = locate(codes, at);
        }
        long[] page = page(~entry);
        int fields = (int) ~entry;
        page[fields - words] = codes[at];
        for (int word = 1; word < words; word++) {
            page[fields - words + word] = codes[at + word];
        }
        page[fields] = 1;
        page[COUNT]++;
        size++;
        return ~entry;
    }

    /** Adds the code, with all its fields 0, and returns true, unless it is there already. */
    public boolean add(long[] codes, int at) {
        long before = size;
        findOrAdd(codes, at);
        return size > before;
    }

    /** A field of an entry. */
    public long get(long entry, int field) {
        long stored = page(entry)[(int) entry + field];
        return field == 0 ? stored - 1 : stored;
    }

    /** Sets a field of an entry. */
    public void set(long entry, int field, long value) {
        if (field == 0 && value == -1) {
            throw new IllegalArgumentException("field 0 cannot hold -1");
        }
        page(entry)[(int) entry + field] = field == 0 ? value + 1 : value;
    }

    /** Shows each code, in no useful order, to an action that neither adds a code nor changes the array. */
    public void forEach(ObjIntConsumer<long[]> action) {
        for (int index = 0; index < directory.length; index++) {
            long[] page = directory[index];
            if (index == 0 || page != directory[index - 1]) {
                for (int offset = HEADER; offset < page.length; offset += stride) {
                    if (page[offset + words] != 0) {
                        action.accept(page, offset);
                    }
                }
            }
        }
    }

    /** The code's entry, or the complement of the free one where it belongs. */
    private long locate(long[] codes, int at) {
        long hash = hash(codes, at, words);
        int pageIndex = pageOf(hash);
        long[] page = directory[pageIndex];
        long first = codes[at];
        for (int slot = (int) hash; ; slot++) {
            int offset = offsetOf(slot);
            if (page[offset + words] == 0) {
                return ~entry(pageIndex, offset + words);
            }
            if (page[offset] == first && (words == 1 || sameTail(page, offset, codes, at))) {
                return entry(pageIndex, offset + words);
            }
        }
    }

    private static long entry(int pageIndex, int offset) {
        return (long) pageIndex << Integer.SIZE | offset;
    }

    private long[] page(long entry) {
        return directory[(int) (entry >>> Integer.SIZE)];
    }

    private boolean sameTail(long[] page, int offset, long[] codes, int at) {
        return words == 2
                ? page[offset + 1] == codes[at + 1]
                : Arrays.equals(page, offset + 1, offset + words, codes, at + 1, at + words);
    }

    private int pageOf(long hash) {
        return (int) (hash >>> 1 >>> (Long.SIZE - 1 - depth));
    }

    private int offsetOf(int slot) {
        return HEADER + (slot & (slots - 1)) * stride;
    }

    private long[] newPage() {
        return ledger.longs(HEADER + slots * stride);
    }

    private void makeRoom(int pageIndex) {
        if (slots < fullPageSlots) {
            long[] old = directory[0];
            slots = Math.min(4 * slots, fullPageSlots);
            directory[0] = newPage();
            reinsert(old);
            ledger.free(old);
        } else {
            split(pageIndex);
        }
    }

    private void split(int pageIndex) {
        long[] page = directory[pageIndex];
        int shared = (int) page[SHARED_BITS];
        int index = pageIndex;
        if (shared == depth) {
            doubleDirectory();
            index *= 2;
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
        int first = index & -span;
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
        depth++;
    }

    private void reinsert(long[] old) {
        for (int from = HEADER; from < old.length; from += stride) {
            if (old[from + words] != 0) {
                long hash = hash(old, from, words);
                long[] page = directory[pageOf(hash)];
                int slot = (int) hash;
                while (page[offsetOf(slot) + words] != 0) {
                    slot++;
                }
                for (int word = 0; word < stride; word++) {
                    page[offsetOf(slot) + word] = old[from + word];
                }
                page[COUNT]++;
            }
        }
    }
}
