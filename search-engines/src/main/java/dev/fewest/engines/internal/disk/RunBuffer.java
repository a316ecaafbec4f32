package dev.fewest.engines.internal.disk;

import dev.fewest.api.kit.Ledger;
import dev.fewest.api.limit.Budget;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Collection;

/** Collects codes in bounded memory, and writes them out as a sorted run each time that it is full. For one thread. */
final class RunBuffer implements AutoCloseable {
    private final int words;
    private final Budget budget;
    private final Ledger ledger;
    private final WorkFolder folder;
    private final Collection<RunFile> runs;
    private final long[] codes;
    private int used;

    /** Adds its runs to {@code runs}. */
    RunBuffer(int capacity, int words, Budget budget, WorkFolder folder, Collection<RunFile> runs) {
        this.words = words;
        this.budget = budget;
        this.folder = folder;
        this.runs = runs;
        ledger = new Ledger(budget);
        ledger.reserve(2L * RunWriter.bufferBytes(words));
        codes = ledger.longs(capacity * words);
    }

    void add(long[] source, int count) throws IOException {
        for (int at = 0; at < count * words; at++) {
            if (used == codes.length) {
                flush();
            }
            codes[used++] = source[at];
        }
    }

    void flush() throws IOException {
        if (used == 0) {
            return;
        }
        CodeSorter.sort(codes, used / words, words, budget);
        Path file = folder.newTemporaryFile();
        try (RunWriter writer = new RunWriter(file, words)) {
            for (int at = 0; at < used; at += words) {
                writer.add(codes, at);
            }
            runs.add(new RunFile(file, writer.finish(false)));
        }
        used = 0;
    }

    @Override
    public void close() {
        ledger.close();
    }
}
