package dev.fewest.tables.internal.group;

import dev.fewest.api.Shape;
import dev.fewest.api.declared.Condition;
import dev.fewest.api.declared.DeclaredRules;
import dev.fewest.api.declared.Effect;
import dev.fewest.api.declared.Move;
import dev.fewest.tables.internal.model.DisjointSets;
import dev.fewest.tables.internal.model.Effects;
import dev.fewest.tables.internal.model.Permutations;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Rules whose every move only rearranges and twists the values in the slots, seen as permutations of points. A point is
 * a slot under one twist, like a sticker, and its colour is the slot's value under that twist.
 */
public final class Pieces {
    private static final int MOST_POINTS = 2048;
    private static final long MOST_POINTS_OF_ALL_MOVES = 1 << 23;

    private final List<int[]> sources;
    private final int[] orbits;
    private final TwistGroup[] twists;
    private final int[] firstPoints;
    private final List<int[]> permutations = new ArrayList<>();

    private Pieces(List<int[]> sources, int[] orbits, TwistGroup[] twists) {
        this.sources = sources;
        this.orbits = orbits;
        this.twists = twists;
        firstPoints = new int[orbits.length + 1];
        for (int slot = 0; slot < orbits.length; slot++) {
            firstPoints[slot + 1] = firstPoints[slot] + twists[slot].size();
        }
    }

    /** Null if some move does anything else, or the puzzle is too large. */
    public static @Nullable Pieces of(DeclaredRules rules, Runnable checkpoint) {
        Shape shape = rules.shape();
        List<Move> moves = rules.declaredMoves();
        List<int[]> sources = new ArrayList<>();
        for (Move move : moves) {
            int[] from = isSmall(shape.slots(), moves) ? sourcesOf(move, shape) : null;
            if (from == null) {
                return null;
            }
            sources.add(from);
        }
        int[] orbits = DisjointSets.orbits(shape.slots(), sources);
        TwistGroup[] twists = new TwistGroup[orbits.length];
        for (int slot = 0; slot < orbits.length; slot++) {
            twists[slot] = orbits[slot] == slot ? new TwistGroup(shape.size(slot)) : twists[orbits[slot]];
        }
        for (Move move : moves) {
            for (Effect effect : move.effects()) {
                if (effect.isMapped() && !twists[effect.slot()].add(Effects.mapOf(effect, shape), checkpoint)) {
                    return null;
                }
            }
        }
        Pieces pieces = new Pieces(sources, orbits, twists);
        return isSmall(pieces.points(), moves) ? pieces.withPermutations(moves, shape) : null;
    }

    private static boolean isSmall(int points, List<Move> moves) {
        return points <= MOST_POINTS && (long) points * moves.size() <= MOST_POINTS_OF_ALL_MOVES;
    }

    /** A constant counts as a copy from a slot that the conditions say held it, as the blank does in a sliding move. */
    private static int @Nullable [] sourcesOf(Move move, Shape shape) {
        int[] from = Permutations.identity(shape.slots());
        boolean[] unclaimed = new boolean[from.length];
        for (Effect effect : move.effects()) {
            unclaimed[effect.slot()] = true;
            from[effect.slot()] = effect.source();
        }
        for (Effect effect : move.effects()) {
            if (!effect.isConstant()) {
                unclaimed[effect.source()] = false;
            }
        }
        for (Effect effect : move.effects()) {
            int slot = effect.slot();
            for (Condition condition : effect.isConstant() ? move.conditions() : List.<Condition>of()) {
                if (from[slot] == Effect.NO_SOURCE
                        && unclaimed[condition.slot()]
                        && condition.equals(Condition.is(condition.slot(), effect.valueFor(0)))) {
                    from[slot] = condition.slot();
                    unclaimed[condition.slot()] = false;
                }
            }
            if (from[slot] == Effect.NO_SOURCE || shape.size(from[slot]) != shape.size(slot)) {
                return null;
            }
        }
        return Permutations.isPermutation(from) ? from : null;
    }

    private Pieces withPermutations(List<Move> moves, Shape shape) {
        for (int id = 0; id < moves.size(); id++) {
            int[] permutation = Permutations.identity(points());
            for (Effect effect : moves.get(id).effects()) {
                int slot = effect.slot();
                int[] twisted = effect.isMapped() ? twists[slot].after(Effects.mapOf(effect, shape)) : null;
                for (int twist = 0; twist < twists[slot].size(); twist++) {
                    permutation[point(slot) + twist] =
                            point(source(id, slot)) + (twisted == null ? twist : twisted[twist]);
                }
            }
            permutations.add(permutation);
        }
        return this;
    }

    public int slots() {
        return orbits.length;
    }

    public int points() {
        return firstPoints[orbits.length];
    }

    /** The slot's point without a twist; its others follow. */
    public int point(int slot) {
        return firstPoints[slot];
    }

    /** The slot whose {@link #point} this is. */
    int slotAt(int point) {
        return Arrays.binarySearch(firstPoints, point);
    }

    /** The first of the slots that exchange values with this one. */
    int orbit(int slot) {
        return orbits[slot];
    }

    TwistGroup twists(int slot) {
        return twists[slot];
    }

    int source(int move, int slot) {
        return sources.get(move)[slot];
    }

    /** What each move does to the points, by id. */
    public List<int[]> permutations() {
        return permutations;
    }

    /** The colour of one of a slot's points, when the slot holds this value. */
    public int colour(int slot, int twist, int value) {
        return twists[slot].apply(twist, value);
    }

    int[] colours(int[] state) {
        int[] colours = new int[points()];
        for (int slot = 0; slot < state.length; slot++) {
            for (int twist = 0; twist < twists[slot].size(); twist++) {
                colours[point(slot) + twist] = colour(slot, twist, state[slot]);
            }
        }
        return colours;
    }

    int[] state(int[] colours) {
        int[] state = new int[slots()];
        for (int slot = 0; slot < state.length; slot++) {
            state[slot] = colours[point(slot)];
        }
        return state;
    }

    /** A base for a chain: a point of each slot. Those with few choices come first, so that a search fails before it branches. */
    public int[] baseBy(int[] choices) {
        long[] keys = new long[choices.length];
        for (int slot = 0; slot < keys.length; slot++) {
            keys[slot] = (long) choices[slot] << 32 | point(slot);
        }
        Arrays.sort(keys);
        int[] base = new int[keys.length];
        for (int at = 0; at < keys.length; at++) {
            base[at] = (int) keys[at];
        }
        return base;
    }
}
