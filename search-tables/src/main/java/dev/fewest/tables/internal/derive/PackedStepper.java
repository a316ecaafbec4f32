package dev.fewest.tables.internal.derive;

import dev.fewest.api.Stepper;
import dev.fewest.api.declared.Condition;
import dev.fewest.api.declared.DeclaredRules;
import dev.fewest.api.declared.Effect;
import dev.fewest.api.declared.Move;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** Declared moves as masks and shifts on a state that is packed into one word. Immutable, so threads share it. */
final class PackedStepper implements Stepper {
    private static final int MOST_ENTRIES = 1 << 20;
    /** Up to this many moves are tested sooner than a code is unpacked for their index. */
    private static final int MOST_TRIED = 64;

    private final DeclaredRules rules;
    private final MoveIndex index;
    private final int[] shifts;
    private final int[] masks;
    /** For each move, the bits that it tests for a value, and then those values. */
    private final long[] tests;

    private final Step[] steps;

    PackedStepper(DeclaredRules rules, MoveIndex index, int[] shifts, int[] masks) {
        this.index = index;
        this.rules = rules;
        this.shifts = shifts;
        this.masks = masks;
        List<Move> moves = rules.declaredMoves();
        tests = new long[2 * moves.size()];
        steps = new Step[moves.size()];
        for (int id = 0; id < steps.length; id++) {
            steps[id] = new Step(moves.get(id), id);
        }
    }

    /** Whether the tables of the effects that go through a map are small enough. */
    static boolean fits(DeclaredRules rules) {
        long entries = 0;
        for (Move move : rules.declaredMoves()) {
            for (Effect effect : move.effects()) {
                entries += effect.isMapped() ? rules.shape().size(effect.source()) : 0;
            }
        }
        return entries <= MOST_ENTRIES;
    }

    /** This stepper, or where there are many moves a new one for one thread, which tries only the legal ones. */
    Stepper forOneThread() {
        return steps.length <= MOST_TRIED ? this : new Indexed();
    }

    @Override
    public int maxMoves() {
        return steps.length;
    }

    @Override
    public long cost(int move) {
        return steps[move].cost;
    }

    @Override
    public int step(long code, long[] codes, int[] moves) {
        int count = 0;
        for (int move = 0; move < steps.length; move++) {
            if ((code & tests[2 * move]) == tests[2 * move + 1] && steps[move].passesOtherTests(code)) {
                codes[count] = steps[move].after(code);
                moves[count++] = move;
            }
        }
        return count;
    }

    private int valueOf(int slot, long code) {
        return (int) (code >>> shifts[slot]) & masks[slot];
    }

    private long bitsOf(int slot) {
        return (long) masks[slot] << shifts[slot];
    }

    private final class Indexed implements Stepper {
        private final int[] state = new int[shifts.length];

        @Override
        public int maxMoves() {
            return steps.length;
        }

        @Override
        public long cost(int move) {
            return steps[move].cost;
        }

        @Override
        public int step(long code, long[] codes, int[] moves) {
            for (int slot = 0; slot < state.length; slot++) {
                state[slot] = valueOf(slot, code);
            }
            int count = index.legal(state, moves);
            for (int at = 0; at < count; at++) {
                codes[at] = steps[moves[at]].after(code);
            }
            return count;
        }
    }

    private final class Step {
        private final long cost;
        private final Condition[] otherTests;
        /** The slots that move unchanged by the same number of bits go in one rotation. */
        private final int[] rotations;

        private final long[] rotated;
        private final int[] mappedSources;
        private final long[][] maps;
        private long kept = -1;
        private long constants;

        Step(Move move, int id) {
            cost = move.cost();
            List<Condition> others = new ArrayList<>();
            for (Condition condition : move.conditions()) {
                if (condition.kind() == Condition.Kind.IS && (tests[2 * id] & bitsOf(condition.slot())) == 0) {
                    tests[2 * id] |= bitsOf(condition.slot());
                    tests[2 * id + 1] |= (long) condition.operand() << shifts[condition.slot()];
                } else {
                    others.add(condition);
                }
            }
            otherTests = others.toArray(new Condition[0]);
            Map<Integer, Long> byRotation = new TreeMap<>();
            List<Effect> mapped = new ArrayList<>();
            for (Effect effect : move.effects()) {
                kept &= ~bitsOf(effect.slot());
                if (effect.isConstant()) {
                    constants |= (long) effect.valueFor(0) << shifts[effect.slot()];
                } else if (effect.isMapped()) {
                    mapped.add(effect);
                } else {
                    int rotation = shifts[effect.slot()] - shifts[effect.source()];
                    byRotation.put(rotation, byRotation.getOrDefault(rotation, 0L) | bitsOf(effect.source()));
                }
            }
            rotations = new int[byRotation.size()];
            rotated = new long[rotations.length];
            int at = 0;
            for (Map.Entry<Integer, Long> rotation : byRotation.entrySet()) {
                rotations[at] = rotation.getKey();
                rotated[at++] = rotation.getValue();
            }
            mappedSources = new int[mapped.size()];
            maps = new long[mapped.size()][];
            for (int index = 0; index < maps.length; index++) {
                Effect effect = mapped.get(index);
                mappedSources[index] = effect.source();
                maps[index] = new long[rules.shape().size(effect.source())];
                Arrays.setAll(maps[index], value -> (long) effect.valueFor(value) << shifts[effect.slot()]);
            }
        }

        boolean passesOtherTests(long code) {
            for (Condition test : otherTests) {
                int other = test.kind() == Condition.Kind.SAME ? valueOf(test.operand(), code) : test.operand();
                if ((valueOf(test.slot(), code) == other) == (test.kind() == Condition.Kind.IS_NOT)) {
                    return false;
                }
            }
            return true;
        }

        long after(long code) {
            long next = (code & kept) | constants;
            for (int index = 0; index < rotations.length; index++) {
                next |= Long.rotateLeft(code & rotated[index], rotations[index]);
            }
            for (int index = 0; index < maps.length; index++) {
                next |= maps[index][valueOf(mappedSources[index], code)];
            }
            return next;
        }
    }
}
