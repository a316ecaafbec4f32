package dev.fewest.tables.internal.derive;

import dev.fewest.api.Shape;
import dev.fewest.api.declared.DeclaredRules;
import dev.fewest.api.declared.Move;
import dev.fewest.tables.internal.group.Pieces;
import dev.fewest.tables.internal.model.Permutations;
import java.nio.IntBuffer;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntUnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * Declared moves read backwards.
 *
 * @param backward null if the moves forget too much
 * @param isReversible whether the backward moves are forward moves too
 * @param inverses null unless one and the same move always undoes each
 */
record Reversal(
        @Nullable DeclaredRules backward,
        boolean isReversible,
        @Nullable IntUnaryOperator inverses) {
    private static final int MOST_BACKWARD_MOVES = 1 << 17;

    /** The pieces are null unless the moves only rearrange and twist some. */
    static Reversal of(DeclaredRules rules, @Nullable Pieces pieces, Runnable checkpoint) {
        Shape shape = rules.shape();
        List<Move> forward = rules.declaredMoves();
        int[] firstBranch = new int[forward.size() + 1];
        boolean paired = true;
        for (int id = 0; id < forward.size(); id++) {
            checkpoint.run();
            int branches = new Transition(forward.get(id), shape).branches();
            if (branches > MOST_BACKWARD_MOVES - firstBranch[id]) {
                return new Reversal(null, false, null);
            }
            firstBranch[id + 1] = firstBranch[id] + branches;
            paired &= branches <= 1;
        }
        Map<IntBuffer, Integer> ids = new HashMap<>();
        DeclaredRules.Builder builder = DeclaredRules.builder(shape);
        for (int id = 0; id < forward.size(); id++) {
            Transition move = new Transition(forward.get(id), shape);
            ids.putIfAbsent(move.normalForm(), id);
            move.addBackward(builder, checkpoint);
        }
        DeclaredRules branches = builder.build();
        int[] undoing = Permutations.identity(forward.size());
        for (int id = 0; id < undoing.length; id++) {
            for (Move branch : branches.declaredMoves().subList(firstBranch[id], firstBranch[id + 1])) {
                checkpoint.run();
                undoing[id] = ids.getOrDefault(new Transition(branch, shape).normalForm(), -1);
                if (undoing[id] < 0) {
                    // A step back from a permutation may not be one, unless the moves only move values about.
                    boolean keepsShape = !shape.isPermutation() || (pieces != null && pieces.points() == shape.slots());
                    return new Reversal(keepsShape ? branches : null, false, null);
                }
            }
        }
        return new Reversal(rules, true, paired ? move -> undoing[move] : null);
    }
}
