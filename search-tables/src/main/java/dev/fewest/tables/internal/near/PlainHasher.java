package dev.fewest.tables.internal.near;

import dev.fewest.api.Codec;
import dev.fewest.api.kit.Expander;
import dev.fewest.api.kit.StateSpace;
import dev.fewest.api.kit.StateTable;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Hashes the codes of any rules. */
final class PlainHasher implements Hasher {
    private final Perimeter perimeter;
    private final StateSpace space;
    private final int words;
    private final long[] code;
    private final List<Expander> levels = new ArrayList<>();
    private @Nullable TranspositionCache recent;

    PlainHasher(Perimeter perimeter) {
        this.perimeter = perimeter;
        space = perimeter.space;
        words = space.words();
        code = new long[words];
    }

    @Override
    public long hash(int[] state) {
        return hash(perimeter.encode(state, code), 0);
    }

    @Override
    public long hash(Codec codec, long[] codes, int at, int[] scratch) {
        // There is one way to pack a shape.
        return codec.getClass() == space.codec().getClass()
                ? hash(codes, at)
                : Hasher.super.hash(codec, codes, at, scratch);
    }

    /** A filter reads all the bits, which takes one more round of mixing than a table does. */
    private long hash(long[] codes, int at) {
        long hash = StateTable.hash(codes, at, words) * 0xD6E8FEB86659FD93L;
        return hash ^ hash >>> Integer.SIZE;
    }

    @Override
    public void spread(int[] state, int steps, Filter.Writer out) {
        long[] from = space.encode(state);
        out.add(hash(from, 0));
        while (levels.size() < steps) {
            levels.add(space.expander());
        }
        if (steps > 0) {
            descend(from, 0, Expander.NO_MOVE, 0, steps, out);
        }
    }

    private void descend(long[] from, int at, int undo, int level, int steps, Filter.Writer out) {
        Expander expander = levels.get(level);
        int count = expander.expand(from, at);
        long[] codes = expander.codes();
        for (int index = 0; index < count; index++) {
            out.add(hash(codes, index * words));
        }
        if (level + 1 == steps) {
            return;
        }
        if (recent == null) {
            recent = new TranspositionCache(words);
        }
        // All are taken on before any is followed, so that a move which leads to a sibling is seen to repeat it.
        BitSet fresh = new BitSet(count);
        for (int index = 0; index < count; index++) {
            boolean inwards = level == 0
                    ? perimeter.distance(codes, index * words) < perimeter.floor()
                    : expander.move(index) == undo;
            fresh.set(
                    index,
                    !inwards && recent.takeOn(hash(codes, index * words), codes, index * words, steps - level - 1));
        }
        for (int index = fresh.nextSetBit(0); index >= 0; index = fresh.nextSetBit(index + 1)) {
            descend(codes, index * words, expander.undo(index), level + 1, steps, out);
        }
    }
}
