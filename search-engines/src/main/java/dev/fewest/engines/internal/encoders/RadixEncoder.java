package dev.fewest.engines.internal.encoders;

import com.google.auto.service.AutoService;
import dev.fewest.api.Codec;
import dev.fewest.api.Encoder;
import dev.fewest.api.Options;
import dev.fewest.api.Problem;
import dev.fewest.api.Shape;
import java.util.Optional;
import java.util.OptionalLong;

/** {@code radix}: the state as one mixed-radix number, where that fits in a word. */
@AutoService(Encoder.class)
public final class RadixEncoder implements Encoder {
    @Override
    public String name() {
        return "radix";
    }

    @Override
    public String description() {
        return "Ranks a state densely as a mixed-radix number below 2^63.";
    }

    @Override
    public Optional<Codec> bind(Problem problem, Options options) {
        Shape shape = problem.rules().shape();
        long size = 1;
        for (int slot = 0; slot < shape.slots(); slot++) {
            if (size > Long.MAX_VALUE / shape.size(slot)) {
                return Optional.empty();
            }
            size *= shape.size(slot);
        }
        return Optional.of(new Radix(shape, OptionalLong.of(size)));
    }

    private record Radix(Shape shape, OptionalLong denseSize) implements Codec {
        @Override
        public int words() {
            return 1;
        }

        @Override
        public void encode(int[] state, long[] codes, int offset) {
            long rank = 0;
            for (int slot = 0; slot < state.length; slot++) {
                if (state[slot] < 0 || state[slot] >= shape.size(slot)) {
                    throw new MisshapenStateException(state, shape);
                }
                rank = rank * shape.size(slot) + state[slot];
            }
            codes[offset] = rank;
        }

        @Override
        public void decode(long[] codes, int offset, int[] state) {
            long rank = codes[offset];
            for (int slot = state.length - 1; slot >= 0; slot--) {
                long rest = rank / shape.size(slot);
                state[slot] = (int) (rank - rest * shape.size(slot));
                rank = rest;
            }
        }
    }
}
