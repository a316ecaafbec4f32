package dev.fewest.engines.internal.sweep;

import dev.fewest.api.Codec;
import dev.fewest.api.Stepper;
import dev.fewest.api.engine.Explorer;
import dev.fewest.api.engine.Meter;
import dev.fewest.api.engine.SearchContext;
import dev.fewest.api.kit.Expander;
import dev.fewest.api.kit.Ledger;
import dev.fewest.api.kit.StateSpace;
import dev.fewest.api.limit.Budget;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.ObjIntConsumer;
import java.util.function.Supplier;
import java.util.stream.IntStream;

/**
 * A sweep with two bits for each dense code: 00 unseen, 11 done, and 01 and 10 for the current and the next layer by
 * turns. Bits are only ever set, so threads need no locks. Nothing is forgotten, so one-way moves are safe.
 */
final class DenseSweep implements Sweep {
    private static final VarHandle WORD = MethodHandles.arrayElementVarHandle(long[].class);
    private static final int CODE_BITS = 5;
    private static final int PAGE_BITS = 20;
    private static final int BLOCK_BITS = 10;
    private static final int BATCH = 1 << 9;
    private static final long LOW_BITS = 0x5555_5555_5555_5555L;
    private static final long MOST_CODES = 1L << 45;
    /** An unseen code is cheaper to try than a member of the layer is to expand: its first hit settles it. */
    private static final long UNSEEN_PER_MEMBER = 3;

    private final StateSpace space;
    private final SearchContext context;
    private final Ledger ledger;
    private final long[][] pages;

    /** For each turn, the blocks that hold a state of its layer; a thin layer need not scan the others. */
    private final boolean[][] occupied;

    private final long codes;
    private long unseen;
    private int turn;
    private long size;

    /** Takes over from a hashed sweep, at its current layer. */
    DenseSweep(StateSpace space, HashedSweep hashed, SearchContext context) {
        this.space = space;
        this.context = context;
        ledger = new Ledger(context);
        codes = space.codec().denseSize().orElseThrow();
        unseen = codes - hashed.reached();
        int blocks = (int) (codes >>> (CODE_BITS + BLOCK_BITS)) + 1;
        long words = (long) blocks << BLOCK_BITS;
        pages = new long[(int) (((words - 1) >>> PAGE_BITS) + 1)][];
        for (int page = 0; page < pages.length; page++) {
            context.checkpoint();
            pages[page] = ledger.longs((int) Math.min(1 << PAGE_BITS, words - ((long) page << PAGE_BITS)));
        }
        ledger.reserve(2L * blocks);
        occupied = new boolean[2][blocks];
        hashed.forEachInLayer((layer, at) -> mark(layer[at], turn));
        hashed.forEachReached((reached, at) -> {
            if (marksOf(reached[at]) == 0) {
                pageOf(reached[at])[wordOf(reached[at])] |= 3L << (2 * reached[at]);
            }
        });
        size = hashed.size();
    }

    static boolean fits(Codec codec, Budget budget) {
        long codes = codec.denseSize().orElse(Long.MAX_VALUE);
        return codes <= MOST_CODES && codes / 4 + codes / 64 + (Long.BYTES << BLOCK_BITS) <= budget.availableMemory();
    }

    @Override
    public long size() {
        return size;
    }

    @Override
    public List<long[]> samples() {
        List<long[]> samples = new ArrayList<>();
        for (int block : occupiedBlocks()) {
            for (long first = firstCode(block); first < firstCode(block + 1L); first += 1 << CODE_BITS) {
                for (long bits = inLayer(pageOf(first)[wordOf(first)]); bits != 0; bits &= bits - 1) {
                    samples.add(new long[] {first + Long.numberOfTrailingZeros(bits) / 2});
                    if (samples.size() == Explorer.SAMPLES) {
                        return samples;
                    }
                }
            }
        }
        return samples;
    }

    @Override
    public void advance(Supplier<ObjIntConsumer<long[]>> visitors) {
        int[] blocks = occupiedBlocks();
        AtomicLong found = new AtomicLong();
        boolean fromUnseen = unseen < UNSEEN_PER_MEMBER * size && isUndirected();
        if (fromUnseen) {
            context.parallel(occupied[turn].length, () -> {
                Worker worker = new Worker((code, at) -> {});
                return block -> found.addAndGet(worker.adoptUnseen(block));
            });
        }
        context.parallel(blocks.length, () -> {
            Worker worker = new Worker(visitors.get());
            return task -> found.addAndGet(worker.finishBlock(blocks[task], !fromUnseen));
        });
        Arrays.fill(occupied[turn], false);
        turn ^= 1;
        size = found.get();
        unseen -= size;
    }

    private boolean isUndirected() {
        return !space.mergesTwins()
                && space.problem().rules().unitCosts()
                && space.problem().isReversible()
                && space.codec().stepper().filter(Stepper::isUndirected).isPresent();
    }

    @Override
    public void close() {
        ledger.close();
    }

    private int[] occupiedBlocks() {
        boolean[] flags = occupied[turn];
        return IntStream.range(0, flags.length).filter(block -> flags[block]).toArray();
    }

    private static long firstCode(long block) {
        return block << (CODE_BITS + BLOCK_BITS);
    }

    private long[] pageOf(long code) {
        return pages[(int) (code >>> (CODE_BITS + PAGE_BITS))];
    }

    private static int wordOf(long code) {
        return (int) (code >>> CODE_BITS) & ((1 << PAGE_BITS) - 1);
    }

    /** The low bit of each pair in the word that marks a state of the current layer. */
    private long inLayer(long word) {
        return word >>> turn & ~(word >>> (turn ^ 1)) & LOW_BITS;
    }

    private int marksOf(long code) {
        return (int) (pageOf(code)[wordOf(code)] >>> (2 * code)) & 3;
    }

    /** Puts a code that was unseen into a turn's layer; returns false if another thread got there first. */
    private boolean mark(long code, int layerTurn) {
        long bit = 1L << (2 * code + layerTurn);
        long before = (long) WORD.getAndBitwiseOr(pageOf(code), wordOf(code), bit);
        int block = (int) (code >>> (CODE_BITS + BLOCK_BITS));
        if (!occupied[layerTurn][block]) {
            occupied[layerTurn][block] = true;
        }
        return (before & bit) == 0;
    }

    private final class Worker {
        private final ObjIntConsumer<long[]> visitor;
        private final Expander expander = space.expander();
        private final Meter meter = context.meter();
        private final long[] code = new long[1];
        private long[] batch = new long[2 * BATCH];
        private int batched;

        Worker(ObjIntConsumer<long[]> visitor) {
            this.visitor = visitor;
        }

        /** Puts each unseen code that has a neighbour in the layer into the next one, and returns how many. */
        long adoptUnseen(int block) {
            context.checkpoint();
            long found = 0;
            long[] page = pageOf(firstCode(block));
            long end = Math.min(codes, firstCode(block + 1L));
            for (long first = firstCode(block); first < end; first += 1 << CODE_BITS) {
                long word = page[wordOf(first)];
                long adopted = 0;
                for (long bits = ~(word | word >>> 1) & LOW_BITS; bits != 0; bits &= bits - 1) {
                    code[0] = first + Long.numberOfTrailingZeros(bits) / 2;
                    adopted |= code[0] < end && touchesLayer() ? Long.lowestOneBit(bits) : 0;
                }
                // No other thread writes this block, and the layer's own marks stay as they are.
                page[wordOf(first)] = word | adopted << (turn ^ 1);
                found += Long.bitCount(adopted);
            }
            occupied[turn ^ 1][block] = found > 0;
            return found;
        }

        private boolean touchesLayer() {
            int count = expander.expand(code, 0);
            long[] neighbours = expander.codes();
            for (int index = 0; index < count; index++) {
                if (marksOf(neighbours[index]) == 1 << turn) {
                    return true;
                }
            }
            return false;
        }

        /** Visits the block's part of the layer and marks it done. Returns how many states it added to the next. */
        long finishBlock(int block, boolean expanding) {
            long found = 0;
            long[] page = pageOf(firstCode(block));
            for (long first = firstCode(block); first < firstCode(block + 1L); first += 1 << CODE_BITS) {
                long members = inLayer(page[wordOf(first)]);
                if (members != 0) {
                    visitWord(first, members, expanding);
                    WORD.getAndBitwiseOr(page, wordOf(first), members * 3);
                    if (batched >= BATCH) {
                        found += flush();
                    }
                }
            }
            return found + flush();
        }

        private void visitWord(long first, long members, boolean expanding) {
            for (long bits = members; bits != 0; bits &= bits - 1) {
                code[0] = first + Long.numberOfTrailingZeros(bits) / 2;
                meter.expand();
                visitor.accept(code, 0);
                int count = expanding ? expander.expand(code, 0) : 0;
                meter.generated(count);
                if (batched + count > batch.length) {
                    batch = Arrays.copyOf(batch, 2 * (batched + count));
                }
                long[] children = expander.codes();
                for (int index = 0; index < count; index++) {
                    batch[batched + index] = children[index];
                }
                batched += count;
            }
        }

        private int flush() {
            // This pass has no branch on what it loads, so its cache misses overlap.
            int fresh = 0;
            for (int index = 0; index < batched; index++) {
                long child = batch[index];
                batch[fresh] = child;
                fresh += (marksOf(child) - 1) >>> (Integer.SIZE - 1);
            }
            int found = 0;
            for (int index = 0; index < fresh; index++) {
                found += mark(batch[index], turn ^ 1) ? 1 : 0;
            }
            batched = 0;
            return found;
        }
    }
}
