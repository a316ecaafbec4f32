package dev.fewest.host.internal.table;

import dev.fewest.api.table.Tables;
import java.lang.ref.SoftReference;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Objects;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** The values of {@link Tables#shared}: the most recently used are kept, unless the heap runs short. */
final class SharedValues {
    private static final int MOST_KEPT = 128;

    // The whole map is soft, because a key such as a set of rules can be as large as its value.
    private SoftReference<@Nullable Map<Object, Cell>> cells = new SoftReference<>(null);

    Object get(Object key, Supplier<?> make, TableBudget budget) {
        Cell cell = cellOf(key);
        if (cell.value == null) {
            cell.flight.runUnless(() -> cell.value != null, budget, () -> cell.value = budget.setUp(make));
        }
        return Objects.requireNonNull(cell.value, "a shared value cannot be null");
    }

    private synchronized Cell cellOf(Object key) {
        Map<Object, Cell> byLastUse = cells.get();
        if (byLastUse == null) {
            byLastUse = new LinkedHashMap<>(16, 0.75f, true);
            cells = new SoftReference<>(byLastUse);
        }
        Cell cell = byLastUse.computeIfAbsent(key, unused -> new Cell());
        if (byLastUse.size() > MOST_KEPT) {
            Iterator<Cell> oldest = byLastUse.values().iterator();
            oldest.next();
            oldest.remove();
        }
        return cell;
    }

    private static final class Cell {
        private final SingleFlight flight = new SingleFlight();
        private volatile @Nullable Object value;
    }
}
