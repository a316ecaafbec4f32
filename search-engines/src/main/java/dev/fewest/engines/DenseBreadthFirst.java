package dev.fewest.engines;

import dev.fewest.api.Codec;
import dev.fewest.api.Problem;
import dev.fewest.api.engine.Meter;
import dev.fewest.api.engine.Outcome;
import dev.fewest.api.engine.SearchContext;
import dev.fewest.api.limit.Budget;
import dev.fewest.engines.internal.space.Expander;
import dev.fewest.engines.internal.space.GoalTest;
import dev.fewest.engines.internal.space.Proofs;
import dev.fewest.engines.internal.store.Ledger;

/** Breadth-first search of a small space with dense codes: a byte for each code and a queue, with no hashing. */
final class DenseBreadthFirst {
    /** Beyond this, clearing the bytes costs an easy instance more than it saves. */
    private static final long MOST_CODES = 1 << 22;

    private static final int FIRST_QUEUE = 1 << 10;

    private final Problem problem;
    private final Codec codec;
    private final SearchContext context;
    private final Ledger ledger;
    private final Expander expander;
    private final GoalTest goals;
    private final boolean[] seen;
    private final long[] code = new long[1];
    private int[] queue = {};

    /** By position in the queue: where the new successors of that state begin. */
    private int[] firstChildren = {};

    private int head;
    private int tail;

    DenseBreadthFirst(Problem problem, Codec codec, SearchContext context) {
        this.problem = problem;
        this.codec = codec;
        this.context = context;
        ledger = new Ledger(context);
        expander = Expander.forward(problem, codec);
        goals = new GoalTest(problem, codec);
        int size = (int) codec.denseSize().orElseThrow();
        ledger.reserve(size);
        seen = new boolean[size];
        resize(Math.min(size, FIRST_QUEUE));
    }

    static boolean fits(Codec dense, Budget budget) {
        return dense.denseSize().orElseThrow() <= Math.min(MOST_CODES, budget.availableMemory() / 4);
    }

    /** The start must not be a goal. */
    Outcome search() {
        Meter meter = context.meter();
        int onlyGoal = (int) goals.onlyGoal().map(goal -> goal[0]).orElse(-1L).longValue();
        enqueue(Expander.encode(codec, problem.start()), 1);
        for (int depth = 1; head < tail; depth++) {
            context.lowerBound(depth);
            int goal = expandLayer(meter, onlyGoal);
            if (goal >= 0) {
                return Outcome.solved(movesTo(goal, depth));
            }
        }
        return Outcome.unsolvable(Proofs.noGoalAmong(tail));
    }

    /** Returns the position of the first goal that it generates, or -1. */
    private int expandLayer(Meter meter, int onlyGoal) {
        for (int layerEnd = tail; head < layerEnd; head++) {
            meter.expand();
            int count = expander.expand(codeAt(head));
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
            if (goals.test(codeAt(position), 0)) {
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
        queue = ledger.resized(queue, length);
        firstChildren = ledger.resized(firstChildren, length);
    }

    /** The goal is a child of the state at {@link #head}. */
    private int[] movesTo(int goal, int depth) {
        int[] moves = new int[depth];
        int position = goal;
        for (int step = depth - 1, parent = head; step >= 0; step--) {
            while (firstChildren[parent] > position) {
                parent--;
            }
            moves[step] = moveBetween(parent, position);
            position = parent;
        }
        return moves;
    }

    private int moveBetween(int parent, int child) {
        int count = expander.expand(codeAt(parent));
        for (int index = 0; index < count; index++) {
            if (expander.codes()[index] == queue[child]) {
                return expander.move(index);
            }
        }
        throw new IllegalStateException("the puzzle gave other moves when it was asked again; run fewest check puzzle");
    }

    private long[] codeAt(int position) {
        code[0] = queue[position];
        return code;
    }
}
