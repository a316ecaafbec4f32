package dev.fewest.host.internal.run;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.fewest.api.limit.Budget;
import dev.fewest.api.limit.SearchStopped;
import dev.fewest.api.table.TableRecipe;
import dev.fewest.api.table.Tables;
import dev.fewest.host.Cancellation;
import dev.fewest.host.Ladder;
import dev.fewest.host.Request;
import dev.fewest.host.TableCache;
import dev.fewest.host.internal.table.TableStore;
import dev.fewest.host.internal.text.Draft;
import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.time.Duration;
import java.util.List;
import java.util.OptionalLong;
import java.util.SplittableRandom;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Phaser;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;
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

    private static RunContext budget(Request request, MemoryPool pool, TableStore cache) {
        Resources resources = new Resources(null, cache, pool, new Cores(), new ParseTimes());
        return new RunContext(new SearchRun(Ladder.at(0), request, null, resources, solution -> {}));
    }

    private static Tables view(TableStore cache, Request request) {
        return budget(request, new MemoryPool(1 << 28, cache), cache).tables();
    }

    private static TableStore store(Path path) {
        return new TableStore(path, OptionalLong.empty());
    }

    private Tables newProcess() {
        return view(store(folder), Request.defaults());
    }

    private static void assertRight(ByteBuffer table, Recipe recipe) {
        assertThat(table.isReadOnly()).isTrue();
        assertThat(table.mismatch(ByteBuffer.wrap(recipe.contents()))).isEqualTo(-1);
    }

    private TableCache.Entry onlyEntry() {
        List<TableCache.Entry> entries = store(folder).cache().list();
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
        store(folder).cache().clear();
        newProcess().get(new Recipe("another goal", SIZE, budget -> {}));
        Files.move(onlyEntry().file(), name);

        assertRight(newProcess().get(recipe), recipe);
    }

    @Test
    void aTableThatCannotBeSavedStaysOnTheHeapAndInThePool() throws IOException {
        TableStore cache = store(Files.createFile(folder.resolve("a file")));
        MemoryPool pool = new MemoryPool(3L * SIZE, cache);
        RunContext budget = budget(Request.defaults(), pool, cache);

        assertRight(budget.tables().get(recipe), recipe);
        budget.end();

        assertThat(pool.available()).isEqualTo(2L * SIZE);
        assertThatThrownBy(() -> budget.reserve(2L * SIZE + 1)).isInstanceOf(SearchStopped.class);
        assertThat(budget.run.memory.wasStarved()).isFalse();
    }

    @Test
    void theTableIsReservedOnlyWhileItIsBuilt() {
        TableStore cache = store(folder);
        MemoryPool pool = new MemoryPool(150, cache);
        Tables tables = budget(Request.defaults(), pool, cache).tables();

        tables.get(
                new Recipe("small", 100, budget -> assertThat(pool.available()).isEqualTo(50)));

        assertThat(pool.available()).isEqualTo(150);
        assertThatThrownBy(() -> tables.get(recipe)).isInstanceOf(SearchStopped.class);
    }

    @Test
    void aWaiterObeysItsOwnLimitAndAnotherTakesOverFromAStoppedBuilder() {
        TableStore cache = store(folder);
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
        try (Draft live = new Draft(folder.resolve("other"))) {
            Path dead = Files.writeString(folder.resolve(".fewest-draft-1f.tmp"), "FEWEST");

            newProcess().get(recipe);

            assertThat(dead).doesNotExist();
            assertThat(live.path()).exists();
        }
    }

    @Test
    void whatWasUsedLongestAgoMakesRoom() throws IOException {
        List<Recipe> recipes = Stream.of("a", "b", "c")
                .map(key -> new Recipe(key, 100_000, budget -> {}))
                .toList();
        Path theirs = Files.write(folder.resolve("notes.bin"), new byte[300_000]);
        ByteBuffer open = limitedTo(250_000).get(recipes.get(1));
        limitedTo(250_000).get(recipes.get(0));
        for (TableCache.Entry entry : store(folder).cache().list()) {
            Files.setLastModifiedTime(
                    entry.file(), FileTime.fromMillis(entry.key().equals("a") ? 1000 : 2000));
        }

        limitedTo(250_000).get(recipes.get(0));
        limitedTo(250_000).get(recipes.get(2));

        assertThat(store(folder).cache().list())
                .extracting(TableCache.Entry::key)
                .containsExactly("a", "c");
        assertRight(open, recipes.get(1));
        limitedTo(0);
        assertThat(folder.toFile().list()).containsExactly(theirs.getFileName().toString());
    }

    @Test
    void aTableOverTheLimitIsUsedAndDisplacesNothing() {
        limitedTo(10_000).get(new Recipe("small", 100, budget -> {}));

        assertRight(limitedTo(10_000).get(recipe), recipe);

        assertThat(onlyEntry().key()).isEqualTo("small");
    }

    private Tables limitedTo(long bytes) {
        return view(new TableStore(folder, OptionalLong.of(bytes)), Request.defaults());
    }

    @Test
    void writingAndVerifyingStopWhenTheyAreCancelled() {
        Cancellation stop = new Cancellation();
        Request request = Request.defaults().withCancellation(stop);

        assertThatThrownBy(() -> view(store(folder), request).get(new Recipe("late", SIZE, budget -> stop.cancel())))
                .isInstanceOf(SearchStopped.class);
        assertThat(folder).isEmptyDirectory();

        newProcess().get(recipe);
        assertThatThrownBy(() -> view(store(folder), request).has(recipe)).isInstanceOf(SearchStopped.class);
        assertThatThrownBy(() -> onlyEntry().isSound(stop)).isInstanceOf(SearchStopped.class);
    }

    @Test
    void clearRemovesOnlyOurFilesAndLeavesOpenTablesUsable() throws IOException {
        ByteBuffer table = newProcess().get(recipe);
        Path theirs = Files.writeString(folder.resolve("notes.tmp"), "mine");

        assertThat(store(folder).cache().clear()).hasSize(1);

        assertThat(folder.toFile().list()).containsExactly(theirs.getFileName().toString());
        assertRight(table, recipe);
        assertThat(store(folder.resolve("absent")).cache().clear()).isEmpty();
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
