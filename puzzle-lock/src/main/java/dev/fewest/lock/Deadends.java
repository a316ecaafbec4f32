package dev.fewest.lock;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** An immutable set of combinations that can be asked about a neighbour without making it. */
final class Deadends {
    private static final long GOLDEN = 0x9E3779B97F4A7C15L;

    private final List<int[]> members = new ArrayList<>();
    private final int[] @Nullable [] table;
    private final int hashCode;

    Deadends(List<int[]> combinations) {
        table = new int[Integer.highestOneBit(4 * combinations.size() + 1)][];
        long hashes = 0;
        for (int[] combination : combinations) {
            long hash = hash(combination);
            int slot = slotOf(hash, combination, 0, combination[0]);
            if (table[slot] == null) {
                table[slot] = combination;
                members.add(combination);
                hashes += hash;
            }
        }
        hashCode = Long.hashCode(hashes);
    }

    /** A sum over the wheels, so that turning one changes it by one term. */
    static long hash(int[] combination) {
        long hash = 0;
        for (int wheel = 0; wheel < combination.length; wheel++) {
            hash += term(wheel, combination[wheel]);
        }
        return hash;
    }

    private static long term(int wheel, int digit) {
        long mixed = (wheel * Dial.MAX_DIGITS + digit + 1L) * GOLDEN;
        return (mixed ^ (mixed >>> 29)) * GOLDEN;
    }

    List<int[]> members() {
        return members;
    }

    boolean contains(int[] combination) {
        return containsTurned(hash(combination), combination, 0, combination[0]);
    }

    /** Whether the combination, whose hash is given, is a member once {@code wheel} shows {@code digit}. */
    boolean containsTurned(long hash, int[] combination, int wheel, int digit) {
        long turned = hash - term(wheel, combination[wheel]) + term(wheel, digit);
        return table[slotOf(turned, combination, wheel, digit)] != null;
    }

    private int slotOf(long hash, int[] combination, int wheel, int digit) {
        int mask = table.length - 1;
        int slot = (int) (hash >>> Integer.SIZE) & mask;
        for (int[] member = table[slot]; member != null; member = table[slot]) {
            if (member[wheel] == digit
                    && Arrays.equals(member, 0, wheel, combination, 0, wheel)
                    && Arrays.equals(member, wheel + 1, member.length, combination, wheel + 1, member.length)) {
                break;
            }
            slot = (slot + 1) & mask;
        }
        return slot;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other == this
                || (other instanceof Deadends that
                        && hashCode == that.hashCode
                        && members.size() == that.members.size()
                        && members.stream().allMatch(that::contains));
    }

    @Override
    public int hashCode() {
        return hashCode;
    }
}
