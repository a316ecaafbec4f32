package dev.fewest.host.internal.table;

import dev.fewest.api.limit.Budget;
import java.util.function.Supplier;

/** What the cache needs of the run that asks it for a table. */
public interface TableBudget extends Budget {
    /** Lends this thread's core to other runs while it waits, as for a table that one of them is building. */
    void idle(Runnable waiting);

    /** Counts the time that the work takes as set-up, not search. */
    <T> T setUp(Supplier<T> work);

    /** Does the work, then releases whatever more is reserved than was before it. */
    <T> T borrowing(Supplier<T> work);
}
