package dev.fewest.engines.internal.breadth;

import dev.fewest.api.engine.Meter;
import dev.fewest.api.engine.SearchContext;
import dev.fewest.api.kit.Expander;
import dev.fewest.api.kit.Ledger;
import dev.fewest.api.kit.StateSpace;
import dev.fewest.api.kit.WordList;
import dev.fewest.engines.internal.space.Proofs;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.ObjIntConsumer;

/**
 * One direction of a breadth-first search, on all cores.
 *
 * <p>A layer is made in rounds of two steps. Tasks expand a stretch of the layer before, and sort the successors by
 * shard; then each shard admits its own, in the order of the tasks. No step takes a lock, and the sizes of rounds and
 * tasks follow from the search alone, so the states, their order and the counts are the same on any number of threads.
 */
public final class Frontier {
    /** A round is this small a part of the search so far, so little is expanded past a goal, and buffers stay small. */
    private static final int ROUNDS_PER_DOUBLING = 64;

    private static final int MOST_SUCCESSORS_PER_ROUND = 1 << 19;
    private static final int FEWEST_STATES_PER_TASK = 1 << 8;
    private static final int MOST_TASKS = 64;

    private final StateSpace space;
    private final ReachedSet reached;
    private final SearchContext context;
    private final Ledger ledger;
    private final int words;
    private final Layers layers;
    private final Map<Thread, Expander> expanders = new ConcurrentHashMap<>();

    /** By task, then by shard. */
    private final List<Candidates[]> candidates = new ArrayList<>();

    private long depth;
    private long size;
    private long branching = 1;

    private Frontier(StateSpace space, ReachedSet reached, SearchContext context, Ledger ledger, boolean forPaths) {
        this.space = space;
        this.reached = reached;
        this.context = context;
        this.ledger = ledger;
        words = space.words();
        layers = new Layers(space, ledger, forPaths);
        makeRoom(1);
    }

    /** A frontier from the space's roots that remembers paths. It may share its set with one from the other end. */
    public static Frontier searching(StateSpace space, ReachedSet reached, SearchContext context, Ledger ledger) {
        Frontier frontier = new Frontier(space, reached, context, ledger, true);
        for (long[] root : space.roots()) {
            frontier.addRoot(root.clone());
        }
        frontier.layers.endLayer();
        return frontier;
    }

    /** A frontier from the given codes, which is never asked for a path. */
    public static Frontier sweeping(StateSpace space, WordList roots, SearchContext context, Ledger ledger) {
        Frontier frontier = new Frontier(space, new ReachedSet(ledger, space.words()), context, ledger, false);
        long[] root = new long[space.words()];
        for (long at = 0; at < roots.size(); at += root.length) {
            roots.read(at, root);
            frontier.addRoot(root);
        }
        frontier.layers.endLayer();
        return frontier;
    }

    public long depth() {
        return depth;
    }

    /** How many states it has reached. */
    public long size() {
        return size;
    }

    public long layerSize() {
        return layers.end() - layers.first();
    }

    public void forEachReached(ObjIntConsumer<long[]> action) {
        reached.forEach(action);
    }

    /** Shows each code alone in an array, which the action may overwrite. */
    public void forEachInLayer(ObjIntConsumer<long[]> action) {
        long[] code = new long[words];
        for (long position = layers.first(); position < layers.end(); position++) {
            layers.read(position, code);
            action.accept(code, 0);
        }
    }

    /**
     * Makes the next layer, unless it comes to a state that the other end has reached, or to a goal if it stops at those; then
     * it returns that code.
     */
    public Optional<long[]> advance(boolean stopsAtGoal) {
        for (long first = layers.first(), end = layers.end(); first < end; ) {
            long wanted = Math.min(size / ROUNDS_PER_DOUBLING, MOST_SUCCESSORS_PER_ROUND / branching);
            int states = (int) Math.min(Math.max(1, wanted), end - first);
            int tasks = Math.max(1, Math.min(states / FEWEST_STATES_PER_TASK, MOST_TASKS));
            expandAndAdmit(first, states, tasks, stopsAtGoal);
            if (collect(first, tasks)) {
                long[] target = new long[words];
                layers.read(layers.size() - 1, target);
                return Optional.of(target);
            }
            first += states;
        }
        layers.endLayer();
        depth++;
        return Optional.empty();
    }

    /** Frees the layers before the last, and with them the paths. */
    public void forgetEarlierLayers() {
        layers.forgetEarlier();
    }

    /** The states from the start to the one at which this frontier stopped. */
    public List<int[]> path(long[] code) {
        return space.playable(fromStart(code));
    }

    /** The states from the start to a goal, through the one at which this frontier and that from the goals met. */
    public List<int[]> pathThrough(long[] code, Frontier fromGoals) {
        List<int[]> path = fromStart(code);
        path.remove(path.size() - 1);
        path.addAll(fromGoals.layers.toRoot(code, context));
        return space.playable(path);
    }

    /** The reason to give when it has stopped growing without an answer. */
    public String exhausted() {
        return Proofs.exhausted(space, size);
    }

    private List<int[]> fromStart(long[] code) {
        List<int[]> path = layers.toRoot(code, context);
        Collections.reverse(path);
        return path;
    }

    private void addRoot(long[] root) {
        reached.distribute(root, 1, 0, candidates.get(0));
        for (int shard = 0; shard < ReachedSet.SHARDS; shard++) {
            admit(shard, 1, false);
        }
        collect(0, 1);
    }

    private void expandAndAdmit(long first, int states, int tasks, boolean stopsAtGoal) {
        makeRoom(tasks);
        if (tasks == 1) {
            expand(first, 0, states, candidates.get(0));
        } else {
            context.parallel(
                    tasks,
                    () -> task ->
                            expand(first, states * task / tasks, states * (task + 1) / tasks, candidates.get(task)));
        }
        long successors = 0;
        for (int task = 0; task < tasks; task++) {
            for (Candidates some : candidates.get(task)) {
                successors += some.size;
            }
        }
        branching = successors / states + 1;
        if (tasks == 1) {
            for (int shard = 0; shard < ReachedSet.SHARDS; shard++) {
                admit(shard, 1, stopsAtGoal);
            }
        } else {
            context.parallel(ReachedSet.SHARDS, () -> shard -> admit(shard, tasks, stopsAtGoal));
        }
    }

    private void expand(long first, int from, int to, Candidates[] byShard) {
        Expander expander = expander();
        Meter meter = context.meter();
        long[] code = new long[words];
        for (int parent = from; parent < to; parent++) {
            layers.read(first + parent, code);
            meter.expand();
            int count = expander.expand(code, 0);
            meter.generated(count);
            reached.distribute(expander.codes(), count, layers.storesParents() ? parent : 0, byShard);
        }
    }

    private void admit(int shard, int tasks, boolean stopsAtGoal) {
        for (int task = 0; task < tasks; task++) {
            Candidates some = candidates.get(task)[shard];
            if (some.size > 0) {
                reached.admit(shard, some, space.isReversed());
                if (stopsAtGoal) {
                    cutAtGoal(some);
                }
            }
        }
    }

    private void cutAtGoal(Candidates admitted) {
        Expander expander = expander();
        long[] code = new long[words];
        for (int item = 0; item < admitted.size; item++) {
            for (int members = admitted.members[item]; members != 0; members &= members - 1) {
                admitted.read(item, members, code);
                if (expander.isGoal(code, 0)) {
                    admitted.endInTarget(item, members);
                    return;
                }
            }
        }
    }

    /** Appends what was admitted to the next layer; returns true, and stops there, at a target. */
    private boolean collect(long first, int tasks) {
        long[] code = new long[words];
        for (int task = 0; task < tasks; task++) {
            for (Candidates some : candidates.get(task)) {
                for (int item = 0; item < some.size; item++) {
                    for (int members = some.members[item]; members != 0; members &= members - 1) {
                        some.read(item, members, code);
                        layers.add(code, first + some.parents[item]);
                        size++;
                    }
                }
                some.size = 0;
                if (some.endsInTarget) {
                    some.endsInTarget = false;
                    return true;
                }
            }
        }
        return false;
    }

    private void makeRoom(int tasks) {
        while (candidates.size() < tasks) {
            Candidates[] byShard = new Candidates[ReachedSet.SHARDS];
            for (int shard = 0; shard < byShard.length; shard++) {
                byShard[shard] = new Candidates(ledger, words);
            }
            candidates.add(byShard);
        }
    }

    private Expander expander() {
        return expanders.computeIfAbsent(Thread.currentThread(), thread -> space.expander());
    }
}
