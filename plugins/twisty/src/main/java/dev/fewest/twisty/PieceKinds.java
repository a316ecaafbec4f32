package dev.fewest.twisty;

import dev.fewest.api.declared.Condition;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;

/**
 * The values of one orbit's slots. Pieces that no goal or ban tells apart are of one kind, and a value is
 * {@code kind * twists + orientation}, with the orientation reduced to what some goal can see.
 */
final class PieceKinds {
    /** How one goal sees a piece: under this number and modulus, with its orientation shifted. */
    private record View(int piece, int modulus, int shift, int seenModulus) {}

    /** A kind is shown as {@code number}, and its orientation shifted by {@code shift}. */
    private record Kind(List<View> views, BitSet bannedSlots, int modulus, int number, int shift) {}

    private final Orbit orbit;
    private final int firstNumber;
    private final List<Target> targets;
    private final List<Kind> kinds = new ArrayList<>();
    private final Map<Integer, Integer> bySolvedNumber = new HashMap<>();
    private final Map<Integer, Integer> byShownNumber = new HashMap<>();
    private final int[] solvedPieces;
    private final int[] shownPieces;
    private final int twists;

    PieceKinds(Orbit orbit, Definition definition, List<Target> targets) {
        this.orbit = orbit;
        this.targets = targets;
        firstNumber = definition.firstNumber();
        solvedPieces = definition.solved().sortedPieces(orbit);
        Map<Integer, List<View>> views = new TreeMap<>();
        for (int piece : solvedPieces) {
            views.put(piece, new ArrayList<>());
        }
        for (Target target : targets) {
            Map<Integer, View> seen = viewsOf(target, definition.solved());
            for (Map.Entry<Integer, List<View>> piece : views.entrySet()) {
                piece.getValue().add(seen.get(piece.getKey()));
            }
        }
        for (Map.Entry<Integer, List<View>> piece : views.entrySet()) {
            bySolvedNumber.put(piece.getKey(), kindOf(piece.getKey(), piece.getValue(), definition.bans()));
        }
        showAsFirstGoal();
        int common = 1;
        for (int kind = 0; kind < kinds.size(); kind++) {
            byShownNumber.put(kinds.get(kind).number, kind);
            common = lcm(common, kinds.get(kind).modulus);
        }
        twists = common;
        shownPieces = new int[solvedPieces.length];
        for (int at = 0; at < shownPieces.length; at++) {
            shownPieces[at] = kinds.get(bySolvedNumber.getOrDefault(solvedPieces[at], 0)).number;
        }
        Arrays.sort(shownPieces);
    }

    private Map<Integer, View> viewsOf(Target target, Position solved) {
        Position goal = target.position();
        boolean isMask = !Arrays.equals(goal.sortedPieces(orbit), solvedPieces);
        Map<Integer, Integer> moduli = isMask ? Map.of() : goal.moduliByPiece(orbit, target.place(), firstNumber);
        Map<Integer, View> views = new HashMap<>();
        for (int slot = orbit.first(); slot < orbit.end(); slot++) {
            int piece = solved.piece(slot);
            int modulus = moduli.getOrDefault(piece, goal.modulus(slot));
            int seen = Transform.gcd(modulus, solved.modulus(slot));
            int shift = Math.floorMod(goal.orientation(slot) - solved.orientation(slot), seen);
            View view = isMask ? new View(goal.piece(slot), modulus, shift, seen) : new View(piece, modulus, 0, seen);
            View earlier = views.put(piece, view);
            if (earlier != null && !earlier.equals(view)) {
                throw target.place()
                        .fault(
                                "the goal tells apart the " + orbit.name() + " pieces '" + (piece + firstNumber)
                                        + "', which the rules make identical: treat them alike, or use the pieces of the solved state");
            }
        }
        return views;
    }

    private int kindOf(int piece, List<View> views, List<Definition.Ban> bans) {
        BitSet banned = new BitSet();
        for (Definition.Ban ban : bans) {
            if (ban.piece() == piece && ban.slot() >= orbit.first() && ban.slot() < orbit.end()) {
                banned.set(ban.slot());
            }
        }
        for (int kind = 0; kind < kinds.size(); kind++) {
            Kind known = kinds.get(kind);
            if (known.views.get(0).piece == views.get(0).piece
                    && known.views.equals(views)
                    && known.bannedSlots.equals(banned)) {
                return kind;
            }
        }
        int modulus = 1;
        for (View view : views) {
            modulus = lcm(modulus, view.seenModulus);
        }
        kinds.add(new Kind(views, banned, modulus, piece, 0));
        return kinds.size() - 1;
    }

    /** Unless its numbers fail to tell the kinds apart; each then keeps the number of its first piece. */
    private void showAsFirstGoal() {
        Set<Integer> numbers = new HashSet<>();
        for (Kind kind : kinds) {
            numbers.add(kind.views.get(0).piece);
        }
        for (int at = 0; numbers.size() == kinds.size() && at < kinds.size(); at++) {
            Kind kind = kinds.get(at);
            View first = kind.views.get(0);
            kinds.set(at, new Kind(kind.views, kind.bannedSlots, kind.modulus, first.piece, first.shift));
        }
    }

    private static int lcm(int one, int other) {
        return one / Transform.gcd(one, other) * other;
    }

    Orbit orbit() {
        return orbit;
    }

    int values() {
        return kinds.size() * twists;
    }

    int kind(int value) {
        return value / twists;
    }

    /** As users number it. */
    int piece(int value) {
        return kinds.get(kind(value)).number + firstNumber;
    }

    int orientation(int value) {
        return value % twists;
    }

    /** Within what the value's orientation counts; 1 if it is ignored. */
    int modulus(int value) {
        return kinds.get(kind(value)).modulus;
    }

    boolean isBanned(int slot, int value) {
        return kinds.get(kind(value)).bannedSlots.get(slot);
    }

    /** What each value becomes under a twist. Those that no state holds stay as they are. */
    int[] twisted(int by) {
        int[] map = new int[values()];
        for (int value = 0; value < map.length; value++) {
            int orientation = orientation(value);
            map[value] =
                    orientation < modulus(value) ? value - orientation + (orientation + by) % modulus(value) : value;
        }
        return map;
    }

    /** Writes this orbit's slots, from a position in the numbers of the solved state or in those that are shown. */
    void encode(Position position, int[] state) {
        int[] pieces = position.sortedPieces(orbit);
        boolean asSolved = Arrays.equals(pieces, solvedPieces);
        if (!asSolved && !Arrays.equals(pieces, shownPieces)) {
            int at = Arrays.mismatch(pieces, solvedPieces);
            boolean extra = pieces[at] < solvedPieces[at];
            throw Place.INSTANCE.fault(orbit.name() + " has too " + (extra ? "many" : "few") + " of the piece '"
                    + (Math.min(pieces[at], solvedPieces[at]) + firstNumber) + "': use the pieces of the solved state");
        }
        for (int slot = orbit.first(); slot < orbit.end(); slot++) {
            int index = (asSolved ? bySolvedNumber : byShownNumber).getOrDefault(position.piece(slot), 0);
            Kind kind = kinds.get(index);
            if (position.modulus(slot) % kind.modulus != 0) {
                throw Place.INSTANCE.fault(
                        "the orientation of the " + orbit.name() + " piece '" + (position.piece(slot) + firstNumber)
                                + "' is left open, but it counts: give it, or ignore it in a --goal too");
            }
            state[slot] = index * twists + (position.orientation(slot) + (asSolved ? kind.shift : 0)) % kind.modulus;
        }
    }

    /** Whether this orbit's slots hold its pieces, each with an orientation that it can have. */
    boolean isWhole(int[] state) {
        int[] pieces = new int[orbit.size()];
        boolean reduced = true;
        for (int at = 0; at < pieces.length; at++) {
            int value = state[orbit.first() + at];
            pieces[at] = piece(value) - firstNumber;
            reduced &= orientation(value) < modulus(value);
        }
        Arrays.sort(pieces);
        return reduced && Arrays.equals(pieces, shownPieces);
    }

    /** Whether a goal takes this value in this slot. */
    boolean suits(int target, int slot, int value) {
        Position goal = targets.get(target).position();
        Kind kind = kinds.get(kind(value));
        View view = kind.views.get(target);
        return orientation(value) < kind.modulus
                && view.piece == goal.piece(slot)
                && view.modulus == goal.modulus(slot)
                && (orientation(value) - kind.shift + view.shift - goal.orientation(slot)) % view.seenModulus == 0;
    }

    /** Adds what a goal asks of this orbit's slots. */
    void addConditions(int target, List<Condition> conditions) {
        for (int slot = orbit.first(); slot < orbit.end(); slot++) {
            BitSet suited = new BitSet();
            for (int value = 0; value < values(); value++) {
                suited.set(value, suits(target, slot, value));
            }
            if (suited.cardinality() == 1) {
                conditions.add(Condition.is(slot, suited.nextSetBit(0)));
                continue;
            }
            for (int value = suited.nextClearBit(0); value < values(); value = suited.nextClearBit(value + 1)) {
                conditions.add(Condition.isNot(slot, value));
            }
        }
    }
}
