package dev.fewest.api;

import java.util.Arrays;
import java.util.List;
import java.util.stream.Collectors;

/**
 * How a puzzle moves. These plain rules are the truth: every solution is replayed through them.
 *
 * <p>Rules are immutable and shared by threads. They know neither the start nor the goal, so a batch can share them;
 * what engines learn about one set of rules is reused for any that is {@code equals} to it.
 */
public interface Rules {
    /** The shape of every state. */
    Shape shape();

    /**
     * Adds each legal move to {@code out}, always in the same order, and leaves {@code state} alone.
     *
     * <pre>{@code
     * int[] next = out.add(FILL); // a copy of the state, to be edited
     * next[0] = capacity;
     * }</pre>
     */
    void moves(int[] state, Moves out);

    /** The name of a move that is legal in {@code state}: one word, unlike that of any other move there. */
    default String moveName(int[] state, int move) {
        return Integer.toString(move);
    }

    /**
     * Rewrites moves that a user typed, to be played from the start, as {@link #moveName} spells them. Override it
     * where users know other spellings, such as {@code UUL} for three moves; leave what it cannot read as it is.
     */
    default List<String> readMoves(int[] start, List<String> typed) {
        return typed;
    }

    /** The state on one line, in the puzzle's own spelling. Different states print differently. */
    default String print(int[] state) {
        return Arrays.stream(state).mapToObj(Integer::toString).collect(Collectors.joining(" "));
    }

    /** Whether every move costs 1. Return false to use {@link Moves#add(int, long)}. */
    default boolean unitCosts() {
        return true;
    }
}
