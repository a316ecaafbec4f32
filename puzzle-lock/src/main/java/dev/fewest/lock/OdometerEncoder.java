package dev.fewest.lock;

import dev.fewest.api.Codec;
import dev.fewest.api.Encoder;
import dev.fewest.api.Options;
import dev.fewest.api.Problem;
import dev.fewest.api.Stepper;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;

/** Reads a combination as one number, and turns its wheels by adding to that number. */
final class OdometerEncoder implements Encoder {
    private static final long MAX_SIZE = 1L << 62;

    @Override
    public String name() {
        return "odometer";
    }

    @Override
    public String description() {
        return "A lock's combination as one number, for up to 2^62 combinations.";
    }

    @Override
    public Optional<Codec> bind(Problem problem, Options options) {
        if (!(problem.rules() instanceof LockRules rules)) {
            return Optional.empty();
        }
        Dial dial = rules.dial();
        long[] units = new long[dial.wheels() + 1];
        units[0] = 1;
        for (int wheel = 0; wheel < dial.wheels(); wheel++) {
            if (units[wheel] > MAX_SIZE / dial.digits()) {
                return Optional.empty();
            }
            units[wheel + 1] = units[wheel] * dial.digits();
        }
        return Optional.of(new Odometer(rules, units));
    }

    static final class Odometer implements Codec {
        private final LockRules rules;

        /** What one digit of each wheel is worth, and last the number of combinations. */
        private final long[] units;

        Odometer(LockRules rules, long[] units) {
            this.rules = rules;
            this.units = units;
        }

        @Override
        public int words() {
            return 1;
        }

        @Override
        public void encode(int[] state, long[] codes, int offset) {
            long code = 0;
            for (int wheel = 0; wheel < state.length; wheel++) {
                code += state[wheel] * units[wheel];
            }
            codes[offset] = code;
        }

        @Override
        public void decode(long[] codes, int offset, int[] state) {
            int digits = rules.dial().digits();
            long rest = codes[offset];
            for (int wheel = 0; wheel < state.length; wheel++) {
                state[wheel] = (int) (rest % digits);
                rest /= digits;
            }
        }

        @Override
        public OptionalLong denseSize() {
            return OptionalLong.of(units[units.length - 1]);
        }

        @Override
        public Optional<Stepper> stepper() {
            return Optional.of(rules.stepper(this::newStepper));
        }

        Stepper newStepper() {
            List<int[]> deadends = rules.deadends().members();
            long[] dead = new long[deadends.size()];
            for (int index = 0; index < dead.length; index++) {
                encode(deadends.get(index), dead, index);
            }
            Stepper general = new OdometerStepper(rules, units, dead);
            long size = units[units.length - 1];
            if (size > SmallLockStepper.MOST_TURNS / general.maxMoves()) {
                return general;
            }
            return new SmallLockStepper(
                    rules.dial(), (int) size, dead, general, () -> new OdometerStepper(rules, units, new long[0]));
        }
    }
}
