package dev.fewest.engines.internal.disk;

import dev.fewest.api.InputException;
import java.io.Closeable;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** Reads several runs as one, in rising order. A code that is in several comes up once for each. */
final class Merge implements Closeable {
    private final List<RunReader> readers = new ArrayList<>();

    /** A binary heap of the readers that have a code left, the smallest code first. */
    private final RunReader[] heap;

    private int size;

    Merge(List<RunFile> runs, int words) throws IOException {
        try {
            for (RunFile run : runs) {
                RunReader reader = new RunReader(run, words);
                readers.add(reader);
                reader.next();
            }
        } catch (IOException | InputException e) {
            close();
            throw e;
        }
        heap = readers.stream()
                .filter(reader -> !reader.hasEnded())
                .sorted((one, other) -> compare(one.code(), other.code()))
                .toArray(RunReader[]::new);
        size = heap.length;
    }

    static int compare(long[] one, long[] other) {
        return one[0] != other[0] ? Long.compare(one[0], other[0]) : one.length == 1 ? 0 : Arrays.compare(one, other);
    }

    boolean hasCode() {
        return size > 0;
    }

    long[] code() {
        return heap[0].code();
    }

    void next() throws IOException {
        RunReader moved = heap[0].next() ? heap[0] : heap[--size];
        int node = 0;
        for (int child = 1; child < size; child = 2 * node + 1) {
            if (child + 1 < size && compare(heap[child + 1].code(), heap[child].code()) < 0) {
                child++;
            }
            if (compare(moved.code(), heap[child].code()) <= 0) {
                break;
            }
            heap[node] = heap[child];
            node = child;
        }
        heap[node] = moved;
    }

    /** Whether the code is in a run. Codes must be asked for in rising order. */
    boolean skipTo(long[] wanted) throws IOException {
        while (hasCode()) {
            int order = compare(code(), wanted);
            if (order >= 0) {
                return order == 0;
            }
            next();
        }
        return false;
    }

    void verifyRest() throws IOException {
        for (RunReader reader : readers) {
            reader.verifyRest();
        }
    }

    @Override
    public void close() throws IOException {
        for (RunReader reader : readers) {
            reader.close();
        }
    }
}
