package dev.fewest.api;

import java.util.Arrays;
import java.util.Objects;

/**
 * A reusable list of the moves from one state, and the states that they lead to. A puzzle calls {@link #add}; an engine
 * makes one list for each thread, calls {@link #from} and reads it. Nothing is allocated once it has grown.
 */
public final class Moves {
    /** The highest cost of one move. */
    public static final long MAX_COST = 1_000_000_000_000L;

    private static final int FIRST_CAPACITY = 4;

    private final Rules rules;
    private final boolean unitCosts;
    private final int slots;
    private int[] origin = {};
    private int[][] states = {};
    private int[] ids = {};
    private long[] costs = {};
    private int size;

    /** An empty list for the given rules. */
    public Moves(Rules rules) {
        this.rules = rules;
        this.unitCosts = rules.unitCosts();
        this.slots = rules.shape().slots();
    }

    /**
     * Adds a move that costs 1.
     *
     * @param move an id that is not negative, and that no other move from this state has
     * @return a copy of the state, for the caller to edit into the state after the move
     */
    public int[] add(int move) {
        return add(move, 1);
    }

    /** As {@link #add(int)}, with a cost from 0 to {@link #MAX_COST}; see {@link Rules#unitCosts()}. */
    public int[] add(int move, long cost) {
        if (move < 0 || (cost != 1 && (unitCosts || cost < 0 || cost > MAX_COST))) {
            throw refusal(move, cost);
        }
        if (size == ids.length) {
            grow();
        }
        ids[size] = move;
        costs[size] = cost;
        int[] next = states[size++];
        System.arraycopy(origin, 0, next, 0, slots);
        return next;
    }

    /** Takes out the move at {@code index} and keeps the others in order, for rules that wrap other rules. */
    public void remove(int index) {
        int[] spare = states[Objects.checkIndex(index, size)];
        int later = --size - index;
        System.arraycopy(ids, index + 1, ids, index, later);
        System.arraycopy(costs, index + 1, costs, index, later);
        System.arraycopy(states, index + 1, states, index, later);
        states[size] = spare;
    }

    /** Fills this list with the moves from {@code state}, which must not be one of this list's own arrays. */
    public Moves from(int[] state) {
        origin = state;
        size = 0;
        rules.moves(state, this);
        return this;
    }

    /** Fills this list with the states that have a move to {@code state}. */
    public Moves into(int[] state, Predecessors predecessors) {
        origin = state;
        size = 0;
        predecessors.before(state, this);
        return this;
    }

    /** How many moves there are. */
    public int size() {
        return size;
    }

    /** The id of the move at {@code index}. */
    public int move(int index) {
        return ids[index];
    }

    /** The cost of the move at {@code index}. */
    public long cost(int index) {
        return costs[index];
    }

    /** The state at the other end of the move at {@code index}. The array is overwritten by the next fill. */
    public int[] state(int index) {
        return states[index];
    }

    /** The index of the move with the given id, or -1 if it is not in the list. */
    public int indexOf(int move) {
        for (int index = 0; index < size; index++) {
            if (ids[index] == move) {
                return index;
            }
        }
        return -1;
    }

    private void grow() {
        int capacity = Math.max(FIRST_CAPACITY, 2 * size);
        ids = Arrays.copyOf(ids, capacity);
        costs = Arrays.copyOf(costs, capacity);
        states = Arrays.copyOf(states, capacity);
        for (int index = size; index < capacity; index++) {
            states[index] = new int[slots];
        }
    }

    private static IllegalArgumentException refusal(int move, long cost) {
        if (move < 0) {
            return new IllegalArgumentException("a move's id cannot be negative: " + move);
        }
        return new IllegalArgumentException("move " + move + " costs " + cost
                + (cost < 0 || cost > MAX_COST
                        ? ", outside 0 to " + MAX_COST
                        : ", so the rules must return false from unitCosts()"));
    }
}
