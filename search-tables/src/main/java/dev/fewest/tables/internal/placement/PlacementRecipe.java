package dev.fewest.tables.internal.placement;

import dev.fewest.api.limit.Budget;
import dev.fewest.api.table.TableRecipe;
import dev.fewest.tables.internal.Digest;
import dev.fewest.tables.internal.model.Coordinate;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A table, in the layout of {@link Placements}, of the fewest moves of some pieces that bring them to a goal. A follower,
 * such as a blank, moves for free and has no part in the index: an entry is the least over all its values. Immutable.
 */
public final class PlacementRecipe implements TableRecipe {
    /** The entry of a placement that reaches no goal. Greater distances are stored as one less. */
    public static final int DEAD_END = PlacementSearch.DEAD_END;

    public static final int MOST_FOLLOWER_VALUES = 128;

    private final List<Coordinate> pieces;
    private final Coordinate follower;

    // Made when first asked for. Threads that race make equal ones.
    private String key = "";
    private @Nullable Placements placements;

    /** The pieces must {@link #suits suit}. */
    public PlacementRecipe(List<Coordinate> pieces, Coordinate follower) {
        this.pieces = List.copyOf(pieces);
        this.follower = follower;
    }

    /** Whether they are few pieces of one track, without twists, which differ only in their goals. */
    public static boolean suits(List<Coordinate> pieces) {
        Coordinate first = pieces.get(0);
        return pieces.size() <= Math.min(Placements.MOST_PIECES, first.places())
                && first.places() <= Placements.MOST_PLACES
                && first.width() == 1
                && pieces.stream()
                        .allMatch(piece -> piece.track() == first.track() && Arrays.equals(piece.next(), first.next()));
    }

    public Placements placements() {
        if (placements == null) {
            placements = new Placements(pieces.get(0).places(), pieces.size());
        }
        return placements;
    }

    @Override
    public String key() {
        if (key.isEmpty()) {
            Digest digest = new Digest();
            pieces.forEach(piece -> piece.addTo(digest));
            follower.addTo(digest);
            key = "placements of " + pieces.size() + " pieces in "
                    + pieces.get(0).places() + " places, " + digest.finish();
        }
        return key;
    }

    @Override
    public int size() {
        int size = 1;
        for (int piece = 0; piece < pieces.size(); piece++) {
            size = Math.multiplyExact(size, pieces.get(0).places() - piece);
        }
        return size;
    }

    @Override
    public void fill(byte[] table, Budget budget) {
        PlacementSearch.fill(placements(), pieces, follower, table, budget);
    }
}
