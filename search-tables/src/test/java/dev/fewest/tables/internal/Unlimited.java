package dev.fewest.tables.internal;

import dev.fewest.api.limit.Budget;
import dev.fewest.api.table.TableRecipe;
import dev.fewest.api.table.Tables;
import java.nio.ByteBuffer;
import java.util.HashMap;
import java.util.Map;
import java.util.function.IntConsumer;
import java.util.function.Supplier;
import java.util.stream.IntStream;

/** A budget of one thread and no end, with a cache in memory that lists what it built. */
public final class Unlimited implements Budget, Tables {
    public final Map<String, ByteBuffer> built = new HashMap<>();
    public long memory = Long.MAX_VALUE;

    @Override
    public void checkpoint() {}

    @Override
    public void reserve(long bytes) {}

    @Override
    public void release(long bytes) {}

    @Override
    public long availableMemory() {
        return memory;
    }

    @Override
    public int threads() {
        return 1;
    }

    @Override
    public void parallel(int tasks, Supplier<IntConsumer> newWorker) {
        IntStream.range(0, tasks).forEach(newWorker.get());
    }

    @Override
    public void progress(String activity, double share) {}

    @Override
    public ByteBuffer get(TableRecipe recipe) {
        return built.computeIfAbsent(recipe.key(), key -> {
            byte[] table = new byte[recipe.size()];
            recipe.fill(table, this);
            return ByteBuffer.wrap(table);
        });
    }

    @Override
    public Budget budget() {
        return this;
    }

    @Override
    public boolean has(TableRecipe recipe) {
        return built.containsKey(recipe.key());
    }

    @Override
    public <T> T shared(Object key, Class<T> type, Supplier<T> make) {
        return make.get();
    }
}
