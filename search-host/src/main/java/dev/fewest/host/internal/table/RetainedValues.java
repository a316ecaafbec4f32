package dev.fewest.host.internal.table;

import dev.fewest.api.limit.Budget;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.BiFunction;
import java.util.function.ToLongFunction;

/** The values that are {@linkplain RetainedValue retained}. One stays while a run uses it, and after that until its memory or its place is wanted. */
final class RetainedValues {
    private static final int MOST_IDLE = 16;

    private final Map<Object, Cell> byLastUse = new LinkedHashMap<>(16, 0.75f, true);
    private final Map<TableBudget, Set<Cell>> inUse = new ConcurrentHashMap<>();
    private volatile long bytes;
    private volatile long idleBytes;

    <T> RetainedValue<T> get(Object key, Class<T> type, T first, ToLongFunction<T> weight, TableBudget run) {
        Cell cell = use(key, first, run);
        return new RetainedValue<>() {
            @Override
            public T get() {
                return type.cast(cell.value);
            }

            @Override
            public void update(BiFunction<T, Budget, T> step) {
                cell.flight.runUnless(() -> false, run, () -> {
                    T next = run.setUp(() -> run.borrowing(() -> step.apply(get(), run)));
                    replace(cell, next, weight.applyAsLong(next));
                });
            }
        };
    }

    /** What all the values weigh. */
    long bytes() {
        return bytes;
    }

    /** What {@link #dropIdle} would free. */
    long idleBytes() {
        return idleBytes;
    }

    synchronized void dropIdle() {
        dropIdleBeyond(0);
    }

    /** The run uses its values no more. */
    void leave(TableBudget run) {
        Set<Cell> used = inUse.remove(run);
        if (used != null) {
            synchronized (this) {
                used.forEach(cell -> cell.users--);
                dropIdleBeyond(MOST_IDLE);
            }
        }
    }

    private synchronized Cell use(Object key, Object first, TableBudget run) {
        Cell cell = byLastUse.computeIfAbsent(key, unused -> new Cell(first));
        if (inUse.computeIfAbsent(run, unused -> ConcurrentHashMap.newKeySet()).add(cell)) {
            cell.users++;
            weigh();
        }
        return cell;
    }

    private synchronized void replace(Cell cell, Object value, long weight) {
        cell.value = value;
        cell.bytes = weight;
        weigh();
    }

    private void dropIdleBeyond(int most) {
        for (Iterator<Cell> oldest = byLastUse.values().iterator(); oldest.hasNext() && byLastUse.size() > most; ) {
            if (oldest.next().users == 0) {
                oldest.remove();
            }
        }
        weigh();
    }

    private void weigh() {
        long all = 0;
        long idle = 0;
        for (Cell cell : byLastUse.values()) {
            all += cell.bytes;
            idle += cell.users == 0 ? cell.bytes : 0;
        }
        bytes = all;
        idleBytes = idle;
    }

    private static final class Cell {
        private final SingleFlight flight = new SingleFlight();
        private volatile Object value;
        private long bytes;
        private int users;

        Cell(Object value) {
            this.value = value;
        }
    }
}
