package dev.fewest.api;

import dev.fewest.api.Derivation.Packer;
import dev.fewest.api.declared.DeclaredRules;
import java.util.Arrays;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Bit packing, first slot lowest. No slot straddles two words. */
final class PackedCodec implements Codec {
    /** About what it takes for a packer to repay its making and compiling. */
    private static final int ENCODINGS_BEFORE_PACKER = 1 << 20;

    /** The last codec to get a packer, which the later searches of a batch start with. */
    private static volatile @Nullable PackedCodec latestTuned;

    private final @Nullable DeclaredRules declared;
    private final int[] sizes;
    private final int[] shifts;
    private final int[] masks;
    private final int[] wordEnds;

    // Threads race on these two, harmlessly: a packer has no state, and the count need not be exact.
    private @Nullable Packer packer;
    private int beforePacker = ENCODINGS_BEFORE_PACKER;

    PackedCodec(Shape shape, @Nullable DeclaredRules declared) {
        this.declared = declared;
        int slots = shape.slots();
        sizes = new int[slots];
        shifts = new int[slots];
        masks = new int[slots];
        int[] ends = new int[slots];
        int word = 0;
        int used = 0;
        for (int slot = 0; slot < slots; slot++) {
            sizes[slot] = shape.size(slot);
            int bits = Integer.SIZE - Integer.numberOfLeadingZeros(sizes[slot] - 1);
            if (used + bits > Long.SIZE) {
                word++;
                used = 0;
            }
            shifts[slot] = used;
            masks[slot] = (int) ((1L << bits) - 1);
            used += bits;
            ends[word] = slot + 1;
        }
        wordEnds = Arrays.copyOf(ends, word + 1);
        PackedCodec tuned = latestTuned;
        packer = tuned != null && Arrays.equals(tuned.sizes, sizes) ? tuned.packer : null;
    }

    @Override
    public int words() {
        return wordEnds.length;
    }

    @Override
    public void encode(int[] state, long[] codes, int offset) {
        Packer tuned = packer;
        if (tuned == null || !tuned.pack(state, codes, offset)) {
            encodeAnyShape(state, codes, offset);
        }
    }

    private void encodeAnyShape(int[] state, long[] codes, int offset) {
        if (beforePacker > 0 && --beforePacker <= 0) {
            tune();
        }
        int slot = 0;
        for (int word = 0; word < wordEnds.length; word++) {
            long code = 0;
            for (int end = wordEnds[word]; slot < end; slot++) {
                int value = state[slot];
                // A value out of range would spill into its neighbour and pass for another state.
                if (value < 0 || value >= sizes[slot]) {
                    throw new IllegalArgumentException("the puzzle made the state " + Arrays.toString(state)
                            + ", whose slot " + slot + " is outside 0 to " + (sizes[slot] - 1));
                }
                code |= (long) value << shifts[slot];
            }
            codes[offset + word] = code;
        }
    }

    @Override
    public Optional<Stepper> stepper() {
        DeclaredRules rules = declared;
        return rules == null || words() > 1
                ? Optional.empty()
                : Derivation.Installed.FOUND.flatMap(derivation -> derivation.stepper(rules, shifts, masks));
    }

    private void tune() {
        Derivation.Installed.FOUND
                .flatMap(derivation -> derivation.packer(sizes, shifts, wordEnds))
                .ifPresent(made -> {
                    packer = made;
                    latestTuned = this;
                });
    }

    @Override
    public void decode(long[] codes, int offset, int[] state) {
        int slot = 0;
        for (int word = 0; word < wordEnds.length; word++) {
            long code = codes[offset + word];
            for (int end = wordEnds[word]; slot < end; slot++) {
                state[slot] = (int) (code >>> shifts[slot]) & masks[slot];
            }
        }
    }
}
