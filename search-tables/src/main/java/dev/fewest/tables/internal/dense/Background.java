package dev.fewest.tables.internal.dense;

import dev.fewest.api.declared.Condition;
import dev.fewest.api.declared.Move;
import dev.fewest.tables.internal.model.Facts;
import dev.fewest.tables.internal.model.Model;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/** What each slot holds when no coordinate tells of it, as an empty peg holds 0. Immutable. */
@SuppressWarnings("ArrayRecordComponent")
record Background(Model model, int[] values) {
    private static final int NONE = -1;

    /** Empty if, from these states on, a slot may come to hold two values that no coordinate tells apart. */
    static Optional<Background> of(Model model, List<Move> moves, List<int[]> seeds) {
        Facts facts = model.facts();
        BitSet possible = facts.heldIn(seeds);
        IntStream.range(0, facts.count()).filter(model::reads).forEach(possible::set);
        facts.spread(possible, moves, () -> {});
        int[] values = new int[facts.slots()];
        Arrays.fill(values, NONE);
        for (int fact : possible.stream().filter(fact -> !model.reads(fact)).toArray()) {
            if (values[facts.slot(fact)] != NONE) {
                return Optional.empty();
            }
            facts.write(fact, values);
        }
        return Optional.of(new Background(model, values));
    }

    /** Whether the coordinates' tables refuse a move just when this test of it fails. */
    boolean isSeen(Condition test) {
        return test.kind() != Condition.Kind.SAME
                && (model.reads(model.facts().of(test.slot(), test.operand())) || test.holds(values));
    }

    void write(int[] state) {
        System.arraycopy(values, 0, state, 0, values.length);
    }
}
