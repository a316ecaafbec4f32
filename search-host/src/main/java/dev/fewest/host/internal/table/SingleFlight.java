package dev.fewest.host.internal.table;

import dev.fewest.api.limit.Budget;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.ReentrantLock;
import java.util.function.BooleanSupplier;

/** Lets one thread at a time try a piece of work that only one need finish. The others wait under their own limits. */
final class SingleFlight {
    private static final long POLL_MILLIS = 20;

    private final ReentrantLock lock = new ReentrantLock();

    /** Returns once the work is {@code done}, having run it here if no other thread got that far. */
    void runUnless(BooleanSupplier done, TableBudget budget, Runnable work) {
        if (!lock.tryLock()) {
            budget.idle(() -> await(done, budget));
        }
        if (lock.isHeldByCurrentThread()) {
            try {
                if (!done.getAsBoolean()) {
                    work.run();
                }
            } finally {
                lock.unlock();
            }
        }
    }

    boolean isTaken() {
        return lock.isLocked();
    }

    private void await(BooleanSupplier done, Budget budget) {
        while (!done.getAsBoolean()) {
            budget.checkpoint();
            try {
                if (lock.tryLock(POLL_MILLIS, TimeUnit.MILLISECONDS)) {
                    return;
                }
            } catch (InterruptedException interrupted) {
                Thread.currentThread().interrupt();
            }
        }
    }
}
