package dev.fewest.tables.internal.near;

import dev.fewest.api.declared.DeclaredRules;
import dev.fewest.api.declared.Effect;
import dev.fewest.api.declared.Move;
import dev.fewest.api.limit.Budget;
import dev.fewest.tables.internal.compiled.CompiledMoves;
import dev.fewest.tables.internal.model.Effects;
import dev.fewest.tables.internal.model.Facts;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import org.jspecify.annotations.Nullable;

/**
 * A sum of one weight for each slot's value (Zobrist, 1970). A table gives the sum after a declared move from the slots
 * that it touches, without making the move. Immutable.
 */
final class ZobristSum {
    private static final int STATES_BEFORE_UNROLLING = 20_000;

    private final Facts facts;
    private final long[] weights;
    /** A move's change is a sum of terms, each with a slot, and where in {@link #changes} that slot's values begin. */
    private final int[] termSlots;

    private final int[] termOffsets;
    private final int[] firstTerms;
    private final long[] changes;
    private final DeclaredRules rules;
    // Threads race on these two, harmlessly: at worst the code is generated twice.
    private @Nullable Unrolled unrolled;
    private int beforeUnrolling;

    ZobristSum(PrunedMoves pruned, long[] weights, Budget budget) {
        this.weights = weights;
        rules = pruned.rules;
        facts = pruned.facts;
        CompiledMoves moves = pruned.moves;
        List<Move> declared = rules.declaredMoves();
        firstTerms = new int[declared.size() + 1];
        IntStream.Builder slots = IntStream.builder();
        IntStream.Builder offsets = IntStream.builder();
        LongStream.Builder all = LongStream.builder();
        int offset = 0;
        for (int move = 0; move < declared.size(); move++) {
            Map<Integer, long[]> bySlot = changesBySlot(declared.get(move));
            budget.checkpoint();
            // The builder holds each change, and then so does the array.
            budget.reserve(2L
                    * Long.BYTES
                    * bySlot.values().stream().mapToInt(term -> term.length).sum());
            firstTerms[move + 1] = firstTerms[move] + bySlot.size();
            for (Map.Entry<Integer, long[]> term : bySlot.entrySet()) {
                slots.add(term.getKey());
                offsets.add(offset);
                offset += term.getValue().length;
                for (long change : term.getValue()) {
                    all.add(change);
                }
            }
        }
        termSlots = slots.build().toArray();
        termOffsets = offsets.build().toArray();
        changes = all.build().toArray();
        boolean unrolls = moves.isUnconditional() && Unrolled.fits(termSlots.length, moves.count(), moves.slots());
        beforeUnrolling = unrolls ? STATES_BEFORE_UNROLLING : 0;
    }

    private Map<Integer, long[]> changesBySlot(Move move) {
        Map<Integer, long[]> bySlot = new TreeMap<>();
        for (Effect effect : move.effects()) {
            long[] lost = bySlot.computeIfAbsent(effect.slot(), slot -> new long[facts.values(slot)]);
            for (int value = 0; value < lost.length; value++) {
                lost[value] -= weights[facts.of(effect.slot(), value)];
            }
            long[] gained = bySlot.computeIfAbsent(Effects.sourceOf(effect), slot -> new long[facts.values(slot)]);
            for (int value = 0; value < gained.length; value++) {
                gained[value] += weights[facts.of(effect.slot(), effect.valueFor(value))];
            }
        }
        return bySlot;
    }

    long of(int[] state) {
        long sum = 0;
        for (int slot = 0; slot < state.length; slot++) {
            sum += weights[facts.of(slot, state[slot])];
        }
        return sum;
    }

    /** Writes, at the id of each of the first {@code count} moves, the sum after it. */
    void after(int[] state, int[] moves, int count, long[] sums) {
        Unrolled all = unrolled;
        if (all == null) {
            oneByOne(state, moves, count, sums);
        } else {
            all.sumAll(state, of(state), sums);
        }
    }

    private void oneByOne(int[] state, int[] moves, int count, long[] sums) {
        long before = of(state);
        for (int index = 0; index < count; index++) {
            int move = moves[index];
            long sum = before;
            for (int term = firstTerms[move]; term < firstTerms[move + 1]; term++) {
                sum += changes[termOffsets[term] + state[termSlots[term]]];
            }
            sums[move] = sum;
        }
        if (beforeUnrolling > 0 && --beforeUnrolling <= 0) {
            unrolled = new Unrolled(
                    rules.declaredMoves().stream().map(this::changesBySlot).toList(), state.length);
        }
    }
}
