package dev.fewest.lock;

import dev.fewest.api.Codec;
import dev.fewest.api.Encoder;
import dev.fewest.api.Options;
import dev.fewest.api.Problem;
import dev.fewest.api.Stepper;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import org.jspecify.annotations.Nullable;

/** Reads a combination as one number, and turns its wheels by adding to that number. Threads share it. */
final class OdometerEncoder implements Encoder, Codec {
    private static final long MAX_SIZE = 1L << 62;

    private final LockRules rules;

    /** What one digit of each wheel is worth, and last the number of combinations; 0 from where that is too much. */
    private final long[] units;

    /** Kept because it encodes every deadend, and a batch shares the encoder. It has no state of its own. */
    private @Nullable Stepper stepper;

    OdometerEncoder(LockRules rules) {
        this.rules = rules;
        Dial dial = rules.dial();
        units = new long[dial.wheels() + 1];
        units[0] = 1;
        for (int wheel = 0; wheel < dial.wheels() && units[wheel] <= MAX_SIZE / dial.digits(); wheel++) {
            units[wheel + 1] = units[wheel] * dial.digits();
        }
    }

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
        return units[units.length - 1] > 0 ? Optional.of(this) : Optional.empty();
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
    public synchronized Optional<Stepper> stepper() {
        if (stepper == null) {
            List<int[]> deadends = rules.deadends().members();
            long[] dead = new long[deadends.size()];
            for (int index = 0; index < dead.length; index++) {
                encode(deadends.get(index), dead, index);
            }
            Stepper general = new OdometerStepper(rules, units, dead);
            boolean small = units[units.length - 1] <= SmallLockStepper.MOST_TURNS / general.maxMoves();
            stepper = small ? new SmallLockStepper(rules, units, dead, general) : general;
        }
        return Optional.of(stepper);
    }
}
