package dev.fewest.engines.internal.survey;

import dev.fewest.api.engine.Meter;
import dev.fewest.engines.internal.space.Expander;
import dev.fewest.engines.internal.store.CodeConsumer;
import dev.fewest.engines.internal.store.Ledger;
import dev.fewest.engines.internal.store.StateTable;
import dev.fewest.engines.internal.store.WordList;
import java.util.Arrays;
import java.util.List;
import java.util.function.IntConsumer;
import java.util.function.Supplier;

/** A sweep that keeps every reached state in hash tables, sharded so that threads seldom wait for each other. */
final class HashedSweep implements Sweep {
    private static final int SHARDS = 16;
    private static final int STATES_PER_TASK = 1 << 12;
    private static final int BATCH = 64;

    private final Space space;
    private final int words;
    private final Ledger ledger;
    private final Shard[] shards = new Shard[SHARDS];

    HashedSweep(Space space, WordList roots) {
        this.space = space;
        words = space.words();
        ledger = new Ledger(space.context());
        Arrays.setAll(shards, index -> new Shard());
        long[] code = new long[words];
        for (long at = 0; at < roots.size(); at += words) {
            roots.read(at, code);
            shards[shardOf(code, 0)].addAll(code, 1);
        }
        turnLayer();
    }

    @Override
    public long size() {
        return Arrays.stream(shards).mapToLong(shard -> shard.layer.size()).sum() / words;
    }

    long reached() {
        return Arrays.stream(shards).mapToLong(shard -> shard.seen.size()).sum();
    }

    void forEachReached(CodeConsumer action) {
        for (Shard shard : shards) {
            shard.seen.forEach(action);
        }
    }

    void forEachInLayer(CodeConsumer action) {
        long[] code = new long[words];
        for (Shard shard : shards) {
            for (long at = 0; at < shard.layer.size(); at += words) {
                shard.layer.read(at, code);
                action.accept(code, 0);
            }
        }
    }

    @Override
    public List<long[]> samples() {
        Samples samples = new Samples(words);
        forEachInLayer(samples);
        return samples.codes();
    }

    @Override
    public void advance(Supplier<CodeConsumer> visitors) {
        // Each task takes the same share of every shard, so a small layer is one task and wakes no helper.
        int tasks = Math.toIntExact(size() / STATES_PER_TASK + 1);
        space.context().parallel(tasks, () -> new Worker(tasks, visitors.get()));
        turnLayer();
    }

    @Override
    public void close() {
        ledger.close();
    }

    private void turnLayer() {
        for (Shard shard : shards) {
            WordList spent = shard.layer;
            shard.layer = shard.next;
            shard.next = spent;
            spent.truncate(0);
        }
    }

    /** Uses bits of the hash that the tables do not. */
    private int shardOf(long[] codes, int at) {
        return (int) (StateTable.hash(codes, at, words) >>> 24) & (SHARDS - 1);
    }

    private final class Shard {
        private final StateTable seen = new StateTable(ledger, words, 1);
        private WordList layer = new WordList(ledger);
        private WordList next = new WordList(ledger);

        synchronized void addAll(long[] codes, int count) {
            seen.prefetch(codes, count);
            for (int at = 0; at < count * words; at += words) {
                if (seen.add(codes, at)) {
                    next.add(codes, at, words);
                }
            }
        }
    }

    private final class Worker implements IntConsumer {
        private final int tasks;
        private final CodeConsumer visitor;
        private final Expander expander = space.newExpander();
        private final Meter meter = space.context().meter();
        private final long[][] batches = new long[SHARDS][BATCH * words];
        private final int[] counts = new int[SHARDS];
        private final long[] code = new long[words];

        Worker(int tasks, CodeConsumer visitor) {
            this.tasks = tasks;
            this.visitor = visitor;
        }

        @Override
        public void accept(int task) {
            for (Shard shard : shards) {
                long states = shard.layer.size() / words;
                long end = states * (task + 1) / tasks;
                for (long index = states * task / tasks; index < end; index++) {
                    shard.layer.read(index * words, code);
                    expand();
                }
            }
            for (int shard = 0; shard < SHARDS; shard++) {
                flush(shard);
            }
        }

        private void expand() {
            meter.expand();
            visitor.accept(code, 0);
            int count = expander.expand(code);
            meter.generated(count);
            long[] codes = expander.codes();
            for (int at = 0; at < count * words; at += words) {
                int shard = shardOf(codes, at);
                System.arraycopy(codes, at, batches[shard], counts[shard] * words, words);
                if (++counts[shard] == BATCH) {
                    flush(shard);
                }
            }
        }

        private void flush(int shard) {
            shards[shard].addAll(batches[shard], counts[shard]);
            counts[shard] = 0;
        }
    }
}
