package dev.fewest.tables.internal.subgroup;

/**
 * The first moves of a solution, and the position that they lead to.
 *
 * @param rest the permutation that would finish the solution; it holds, for each point, where its piece is now
 */
@SuppressWarnings("ArrayRecordComponent")
record Prefix(int[] moves, long cost, int[] rest) {}
