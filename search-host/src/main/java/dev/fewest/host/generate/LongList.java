package dev.fewest.host.generate;

import dev.fewest.api.limit.Budget;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** A list of longs that grows by pages, each reserved from a budget. */
final class LongList {
    private static final int PAGE_BITS = 11;
    private static final int PAGE = 1 << PAGE_BITS;

    private final Budget budget;
    private final List<long[]> pages = new ArrayList<>();
    private long size;

    LongList(Budget budget) {
        this.budget = budget;
    }

    long size() {
        return size;
    }

    /** Returns the new element's index. */
    long add(long value) {
        if (size % PAGE == 0) {
            budget.reserve((long) Long.BYTES * PAGE);
            pages.add(new long[PAGE]);
        }
        set(size, value);
        return size++;
    }

    long get(long index) {
        return pages.get((int) (index >> PAGE_BITS))[(int) index & (PAGE - 1)];
    }

    void set(long index, long value) {
        pages.get((int) (index >> PAGE_BITS))[(int) index & (PAGE - 1)] = value;
    }

    long[] toArray() {
        budget.reserve(Long.BYTES * size);
        long[] array = new long[Math.toIntExact(size)];
        Arrays.setAll(array, this::get);
        return array;
    }
}
