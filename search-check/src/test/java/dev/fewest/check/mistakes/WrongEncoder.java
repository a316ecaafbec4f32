package dev.fewest.check.mistakes;

import dev.fewest.api.Codec;
import dev.fewest.api.Encoder;
import dev.fewest.api.Option;
import dev.fewest.api.Options;
import dev.fewest.api.Problem;
import dev.fewest.api.Shape;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.IntStream;

/** Encoders that give every slot the same number of bits in one word, with one realistic mistake each. */
public enum WrongEncoder {
    NO_MISTAKE,
    SHIFTS_AN_INT,
    TRUSTS_THE_WIDTH_OPTION,
    CACHES_BY_THE_NUMBER_OF_SLOTS,
    MEASURES_THE_START,
    DECODES_THROUGH_A_FIELD;

    private static final Option WIDTH =
            Option.integer("width", "BITS", "Bits for each slot; by default, as many as needed.", 1, 31);

    /** A new encoder with this mistake. */
    public Encoder create() {
        Map<Integer, Codec> cache = new ConcurrentHashMap<>();
        return new Encoder() {
            @Override
            public String name() {
                return "fields";
            }

            @Override
            public List<Option> options() {
                return List.of(WIDTH);
            }

            @Override
            public Optional<Codec> bind(Problem problem, Options options) {
                Shape shape = problem.rules().shape();
                IntStream values = WrongEncoder.this == MEASURES_THE_START
                        ? IntStream.of(problem.start())
                        : IntStream.range(0, shape.slots()).map(slot -> shape.size(slot) - 1);
                int needed = 32 - Integer.numberOfLeadingZeros(values.max().orElseThrow() | 1);
                int bits = options.isSet(WIDTH) ? options.integer(WIDTH, 1, 31) : needed;
                if (bits * shape.slots() > 64 || (bits < needed && WrongEncoder.this != TRUSTS_THE_WIDTH_OPTION)) {
                    return Optional.empty();
                }
                Codec codec = new Fields(WrongEncoder.this, bits, new int[shape.slots()]);
                return Optional.of(
                        WrongEncoder.this == CACHES_BY_THE_NUMBER_OF_SLOTS
                                ? cache.computeIfAbsent(shape.slots(), slots -> codec)
                                : codec);
            }
        };
    }

    private record Fields(WrongEncoder mistake, int bits, int[] scratch) implements Codec {
        @Override
        public int words() {
            return 1;
        }

        @Override
        public void encode(int[] state, long[] codes, int offset) {
            long code = 0;
            for (int slot = 0; slot < state.length; slot++) {
                code |= mistake == SHIFTS_AN_INT
                        ? Integer.toUnsignedLong(state[slot] << (bits * slot))
                        : (long) state[slot] << (bits * slot);
            }
            codes[offset] = code;
        }

        @Override
        public void decode(long[] codes, int offset, int[] state) {
            int[] slots = mistake == DECODES_THROUGH_A_FIELD ? scratch : state;
            for (int slot = 0; slot < state.length; slot++) {
                slots[slot] = (int) (codes[offset] >>> (bits * slot) & ((1L << bits) - 1));
            }
            System.arraycopy(slots, 0, state, 0, state.length);
        }
    }
}
