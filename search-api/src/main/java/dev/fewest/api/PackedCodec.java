package dev.fewest.api;

import java.util.Arrays;

/** Bit packing, first slot lowest. No slot straddles two words. */
final class PackedCodec implements Codec {
    private final int[] sizes;
    private final int[] shifts;
    private final int[] masks;
    private final int[] wordEnds;

    PackedCodec(Shape shape) {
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
    }

    @Override
    public int words() {
        return wordEnds.length;
    }

    @Override
    public void encode(int[] state, long[] codes, int offset) {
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
