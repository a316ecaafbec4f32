package dev.fewest.tables.internal.derive;

import dev.fewest.api.Shape;
import dev.fewest.api.declared.DeclaredRules;
import dev.fewest.api.declared.Move;
import dev.fewest.tables.internal.group.Pieces;
import java.nio.IntBuffer;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.IntUnaryOperator;
import org.jspecify.annotations.Nullable;

/** Declared moves read backwards, and whether those backward moves are forward moves too. Immutable. */
final class Reversal {
    private static final int MOST_BACKWARD_MOVES = 1 << 17;

    private @Nullable DeclaredRules backward;
    private int @Nullable [] inverses;
    private boolean reversible;

    /** The pieces are null unless the moves only rearrange and twist some. */
    Reversal(DeclaredRules rules, @Nullable Pieces pieces, Runnable checkpoint) {
        Shape shape = rules.shape();
        List<Move> forward = rules.declaredMoves();
        int[] firstBranch = new int[forward.size() + 1];
        for (int id = 0; id < forward.size(); id++) {
            checkpoint.run();
            int branches = new Transition(forward.get(id), shape).branches();
            if (branches > MOST_BACKWARD_MOVES - firstBranch[id]) {
                return;
            }
            firstBranch[id + 1] = firstBranch[id] + branches;
        }
        Map<IntBuffer, Integer> ids = new HashMap<>();
        DeclaredRules.Builder builder = DeclaredRules.builder(shape);
        for (int id = 0; id < forward.size(); id++) {
            Transition move = new Transition(forward.get(id), shape);
            ids.putIfAbsent(move.normalForm(), id);
            move.addBackward(builder, checkpoint);
        }
        DeclaredRules branches = builder.build();
        reversible = pairUp(branches, firstBranch, ids, checkpoint);
        // A step back from a permutation may not be one, unless the moves only move values about.
        boolean keepsShape = !shape.isPermutation() || (pieces != null && pieces.points() == shape.slots());
        backward = reversible ? rules : keepsShape ? branches : null;
    }

    /** Whether every backward move is among the forward ones, whose ids are given by their normal forms. */
    private boolean pairUp(
            DeclaredRules branches, int[] firstBranch, Map<IntBuffer, Integer> ids, Runnable checkpoint) {
        int[] undoing = new int[firstBranch.length - 1];
        boolean paired = true;
        for (int id = 0; id < undoing.length; id++) {
            paired &= firstBranch[id + 1] - firstBranch[id] <= 1;
            undoing[id] = id;
            for (Move branch : branches.declaredMoves().subList(firstBranch[id], firstBranch[id + 1])) {
                checkpoint.run();
                undoing[id] = ids.getOrDefault(new Transition(branch, branches.shape()).normalForm(), -1);
                if (undoing[id] < 0) {
                    return false;
                }
            }
        }
        inverses = paired ? undoing : null;
        return true;
    }

    /** Empty if the moves forget too much. */
    Optional<DeclaredRules> backward() {
        return Optional.ofNullable(backward);
    }

    boolean isReversible() {
        return reversible;
    }

    /** Present if one and the same move always undoes each. */
    Optional<IntUnaryOperator> inverses() {
        int[] undoing = inverses;
        return undoing == null ? Optional.empty() : Optional.of(move -> undoing[move]);
    }
}
