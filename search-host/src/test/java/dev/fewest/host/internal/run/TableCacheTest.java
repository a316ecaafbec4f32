package dev.fewest.host.internal.run;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.fewest.api.limit.Budget;
import dev.fewest.api.limit.SearchStopped;
import dev.fewest.api.table.TableRecipe;
import dev.fewest.api.table.Tables;
import dev.fewest.host.Request;
import dev.fewest.host.TableCache;
import dev.fewest.host.internal.table.TableStore;
import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.SplittableRandom;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Phaser;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class TableCacheTest {
    private static final int SIZE = (9 << 20) + 5;

    @TempDir
    Path folder;

    private final AtomicInteger builds = new AtomicInteger();
    private final Recipe recipe = new Recipe("test table, goal 1 2 3", SIZE, budget -> builds.incrementAndGet());

    private record Recipe(String key, int size, Consumer<Budget> whileFilling) implements TableRecipe {
        @Override
        public void fill(byte[] table, Budget budget) {
            whileFilling.accept(budget);
            System.arraycopy(contents(), 0, table, 0, size);
        }

        byte[] contents() {
            byte[] contents = new byte[size];
            new SplittableRandom(key.hashCode()).nextBytes(contents);
            return contents;
        }
    }

    private static RunBudget budget(Request request, MemoryPool pool) {
        return new RunBudget(request, pool, new Cores());
    }

    private static Tables view(TableStore cache, Request request) {
        return cache.viewFor(budget(request, new MemoryPool(1 << 28, cache)));
    }

    private Tables newProcess() {
        return view(new TableStore(folder), Request.defaults());
    }

    private static void assertRight(ByteBuffer table, Recipe recipe) {
        assertThat(table.isReadOnly()).isTrue();
        assertThat(table.mismatch(ByteBuffer.wrap(recipe.contents()))).isEqualTo(-1);
    }

    private TableCache.Entry onlyEntry() {
        List<TableCache.Entry> entries = new TableStore(folder).list();
        assertThat(entries).hasSize(1);
        return entries.get(0);
    }

    @Test
    void aTableIsBuiltOnceAndMappedByLaterProcesses() {
        Tables first = newProcess();
        assertThat(first.has(recipe)).isFalse();
        assertRight(first.get(recipe), recipe);
        assertThat(first.has(recipe)).isTrue();

        Tables second = newProcess();
        assertThat(second.has(recipe)).isTrue();
        assertThat(second.get(recipe).isDirect()).isTrue();
        second.get(recipe).position(7);
        assertRight(second.get(recipe), recipe);
        assertThat(builds).hasValue(1);
        assertThat(onlyEntry().key()).isEqualTo(recipe.key());
        assertThat(onlyEntry().isSound()).isTrue();
    }

    @ParameterizedTest
    @ValueSource(ints = {0, 11, 12, 20, 48, 60, 4000, 4096, 5 << 20, 4096 + SIZE - 1, 4096 + SIZE + 3})
    void aFileWithAnyByteChangedIsBuiltAgain(int position) throws IOException {
        newProcess().get(recipe);
        try (RandomAccessFile file = new RandomAccessFile(onlyEntry().file().toFile(), "rw")) {
            file.seek(position);
            int value = file.read();
            file.seek(position);
            file.write(value ^ 0x80);
        }
        assertRebuilt();
    }

    @ParameterizedTest
    @ValueSource(ints = {0, 30, 4096, SIZE, 2 * SIZE})
    void aFileOfAnotherLengthIsBuiltAgain(int length) throws IOException {
        newProcess().get(recipe);
        try (RandomAccessFile file = new RandomAccessFile(onlyEntry().file().toFile(), "rw")) {
            file.setLength(length);
        }
        assertRebuilt();
    }

    private void assertRebuilt() {
        assertThat(onlyEntry().isSound()).isFalse();
        Tables later = newProcess();
        assertThat(later.has(recipe)).isFalse();
        assertRight(later.get(recipe), recipe);
        assertThat(builds).hasValue(2);
        assertThat(onlyEntry().isSound()).isTrue();
    }

    @Test
    void theFileOfAnotherKeyIsNotUsedUnderThisName() throws IOException {
        newProcess().get(recipe);
        Path name = onlyEntry().file();
        new TableStore(folder).clear();
        newProcess().get(new Recipe("another goal", SIZE, budget -> {}));
        Files.move(onlyEntry().file(), name);

        assertRight(newProcess().get(recipe), recipe);
    }

    @Test
    void aTableThatCannotBeSavedStaysOnTheHeapAndInThePool() throws IOException {
        TableStore cache = new TableStore(Files.createFile(folder.resolve("a file")));
        MemoryPool pool = new MemoryPool(3L * SIZE, cache);
        RunBudget budget = budget(Request.defaults(), pool);

        assertRight(cache.viewFor(budget).get(recipe), recipe);
        budget.releaseAll();

        assertThat(pool.available()).isEqualTo(2L * SIZE);
        assertThatThrownBy(() -> budget.reserve(2L * SIZE + 1)).isInstanceOf(SearchStopped.class);
        assertThat(budget.wasStarved()).isFalse();
    }

    @Test
    void theTableIsReservedOnlyWhileItIsBuilt() {
        TableStore cache = new TableStore(folder);
        MemoryPool pool = new MemoryPool(150, cache);
        Tables tables = cache.viewFor(budget(Request.defaults(), pool));

        tables.get(
                new Recipe("small", 100, budget -> assertThat(pool.available()).isEqualTo(50)));

        assertThat(pool.available()).isEqualTo(150);
        assertThatThrownBy(() -> tables.get(recipe)).isInstanceOf(SearchStopped.class);
    }

    @Test
    void aWaiterObeysItsOwnLimitAndAnotherTakesOverFromAStoppedBuilder() {
        TableStore cache = new TableStore(folder);
        CompletableFuture<Void> building = new CompletableFuture<>();
        CompletableFuture<Void> stop = new CompletableFuture<>();
        Recipe stopped = new Recipe(recipe.key(), SIZE, budget -> {
            building.complete(null);
            stop.join();
            throw new SearchStopped("stopped");
        });
        Tables tables = view(cache, Request.defaults());
        CompletableFuture<ByteBuffer> builder = CompletableFuture.supplyAsync(() -> tables.get(stopped), Threads.POOL);
        building.join();
        CompletableFuture<ByteBuffer> heir = CompletableFuture.supplyAsync(() -> tables.get(recipe), Threads.POOL);

        Tables hurried = view(cache, Request.defaults().withTimeout(Duration.ofMillis(50)));
        assertThat(hurried.has(recipe)).isFalse();
        assertThatThrownBy(() -> hurried.get(recipe)).hasMessageContaining("time limit");
        stop.complete(null);

        assertRight(heir.join(), recipe);
        assertThatThrownBy(builder::join).hasMessageContaining("stopped");
        assertThat(builds).hasValue(1);
    }

    @Test
    void twoCachesMayBuildTheSameTableAtOnce() {
        Phaser both = new Phaser(2);
        Recipe raced = new Recipe("raced", SIZE, budget -> both.arriveAndAwaitAdvance());
        CompletableFuture<ByteBuffer> other =
                CompletableFuture.supplyAsync(() -> newProcess().get(raced), Threads.POOL);

        assertRight(newProcess().get(raced), raced);
        assertRight(other.join(), raced);
        assertThat(onlyEntry().isSound()).isTrue();
    }

    @Test
    void theDraftOfAKilledProcessIsRemovedAndThatOfALiveOneIsNot() throws IOException {
        String name = "old-0123456789abcdef.fewest-table.";
        Path dead = Files.createFile(folder.resolve(name + "999999999-1f.tmp"));
        Path live =
                Files.createFile(folder.resolve(name + ProcessHandle.current().pid() + "-1f.tmp"));

        newProcess().get(recipe);

        assertThat(dead).doesNotExist();
        assertThat(live).exists();
    }

    @Test
    void clearRemovesOnlyOurFilesAndLeavesOpenTablesUsable() throws IOException {
        ByteBuffer table = newProcess().get(recipe);
        Path theirs = Files.writeString(folder.resolve("notes.tmp"), "mine");

        assertThat(new TableStore(folder).clear()).hasSize(1);

        assertThat(folder.toFile().list()).containsExactly(theirs.getFileName().toString());
        assertRight(table, recipe);
        assertThat(new TableStore(folder.resolve("absent")).clear()).isEmpty();
    }

    @Test
    void sharedValuesAreMadeOnceMayNestAndAreBounded() {
        Tables tables = newProcess();
        Supplier<Integer> outer = () -> 10 * tables.shared("inner", Integer.class, builds::incrementAndGet);

        assertThat(tables.shared("outer", Integer.class, outer)).isEqualTo(10);
        assertThat(tables.shared("outer", Integer.class, () -> -1)).isEqualTo(10);
        IntStream.range(0, 1000).forEach(key -> tables.shared(key, Integer.class, () -> key));
        assertThat(tables.shared("outer", Integer.class, outer)).isEqualTo(20);
    }

    @Test
    void aSharedValueThatIsBeingMadeBlocksNoOtherKey() {
        Tables tables = newProcess();
        Supplier<String> onAnotherThread =
                () -> CompletableFuture.supplyAsync(() -> tables.shared("b", String.class, () -> "made"), Threads.POOL)
                        .join();

        assertThat(tables.shared("a", String.class, onAnotherThread)).isEqualTo("made");
    }
}
