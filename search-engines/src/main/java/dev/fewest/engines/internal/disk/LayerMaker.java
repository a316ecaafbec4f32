package dev.fewest.engines.internal.disk;

import dev.fewest.api.engine.Explorer;
import dev.fewest.api.engine.Meter;
import dev.fewest.api.engine.SearchContext;
import dev.fewest.api.kit.Expander;
import dev.fewest.api.kit.Ledger;
import dev.fewest.api.kit.StateSpace;
import dev.fewest.api.kit.WordList;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.function.ObjIntConsumer;
import java.util.function.Supplier;
import java.util.stream.Stream;

/**
 * Makes a layer by delayed duplicate detection (Korf, 2004): successors are written out as sorted runs, then merged,
 * leaving out the states of earlier layers.
 */
final class LayerMaker {
    private static final int STATES_PER_READ = 1 << 9;
    private static final int MOST_BUFFER_WORDS = 1 << 24;
    private static final int MOST_OPEN_RUNS = 128;
    private static final int CODES_PER_CHECKPOINT = 1 << 16;

    /** Sizes the buffers of small layers; a guess that is too low only makes more runs. */
    private static final int SUCCESSORS_GUESSED = 32;

    private final StateSpace space;
    private final WorkFolder folder;
    private final SearchContext context;
    private final int words;

    LayerMaker(StateSpace space, WorkFolder folder, SearchContext context) {
        this.space = space;
        this.folder = folder;
        this.context = context;
        words = space.words();
    }

    Queue<RunFile> sort(WordList codes) throws IOException {
        Queue<RunFile> runs = new ArrayDeque<>();
        long[] code = new long[words];
        try (RunBuffer buffer = new RunBuffer(capacity(codes.size() / words, 1), runs)) {
            for (long at = 0; at < codes.size(); at += words) {
                codes.read(at, code);
                buffer.add(code, 1);
            }
            buffer.flush();
        }
        return runs;
    }

    Queue<RunFile> expand(RunFile layer, Supplier<ObjIntConsumer<long[]>> visitors) throws IOException {
        Queue<RunFile> runs = new ConcurrentLinkedQueue<>();
        long states = layer.totals().count();
        int workers = (int) Math.min(context.threads(), states / (8 * STATES_PER_READ) + 1);
        int capacity = capacity(states * SUCCESSORS_GUESSED, workers);
        try (RunReader reader = new RunReader(layer, words)) {
            context.parallel(workers, () -> task -> {
                try (RunBuffer buffer = new RunBuffer(capacity, runs)) {
                    expandSome(reader, buffer, visitors.get());
                } catch (IOException e) {
                    throw new UncheckedIOException(e);
                }
            });
        } catch (UncheckedIOException e) {
            throw e.getCause();
        }
        return runs;
    }

    /** Half of the free memory goes to buffers: the heap needs slack to hold a few large arrays. */
    private int capacity(long wanted, int buffers) {
        long affordable = context.availableMemory() / 2 / buffers / Long.BYTES;
        return (int) Math.max(1, Math.min(wanted, Math.min(affordable, MOST_BUFFER_WORDS) / words));
    }

    private void expandSome(RunReader reader, RunBuffer buffer, ObjIntConsumer<long[]> visitor) throws IOException {
        Expander expander = space.expander();
        Meter meter = context.meter();
        long[] parents = new long[STATES_PER_READ * words];
        long[] code = new long[words];
        for (int taken = take(reader, parents); taken > 0; taken = take(reader, parents)) {
            for (int at = 0; at < taken; at += words) {
                System.arraycopy(parents, at, code, 0, words);
                meter.expand();
                visitor.accept(code, 0);
                int count = expander.expand(code, 0);
                meter.generated(count);
                buffer.add(expander.codes(), count);
            }
        }
        buffer.flush();
    }

    private synchronized int take(RunReader reader, long[] into) throws IOException {
        int taken = 0;
        while (taken < into.length && reader.next()) {
            System.arraycopy(reader.code(), 0, into, taken, words);
            taken += words;
        }
        return taken;
    }

    /** Merges temporary runs into a lasting file, without the codes of the {@code known} runs. */
    Manifest.Layer mergeNew(Queue<RunFile> runs, List<RunFile> known, Path file) throws IOException {
        long affordable = context.availableMemory() / 2 / RunWriter.bufferBytes(words);
        int fanIn = (int) Math.max(2, Math.min(MOST_OPEN_RUNS, affordable));
        while (runs.size() > fanIn) {
            List<RunFile> some = Stream.generate(runs::remove).limit(fanIn).toList();
            Path merged = folder.newTemporaryFile();
            runs.add(new RunFile(merged, merge(some, List.of(), merged).run()));
            for (RunFile run : some) {
                Files.delete(run.file());
            }
        }
        return merge(List.copyOf(runs), known, file);
    }

    Manifest.Layer merge(List<RunFile> runs, List<RunFile> known, Path file) throws IOException {
        List<long[]> samples = new ArrayList<>();
        try (Ledger ledger = new Ledger(context)) {
            ledger.reserve((runs.size() + known.size() + 1L) * RunWriter.bufferBytes(words));
            try (Merge candidates = new Merge(runs, words);
                    Merge excluded = new Merge(known, words);
                    RunWriter writer = new RunWriter(file, words)) {
                for (long step = 0; candidates.hasCode(); candidates.next()) {
                    if (step++ % CODES_PER_CHECKPOINT == 0) {
                        context.checkpoint();
                    }
                    if (!excluded.skipTo(candidates.code())) {
                        writer.add(candidates.code(), 0);
                        sample(candidates.code(), samples);
                    }
                }
                excluded.verifyRest();
                return new Manifest.Layer(writer.finish(true), samples);
            }
        }
    }

    private static void sample(long[] code, List<long[]> samples) {
        int count = samples.size();
        if (count < Explorer.SAMPLES && (count == 0 || !Arrays.equals(code, samples.get(count - 1)))) {
            samples.add(code.clone());
        }
    }

    /** Collects codes in bounded memory, and writes them out as a sorted run each time that it is full. For one thread. */
    private final class RunBuffer implements AutoCloseable {
        private final Ledger ledger = new Ledger(context);
        private final Queue<RunFile> runs;
        private final long[] codes;
        private int used;

        /** Adds its runs to {@code runs}. */
        RunBuffer(int capacity, Queue<RunFile> runs) {
            this.runs = runs;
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
            CodeSorter.sort(codes, used / words, words, context);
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
}
