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
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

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
    private final byte[] seen;
    private final long[] code = new long[1];
    private int[] queue = {};

    /** By position in the queue: where the new successors of that state begin. */
    private int[] firstChildren = {};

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
        seen = new byte[size];
        resize(Math.min(size + 1, FIRST_QUEUE));
    }

    static boolean fits(Codec dense, Budget budget) {
        return dense.denseSize().orElseThrow() <= Math.min(MOST_CODES, budget.availableMemory() / 4);
    }

    /** The start must not be a goal. */
    Outcome search() {
        Meter meter = context.meter();
        int onlyGoal = (int) goals.onlyGoal().map(goal -> goal[0]).orElse(-1L).longValue();
        enqueue(Expander.encode(codec, problem.start()), 1);
        int head = 0;
        for (int depth = 1; head < tail; depth++) {
            context.lowerBound(depth);
            for (int layerEnd = tail; head < layerEnd; head++) {
                meter.expand();
                code[0] = queue[head];
                int count = expander.expand(code);
                meter.generated(count);
                int fresh = tail;
                firstChildren[head] = fresh;
                enqueue(expander.codes(), count);
                int goal = onlyGoal < 0 || seen[onlyGoal] != 0 ? firstGoalFrom(fresh) : -1;
                if (goal >= 0) {
                    return Outcome.solvedAlong(path(goal, head));
                }
            }
        }
        return Outcome.unsolvable(Proofs.noGoalAmong(tail));
    }

    private int firstGoalFrom(int first) {
        for (int position = first; position < tail; position++) {
            code[0] = queue[position];
            if (goals.test(code, 0)) {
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
            // Every code is written and only a new one is kept, as a branch here cannot be predicted.
            int child = (int) codes[index];
            queue[end] = child;
            end += 1 - seen[child];
            seen[child] = 1;
        }
        tail = end;
    }

    private void resize(int length) {
        queue = ledger.resized(queue, length);
        firstChildren = ledger.resized(firstChildren, length);
    }

    private List<int[]> path(int goal, int goalParent) {
        List<int[]> path = new ArrayList<>(List.of(stateAt(goal)));
        int position = goal;
        for (int parent = goalParent; position > 0; parent--) {
            if (firstChildren[parent] <= position) {
                position = parent;
                path.add(stateAt(position));
            }
        }
        Collections.reverse(path);
        return path;
    }

    private int[] stateAt(int position) {
        code[0] = queue[position];
        return Expander.decode(problem, codec, code, 0);
    }
}
