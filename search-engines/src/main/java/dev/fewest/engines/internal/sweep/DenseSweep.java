package dev.fewest.engines.internal.sweep;

import dev.fewest.api.Codec;
import dev.fewest.api.GridStepper;
import dev.fewest.api.engine.Explorer;
import dev.fewest.api.engine.Meter;
import dev.fewest.api.engine.SearchContext;
import dev.fewest.api.kit.Expander;
import dev.fewest.api.kit.Ledger;
import dev.fewest.api.kit.StateSpace;
import dev.fewest.api.limit.Budget;
import dev.fewest.engines.internal.breadth.Frontier;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.ObjIntConsumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** A sweep on the {@link Marks} of dense codes. Nothing is forgotten, so one-way moves are safe. */
final class DenseSweep implements Sweep {
    private static final int BATCH = 1 << 9;
    private static final long MOST_CODES = 1L << 45;
    /** A layer with one in so many of all codes takes as long to expand as a pass over the whole grid does. */
    private static final int CODES_PER_MEMBER_FOR_GRID = 100;

    private final StateSpace space;
    private final SearchContext context;
    private final Ledger ledger;
    private final Marks marks;
    private final long codes;
    private long size;
    private long[][] unpacked = {};

    /** Takes over from a frontier in hash tables, at its current layer. */
    DenseSweep(StateSpace space, Frontier hashed, SearchContext context) {
        this.space = space;
        this.context = context;
        ledger = new Ledger(context);
        codes = space.codec().denseSize().orElseThrow();
        marks = new Marks(codes, ledger, context);
        hashed.forEachInLayer((code, at) -> marks.admit(code, 1));
        marks.turn();
        hashed.forEachReached((reached, at) -> marks.finishIfUnseen(reached[at]));
        size = hashed.layerSize();
    }

    static boolean fits(Codec codec, Budget budget) {
        long codes = codec.denseSize().orElse(Long.MAX_VALUE);
        return codes <= MOST_CODES && codes / 4 + codes / 64 + Marks.CODES_PER_BLOCK / 4 <= budget.availableMemory();
    }

    @Override
    public long size() {
        return size;
    }

    @Override
    public List<long[]> samples() {
        List<long[]> samples = new ArrayList<>();
        long[] members = blockOfCodes();
        for (int block : marks.blocksOfLayer()) {
            for (int index = 0, count = marks.layer(block, members); index < count; index++) {
                samples.add(new long[] {members[index]});
                if (samples.size() == Explorer.SAMPLES) {
                    return samples;
                }
            }
        }
        return samples;
    }

    @Override
    public void advance(Supplier<ObjIntConsumer<long[]>> visitors) {
        int[] blocks = marks.blocksOfLayer();
        AtomicLong found = new AtomicLong();
        GridStepper grid = size >= codes / CODES_PER_MEMBER_FOR_GRID ? gridStepper() : null;
        if (grid != null) {
            if (unpacked.length == 0) {
                unpacked = new long[GridMoves.groups(grid, codes)][];
                Arrays.setAll(unpacked, group -> ledger.longs(GridMoves.wordsPerGroup(grid)));
            }
            forEachGroup(grid, GridMoves::unpack);
            forEachGroup(grid, (moves, group) -> found.addAndGet(moves.admit(group)));
        }
        context.parallel(blocks.length, () -> {
            Worker worker = new Worker(visitors.get());
            return task -> found.addAndGet(worker.finishBlock(blocks[task], grid));
        });
        marks.turn();
        size = found.get();
    }

    @Override
    public void close() {
        ledger.close();
    }

    private void forEachGroup(GridStepper grid, ObjIntConsumer<GridMoves> step) {
        context.parallel(unpacked.length, () -> {
            GridMoves moves = new GridMoves(grid, marks, codes, unpacked);
            return group -> {
                context.checkpoint();
                step.accept(moves, group);
            };
        });
    }

    /** Room for the layer's part of a block. A thin layer, of which there can be millions, needs little. */
    private long[] blockOfCodes() {
        return new long[(int) Math.min(Marks.CODES_PER_BLOCK, size)];
    }

    private @Nullable GridStepper gridStepper() {
        return !space.mergesTwins()
                        && space.problem().rules().unitCosts()
                        && space.codec().stepper().orElse(null) instanceof GridStepper grid
                        && GridMoves.suits(grid, codes)
                        && (unpacked.length > 0 || codes / 2 <= context.availableMemory())
                ? grid
                : null;
    }

    private final class Worker {
        private final ObjIntConsumer<long[]> visitor;
        private final Expander expander = space.expander();
        private final Meter meter = context.meter();
        private final long[] members = blockOfCodes();
        private long[] batch = new long[2 * BATCH];

        Worker(ObjIntConsumer<long[]> visitor) {
            this.visitor = visitor;
        }

        /**
         * Visits the block's part of the layer and marks it done. Returns how many states it added to the next, unless a
         * grid has made that already; the counts are the same either way.
         */
        int finishBlock(int block, @Nullable GridStepper grid) {
            int count = marks.layer(block, members);
            for (int index = 0; index < count; index++) {
                visitor.accept(members, index);
            }
            int found = 0;
            if (grid == null) {
                found = expandEach(count);
            } else {
                meter.expand(count);
                meter.generated((long) count * grid.maxMoves());
            }
            marks.finish(block);
            return found;
        }

        private int expandEach(int count) {
            int found = 0;
            for (int index = 0; index < count; ) {
                int batched = 0;
                for (; index < count && batched < BATCH; index++) {
                    batched = expand(index, batched);
                }
                found += marks.admit(batch, batched);
            }
            return found;
        }

        private int expand(int member, int batched) {
            meter.expand();
            int count = expander.expand(members, member);
            meter.generated(count);
            if (batched + count > batch.length) {
                batch = Arrays.copyOf(batch, 2 * (batched + count));
            }
            long[] children = expander.codes();
            for (int index = 0; index < count; index++) {
                batch[batched + index] = children[index];
            }
            return batched + count;
        }
    }
}
