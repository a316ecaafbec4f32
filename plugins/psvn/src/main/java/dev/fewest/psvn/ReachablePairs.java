package dev.fewest.psvn;

import dev.fewest.api.Shape;
import dev.fewest.api.declared.Condition;
import dev.fewest.api.declared.DeclaredRules;
import dev.fewest.api.declared.Effect;
import dev.fewest.api.declared.Move;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.stream.IntStream;

/**
 * Which two facts, each a position and its value, may hold at once in a state that a start can reach: the mutex analysis
 * of planners. It may allow too much but never too little, so what it rules out is proven.
 */
final class ReachablePairs {
    private static final int MOST_FACTS = 4096;
    private static final long MOST_FACTS_OF_ALL_MOVES = 1 << 22;

    /** Moves are played in rounds until nothing is new. After this many plays in all, nothing is proven. */
    private static final int MOST_PLAYS = 1 << 19;

    private final DeclaredRules rules;
    private final int[] firstFacts;
    private final BitSet[] partners;
    private final BitSet reached = new BitSet();
    private boolean grew;

    ReachablePairs(DeclaredRules rules, int[] start) {
        this.rules = rules;
        firstFacts = new int[start.length + 1];
        BitSet facts = new BitSet();
        for (int slot = 0; slot < start.length; slot++) {
            firstFacts[slot + 1] = firstFacts[slot] + rules.shape().size(slot);
            facts.set(firstFacts[slot] + start[slot]);
        }
        partners = new BitSet[firstFacts[start.length]];
        Arrays.setAll(partners, fact -> new BitSet());
        for (int slot = 0; slot < start.length; slot++) {
            pair(slot, firstFacts[slot] + start[slot], facts);
        }
        List<Move> moves = rules.declaredMoves();
        for (long plays = 0; grew && plays < MOST_PLAYS; plays += moves.size()) {
            grew = false;
            moves.forEach(this::play);
        }
    }

    static boolean isAffordable(DeclaredRules rules) {
        Shape shape = rules.shape();
        long facts = IntStream.range(0, shape.slots()).mapToLong(shape::size).sum();
        return facts <= MOST_FACTS && facts * rules.declaredMoves().size() <= MOST_FACTS_OF_ALL_MOVES;
    }

    /** The facts that may hold while the move is legal; none if it never is. */
    private BitSet possibleWith(Move move) {
        BitSet possible = (BitSet) reached.clone();
        BitSet needed = new BitSet();
        for (Condition condition : move.conditions()) {
            if (condition.kind() == Condition.Kind.IS) {
                int fact = firstFacts[condition.slot()] + condition.operand();
                needed.set(fact);
                possible.and(partners[fact]);
            }
        }
        needed.andNot(possible);
        return needed.isEmpty() ? possible : new BitSet();
    }

    private void play(Move move) {
        BitSet before = possibleWith(move);
        if (before.isEmpty()) {
            return;
        }
        BitSet after = (BitSet) before.clone();
        for (Effect effect : move.effects()) {
            int first = firstFacts[effect.slot()];
            after.clear(first, firstFacts[effect.slot() + 1]);
            BitSet read = effect.isConstant() ? BitSet.valueOf(new long[] {1}) : valuesOf(effect.source(), before);
            for (int value = read.nextSetBit(0); value >= 0; value = read.nextSetBit(value + 1)) {
                after.set(first + effect.valueFor(value));
            }
        }
        for (Effect effect : move.effects()) {
            BitSet written = valuesOf(effect.slot(), after);
            for (int value = written.nextSetBit(0); value >= 0; value = written.nextSetBit(value + 1)) {
                pair(effect.slot(), firstFacts[effect.slot()] + value, after);
            }
        }
    }

    private BitSet valuesOf(int slot, BitSet facts) {
        return facts.get(firstFacts[slot], firstFacts[slot + 1]);
    }

    /** A fact is its own partner, and never that of another value of its slot. */
    private void pair(int slot, int fact, BitSet others) {
        BitSet fresh = (BitSet) others.clone();
        fresh.clear(firstFacts[slot], firstFacts[slot + 1]);
        fresh.set(fact);
        fresh.andNot(partners[fact]);
        reached.set(fact);
        for (int other = fresh.nextSetBit(0); other >= 0; other = fresh.nextSetBit(other + 1)) {
            partners[fact].set(other);
            partners[other].set(fact);
            grew = true;
        }
    }

    /** Whether all that is proven holds from this state too. */
    boolean covers(int[] state) {
        for (int slot = 0; slot < state.length; slot++) {
            BitSet allowed = partners[firstFacts[slot] + state[slot]];
            for (int other = 0; other <= slot; other++) {
                if (!allowed.get(firstFacts[other] + state[other])) {
                    return false;
                }
            }
        }
        return true;
    }

    /** Whether each move's promises hold wherever it is legal. */
    boolean proves(List<List<Condition>> promises) {
        for (int id = 0; id < promises.size(); id++) {
            BitSet possible = possibleWith(rules.declaredMoves().get(id));
            for (Condition promise : promises.get(id)) {
                BitSet values = valuesOf(promise.slot(), possible);
                values.clear(promise.operand());
                if (!values.isEmpty()) {
                    return false;
                }
            }
        }
        return !grew;
    }
}
