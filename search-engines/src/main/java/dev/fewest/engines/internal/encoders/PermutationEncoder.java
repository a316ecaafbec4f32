package dev.fewest.engines.internal.encoders;

import com.google.auto.service.AutoService;
import dev.fewest.api.Codec;
import dev.fewest.api.Encoder;
import dev.fewest.api.Options;
import dev.fewest.api.Problem;
import dev.fewest.api.Shape;
import java.util.Optional;
import java.util.OptionalLong;

/** {@code permutation}: the lexicographic rank of a permutation of up to 20 values. */
@AutoService(Encoder.class)
public final class PermutationEncoder implements Encoder {
    private static final int MOST_SLOTS = 20;
    private static final int DIGIT_BITS = 5;

    @Override
    public String name() {
        return "permutation";
    }

    @Override
    public String description() {
        return "Ranks a permutation of up to 20 values densely.";
    }

    @Override
    public Optional<Codec> bind(Problem problem, Options options) {
        Shape shape = problem.rules().shape();
        if (!shape.isPermutation() || shape.slots() > MOST_SLOTS) {
            return Optional.empty();
        }
        long size = 1;
        for (int factor = 2; factor <= shape.slots(); factor++) {
            size *= factor;
        }
        return Optional.of(new Lehmer(shape, OptionalLong.of(size)));
    }

    /** Each digit counts the smaller values to its right. */
    private record Lehmer(Shape shape, OptionalLong denseSize) implements Codec {
        @Override
        public int words() {
            return 1;
        }

        @Override
        public void encode(int[] state, long[] codes, int offset) {
            int slots = state.length;
            int unused = (1 << slots) - 1;
            int allBits = 0;
            long rank = 0;
            for (int slot = 0; slot < slots; slot++) {
                int bit = 1 << state[slot];
                allBits |= state[slot];
                unused ^= bit;
                rank = rank * (slots - slot) + Integer.bitCount(unused & (bit - 1));
            }
            // A repeated value, or one out of range, would take another state's rank.
            if ((unused | allBits >>> DIGIT_BITS) != 0) {
                throw new MisshapenStateException(state, shape);
            }
            codes[offset] = rank;
        }

        @Override
        public void decode(long[] codes, int offset, int[] state) {
            int slots = state.length;
            long rank = codes[offset];
            for (int slot = slots - 1; slot >= 0; slot--) {
                long rest = rank / (slots - slot);
                int digit = (int) (rank - rest * (slots - slot));
                rank = rest;
                state[slot] = digit;
                for (int later = slot + 1; later < slots; later++) {
                    // Adds 1 if the later value is not below the digit, without a branch.
                    state[later] += (digit - 1 - state[later]) >>> (Integer.SIZE - 1);
                }
            }
        }
    }
}
