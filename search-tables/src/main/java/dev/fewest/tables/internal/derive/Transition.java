package dev.fewest.tables.internal.derive;

import dev.fewest.api.Shape;
import dev.fewest.api.declared.Condition;
import dev.fewest.api.declared.DeclaredRules;
import dev.fewest.api.declared.Effect;
import dev.fewest.api.declared.Move;
import dev.fewest.tables.internal.group.AllowedValues;
import dev.fewest.tables.internal.model.Effects;
import java.nio.IntBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** A move as algebra: each slot afterwards is a constant or a function of one unknown of the state before. */
final class Transition {
    private static final int UNMAPPED = -1;

    private final Move move;
    private final Shape shape;
    private final AllowedValues before;
    private final BitSet involved;
    private final @Nullable Effect[] effects;
    private int[] form = new int[16];
    private int formLength;

    Transition(Move move, Shape shape) {
        this.move = move;
        this.shape = shape;
        before = new AllowedValues(shape, move.conditions());
        effects = new Effect[shape.slots()];
        involved = Effects.slotsOf(move);
        for (Effect effect : move.effects()) {
            effects[effect.slot()] = effect;
        }
    }

    private Effect outcome(int slot) {
        Effect effect = effects[slot];
        return effect == null ? Effect.keeping(slot) : effect;
    }

    /** A key that two moves share only if they cost the same and do the same, however they were declared. */
    IntBuffer normalForm() {
        formLength = 0;
        put((int) (move.cost() >>> 32));
        put((int) move.cost());
        for (int slot = involved.nextSetBit(0); slot >= 0; slot = involved.nextSetBit(slot + 1)) {
            int count = before.count(slot);
            int leader = count == 1 ? slot : before.leader(slot);
            if (effects[slot] == null && leader == slot && count == shape.size(slot)) {
                continue;
            }
            put(slot);
            put(leader);
            put(count);
            for (int index = 0; count < shape.size(slot) && index < count; index++) {
                put(before.value(slot, index));
            }
            putOutcome(outcome(slot));
        }
        return IntBuffer.wrap(Arrays.copyOf(form, formLength));
    }

    private void putOutcome(Effect effect) {
        int source = effect.source();
        if (effect.isConstant() || before.count(source) == 1) {
            put(Effect.NO_SOURCE);
            put(effect.valueFor(effect.isConstant() ? 0 : before.value(source, 0)));
            return;
        }
        put(before.leader(source));
        int unmapped = formLength;
        boolean changes = false;
        for (int index = 0; effect.isMapped() && index < before.count(source); index++) {
            int value = before.value(source, index);
            put(effect.valueFor(value));
            changes |= effect.valueFor(value) != value;
        }
        if (!changes) {
            formLength = unmapped;
            put(UNMAPPED);
        }
    }

    private void put(int number) {
        if (formLength == form.length) {
            form = Arrays.copyOf(form, 2 * formLength);
        }
        form[formLength++] = number;
    }

    /** How many guesses there are at what the move forgets, up to {@link Integer#MAX_VALUE}. */
    int branches() {
        return before.isContradictory() ? 0 : branches(traces());
    }

    private static int branches(List<Trace> traces) {
        long count = 1;
        for (Trace trace : traces) {
            count = Math.min(count * trace.guesses(), Integer.MAX_VALUE);
        }
        return (int) count;
    }

    /** Adds a move for each guess. Together they lead from a state to exactly those that this move takes to it. */
    void addBackward(DeclaredRules.Builder backward, Runnable checkpoint) {
        if (before.isContradictory()) {
            return;
        }
        List<Trace> traces = traces();
        int count = branches(traces);
        for (int branch = 0; branch < count; branch++) {
            checkpoint.run();
            Move.Builder back = backward.move(move.name()).cost(move.cost());
            for (Effect effect : move.effects()) {
                if (effect.isConstant()) {
                    back.when(effect.slot(), effect.valueFor(0));
                }
            }
            int rest = branch;
            for (Trace trace : traces) {
                trace.undo(rest % trace.guesses(), back);
                rest /= trace.guesses();
            }
        }
    }

    private List<Trace> traces() {
        Map<Integer, Trace> byLeader = new TreeMap<>();
        for (int slot = involved.nextSetBit(0); slot >= 0; slot = involved.nextSetBit(slot + 1)) {
            if (before.leader(slot) == slot) {
                byLeader.put(slot, new Trace(slot));
            }
        }
        for (int slot = involved.nextSetBit(0); slot >= 0; slot = involved.nextSetBit(slot + 1)) {
            Effect outcome = outcome(slot);
            Trace read = outcome.isConstant() ? null : byLeader.get(before.leader(outcome.source()));
            if (read != null) {
                read.copies.add(outcome);
            }
            Trace held = byLeader.get(before.leader(slot));
            if (held != null && effects[slot] != null) {
                held.overwritten.add(slot);
            }
        }
        List<Trace> traces = new ArrayList<>(byLeader.values());
        for (Trace trace : traces) {
            trace.inverse = trace.invert();
        }
        return traces;
    }

    /** Where one unknown's value goes, and which of the slots that held it lose it. */
    private final class Trace {
        private static final int NEVER = -1;

        private final int leader;
        private final List<Effect> copies = new ArrayList<>();
        private final List<Integer> overwritten = new ArrayList<>();
        private int @Nullable [] inverse;

        Trace(int leader) {
            this.leader = leader;
        }

        /** The unknown's value by that of its copies, or null if they disagree or do not tell. */
        int @Nullable [] invert() {
            if (copies.isEmpty() || before.count(leader) == 1) {
                return null;
            }
            Effect first = copies.get(0);
            int[] values = new int[shape.size(first.slot())];
            Arrays.fill(values, NEVER);
            for (int index = 0; index < before.count(leader); index++) {
                int value = before.value(leader, index);
                int image = first.valueFor(value);
                for (Effect copy : copies) {
                    if (values[image] != NEVER || copy.valueFor(value) != image) {
                        return null;
                    }
                }
                values[image] = value;
            }
            return values;
        }

        int guesses() {
            return inverse == null ? before.count(leader) : 1;
        }

        void undo(int guess, Move.Builder back) {
            if (inverse != null) {
                recover(inverse.clone(), back);
                return;
            }
            int value = before.value(leader, guess);
            for (Effect copy : copies) {
                back.when(copy.slot(), copy.valueFor(value));
            }
            for (int slot : overwritten) {
                back.set(slot, value);
            }
        }

        private void recover(int[] map, Move.Builder back) {
            int witness = copies.get(0).slot();
            for (Effect copy : copies.subList(1, copies.size())) {
                back.when(Condition.same(witness, copy.slot()));
            }
            int smallest = Integer.MAX_VALUE;
            for (int slot : overwritten) {
                smallest = Math.min(smallest, shape.size(slot));
            }
            for (int image = 0; image < map.length; image++) {
                if (map[image] == NEVER) {
                    back.unless(witness, image);
                    map[image] = image < smallest ? image : 0;
                }
            }
            for (int slot : overwritten) {
                back.copy(slot, witness, map);
            }
        }
    }
}
