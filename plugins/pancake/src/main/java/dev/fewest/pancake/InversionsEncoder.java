package dev.fewest.pancake;

import dev.fewest.api.Codec;
import dev.fewest.api.Encoder;
import dev.fewest.api.Options;
import dev.fewest.api.Problem;
import dev.fewest.api.Stepper;
import java.util.Optional;
import java.util.OptionalLong;

/**
 * Ranks a stack in the factorial base: digit {@code i} counts the larger pancakes above place {@code i}. A flip changes
 * no digit below it, so all the flips of a stack are ranked in one pass.
 */
record InversionsEncoder(int height) implements Encoder, Codec {
    /** 21! does not fit in a word. */
    private static final int MAX_HEIGHT = 20;

    private static final long[] FACTORIALS = new long[MAX_HEIGHT + 1];

    static {
        FACTORIALS[0] = 1;
        for (int n = 1; n <= MAX_HEIGHT; n++) {
            FACTORIALS[n] = n * FACTORIALS[n - 1];
        }
    }

    @Override
    public String name() {
        return "inversions";
    }

    @Override
    public String description() {
        return "A dense rank of stacks of up to 20 pancakes.";
    }

    @Override
    public Optional<Codec> bind(Problem problem, Options options) {
        return height <= MAX_HEIGHT ? Optional.of(this) : Optional.empty();
    }

    /** Turns digits into the stack, in place. */
    private static void arrange(int[] digits) {
        for (int place = 0; place < digits.length; place++) {
            int size = place - digits[place];
            for (int above = 0; above < place; above++) {
                digits[above] += (size - 1 - digits[above]) >>> 31;
            }
            digits[place] = size;
        }
    }

    private static void readDigits(long code, int[] digits) {
        long rest = code;
        for (int place = 0; place < digits.length; place++) {
            long higher = rest / (place + 1);
            digits[place] = (int) (rest - higher * (place + 1));
            rest = higher;
        }
    }

    @Override
    public int words() {
        return 1;
    }

    @Override
    public void encode(int[] state, long[] codes, int offset) {
        long code = 0;
        int above = 0;
        for (int place = 0; place < height; place++) {
            code += Integer.bitCount(above >>> state[place]) * FACTORIALS[place];
            above |= 1 << state[place];
        }
        codes[offset] = code;
    }

    @Override
    public void decode(long[] codes, int offset, int[] state) {
        readDigits(codes[offset], state);
        arrange(state);
    }

    @Override
    public OptionalLong denseSize() {
        return OptionalLong.of(FACTORIALS[height]);
    }

    @Override
    public Optional<Stepper> stepper() {
        return Optional.of(new Flipper());
    }

    private final class Flipper implements Stepper {
        private final int[] digits = new int[height];
        private final int[] stack = new int[height];

        /** For each place, the larger pancakes below it among those flipped: its digit after the flip. */
        private final int[] largerBelow = new int[height];

        @Override
        public int maxMoves() {
            return stack.length - 1;
        }

        @Override
        public int step(long code, long[] codes, int[] moves) {
            readDigits(code, digits);
            System.arraycopy(digits, 0, stack, 0, stack.length);
            arrange(stack);
            long unflipped = code;
            for (int last = 1; last < stack.length; last++) {
                unflipped -= digits[last] * FACTORIALS[last];
                largerBelow[last - 1] = 0;
                long next = unflipped;
                for (int place = 0; place < last; place++) {
                    largerBelow[place] += (stack[place] - stack[last]) >>> 31;
                    next += largerBelow[place] * FACTORIALS[last - place];
                }
                codes[last - 1] = next;
                moves[last - 1] = last - 1;
            }
            return stack.length - 1;
        }
    }
}
