package dev.fewest.api.table;

import dev.fewest.api.limit.Budget;

/** Says what a table is and how to build it. A table depends on rules and goal only, never on a start. */
public interface TableRecipe {
    /**
     * All that the contents depend on, as a line that people can read: the puzzle, its rules, the goal and the pattern.
     * The cache adds a digest of the jar that holds the recipe's class.
     */
    String key();

    /** The table's length in bytes. */
    int size();

    /** Fills a zeroed table. Working memory is reserved from, and released to, the budget. */
    void fill(byte[] table, Budget budget);
}
