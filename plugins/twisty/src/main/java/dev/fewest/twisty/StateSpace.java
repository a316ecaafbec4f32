package dev.fewest.twisty;

import dev.fewest.api.InputException;
import dev.fewest.api.Shape;
import dev.fewest.api.declared.Condition;
import dev.fewest.api.declared.DeclaredRules;
import dev.fewest.api.declared.Goal;
import dev.fewest.api.declared.Move;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.StringJoiner;

/** A puzzle under some goals, in the framework's terms: a slot for each position, with {@link PieceKinds} as values. */
final class StateSpace {
    /** Each twisted slot of each move has a map of all its values, and each goal tests them all. */
    private static final long MOST_VALUES_OF_ALL_MOVES = 1 << 26;

    private final List<PieceKinds> sets = new ArrayList<>();
    private final List<Goal> goals = new ArrayList<>();
    private final int[] sizes;
    private final boolean hasBans;

    StateSpace(Definition definition, List<Target> targets, int moves) {
        sizes = new int[definition.orbits().slots()];
        hasBans = !definition.bans().isEmpty();
        long values = 0;
        for (Orbit orbit : definition.orbits().all()) {
            PieceKinds kinds = new PieceKinds(orbit, definition, targets);
            sets.add(kinds);
            Arrays.fill(sizes, orbit.first(), orbit.end(), kinds.values());
            values += (long) orbit.size() * kinds.values();
        }
        if (values * (moves + targets.size()) > MOST_VALUES_OF_ALL_MOVES) {
            throw new InputException(
                    "slots times their pieces and orientations, times moves and goals, is past the limit of "
                            + MOST_VALUES_OF_ALL_MOVES + ": choose fewer --turns or goals");
        }
        for (int target = 0; target < targets.size(); target++) {
            List<Condition> conditions = new ArrayList<>();
            for (PieceKinds kinds : sets) {
                kinds.addConditions(target, conditions);
            }
            goals.add(Goal.where(conditions));
        }
    }

    List<PieceKinds> sets() {
        return sets;
    }

    List<Goal> goals() {
        return goals;
    }

    /** With {@code fromLegal}, a move also tests the state before it, which is what lets its inverse be found. */
    DeclaredRules rules(Turns turns, boolean fromLegal) {
        PieceKinds only = sets.get(0);
        boolean permutation =
                sets.size() == 1 && only.values() == sizes.length && only.kind(sizes.length - 1) == sizes.length - 1;
        DeclaredRules.Builder rules = DeclaredRules.builder(
                        permutation ? Shape.permutation(sizes.length) : Shape.of(sizes))
                .print(this::print)
                .readMoves(turns::respell);
        for (Map.Entry<String, Transform> turn : turns.byName().entrySet()) {
            Move.Builder move = rules.move(turn.getKey());
            for (PieceKinds kinds : sets) {
                declare(move, turn.getValue(), kinds, fromLegal);
            }
        }
        return rules.build();
    }

    private void declare(Move.Builder move, Transform turn, PieceKinds kinds, boolean fromLegal) {
        for (int slot = kinds.orbit().first(); slot < kinds.orbit().end(); slot++) {
            if (turn.twist(slot) == 0) {
                move.copy(slot, turn.source(slot));
            } else {
                move.copy(slot, turn.source(slot), kinds.twisted(turn.twist(slot)));
            }
            for (int value = 0; hasBans && value < kinds.values(); value++) {
                if (kinds.isBanned(slot, value)) {
                    move.unless(turn.source(slot), value).unless(fromLegal ? slot : turn.source(slot), value);
                }
            }
        }
    }

    int[] encode(Position position) {
        int[] state = new int[sizes.length];
        for (PieceKinds kinds : sets) {
            kinds.encode(position, state);
        }
        return state;
    }

    /** Whether the vector holds each set's own pieces. */
    boolean isWhole(int[] state) {
        for (PieceKinds kinds : sets) {
            if (!kinds.isWhole(state)) {
                return false;
            }
        }
        return true;
    }

    boolean hasBans() {
        return hasBans;
    }

    boolean isLegal(int[] state) {
        for (PieceKinds kinds : hasBans ? sets : List.<PieceKinds>of()) {
            for (int slot = kinds.orbit().first(); slot < kinds.orbit().end(); slot++) {
                if (kinds.isBanned(slot, state[slot])) {
                    return false;
                }
            }
        }
        return true;
    }

    /** Each set's name and pieces, then a slash and any orientations. */
    String print(int[] state) {
        StringJoiner text = new StringJoiner(" ");
        for (PieceKinds kinds : sets) {
            Orbit orbit = kinds.orbit();
            text.add(orbit.name());
            StringJoiner orientations = new StringJoiner(" ", "/ ", "");
            boolean counts = false;
            for (int slot = orbit.first(); slot < orbit.end(); slot++) {
                text.add(Integer.toString(kinds.piece(state[slot])));
                boolean ignored = kinds.modulus(state[slot]) == 1;
                orientations.add(ignored ? "?" : Integer.toString(kinds.orientation(state[slot])));
                counts |= !ignored;
            }
            if (counts) {
                text.add(orientations.toString());
            }
        }
        return text.toString();
    }
}
