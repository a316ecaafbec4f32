package dev.fewest.api;

/** The rules read backwards, which searches from the goal need. */
@FunctionalInterface
public interface Predecessors {
    /** Adds every state that has a move to {@code state}, with that move's cost. The ids are not used. */
    void before(int[] state, Moves out);
}
