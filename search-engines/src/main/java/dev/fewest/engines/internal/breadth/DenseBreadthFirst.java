package dev.fewest.engines.internal.breadth;

import dev.fewest.api.Codec;
import dev.fewest.api.engine.Meter;
import dev.fewest.api.engine.Outcome;
import dev.fewest.api.engine.SearchContext;
import dev.fewest.api.kit.Expander;
import dev.fewest.api.kit.StateSpace;
import dev.fewest.api.limit.Budget;
import dev.fewest.engines.internal.space.Proofs;
import java.util.Arrays;
import java.util.List;

/** Breadth-first search of a small space with dense codes: a byte for each code and a queue, with no hashing. */
public final class DenseBreadthFirst {
    /** Beyond this, clearing the bytes costs an easy instance more than it saves. */
    private static final long MOST_CODES = 1 << 22;

    private static final int FIRST_QUEUE = 1 << 10;

    private final StateSpace space;
    private final SearchContext context;
    private final Expander expander;
    private final boolean[] seen;
    private final long[] code = new long[1];
    private int[] queue = {};

    /** By position in the queue: where the new successors of that state begin. */
    private int[] firstChildren = {};

    private int head;
    private int tail;

    public DenseBreadthFirst(StateSpace space, SearchContext context) {
        this.space = space;
        this.context = context;
        expander = space.expander();
        int size = (int) space.codec().denseSize().orElseThrow();
        context.reserve(size);
        seen = new boolean[size];
        resize(Math.min(size, FIRST_QUEUE));
    }

    public static boolean fits(Codec dense, Budget budget) {
        return dense.denseSize().orElseThrow() <= Math.min(MOST_CODES, budget.availableMemory() / 4);
    }

    /** The start must not be a goal. */
    public Outcome search() {
        Meter meter = context.meter();
        List<int[]> goals = space.problem().goals().orElse(List.of());
        int onlyGoal = goals.size() == 1 ? (int) space.encode(goals.get(0))[0] : -1;
        enqueue(space.roots().get(0), 1);
        for (int depth = 1; head < tail; depth++) {
            context.lowerBound(depth);
            int goal = expandLayer(meter, onlyGoal);
            if (goal >= 0) {
                return Outcome.solvedAlong(pathTo(goal, depth));
            }
        }
        return Outcome.unsolvable(Proofs.exhausted(space, tail));
    }

    /** Returns the position of the first goal that it generates, or -1. */
    private int expandLayer(Meter meter, int onlyGoal) {
        for (int layerEnd = tail; head < layerEnd; head++) {
            meter.expand();
            int count = expander.expand(codeAt(head), 0);
            meter.generated(count);
            int fresh = tail;
            firstChildren[head] = fresh;
            enqueue(expander.codes(), count);
            int goal = onlyGoal < 0 || seen[onlyGoal] ? firstGoalFrom(fresh) : -1;
            if (goal >= 0) {
                return goal;
            }
        }
        return -1;
    }

    private int firstGoalFrom(int first) {
        for (int position = first; position < tail; position++) {
            if (expander.isGoal(codeAt(position), 0)) {
                return position;
            }
        }
        return -1;
    }

    private void enqueue(long[] codes, int count) {
        if (tail + count > queue.length) {
            resize(Math.max(tail + count, 2 * queue.length));
        }
        int end = tail;
        for (int index = 0; index < count; index++) {
            int child = (int) codes[index];
            if (!seen[child]) {
                seen[child] = true;
                queue[end++] = child;
            }
        }
        tail = end;
    }

    private void resize(int length) {
        context.reserve(2L * Integer.BYTES * (length - queue.length));
        queue = Arrays.copyOf(queue, length);
        firstChildren = Arrays.copyOf(firstChildren, length);
    }

    /** The goal is a child of the state at {@link #head}. */
    private List<int[]> pathTo(int goal, int depth) {
        int[][] path = new int[depth + 1][];
        path[depth] = space.decode(codeAt(goal), 0);
        for (int step = depth - 1, parent = head, child = goal; step >= 0; step--, child = parent) {
            while (firstChildren[parent] > child) {
                parent--;
            }
            path[step] = space.decode(codeAt(parent), 0);
        }
        return space.playable(Arrays.asList(path));
    }

    private long[] codeAt(int position) {
        code[0] = queue[position];
        return code;
    }
}
