package dev.fewest.twisty;

import dev.fewest.api.InputException;
import dev.fewest.api.Shape;
import dev.fewest.api.declared.Condition;
import dev.fewest.api.declared.DeclaredRules;
import dev.fewest.api.declared.Goal;
import dev.fewest.api.declared.Move;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.StringJoiner;

/** A puzzle under some goals, in the framework's terms: a slot for each position, with {@link PieceKinds} as values. */
final class SlotEncoding {
    /** Each twisted slot of each move has a map of all its values. */
    private static final long MOST_VALUES_OF_ALL_MOVES = 1 << 26;

    /** Each is an object, in a goal or, for a ban, in every move. */
    private static final int MOST_CONDITIONS = 1 << 20;

    private final List<PieceKinds> sets = new ArrayList<>();
    private final List<GoalPattern> patterns;
    private final Turns turns;
    private final int[] sizes;
    private final boolean hasBans;

    SlotEncoding(RuleFile file, List<GoalPattern> patterns, Turns turns) {
        this.patterns = patterns;
        this.turns = turns;
        sizes = new int[file.orbits().slots()];
        hasBans = !file.bans().isEmpty();
        long values = 0;
        long bans = 0;
        for (Orbit orbit : file.orbits().all()) {
            PieceKinds kinds = new PieceKinds(orbit, file, patterns);
            sets.add(kinds);
            Arrays.fill(sizes, orbit.first(), orbit.end(), kinds.values());
            values += (long) orbit.size() * kinds.values();
            bans += orbit.orientations()
                    * file.bans().stream()
                            .filter(ban -> ban.slot() >= orbit.first() && ban.slot() < orbit.end())
                            .count();
        }
        if (values * (turns.byName().size() + patterns.size()) > MOST_VALUES_OF_ALL_MOVES) {
            throw new InputException(
                    "slots times their pieces and orientations, times moves and goals, is past the limit of "
                            + MOST_VALUES_OF_ALL_MOVES + ": choose fewer --turns or goals");
        }
        if (bans * turns.byName().size() > MOST_CONDITIONS) {
            throw new InputException(
                    "the Illegal pieces times their orientations, times the moves, is past the limit of "
                            + MOST_CONDITIONS + ": choose fewer --turns");
        }
    }

    List<PieceKinds> sets() {
        return sets;
    }

    /** The goals, after each of these rotations. */
    List<Goal> goals(List<Transform> rotations) {
        Set<Goal> goals = new LinkedHashSet<>();
        int room = MOST_CONDITIONS;
        for (int goal = 0; goal < patterns.size(); goal++) {
            for (Transform rotation : rotations) {
                Position wanted = patterns.get(goal).wanted().after(rotation);
                List<Condition> conditions = new ArrayList<>();
                for (PieceKinds kinds : sets) {
                    Orbit orbit = kinds.orbit();
                    for (int slot = orbit.first(); slot < orbit.end() && conditions.size() <= room; slot++) {
                        kinds.addConditions(goal, wanted, slot, conditions);
                    }
                }
                room -= conditions.size();
                if (room < 0) {
                    throw new InputException("the goals, with any rotations, take more than the limit of "
                            + MOST_CONDITIONS + " tests of a slot: give fewer, or use --rotations none");
                }
                goals.add(Goal.where(conditions));
            }
        }
        return List.copyOf(goals);
    }

    /** With {@code fromLegal}, a move also tests the state before it, which is what lets its inverse be found. */
    DeclaredRules rules(boolean fromLegal) {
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
