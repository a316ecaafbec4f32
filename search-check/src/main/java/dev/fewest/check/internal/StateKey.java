package dev.fewest.check.internal;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** A state as a key of {@code java.util} collections. The array must not change while the key is in use. */
public final class StateKey {
    private final int[] state;
    private final int hash;

    public StateKey(int[] state) {
        this.state = state;
        int mixed = 0;
        for (int value : state) {
            mixed = Integer.rotateLeft((mixed + value) * 0x9E3779B9, 13);
        }
        hash = mixed;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof StateKey that && hash == that.hash && Arrays.equals(state, that.state);
    }

    @Override
    public int hashCode() {
        return hash;
    }
}
