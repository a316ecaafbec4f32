package dev.fewest.tables.internal.near;

import dev.fewest.api.declared.DeclaredRules;
import dev.fewest.api.declared.Effect;
import dev.fewest.api.declared.Move;
import dev.fewest.tables.internal.compiled.CompiledMoves;
import dev.fewest.tables.internal.model.Facts;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.TreeMap;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import org.jspecify.annotations.Nullable;

/**
 * Hashes a state as a sum of one random word for each slot's value (Zobrist, 1970). A table then gives the hash after a
 * declared move from the slots that it touches, without making the move. Immutable.
 */
final class HashedMoves {
    private static final int STATES_BEFORE_UNROLLING = 20_000;

    final CompiledMoves moves;

    private final Facts facts;
    private final long[] words;
    /** A move's change is a sum of terms, each with a slot, and where in {@link #changes} that slot's values begin. */
    private final int[] termSlots;

    private final int[] termOffsets;
    private final int[] firstTerms;
    private final long[] changes;
    private final DeclaredRules rules;
    private int[][] followers = {};
    // Threads race on these two, harmlessly: at worst the code is generated twice.
    private @Nullable Unrolled unrolled;
    private int beforeUnrolling;

    /** Rules of one shape hash alike, on any Java: {@link Random} has a fixed algorithm. */
    HashedMoves(DeclaredRules rules) {
        this.rules = rules;
        moves = new CompiledMoves(rules);
        facts = new Facts(rules.shape());
        Random random = new Random(1);
        words = LongStream.generate(random::nextLong).limit(facts.count()).toArray();
        List<Move> declared = rules.declaredMoves();
        firstTerms = new int[declared.size() + 1];
        IntStream.Builder slots = IntStream.builder();
        IntStream.Builder offsets = IntStream.builder();
        LongStream.Builder all = LongStream.builder();
        int offset = 0;
        for (int move = 0; move < declared.size(); move++) {
            Map<Integer, long[]> bySlot = changesBySlot(declared.get(move));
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
                lost[value] -= words[facts.of(effect.slot(), value)];
            }
            long[] gained =
                    bySlot.computeIfAbsent(CompiledMoves.sourceOf(effect), slot -> new long[facts.values(slot)]);
            for (int value = 0; value < gained.length; value++) {
                gained[value] += words[facts.of(effect.slot(), effect.valueFor(value))];
            }
        }
        return bySlot;
    }

    /** See {@link Followers}. */
    synchronized int[][] followers() {
        if (followers.length == 0) {
            followers = Followers.of(rules);
        }
        return followers;
    }

    /** What share of all moves are worth making after one. */
    double followerShare() {
        double pairs = 0;
        for (int move = 0; move < moves.count(); move++) {
            pairs += followers()[move].length;
        }
        return pairs / Math.max(1, (double) moves.count() * moves.count());
    }

    long hash(int[] state) {
        long hash = 0;
        for (int slot = 0; slot < state.length; slot++) {
            hash += words[facts.of(slot, state[slot])];
        }
        return hash;
    }

    /** What the move adds to the state's hash. */
    long change(int move, int[] state) {
        long change = 0;
        for (int term = firstTerms[move]; term < firstTerms[move + 1]; term++) {
            change += changes[termOffsets[term] + state[termSlots[term]]];
        }
        return change;
    }

    /** Null until it has been asked for often, and for good if moves have conditions or are too many. */
    @Nullable
    Unrolled unrolledOnceHot() {
        if (beforeUnrolling > 0 && --beforeUnrolling <= 0) {
            unrolled = new Unrolled(
                    rules.declaredMoves().stream().map(this::changesBySlot).toList(), moves.slots());
        }
        return unrolled;
    }
}
