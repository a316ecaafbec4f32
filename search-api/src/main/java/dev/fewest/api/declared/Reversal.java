package dev.fewest.api.declared;

import dev.fewest.api.Shape;
import java.nio.IntBuffer;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntUnaryOperator;
import org.jspecify.annotations.Nullable;

/** Declared moves read backwards, and whether those backward moves are forward moves too. */
final class Reversal implements IntUnaryOperator {
    private static final int MOST_BACKWARD_MOVES = 1 << 17;

    private final int[] inverses;
    private @Nullable DeclaredRules backward;
    private boolean reversible = true;
    private boolean paired = true;

    Reversal(DeclaredRules rules) {
        Shape shape = rules.shape();
        List<Move> forward = rules.declaredMoves();
        inverses = new int[forward.size()];
        Map<IntBuffer, Integer> ids = new HashMap<>();
        for (int id = 0; id < forward.size(); id++) {
            ids.putIfAbsent(new Transition(forward.get(id), shape).normalForm(), id);
        }
        Map<IntBuffer, int[]> knownMaps = new HashMap<>();
        List<Move> all = new ArrayList<>();
        for (int id = 0; id < forward.size(); id++) {
            List<Move> branches =
                    new Transition(forward.get(id), shape).backward(MOST_BACKWARD_MOVES - all.size(), knownMaps);
            if (branches == null) {
                reversible = false;
                return;
            }
            all.addAll(branches);
            paired &= branches.size() <= 1;
            inverses[id] = id;
            for (int branch = 0; reversible && branch < branches.size(); branch++) {
                inverses[id] = ids.getOrDefault(new Transition(branches.get(branch), shape).normalForm(), -1);
                reversible = inverses[id] >= 0;
            }
        }
        if (reversible) {
            backward = rules;
        } else if (!shape.isPermutation() || onlyMovesValues(rules)) {
            backward = rules.withMoves(all);
        }
    }

    /** Otherwise a step back from a permutation may not be one. */
    private static boolean onlyMovesValues(DeclaredRules rules) {
        Pieces pieces = Pieces.of(rules);
        return pieces != null && pieces.points() == rules.shape().slots();
    }

    /** Null if the moves forget too much. */
    @Nullable
    DeclaredRules backward() {
        return backward;
    }

    boolean isReversible() {
        return reversible;
    }

    /** Whether one and the same move always undoes each. */
    boolean hasInverses() {
        return reversible && paired;
    }

    @Override
    public int applyAsInt(int move) {
        return inverses[move];
    }
}
