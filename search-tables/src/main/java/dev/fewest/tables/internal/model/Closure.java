package dev.fewest.tables.internal.model;

import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;

/** All the one-word keys that moves reach from some seeds, numbered, with a table of the moves. Immutable. */
public final class Closure {
    public static final int ABSENT = -1;

    private final Map<Long, Integer> numbers = new HashMap<>();
    private long[] keys = new long[16];
    private int[] next = {};

    /** How moves act on keys. */
    public interface Action {
        boolean allows(long key, int move);

        long after(long key, int move);
    }

    private Closure() {}

    /** Empty if the table would have more than {@code mostEntries}. */
    public static Optional<Closure> of(long[] seeds, int moves, Action action, int mostEntries) {
        Closure closure = new Closure();
        for (long seed : seeds) {
            closure.add(seed);
        }
        for (int number = 0; number < closure.size(); number++) {
            if ((long) closure.size() * moves > mostEntries) {
                return Optional.empty();
            }
            if (closure.next.length < closure.size() * moves) {
                closure.next = Arrays.copyOf(closure.next, 2 * closure.size() * moves);
            }
            long key = closure.keys[number];
            for (int move = 0; move < moves; move++) {
                closure.next[number * moves + move] =
                        action.allows(key, move) ? closure.add(action.after(key, move)) : Coordinate.ILLEGAL;
            }
        }
        closure.next = Arrays.copyOf(closure.next, closure.size() * moves);
        return Optional.of(closure);
    }

    private int add(long key) {
        Integer known = numbers.putIfAbsent(key, size());
        if (known != null) {
            return known;
        }
        if (size() > keys.length) {
            keys = Arrays.copyOf(keys, 2 * keys.length);
        }
        keys[size() - 1] = key;
        return size() - 1;
    }

    public int size() {
        return numbers.size();
    }

    public long key(int number) {
        return keys[number];
    }

    public int numberOf(long key) {
        return numbers.getOrDefault(key, ABSENT);
    }

    /** As {@link Coordinate#next}. */
    public int[] next() {
        return next;
    }
}
