package dev.fewest.tables.internal.dense;

import dev.fewest.api.declared.Condition;
import dev.fewest.api.declared.Effect;
import dev.fewest.api.declared.Move;
import dev.fewest.tables.internal.model.Facts;
import dev.fewest.tables.internal.model.Model;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;

/** What each slot holds when no coordinate tells of it, as an empty peg holds 0. Immutable. */
final class Background {
    private static final int NONE = -1;

    private final Model model;
    private final int[] values;

    private Background(Model model) {
        this.model = model;
        values = new int[model.facts().slots()];
        Arrays.fill(values, NONE);
    }

    /** Empty if, from these states on, a slot may come to hold two values that no coordinate tells apart. */
    static Optional<Background> of(Model model, List<Move> moves, List<int[]> seeds) {
        Background background = new Background(model);
        for (int[] seed : seeds) {
            for (int slot = 0; slot < seed.length; slot++) {
                if (!background.admit(slot, seed[slot])) {
                    return Optional.empty();
                }
            }
        }
        for (int[] before = {}; !Arrays.equals(before, background.values); ) {
            before = background.values.clone();
            if (!moves.stream().flatMap(move -> move.effects().stream()).allMatch(background::admit)) {
                return Optional.empty();
            }
        }
        return Optional.of(background);
    }

    private boolean admit(Effect effect) {
        if (effect.isConstant()) {
            return admit(effect.slot(), effect.valueFor(0));
        }
        for (int value = 0; value < model.facts().values(effect.source()); value++) {
            boolean mayHold = isRead(effect.source(), value) || values[effect.source()] == value;
            if (mayHold && !admit(effect.slot(), effect.valueFor(value))) {
                return false;
            }
        }
        return true;
    }

    private boolean admit(int slot, int value) {
        if (!isRead(slot, value) && values[slot] == NONE) {
            values[slot] = value;
        }
        return isRead(slot, value) || values[slot] == value;
    }

    private boolean isRead(int slot, int value) {
        Facts facts = model.facts();
        return model.reads(facts.of(slot, value));
    }

    /** Whether the coordinates' tables refuse a move just when this test of it fails. */
    boolean isSeen(Condition test) {
        return test.kind() != Condition.Kind.SAME
                && (isRead(test.slot(), test.operand())
                        || (values[test.slot()] == test.operand()) == (test.kind() == Condition.Kind.IS));
    }

    void write(int[] state) {
        System.arraycopy(values, 0, state, 0, values.length);
    }
}
