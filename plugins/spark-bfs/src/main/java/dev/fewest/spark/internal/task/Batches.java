package dev.fewest.spark.internal.task;

import dev.fewest.spark.internal.run.Outbox;
import dev.fewest.spark.internal.run.Run;
import dev.fewest.spark.internal.run.Union;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.NoSuchElementException;
import java.util.TreeMap;
import java.util.function.ToIntFunction;
import scala.Tuple2;

/**
 * Turns what a task produces into sorted batches by partition. It holds back compressed runs while memory allows and
 * merges them, so that repeats are dropped before they are shuffled.
 */
final class Batches implements Iterator<Tuple2<Integer, Shard>> {
    private static final int LEAST_WORDS = 1 << 20;
    private static final int MOST_WORDS = 1 << 24;
    private static final int WORDS_A_PARTITION = 1 << 12;
    private static final long HELD_BYTES = Math.min(
            128 << 20,
            Runtime.getRuntime().maxMemory() / 8 / Runtime.getRuntime().availableProcessors());

    private final int width;
    private final Outbox outbox;
    private final ToIntFunction<Outbox> producer;
    private final long capacity;
    private final Deque<Tuple2<Integer, Shard>> ready = new ArrayDeque<>();
    private boolean exhausted;

    /** The producer adds the codes for its next state to the outbox and says how many, or -1 when it has no more states. */
    Batches(int width, int keyWidth, int partitions, ToIntFunction<Outbox> producer) {
        this.width = width;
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
        Map<Integer, List<Run>> held = new TreeMap<>();
        long heldBytes = 0;
        long generated = 0;
        while (!exhausted && heldBytes < HELD_BYTES) {
            generated += fillOutbox();
            for (Map.Entry<Integer, Run> run : outbox.drain().entrySet()) {
                held.computeIfAbsent(run.getKey(), partition -> new ArrayList<>())
                        .add(run.getValue());
                heldBytes += run.getValue().bytes();
            }
        }
        for (Map.Entry<Integer, List<Run>> entry : held.entrySet()) {
            List<Run> runs = entry.getValue();
            Run batch = runs.size() == 1 ? runs.get(0) : Union.merge(width, runs, List.of(), new Pulse());
            runs.clear();
            // The count rides with the data, so a task that runs twice is counted once.
            ready.add(new Tuple2<>(entry.getKey(), Shard.candidates(batch, generated)));
            generated = 0;
        }
    }

    private long fillOutbox() {
        long generated = 0;
        while (!exhausted && outbox.words() < capacity) {
            int added = producer.applyAsInt(outbox);
            exhausted = added < 0;
            generated += Math.max(0, added);
        }
        return generated;
    }
}
