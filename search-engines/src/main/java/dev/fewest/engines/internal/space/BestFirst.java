package dev.fewest.engines.internal.space;

import dev.fewest.api.Codec;
import dev.fewest.api.engine.Meter;
import dev.fewest.engines.internal.store.Ledger;
import dev.fewest.engines.internal.store.OpenList;
import java.util.Optional;
import java.util.function.IntUnaryOperator;

/**
 * A search tree with its open list: one direction of a best-first search. A state is reopened whenever it improves.
 *
 * <p>A small search is the textbook one. A large one is bound by cache misses, and saves on them in two ways. It takes
 * several states of the lowest priority at once, so that their look-ups overlap. And while duplicates are rare it opens
 * successors unseen, and looks each up only when it is taken, as many never are.
 */
public final class BestFirst {
    private static final int BATCH = 32;
    private static final long SMALL_SEARCH = 1 << 12;
    private static final int NO_MOVE = -1;
    private static final int[] NOT_DECODED = {};

    /** An open entry is a code and a note: the move back to its parent, above this bit if it is already in the tree. */
    private static final long IN_TREE = 1;

    private final SearchTree tree;
    private final Codec codec;
    private final OpenList open;
    private final Expander expander;
    private final IntUnaryOperator inverses;
    private final Meter meter;
    private final Priority priority;
    private final boolean mayOpenUnseen;
    private final boolean decodes;
    private final int words;
    private final long[] entry;
    private final long[] parent;
    private final int[] state;
    private final CodeBatch taken;
    private final CodeBatch children;
    private long expanded;
    private long duplicates;

    private BestFirst(SearchTree tree, Ledger ledger, Meter meter, Priority priority, boolean mayOpenUnseen) {
        this.tree = tree;
        this.meter = meter;
        this.priority = priority;
        this.mayOpenUnseen = mayOpenUnseen;
        decodes = priority.readsStates();
        codec = tree.codec();
        words = codec.words();
        open = new OpenList(ledger, words + 1);
        expander = tree.outwards();
        inverses = tree.problem().inverses().orElse(move -> NO_MOVE);
        entry = new long[words + 1];
        parent = new long[words];
        state = decodes ? new int[tree.problem().rules().shape().slots()] : NOT_DECODED;
        taken = new CodeBatch(words);
        children = new CodeBatch(words);
        for (int[] root : tree.roots()) {
            codec.encode(root, parent, 0);
            tree.improve(parent, 0, 0, parent);
            offer(parent, 0, root, 0, note(NO_MOVE) | IN_TREE);
        }
    }

    /** A search whose tree is sure to hold only the states that have been taken. */
    public static BestFirst alone(SearchTree tree, Ledger ledger, Meter meter, Priority priority) {
        return new BestFirst(tree, ledger, meter, priority, !tree.storesParents());
    }

    /** A search whose tree holds every state that has been generated, and which ranks a state only when it improves. */
    public static BestFirst facingAnother(SearchTree tree, Ledger ledger, Meter meter, Priority priority) {
        return new BestFirst(tree, ledger, meter, priority, false);
    }

    public boolean hasOpen() {
        return !open.isEmpty();
    }

    public long openSize() {
        return open.size();
    }

    public long lowestPriority() {
        return open.topPriority();
    }

    public long expanded() {
        return expanded;
    }

    /** Takes some states of the lowest priority, and expands all but the ends. Returns the code of an end, if any. */
    public Optional<long[]> expandBest(CodeTest ends) {
        boolean large = expanded >= SMALL_SEARCH;
        boolean unseen = large && mayOpenUnseen && duplicates < expanded;
        take(large ? BATCH : 1);
        Optional<long[]> end = Optional.empty();
        for (int index = 0; index < taken.size(); index++) {
            taken.read(index, parent);
            long cost = taken.cost(index);
            long note = taken.note(index);
            if ((note & IN_TREE) == 0 ? !tree.improve(parent, 0, cost, parent) : tree.cost(parent, 0) < cost) {
                duplicates++;
            } else if (ends.test(parent, 0)) {
                end = Optional.of(parent.clone());
            } else {
                expand(index, unseen);
            }
        }
        settleChildren();
        return end;
    }

    private void take(int most) {
        long lowest = open.topPriority();
        taken.clear();
        while (taken.size() < most && !open.isEmpty() && open.topPriority() == lowest) {
            long cost = open.pop(entry);
            taken.add(entry, 0, cost, entry[words]);
        }
        tree.prefetch(taken.codes(), taken.size());
    }

    private void expand(int takenIndex, boolean unseen) {
        meter.expand();
        expanded++;
        int count = expander.expand(parent);
        meter.generated(count);
        int backMove = (int) (taken.note(takenIndex) >> 1);
        for (int index = 0; index < count; index++) {
            if (backMove == NO_MOVE || expander.move(index) != backMove) {
                long cost = Math.addExact(taken.cost(takenIndex), expander.cost(index));
                long note = note(inverses.applyAsInt(expander.move(index)));
                if (unseen) {
                    offer(expander.codes(), index * words, decodes ? expander.state(index) : NOT_DECODED, cost, note);
                } else {
                    children.add(expander.codes(), index * words, cost, note * BATCH + takenIndex);
                }
            }
        }
    }

    /** Looks up the successors that were held back; each one's note also says which of the taken is its parent. */
    private void settleChildren() {
        long[] codes = children.codes();
        tree.prefetch(codes, children.size());
        for (int index = 0; index < children.size(); index++) {
            taken.read(Math.floorMod(children.note(index), BATCH), parent);
            if (tree.improve(codes, index * words, children.cost(index), parent)) {
                if (decodes) {
                    codec.decode(codes, index * words, state);
                }
                long note = Math.floorDiv(children.note(index), BATCH) | IN_TREE;
                offer(codes, index * words, state, children.cost(index), note);
            } else {
                duplicates++;
            }
        }
        children.clear();
    }

    private static long note(int backMove) {
        return (long) backMove << 1;
    }

    private void offer(long[] codes, int at, int[] decoded, long cost, long note) {
        long rank = priority.of(codes, at, decoded, cost);
        if (rank != Priority.NEVER) {
            CodeBatch.copy(codes, at, entry, 0, words);
            entry[words] = note;
            open.push(rank, cost, entry, 0);
        }
    }
}
