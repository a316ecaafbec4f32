package dev.fewest.tables.internal.group;

import dev.fewest.api.declared.Condition;
import dev.fewest.api.declared.DeclaredRules;
import dev.fewest.api.declared.Move;
import java.nio.IntBuffer;
import java.util.BitSet;
import java.util.HashMap;
import java.util.Map;
import java.util.function.ToIntFunction;

/**
 * The values that conditions test, such as a blank. Where they lie decides which moves are legal, and is a state's move
 * class, so long as its other pieces can all be told apart: only then do sequences that meet from one state meet from
 * all.
 */
final class Markers implements ToIntFunction<int[]> {
    private static final int UNTESTED = -1;
    private static final int MOST_ARRANGEMENTS = 1 << 12;

    private final Pieces pieces;
    private final BitSet[] tested;
    private final int[] orbitPoints;
    private final Map<IntBuffer, Integer> classes = new HashMap<>();
    private boolean comparesSlots;
    private boolean none = true;

    Markers(DeclaredRules rules, Pieces pieces) {
        this.pieces = pieces;
        tested = new BitSet[pieces.slots()];
        orbitPoints = new int[pieces.slots()];
        for (int slot = 0; slot < tested.length; slot++) {
            tested[slot] = pieces.orbit(slot) == slot ? new BitSet() : tested[pieces.orbit(slot)];
            orbitPoints[pieces.orbit(slot)] += pieces.twists(slot).size();
        }
        for (Move move : rules.declaredMoves()) {
            for (Condition condition : move.conditions()) {
                none = false;
                comparesSlots |= condition.kind() == Condition.Kind.SAME;
                TwistGroup twists = pieces.twists(condition.slot());
                for (int twist = 0; !comparesSlots && twist < twists.size(); twist++) {
                    tested[condition.slot()].set(twists.apply(twist, condition.operand()));
                }
            }
        }
    }

    /** Whether no move has a condition. */
    boolean isEmpty() {
        return none;
    }

    boolean isMarker(int slot, int value) {
        return tested[slot].get(value);
    }

    /** Whether markers alone decide what is legal, and those of this state have few enough arrangements to list. */
    boolean areFew(int[] state) {
        long arrangements = 1;
        for (int slot = 0; slot < state.length && arrangements <= MOST_ARRANGEMENTS; slot++) {
            arrangements *= isMarker(slot, state[slot]) ? orbitPoints[pieces.orbit(slot)] : 1;
        }
        return !comparesSlots && arrangements <= MOST_ARRANGEMENTS;
    }

    /** The state with all but its markers wiped. */
    IntBuffer arrangement(int[] state) {
        int[] markers = new int[state.length];
        for (int slot = 0; slot < state.length; slot++) {
            markers[slot] = isMarker(slot, state[slot]) ? state[slot] : UNTESTED;
        }
        return IntBuffer.wrap(markers);
    }

    /** Whether each piece but the markers differs from all the others that could take its place, and shows its twist. */
    boolean othersAreDistinct(int[] state) {
        BitSet[] seen = new BitSet[state.length];
        for (int slot = 0; slot < state.length; slot++) {
            seen[slot] = pieces.orbit(slot) == slot ? new BitSet() : seen[pieces.orbit(slot)];
            TwistGroup twists = pieces.twists(slot);
            for (int twist = 0; twist < twists.size() && !isMarker(slot, state[slot]); twist++) {
                int colour = twists.apply(twist, state[slot]);
                if (seen[slot].get(colour)) {
                    return false;
                }
                seen[slot].set(colour);
            }
        }
        return true;
    }

    /** A state with identical pieces is in a class of its own. */
    @Override
    public int applyAsInt(int[] state) {
        boolean distinct = othersAreDistinct(state);
        if (distinct && none) {
            return 0;
        }
        IntBuffer key = distinct ? arrangement(state) : IntBuffer.wrap(state.clone());
        synchronized (classes) {
            Integer known = classes.putIfAbsent(key, classes.size() + 1);
            return known == null ? classes.size() : known;
        }
    }
}
