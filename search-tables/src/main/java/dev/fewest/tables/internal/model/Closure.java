package dev.fewest.tables.internal.model;

import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.function.LongFunction;

/** All the one-word keys that moves reach from some seeds, numbered, with a table of the moves. Immutable. */
public final class Closure {
    public static final int ABSENT = -1;

    private final Map<Long, Integer> numbers = new HashMap<>();
    private long[] keys = new long[16];
    private int[] next = {};

    private Closure() {}

    /** Empty if the table would have more than {@code mostEntries}. An action gives no key where its move is illegal. */
    public static Optional<Closure> of(long[] seeds, List<LongFunction<OptionalLong>> actions, int mostEntries) {
        int moves = actions.size();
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
            for (int move = 0; move < moves; move++) {
                OptionalLong after = actions.get(move).apply(closure.keys[number]);
                closure.next[number * moves + move] =
                        after.isPresent() ? closure.add(after.getAsLong()) : Coordinate.ILLEGAL;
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
