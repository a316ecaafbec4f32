package dev.fewest.host.internal.run;

import dev.fewest.api.Codec;
import java.util.OptionalLong;

/** A codec without its stepper, for rules that have been changed behind its encoder's back. */
public record StepperlessCodec(Codec codec) implements Codec {
    @Override
    public int words() {
        return codec.words();
    }

    @Override
    public void encode(int[] state, long[] codes, int offset) {
        codec.encode(state, codes, offset);
    }

    @Override
    public void decode(long[] codes, int offset, int[] state) {
        codec.decode(codes, offset, state);
    }

    @Override
    public OptionalLong denseSize() {
        return codec.denseSize();
    }
}
