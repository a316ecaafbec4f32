package dev.fewest.host.internal.table;

import dev.fewest.api.limit.Budget;
import dev.fewest.api.table.TableRecipe;
import java.nio.ByteBuffer;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicLong;
import org.jspecify.annotations.Nullable;

/** One table in this process: not yet looked for, missing, or ready. One thread at a time opens or builds it. */
final class TableSlot {
    private final TableFolder folder;
    private final TableIdentity identity;
    private final AtomicLong heapBytes;
    private final SingleFlight flight = new SingleFlight();
    private volatile @Nullable ByteBuffer table;
    private volatile boolean lookedFor;

    TableSlot(TableFolder folder, TableIdentity identity, AtomicLong heapBytes) {
        this.identity = identity;
        this.folder = folder;
        this.heapBytes = heapBytes;
    }

    /** Waits for a thread that is verifying the file, but not for one that is building the table. */
    boolean has(TableBudget budget) {
        if (!lookedFor) {
            flight.runUnless(() -> lookedFor, budget, () -> open(budget));
        }
        return table != null;
    }

    ByteBuffer get(TableRecipe recipe, TableBudget budget) {
        if (table == null) {
            flight.runUnless(() -> table != null, budget, () -> {
                // Even after a miss: another process may have written the file since.
                open(budget);
                if (table == null) {
                    table = build(recipe, budget);
                }
            });
        }
        return Objects.requireNonNull(table);
    }

    boolean isOnlyAMiss() {
        return lookedFor && table == null && !flight.isTaken();
    }

    private void open(Budget budget) {
        table = folder.open(identity, budget).orElse(null);
        lookedFor = true;
    }

    private ByteBuffer build(TableRecipe recipe, Budget budget) {
        int size = recipe.size();
        budget.reserve(size);
        try {
            budget.progress("building a table", -1);
            byte[] contents = new byte[size];
            recipe.fill(contents, budget);
            Optional<ByteBuffer> saved = folder.save(identity, contents, budget);
            if (saved.isEmpty()) {
                heapBytes.addAndGet(size);
            }
            return saved.orElse(ByteBuffer.wrap(contents));
        } finally {
            budget.release(size);
            budget.progress("", -1);
        }
    }
}
