package dev.fewest.tables.internal.subgroup;

/**
 * Where some moves from the start have led.
 *
 * @param rest the permutation that would finish the solution; it holds, for each point, where its piece is now
 */
@SuppressWarnings("ArrayRecordComponent")
record Position(int[] moves, long cost, int[] rest) {}
