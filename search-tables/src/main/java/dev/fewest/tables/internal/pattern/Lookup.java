package dev.fewest.tables.internal.pattern;

import dev.fewest.tables.internal.model.Ranking;
import dev.fewest.tables.internal.placement.Placements;
import java.util.Arrays;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** A pattern's table, read through a symmetry, for a state or for its dual. Immutable. */
final class Lookup {
    final boolean isDual;
    /** The coordinates of which one must change for the entry to change. */
    final int[] watched;

    private final Ranking ranking;
    private final @Nullable Placements placements;
    private final byte[] table;
    /** For each member of the pattern, the coordinate that takes its part, then its value for each value of that. */
    private final int[] renaming;

    Lookup(Pattern pattern, byte[] table, Symmetry symmetry, boolean isDual) {
        this.table = table;
        this.isDual = isDual;
        ranking = pattern.ranking;
        placements = pattern.placed == null ? null : pattern.placed.placements();
        renaming = Arrays.stream(pattern.members)
                .flatMap(member -> IntStream.concat(
                        IntStream.of(symmetry.sources()[member]), Arrays.stream(symmetry.values()[member])))
                .toArray();
        // A free move that can be undone for free leaves the distance as it was.
        watched = isDual
                ? symmetry.sources()
                : IntStream.range(0, pattern.members.length)
                        .filter(index -> pattern.owns[index] || !pattern.model.isReversible())
                        .map(index -> symmetry.sources()[pattern.members[index]])
                        .toArray();
    }

    /** The entry, up to {@link Pattern#DEAD_END}; the scratch has room for every coordinate. */
    int read(int[] values, int[] scratch) {
        int index = placements != null
                ? placements.indexRenamed(values, renaming)
                : (int) ranking.rankRenamed(values, renaming, scratch);
        return table[index] & 0xFF;
    }
}
