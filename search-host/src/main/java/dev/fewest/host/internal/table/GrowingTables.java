package dev.fewest.host.internal.table;

import dev.fewest.api.table.GrowingTable;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Supplier;

/**
 * The tables that the searches of a process share and have grow. Their memory counts against those searches' limit. One
 * stays while a run uses it, and after that until its memory or its place is wanted.
 */
public final class GrowingTables {
    private static final int MOST_IDLE = 16;

    private final Map<Object, Account> byLastUse = new LinkedHashMap<>(16, 0.75f, true);
    private final Map<TableBudget, Set<Account>> inUse = new ConcurrentHashMap<>();
    private volatile long bytes;
    private volatile long idleBytes;

    /** What all the tables hold. */
    long bytes() {
        return bytes;
    }

    /** What {@link #dropIdle} would free. */
    public long idleBytes() {
        return idleBytes;
    }

    public synchronized void dropIdle() {
        dropIdleBeyond(0);
    }

    /** The run uses its tables no more. */
    public void leave(TableBudget run) {
        Set<Account> used = inUse.remove(run);
        if (used != null) {
            synchronized (this) {
                used.forEach(account -> account.users--);
                dropIdleBeyond(MOST_IDLE);
            }
        }
    }

    /** The account under this key, which is opened with the empty table if there is none. */
    synchronized Account use(Object key, GrowingTable empty, TableBudget run) {
        Account account = byLastUse.computeIfAbsent(key, unused -> new Account(empty));
        if (inUse.computeIfAbsent(run, unused -> ConcurrentHashMap.newKeySet()).add(account)) {
            account.users++;
            weigh();
        }
        return account;
    }

    private synchronized void replace(Account account, GrowingTable table, long weight) {
        account.table = table;
        account.bytes = weight;
        weigh();
    }

    private void dropIdleBeyond(int most) {
        for (Iterator<Account> oldest = byLastUse.values().iterator(); oldest.hasNext() && byLastUse.size() > most; ) {
            if (oldest.next().users == 0) {
                oldest.remove();
            }
        }
        weigh();
    }

    private void weigh() {
        long all = 0;
        long idle = 0;
        for (Account account : byLastUse.values()) {
            all += account.bytes;
            idle += account.users == 0 ? account.bytes : 0;
        }
        bytes = all;
        idleBytes = idle;
    }

    /** A table, and the work that has been paid in towards the next. All threads may use it. */
    public final class Account {
        public final AtomicLong credit = new AtomicLong();

        private final SingleFlight flight = new SingleFlight();
        private volatile GrowingTable table;
        private long bytes;
        private int users;

        private Account(GrowingTable table) {
            this.table = table;
        }

        public GrowingTable table() {
            return table;
        }

        /**
         * Replaces the table with what the step gives. One search at a time does so, and the others wait. All that the step
         * reserves is released when it ends, and the new table's bytes are held instead.
         */
        public void update(Supplier<GrowingTable> step, TableBudget run) {
            flight.runUnless(() -> false, run, () -> {
                GrowingTable next = run.setUp(() -> run.borrowing(step));
                replace(this, next, next.bytes());
            });
        }
    }
}
