package dev.fewest.engines.internal.beam;

import dev.fewest.api.engine.Meter;
import dev.fewest.api.engine.SearchContext;
import dev.fewest.api.kit.Ledger;
import dev.fewest.api.kit.OpenList;
import dev.fewest.api.kit.SearchTree;
import dev.fewest.api.kit.StateSpace;
import dev.fewest.api.kit.StateTable;
import dev.fewest.api.kit.WordList;
import dev.fewest.engines.internal.space.Disorder;
import java.util.Arrays;

/**
 * One beam from the start. It goes a move at a time, and keeps the states of lowest g + h that it has not reached as
 * cheaply before and that could beat the incumbent.
 *
 * <p>A cheaper solution must pass through a state that was left out, so the lowest g + h of those is a lower bound. A
 * beam that leaves out nothing has proven its answer.
 */
public final class Beam implements AutoCloseable {
    private static final int TIES = 256;
    private static final int BATCH = 32;

    // A node is its code, these fields, and then its parent's code.
    private static final int COST = 0;
    private static final int UNDO = 1;
    private static final int PARENT = 2;

    private final RatedSuccessors successors;
    private final TieBreak tieBreak;
    private final Incumbent incumbent;
    private final SearchContext context;
    private final Ledger ledger;
    private final SearchTree tree;
    private final OpenList candidates;
    private final WordList layer;
    private final RatedSuccessors.Visitor considering = this::consider;
    private final int words;
    private final Disorder disorder;
    private final long[] node;
    private final long[] child;
    private final long[][] batch;
    private final long[] batchCodes;

    /** What is taken off each candidate's g + h, to keep it in the open list's fast range. */
    private long base;

    private long nearest = Long.MAX_VALUE;
    private long stalledLayers;
    private long expanded;

    public Beam(RatedSuccessors successors, TieBreak tieBreak, Incumbent incumbent, SearchContext context) {
        this.successors = successors;
        this.tieBreak = tieBreak;
        this.incumbent = incumbent;
        this.context = context;
        StateSpace space = successors.space();
        words = space.words();
        disorder = new Disorder(space.problem());
        node = Arrays.copyOf(space.roots().get(0), words + PARENT + words);
        child = new long[node.length];
        batch = new long[BATCH][node.length];
        batchCodes = new long[BATCH * words];
        ledger = new Ledger(context);
        tree = new SearchTree(space, ledger);
        candidates = new OpenList(ledger, node.length);
        layer = new WordList(ledger);
    }

    /**
     * Runs until no state is left, or {@code patience} full layers in a row come no nearer to a goal.
     *
     * @return how many states it expanded
     */
    public long run(Widths widths, long patience) {
        successors.visitStart(considering);
        if (!candidates.isEmpty()) {
            incumbent.bound(candidates.topPriority());
        }
        long leftOut = Incumbent.NONE;
        for (long depth = 0; !candidates.isEmpty(); depth++) {
            admit(stalledLayers < patience ? widths.at(depth, expanded) : 0);
            if (!candidates.isEmpty()) {
                leftOut = Math.min(leftOut, base + candidates.topPriority());
                stalledLayers++;
            }
            while (!candidates.isEmpty()) {
                candidates.pop(child);
            }
            expandLayer();
        }
        incumbent.bound(leftOut);
        return expanded;
    }

    @Override
    public void close() {
        ledger.close();
    }

    /** Makes the best new candidates the layer. They are looked up in batches, so that the cache misses overlap. */
    private void admit(long width) {
        layer.truncate(0);
        long room = width;
        while (room > 0 && !candidates.isEmpty()) {
            context.checkpoint();
            int count = 0;
            for (; count < Math.min(room, BATCH) && !candidates.isEmpty(); count++) {
                candidates.pop(batch[count]);
                System.arraycopy(batch[count], 0, batchCodes, count * words, words);
            }
            tree.prefetch(batchCodes, count);
            for (int index = 0; index < count; index++) {
                long[] candidate = batch[index];
                if (tree.improve(candidate, 0, candidate[words + COST], candidate, words + PARENT)) {
                    layer.add(candidate, 0, candidate.length);
                    room--;
                }
            }
        }
    }

    private void expandLayer() {
        Meter meter = context.meter();
        incumbent.refresh();
        base = layer.isEmpty() ? 0 : layer.get(words + COST);
        for (long place = 0; place < layer.size(); place += node.length) {
            layer.read(place, node);
            if (node[words + COST] < incumbent.cost()) {
                meter.expand();
                expanded++;
                meter.generated(successors.expand(node, (int) node[words + UNDO], considering));
            }
        }
    }

    /** Takes a successor of {@link #node} as a solution, as a candidate, or not at all. */
    private void consider(long[] codes, int at, int[] state, long moveCost, long estimate, int undo) {
        long cost = Math.addExact(node[words + COST], moveCost);
        if (estimate >= incumbent.cost() - cost) {
            return;
        }
        if (estimate == 0 && tree.space().problem().isGoal(state)) {
            tree.improve(codes, at, cost, node, 0);
            incumbent.improve(tree.path(codes, at));
            return;
        }
        if (estimate < nearest) {
            nearest = estimate;
            stalledLayers = 0;
        }
        for (int word = 0; word < words; word++) {
            child[word] = codes[at + word];
            child[words + PARENT + word] = node[word];
        }
        child[words + COST] = cost;
        child[words + UNDO] = undo;
        candidates.push(cost + estimate - base, preference(state), child, 0);
    }

    /** Higher is kept sooner. What ties remain go by the code's hash, so that the beam does not bunch up. */
    private int preference(int[] state) {
        int differing = disorder.of(state);
        int rank = tieBreak == TieBreak.LEAST_LIKE_GOAL ? differing : state.length - differing;
        return (rank * TIES + ((int) StateTable.hash(child, 0, words) >>> 16 & (TIES - 1))) / (state.length + 1);
    }
}
