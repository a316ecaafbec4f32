package dev.fewest.tables.internal.task;

/**
 * One case of a move or a goal, in facts. No slot is both needed and forbidden, and no needed fact is set.
 *
 * @param move the id of the move, or the place of the goal
 * @param cost in the task's units
 * @param needs facts that must hold, in order
 * @param forbids facts that must not hold, in order
 * @param sets facts that hold afterwards, in order
 */
@SuppressWarnings("ArrayRecordComponent")
public record Operator(int move, int cost, int[] needs, int[] forbids, int[] sets) {}
