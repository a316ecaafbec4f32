package dev.fewest.tables.internal.group;

import dev.fewest.api.Shape;
import dev.fewest.api.declared.Condition;
import dev.fewest.api.declared.DeclaredRules;
import dev.fewest.api.declared.Effect;
import dev.fewest.api.declared.Move;
import dev.fewest.tables.internal.model.Effects;
import dev.fewest.tables.internal.model.Permutations;
import java.nio.IntBuffer;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** The same moves on states in which each piece but the markers is named after the point that it came from. */
final class DistinctPieces {
    private final Pieces pieces;
    private final Markers markers;
    private final int firstName;
    private final DeclaredRules rules;

    DistinctPieces(DeclaredRules original, Pieces pieces, Markers markers) {
        this.pieces = pieces;
        this.markers = markers;
        int values = 0;
        for (int slot = 0; slot < pieces.slots() && !markers.isEmpty(); slot++) {
            values = Math.max(values, original.shape().size(slot));
        }
        firstName = values;
        DeclaredRules.Builder named = DeclaredRules.builder(Shape.uniform(pieces.slots(), values + pieces.points()));
        Map<List<Object>, int[]> maps = new HashMap<>();
        for (int id = 0; id < original.declaredMoves().size(); id++) {
            Move move = original.declaredMoves().get(id);
            Move.Builder copy = named.move(move.name()).cost(move.cost());
            for (Condition condition : move.conditions()) {
                copy.when(condition);
            }
            for (Effect effect : move.effects()) {
                int slot = effect.slot();
                if (!effect.isMapped()) {
                    copy.copy(slot, pieces.source(id, slot));
                } else {
                    int[] map = Effects.mapOf(effect, original.shape());
                    int orbit = pieces.orbit(slot);
                    List<Object> key = List.of(orbit, IntBuffer.wrap(map));
                    copy.copy(slot, effect.source(), maps.computeIfAbsent(key, unused -> onNames(orbit, map)));
                }
            }
        }
        rules = named.build();
    }

    private int[] onNames(int orbit, int[] map) {
        int[] lifted = Permutations.identity(firstName + pieces.points());
        System.arraycopy(map, 0, lifted, 0, Math.min(map.length, firstName));
        TwistGroup twists = pieces.twists(orbit);
        for (int twist = 0; twist < twists.size(); twist++) {
            int next = twists.before(map, twist);
            for (int slot = orbit; slot < pieces.slots(); slot++) {
                if (pieces.orbit(slot) == orbit) {
                    lifted[name(slot) + twist] = name(slot) + next;
                }
            }
        }
        return lifted;
    }

    private int name(int slot) {
        return firstName + pieces.point(slot);
    }

    DeclaredRules rules() {
        return rules;
    }

    int[] stateFor(int[] state) {
        int[] named = new int[state.length];
        for (int slot = 0; slot < state.length; slot++) {
            named[slot] = markers.isMarker(slot, state[slot]) ? state[slot] : name(slot);
        }
        return named;
    }
}
