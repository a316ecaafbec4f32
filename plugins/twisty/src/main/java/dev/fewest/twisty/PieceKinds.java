package dev.fewest.twisty;

import dev.fewest.api.InputException;
import dev.fewest.api.declared.Condition;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/**
 * The values of one orbit's slots. Pieces that no goal or ban tells apart are of one kind, and a value is
 * {@code kind * twists + orientation}, with the orientation reduced to what some goal can see.
 */
final class PieceKinds {
    /** How one goal sees a piece: under this number and modulus. The solved state may reduce that modulus further. */
    private record View(int number, int modulus, int reducedModulus) {}

    /** It has a view for each goal. */
    private record Kind(List<View> views, BitSet bannedSlots, int modulus) {}

    private final Orbit orbit;
    private final int firstNumber;
    private final List<Kind> kinds = new ArrayList<>();
    private final Map<Integer, Integer> bySolvedNumber = new HashMap<>();

    /** What each kind is printed as: its number in the first goal, if those tell the kinds apart. */
    private final List<Integer> shownNumbers = new ArrayList<>();

    private final int[] solvedPieces;
    private final int[] shownPieces;
    private final int twists;

    PieceKinds(Orbit orbit, RuleFile file, List<GoalPattern> goals) {
        this.orbit = orbit;
        firstNumber = file.firstNumber();
        solvedPieces = file.solved().sortedPieces(orbit);
        Map<Integer, Kind> byPiece = new TreeMap<>();
        for (int slot = orbit.first(); slot < orbit.end(); slot++) {
            Kind kind = kindAt(slot, file, goals);
            int piece = file.solved().piece(slot);
            Kind earlier = byPiece.put(piece, kind);
            for (int goal = 0; earlier != null && goal < goals.size(); goal++) {
                if (!earlier.views.get(goal).equals(kind.views.get(goal))) {
                    FileLine place = goals.get(goal).place();
                    throw place.fault("the goal tells apart the " + orbit.name() + " pieces '" + (piece + firstNumber)
                            + "', which the rules make identical: treat them alike");
                }
            }
        }
        int common = 1;
        for (Map.Entry<Integer, Kind> piece : byPiece.entrySet()) {
            if (!kinds.contains(piece.getValue())) {
                kinds.add(piece.getValue());
                shownNumbers.add(piece.getKey());
                common = lcm(common, piece.getValue().modulus);
            }
            bySolvedNumber.put(piece.getKey(), kinds.indexOf(piece.getValue()));
        }
        twists = common;
        List<Integer> inFirstGoal =
                kinds.stream().map(kind -> kind.views.get(0).number).distinct().toList();
        if (inFirstGoal.size() == kinds.size()) {
            shownNumbers.clear();
            shownNumbers.addAll(inFirstGoal);
        }
        shownPieces = Arrays.stream(solvedPieces)
                .map(piece -> shownNumbers.get(bySolvedNumber.getOrDefault(piece, 0)))
                .sorted()
                .toArray();
    }

    /** Of the piece that the slot holds when solved. */
    private Kind kindAt(int slot, RuleFile file, List<GoalPattern> goals) {
        List<View> views = new ArrayList<>();
        int modulus = 1;
        for (GoalPattern goal : goals) {
            int reduced = Transform.gcd(goal.mask().modulus(slot), file.solved().modulus(slot));
            views.add(new View(goal.mask().piece(slot), goal.mask().modulus(slot), reduced));
            modulus = lcm(modulus, reduced);
        }
        int piece = file.solved().piece(slot);
        BitSet banned = new BitSet();
        for (int other = orbit.first(); !file.bans().isEmpty() && other < orbit.end(); other++) {
            banned.set(other, file.bans().contains(new RuleFile.Ban(other, piece)));
        }
        return new Kind(views, banned, modulus);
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
        return shownNumbers.get(kind(value)) + firstNumber;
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
            throw new InputException(orbit.name() + " has too " + (extra ? "many" : "few") + " of the piece '"
                    + (Math.min(pieces[at], solvedPieces[at]) + firstNumber) + "': use the pieces of the solved state");
        }
        for (int slot = orbit.first(); slot < orbit.end(); slot++) {
            int piece = position.piece(slot);
            int kind = asSolved ? bySolvedNumber.getOrDefault(piece, 0) : shownNumbers.indexOf(piece);
            if (position.modulus(slot) % kinds.get(kind).modulus != 0) {
                throw new InputException("the orientation of the " + orbit.name() + " piece '" + (piece + firstNumber)
                        + "' is left open, but it counts: give it, or ignore it in a --goal too");
            }
            state[slot] = kind * twists + position.orientation(slot) % kinds.get(kind).modulus;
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

    /** Adds what a slot must hold to meet {@code wanted}, which is in the numbers of the goal with this index. */
    void addConditions(int goal, Position wanted, int slot, List<Condition> conditions) {
        BitSet suited = new BitSet();
        for (int kind = 0; kind < kinds.size(); kind++) {
            View view = kinds.get(kind).views.get(goal);
            if (view.number == wanted.piece(slot) && view.modulus == wanted.modulus(slot)) {
                int orientation = wanted.orientation(slot) % view.reducedModulus;
                for (; orientation < kinds.get(kind).modulus; orientation += view.reducedModulus) {
                    suited.set(kind * twists + orientation);
                }
            }
        }
        if (suited.cardinality() == 1) {
            conditions.add(Condition.is(slot, suited.nextSetBit(0)));
            return;
        }
        for (int value = suited.nextClearBit(0); value < values(); value = suited.nextClearBit(value + 1)) {
            conditions.add(Condition.isNot(slot, value));
        }
    }
}
