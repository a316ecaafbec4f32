package dev.fewest.lock;

import dev.fewest.api.Stepper;
import java.util.Arrays;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;

/**
 * Turns wheels without decoding. A turn adds or subtracts the wheel's unit, unless the wheel is at an end and wraps. A
 * table tells that for a group of wheels at once, and a bit set tells the deadends.
 */
final class OdometerStepper implements Stepper {
    private static final int MAX_GROUP_SIZE = 1 << 14;
    private static final int EXACT_WORDS = 1 << 10;
    private static final int AT_TOP = 1;
    private static final int AT_ZERO = 2;

    /** By the number of digits: for each value of a group of wheels, two bits a wheel that say if it is at an end. */
    private static final Map<Integer, int[]> ENDS = new ConcurrentHashMap<>();

    private final int wheels;
    private final boolean bothWays;
    private final long[] units;
    private final int[] ends;
    private final int groupWheels;
    private final long[] deadCodes;

    /** A bit for each code; in a large lock codes share bits, and a set bit is confirmed in {@link #deadCodes}. */
    private final long[] deadBits;

    private final boolean exact;

    OdometerStepper(LockRules rules, long[] units, long[] deadCodes) {
        int digits = rules.dial().digits();
        wheels = rules.dial().wheels();
        bothWays = rules.turnsBothWays();
        this.units = units;
        int group = 1;
        for (int size = digits * digits; size <= MAX_GROUP_SIZE; size *= digits) {
            group++;
        }
        groupWheels = group;
        ends = ENDS.computeIfAbsent(digits, key -> endsOf(digits, groupWheels));

        long allWords = (units[wheels] + Long.SIZE - 1) / Long.SIZE;
        int words = (int) Math.min(allWords, Math.max(EXACT_WORDS, deadCodes.length));
        deadBits = new long[Integer.highestOneBit(2 * words - 1)];
        exact = deadBits.length >= allWords;
        for (long code : deadCodes) {
            deadBits[wordOf(code)] |= 1L << code;
        }
        if (!exact) {
            Arrays.sort(deadCodes);
        }
        this.deadCodes = deadCodes;
    }

    private static int[] endsOf(int digits, int groupWheels) {
        int[] table = {0};
        for (int wheel = 0; wheel < groupWheels; wheel++) {
            int[] wider = new int[table.length * digits];
            for (int digit = 0; digit < digits; digit++) {
                int bits = ((digit == digits - 1 ? AT_TOP : 0) | (digit == 0 ? AT_ZERO : 0)) << (2 * wheel);
                for (int lower = 0; lower < table.length; lower++) {
                    wider[digit * table.length + lower] = table[lower] | bits;
                }
            }
            table = wider;
        }
        return table;
    }

    @Override
    public int maxMoves() {
        return bothWays ? 2 * wheels : wheels;
    }

    @Override
    public int step(long code, long[] codes, int[] moves) {
        if (deadBit(code) != 0) {
            return 0;
        }
        int count = 0;
        long rest = code;
        for (int first = 0; first < wheels; first += groupWheels) {
            long higher = rest < ends.length ? 0 : rest / ends.length;
            int atEnd = ends[(int) (rest - higher * ends.length)];
            rest = higher;
            for (int wheel = first, end = Math.min(wheels, first + groupWheels); wheel < end; wheel++) {
                long unit = units[wheel];
                long round = units[wheel + 1];
                long up = code + unit - (round & -(long) (atEnd & AT_TOP));
                codes[count] = up;
                moves[count] = 2 * wheel;
                count += 1 - deadBit(up);
                if (bothWays) {
                    long down = code - unit + (round & -(long) ((atEnd & AT_ZERO) >> 1));
                    codes[count] = down;
                    moves[count] = 2 * wheel + 1;
                    count += 1 - deadBit(down);
                }
                atEnd >>>= 2;
            }
        }
        return count;
    }

    /** 1 for a deadend, else 0. */
    private int deadBit(long code) {
        int bit = (int) (deadBits[wordOf(code)] >>> code) & 1;
        return exact || bit == 0 || Arrays.binarySearch(deadCodes, code) >= 0 ? bit : 0;
    }

    private int wordOf(long code) {
        return (int) (code >>> 6) & (deadBits.length - 1);
    }
}
