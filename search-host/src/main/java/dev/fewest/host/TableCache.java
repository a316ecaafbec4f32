package dev.fewest.host;

import dev.fewest.api.table.TableRecipe;
import dev.fewest.api.table.Tables;
import java.nio.ByteBuffer;
import java.nio.file.Path;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Supplier;

/** Keeps tables for all the searches of one host. */
public final class TableCache {
    private final Map<String, ByteBuffer> open = new ConcurrentHashMap<>();
    private final Map<Object, Object> shared = new ConcurrentHashMap<>();
    private final Path folder;

    TableCache(Path folder) {
        this.folder = folder;
    }

    static Path defaultFolder() {
        return Path.of(System.getenv().getOrDefault("FEWEST_CACHE", "fewest-cache"));
    }

    /** The folder that holds the files. */
    public Path folder() {
        return folder;
    }

    Tables viewFor(RunBudget budget) {
        return new Tables() {
            @Override
            public ByteBuffer get(TableRecipe recipe) {
                return open.computeIfAbsent(recipe.key(), key -> {
                    byte[] table = new byte[recipe.size()];
                    recipe.fill(table, budget);
                    return ByteBuffer.wrap(table).asReadOnlyBuffer();
                });
            }

            @Override
            public boolean has(TableRecipe recipe) {
                return open.containsKey(recipe.key());
            }

            @Override
            public <T> T shared(Object key, Class<T> type, Supplier<T> make) {
                return type.cast(shared.computeIfAbsent(key, unused -> make.get()));
            }
        };
    }
}
