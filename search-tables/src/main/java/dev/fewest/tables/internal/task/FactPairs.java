package dev.fewest.tables.internal.task;

import dev.fewest.tables.internal.model.Facts;
import java.util.Arrays;
import java.util.BitSet;
import org.jspecify.annotations.Nullable;

/** The pairs of facts that may hold together in some set of states, as they are gathered. */
final class FactPairs {
    private final Facts facts;
    /** A fact that may hold at all is its own partner. */
    private final BitSet[] partners;

    private final BitSet possible = new BitSet();
    private final BitSet fresh = new BitSet();

    FactPairs(Facts facts) {
        this.facts = facts;
        partners = new BitSet[facts.count()];
        Arrays.setAll(partners, fact -> new BitSet());
    }

    BitSet partners(int fact) {
        return partners[fact];
    }

    /** Pairs a fact with those others that the limit allows. Returns whether any pair is new. */
    boolean add(int fact, BitSet others, @Nullable FactPairs limit) {
        fresh.clear();
        fresh.or(others);
        clearSlot(fresh, fact);
        fresh.set(fact);
        fresh.andNot(partners[fact]);
        if (limit != null) {
            fresh.and(limit.partners[fact]);
        }
        for (int other = fresh.nextSetBit(0); other >= 0; other = fresh.nextSetBit(other + 1)) {
            partners[fact].set(other);
            partners[other].set(fact);
        }
        possible.set(fact, partners[fact].get(fact));
        return !fresh.isEmpty();
    }

    /** The facts that may hold with all of these; null if they cannot hold together. */
    @Nullable
    BitSet beside(int[] sure) {
        BitSet beside = (BitSet) possible.clone();
        for (int fact : sure) {
            beside.and(partners[fact]);
        }
        for (int fact : sure) {
            if (!beside.get(fact)) {
                return null;
            }
        }
        return beside;
    }

    /** The facts that may hold where the operator is legal; null if it never is. */
    @Nullable
    BitSet before(Operator operator) {
        BitSet before = beside(operator.needs());
        for (int at = 0; before != null && at < operator.forbids().length; at++) {
            before.clear(operator.forbids()[at]);
        }
        return before;
    }

    /** Where a slot has one fact left, drops those that cannot hold with it. Returns whether every slot keeps some. */
    boolean narrow(BitSet allowed) {
        allowed.and(possible);
        for (int slot = 0; slot < facts.slots(); slot++) {
            int end = facts.of(slot + 1, 0);
            int first = allowed.nextSetBit(facts.of(slot, 0));
            if (first < 0 || first >= end) {
                return false;
            }
            if (allowed.previousSetBit(end - 1) == first) {
                allowed.and(partners[first]);
            }
        }
        return true;
    }

    /** Clears all the facts of this one's slot. */
    void clearSlot(BitSet set, int fact) {
        set.clear(facts.of(facts.slot(fact), 0), facts.of(facts.slot(fact) + 1, 0));
    }

    /** For each fact, the earlier ones of other slots that it excludes: an index of a word, then its bits, and so on. */
    long[][] conflicts() {
        long[][] conflicts = new long[facts.count()][];
        for (int fact = 0; fact < conflicts.length; fact++) {
            BitSet excluded = new BitSet();
            excluded.set(0, facts.of(facts.slot(fact), 0));
            excluded.and(possible);
            excluded.set(fact);
            excluded.andNot(partners[fact]);
            long[] words = excluded.toLongArray();
            long[] row = new long[2 * words.length];
            int length = 0;
            for (int word = 0; word < words.length; word++) {
                if (words[word] != 0) {
                    row[length++] = word;
                    row[length++] = words[word];
                }
            }
            conflicts[fact] = Arrays.copyOf(row, length);
        }
        return conflicts;
    }
}
