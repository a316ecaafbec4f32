package dev.fewest.spark.internal.task;

import dev.fewest.spark.internal.run.Outbox;
import dev.fewest.spark.internal.run.Run;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Iterator;
import java.util.Map;
import java.util.NoSuchElementException;
import scala.Tuple2;

/** Turns what a task produces into sorted batches by partition, holding no more than one outbox at a time. */
final class Batches implements Iterator<Tuple2<Integer, Shard>> {
    private static final int LEAST_WORDS = 1 << 20;
    private static final int MOST_WORDS = 1 << 24;
    private static final int WORDS_A_PARTITION = 1 << 12;

    /** Adds the codes for its next state to the outbox and says how many, or -1 when it has no more states. */
    @FunctionalInterface
    interface Producer {
        int produce(Outbox outbox);
    }

    private final Outbox outbox;
    private final Producer producer;
    private final long capacity;
    private final Deque<Tuple2<Integer, Shard>> ready = new ArrayDeque<>();
    private boolean exhausted;

    Batches(int width, int keyWidth, int partitions, Producer producer) {
        outbox = new Outbox(width, keyWidth, partitions);
        this.producer = producer;
        capacity = capacity(partitions);
    }

    /** How many words an outbox holds: enough that each partition's batch is worth sending. */
    static long capacity(int partitions) {
        return Math.min(MOST_WORDS, Math.max(LEAST_WORDS, (long) WORDS_A_PARTITION * partitions));
    }

    @Override
    public boolean hasNext() {
        if (ready.isEmpty()) {
            fill();
        }
        return !ready.isEmpty();
    }

    @Override
    public Tuple2<Integer, Shard> next() {
        if (!hasNext()) {
            throw new NoSuchElementException();
        }
        return ready.remove();
    }

    private void fill() {
        long generated = 0;
        while (!exhausted && outbox.words() < capacity) {
            int added = producer.produce(outbox);
            exhausted = added < 0;
            generated += Math.max(0, added);
        }
        for (Map.Entry<Integer, Run> batch : outbox.drain().entrySet()) {
            // The count rides with the data, so a task that runs twice is counted once.
            ready.add(new Tuple2<>(batch.getKey(), Shard.candidates(batch.getValue(), generated)));
            generated = 0;
        }
    }
}
