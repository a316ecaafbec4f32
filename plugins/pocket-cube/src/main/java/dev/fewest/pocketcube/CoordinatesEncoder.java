package dev.fewest.pocketcube;

import dev.fewest.api.Codec;
import dev.fewest.api.Encoder;
import dev.fewest.api.Options;
import dev.fewest.api.Problem;
import dev.fewest.api.Stepper;
import java.util.Optional;
import java.util.OptionalLong;

/** Numbers the 3,674,160 states, and makes a move with two small tables. */
final class CoordinatesEncoder implements Encoder {
    @Override
    public String name() {
        return "coordinates";
    }

    @Override
    public String description() {
        return "A dense rank of the pocket cube's states.";
    }

    @Override
    public Optional<Codec> bind(Problem problem, Options options) {
        return problem.rules() instanceof CubeRules rules ? Optional.of(new Ranks(rules)) : Optional.empty();
    }

    private record Ranks(CubeRules rules) implements Codec {
        @Override
        public int words() {
            return 1;
        }

        @Override
        public void encode(int[] state, long[] codes, int offset) {
            codes[offset] = (long) Coordinates.order(state) * Coordinates.TWISTINGS + Coordinates.twisting(state);
        }

        @Override
        public void decode(long[] codes, int offset, int[] state) {
            int code = (int) codes[offset];
            Coordinates.fill(code / Coordinates.TWISTINGS, code % Coordinates.TWISTINGS, state);
        }

        @Override
        public OptionalLong denseSize() {
            return OptionalLong.of((long) Coordinates.ORDERS * Coordinates.TWISTINGS);
        }

        @Override
        public Optional<Stepper> stepper() {
            return Optional.of(new Turner(Coordinates.of(rules)));
        }
    }

    private record Turner(Coordinates tables) implements Stepper {
        @Override
        public int maxMoves() {
            return tables.moves.length;
        }

        @Override
        public int step(long code, long[] codes, int[] moves) {
            int count = tables.moves.length;
            int order = (int) code / Coordinates.TWISTINGS * count;
            int twisting = (int) code % Coordinates.TWISTINGS * count;
            for (int index = 0; index < count; index++) {
                codes[index] = (long) tables.nextOrder[order + index] * Coordinates.TWISTINGS
                        + tables.nextTwisting[twisting + index];
                moves[index] = tables.moves[index];
            }
            return count;
        }
    }
}
