package dev.fewest.host.internal.table;

import dev.fewest.api.table.GrowingHeuristic;
import dev.fewest.api.table.TableRecipe;
import dev.fewest.api.table.Tables;
import java.nio.ByteBuffer;
import java.util.List;
import java.util.function.Supplier;

/** The store as one attempt of a run sees it. */
public record TableView(TableStore store, TableScope scope, TableBudget budget) implements Tables {
    @Override
    public ByteBuffer get(TableRecipe recipe) {
        return budget.setUp(() -> store.slotOf(recipe, scope).get(recipe, budget))
                .asReadOnlyBuffer();
    }

    @Override
    public boolean has(TableRecipe recipe) {
        return budget.setUp(() -> store.slotOf(recipe, scope).has(budget));
    }

    @Override
    public <T> T shared(Object key, Class<T> type, Supplier<T> make) {
        return type.cast(store.shared.get(List.of(key, scope.of(make.getClass())), make, budget));
    }

    /** What the searches share of a heuristic whose table is still empty. */
    public GrowingTables.Account accountOf(GrowingHeuristic empty) {
        return store.growing().use(List.of(empty.key(), scope.of(empty.table().getClass())), empty.table(), budget);
    }
}
