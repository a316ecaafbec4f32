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
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.ObjIntConsumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** A sweep on the {@link Marks} of dense codes. Nothing is forgotten, so one-way moves are safe. */
final class DenseSweep implements Sweep {
    private static final int BATCH = 1 << 9;
    private static final long MOST_CODES = 1L << 45;
    /** An unseen code is cheaper to try than a member of the layer is to expand: its first hit settles it. */
    private static final long UNSEEN_PER_MEMBER = 3;

    private final StateSpace space;
    private final SearchContext context;
    private final Ledger ledger;
    private final Marks marks;
    private long unseen;
    private long size;

    /** Takes over from a hashed sweep, at its current layer. */
    DenseSweep(StateSpace space, HashedSweep hashed, SearchContext context) {
        this.space = space;
        this.context = context;
        ledger = new Ledger(context);
        long codes = space.codec().denseSize().orElseThrow();
        marks = new Marks(codes, ledger, context);
        long[] one = new long[1];
        hashed.forEachInLayer((layer, at) -> {
            one[0] = layer[at];
            marks.admit(one, 1);
        });
        marks.turn();
        hashed.forEachReached((reached, at) -> marks.finishIfUnseen(reached[at]));
        size = hashed.size();
        unseen = codes - hashed.reached();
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
        boolean fromUnseen = unseen < UNSEEN_PER_MEMBER * size && gridStepper() != null;
        if (fromUnseen) {
            context.parallel(marks.blocks(), () -> {
                Worker worker = new Worker((code, at) -> {});
                return block -> found.addAndGet(worker.adoptUnseen(block));
            });
        }
        context.parallel(blocks.length, () -> {
            Worker worker = new Worker(visitors.get());
            return task -> found.addAndGet(worker.finishBlock(blocks[task], !fromUnseen));
        });
        marks.turn();
        size = found.get();
        unseen -= size;
    }

    @Override
    public void close() {
        ledger.close();
    }

    /** Room for the layer's part of a block, or the unseen part. A thin layer, of which there can be millions, needs little. */
    private long[] blockOfCodes() {
        return new long[(int) Math.min(Marks.CODES_PER_BLOCK, UNSEEN_PER_MEMBER * size)];
    }

    private @Nullable GridStepper gridStepper() {
        return !space.mergesTwins()
                        && space.problem().rules().unitCosts()
                        && space.codec().stepper().orElse(null) instanceof GridStepper grid
                ? grid
                : null;
    }

    private final class Worker {
        private final ObjIntConsumer<long[]> visitor;
        private final Expander expander = space.expander();
        private final Meter meter = context.meter();
        private final long[] members = blockOfCodes();
        private final @Nullable GridMoves grid;
        private long[] batch = new long[2 * BATCH];

        Worker(ObjIntConsumer<long[]> visitor) {
            this.visitor = visitor;
            GridStepper stepper = gridStepper();
            grid = stepper == null ? null : new GridMoves(stepper, marks, members.length);
        }

        /** Puts each unseen code that has a neighbour in the layer into the next one, and returns how many. */
        int adoptUnseen(int block) {
            context.checkpoint();
            int count = marks.unseen(block, members);
            int left = Objects.requireNonNull(grid).keepApart(members, count);
            marks.admitAllBut(block, members, left);
            return count - left;
        }

        /** Visits the block's part of the layer and marks it done. Returns how many states it added to the next. */
        int finishBlock(int block, boolean expanding) {
            int count = marks.layer(block, members);
            for (int index = 0; index < count; index++) {
                visitor.accept(members, index);
            }
            int found = grid == null ? expandEach(count) : expandAll(grid, count, expanding);
            marks.finish(block);
            return found;
        }

        /** The counts are those of expanding, whichever way the next layer is made. */
        private int expandAll(GridMoves rows, int count, boolean expanding) {
            meter.expand(count);
            meter.generated((long) count * rows.moves());
            return expanding ? rows.expand(members, count) : 0;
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
