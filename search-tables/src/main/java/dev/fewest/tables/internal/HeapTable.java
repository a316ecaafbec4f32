package dev.fewest.tables.internal;

import dev.fewest.api.limit.Budget;
import dev.fewest.api.table.TableRecipe;
import dev.fewest.api.table.Tables;
import java.nio.ByteBuffer;
import org.jspecify.annotations.Nullable;

/** Gets a table onto the heap, even a cached one, as a mapped file's small pages make each look-up slower. */
public final class HeapTable implements TableRecipe {
    private static final int BYTES_PER_COPY = 1 << 22;

    private final TableRecipe recipe;
    /** The array that the cache had filled, which saves copying it back. */
    private byte @Nullable [] filled;

    private HeapTable(TableRecipe recipe) {
        this.recipe = recipe;
    }

    /** The table, for which it reserves the memory. Only one that is worth caching is looked for, or saved. */
    public static byte[] of(TableRecipe recipe, boolean isWorthCaching, Tables tables, Budget budget) {
        HeapTable watched = new HeapTable(recipe);
        ByteBuffer cached = isWorthCaching ? tables.get(watched) : null;
        budget.reserve(recipe.size());
        if (watched.filled != null) {
            return watched.filled;
        }
        byte[] table = new byte[recipe.size()];
        if (cached == null) {
            recipe.fill(table, budget);
        }
        for (long at = 0; cached != null && at < table.length; at += BYTES_PER_COPY) {
            budget.checkpoint();
            cached.get((int) at, table, (int) at, (int) Math.min(BYTES_PER_COPY, table.length - at));
        }
        return table;
    }

    @Override
    public String key() {
        return recipe.key();
    }

    @Override
    public int size() {
        return recipe.size();
    }

    @Override
    public void fill(byte[] table, Budget budget) {
        recipe.fill(table, budget);
        filled = table;
    }
}
