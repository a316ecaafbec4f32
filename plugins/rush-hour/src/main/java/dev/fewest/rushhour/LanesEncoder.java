package dev.fewest.rushhour;

import dev.fewest.api.Codec;
import dev.fewest.api.Encoder;
import dev.fewest.api.Options;
import dev.fewest.api.Problem;
import dev.fewest.api.Stepper;
import java.util.Optional;

/** Three bits for each piece's place, so that a slide is one addition to the code. */
record LanesEncoder(RushHourRules rules) implements Encoder, Codec {
    private static final int BITS = 3;
    private static final int MASK = (1 << BITS) - 1;

    @Override
    public String name() {
        return "lanes";
    }

    @Override
    public String description() {
        return "Three bits for each of up to 21 pieces.";
    }

    @Override
    public Optional<Codec> bind(Problem problem, Options options) {
        return rules.lot().pieces().size() * BITS <= Long.SIZE ? Optional.of(this) : Optional.empty();
    }

    @Override
    public int words() {
        return 1;
    }

    @Override
    public void encode(int[] state, long[] codes, int offset) {
        long code = 0;
        for (int piece = 0; piece < state.length; piece++) {
            code |= (long) state[piece] << (BITS * piece);
        }
        codes[offset] = code;
    }

    @Override
    public void decode(long[] codes, int offset, int[] state) {
        unpack(codes[offset], state);
    }

    @Override
    public Optional<Stepper> stepper() {
        return Optional.of(new Slider());
    }

    private static void unpack(long code, int[] state) {
        for (int piece = 0; piece < state.length; piece++) {
            state[piece] = (int) (code >>> (BITS * piece)) & MASK;
        }
    }

    private final class Slider implements Stepper {
        private final int[] state = new int[rules.lot().pieces().size()];

        @Override
        public int maxMoves() {
            return rules.lot().pieces().stream()
                    .mapToInt(piece -> rules.lot().places(piece) - 1)
                    .sum();
        }

        @Override
        public int step(long code, long[] codes, int[] moves) {
            unpack(code, state);
            long occupied = rules.occupied(state);
            int count = 0;
            for (int piece = 0; piece < state.length; piece++) {
                int place = state[piece];
                int most = rules.farthest(piece, place, 1, occupied) - place;
                for (int distance = rules.farthest(piece, place, -1, occupied) - place; distance <= most; distance++) {
                    if (distance != 0) {
                        codes[count] = code + ((long) distance << (BITS * piece));
                        moves[count++] = RushHourRules.move(piece, distance);
                    }
                }
            }
            return count;
        }
    }
}
