package dev.fewest.tables.internal.derive;

import dev.fewest.api.Derivation.Packer;
import dev.fewest.tables.internal.derive.Packers.Segment;
import java.lang.constant.ConstantDescs;
import java.lang.invoke.MethodHandles;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * What {@code Packers} copies for each shape, so it must have no lambda or nested class. The segments are constants
 * there, and the loops unroll, which halves the time.
 */
final class PackerTemplate implements Packer {
    private static final Segment S0 = Objects.requireNonNull(segment(0));
    private static final @Nullable Segment S1 = segment(1);
    private static final @Nullable Segment S2 = segment(2);
    private static final @Nullable Segment S3 = segment(3);
    private static final @Nullable Segment S4 = segment(4);
    private static final @Nullable Segment S5 = segment(5);
    private static final @Nullable Segment S6 = segment(6);
    private static final @Nullable Segment S7 = segment(7);

    @Override
    public boolean pack(int[] state, long[] codes, int offset) {
        return pack(S0, state, codes, offset)
                && (S1 == null || pack(S1, state, codes, offset))
                && (S2 == null || pack(S2, state, codes, offset))
                && (S3 == null || pack(S3, state, codes, offset))
                && (S4 == null || pack(S4, state, codes, offset))
                && (S5 == null || pack(S5, state, codes, offset))
                && (S6 == null || pack(S6, state, codes, offset))
                && (S7 == null || pack(S7, state, codes, offset));
    }

    private static boolean pack(Segment segment, int[] state, long[] codes, int offset) {
        long code = 0;
        for (int slot = segment.slots() - 1; slot >= 0; slot--) {
            int value = state[segment.first() + slot];
            if (value < 0 || value >= segment.size()) {
                return false;
            }
            code = code << segment.bits() | value;
        }
        int at = offset + segment.word();
        codes[at] = segment.shift() == 0 ? code : codes[at] | code << segment.shift();
        return true;
    }

    private static @Nullable Segment segment(int index) {
        try {
            List<?> all = MethodHandles.classData(MethodHandles.lookup(), ConstantDescs.DEFAULT_NAME, List.class);
            return index < all.size() ? (Segment) all.get(index) : null;
        } catch (IllegalAccessException e) {
            throw new LinkageError("a class cannot read its own data", e);
        }
    }
}
