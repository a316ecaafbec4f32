package dev.fewest.tables.internal.pattern;

import dev.fewest.tables.internal.model.Ranking;
import java.nio.ByteBuffer;

/** A pattern's table, read through a symmetry, for a state or for its dual. Immutable. */
final class Lookup {
    final boolean isDual;
    /** A bit, modulo 64, for each coordinate that must change for the entry to change. */
    final long watched;

    private final Ranking ranking;
    private final ByteBuffer table;
    private final int[] sources;
    private final int[][] maps;

    Lookup(Pattern pattern, ByteBuffer table, Symmetry symmetry, boolean isDual) {
        this.table = table;
        this.isDual = isDual;
        ranking = pattern.ranking;
        sources = new int[pattern.members.length];
        maps = new int[sources.length][];
        long bits = isDual ? -1 : 0;
        for (int index = 0; index < sources.length; index++) {
            sources[index] = symmetry.sources()[pattern.members[index]];
            maps[index] = symmetry.values()[pattern.members[index]];
            // A free move that can be undone for free leaves the distance as it was.
            bits |= pattern.owns[index] || !pattern.model.isReversible() ? 1L << sources[index] : 0;
        }
        watched = bits;
    }

    /** The entry, up to {@link Pattern#DEAD_END}; the scratch has room for every coordinate. */
    int read(int[] values, int[] scratch) {
        for (int index = 0; index < sources.length; index++) {
            scratch[index] = maps[index][values[sources[index]]];
        }
        return table.get((int) ranking.rank(scratch)) & 0xFF;
    }
}
