package dev.fewest.engines.internal.encoders;

import dev.fewest.api.Shape;
import java.util.Arrays;

/** The rules made a state that their own shape rules out. Encoding it would confuse it with another. */
final class MisshapenStateException extends IllegalArgumentException {
    private static final long serialVersionUID = 1;

    MisshapenStateException(int[] state, Shape shape) {
        super("the puzzle made the state " + Arrays.toString(state) + ", which does not fit its shape: " + shape);
    }
}
