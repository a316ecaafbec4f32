package dev.fewest.check.internal;

import dev.fewest.api.Shape;
import java.util.Arrays;
import java.util.function.IntUnaryOperator;
import java.util.random.RandomGenerator;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The vectors of a shape. */
public final class Vectors {
    private Vectors() {}

    /** How many there are, roughly. */
    public static double count(Shape shape) {
        double count = 1;
        for (int slot = 0; slot < shape.slots(); slot++) {
            count *= shape.isPermutation() ? slot + 1 : shape.size(slot);
        }
        return count;
    }

    /** Each of them, in lexicographic order. The count must fit in an int. */
    public static Stream<int[]> all(Shape shape) {
        return IntStream.range(0, (int) count(shape)).mapToObj(rank -> {
            int[] digits = new int[shape.slots()];
            int rest = rank;
            for (int slot = digits.length - 1; slot >= 0; slot--) {
                digits[slot] = rest % radix(shape, slot);
                rest /= radix(shape, slot);
            }
            return fromDigits(shape, digits);
        });
    }

    public static int[] random(Shape shape, RandomGenerator random) {
        return pick(shape, random::nextInt);
    }

    /** The vector whose digit of each radix is chosen by {@code digitBelow}. */
    public static int[] pick(Shape shape, IntUnaryOperator digitBelow) {
        int[] digits = new int[shape.slots()];
        Arrays.setAll(digits, slot -> digitBelow.applyAsInt(radix(shape, slot)));
        return fromDigits(shape, digits);
    }

    private static int radix(Shape shape, int slot) {
        return shape.isPermutation() ? shape.slots() - slot : shape.size(slot);
    }

    /** The digits of a permutation are its Lehmer code. */
    private static int[] fromDigits(Shape shape, int[] digits) {
        for (int slot = digits.length - 2; shape.isPermutation() && slot >= 0; slot--) {
            for (int later = slot + 1; later < digits.length; later++) {
                digits[later] += digits[later] >= digits[slot] ? 1 : 0;
            }
        }
        return digits;
    }
}
