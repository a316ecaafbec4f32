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

/** Breadth-first search of a small space with dense codes: a bit set and a queue, with no hashing. */
final class DenseBreadthFirst {
    /** Beyond this, clearing the bit set costs an easy instance more than it saves. */
    private static final long MOST_CODES = 1 << 25;

    private static final int FIRST_QUEUE = 1 << 10;

    private final Problem problem;
    private final Codec codec;
    private final SearchContext context;
    private final Ledger ledger;
    private final Expander expander;
    private final GoalTest goals;
    private final long[] seen;
    private final long[] code = new long[1];
    private int[] queue = {};
    private int[] parents = {};
    private int tail;

    DenseBreadthFirst(Problem problem, Codec codec, SearchContext context) {
        this.problem = problem;
        this.codec = codec;
        this.context = context;
        ledger = new Ledger(context);
        expander = Expander.forward(problem, codec);
        goals = new GoalTest(problem, codec);
        int size = (int) codec.denseSize().orElseThrow();
        seen = ledger.longs(size / Long.SIZE + 1);
        resize(Math.min(size + 1, FIRST_QUEUE));
    }

    static boolean fits(Codec dense, Budget budget) {
        return dense.denseSize().orElseThrow() <= Math.min(MOST_CODES, budget.availableMemory());
    }

    /** The start must not be a goal. */
    Outcome search() {
        Meter meter = context.meter();
        enqueue(Expander.encode(codec, problem.start()), 1, -1);
        int head = 0;
        for (int depth = 1; head < tail; depth++) {
            context.lowerBound(depth);
            for (int layerEnd = tail; head < layerEnd; head++) {
                meter.expand();
                code[0] = queue[head];
                int count = expander.expand(code);
                meter.generated(count);
                int fresh = tail;
                enqueue(expander.codes(), count, head);
                for (; fresh < tail; fresh++) {
                    code[0] = queue[fresh];
                    if (goals.test(code, 0)) {
                        return Outcome.solvedAlong(path(fresh));
                    }
                }
            }
        }
        return Outcome.unsolvable(Proofs.noGoalAmong(tail));
    }

    private void enqueue(long[] codes, int count, int parent) {
        if (tail + count > queue.length) {
            resize(Math.max(tail + count, 2 * queue.length));
        }
        int end = tail;
        for (int index = 0; index < count; index++) {
            // Every code is written and only a new one is kept, as a branch here cannot be predicted.
            int child = (int) codes[index];
            long word = seen[child >>> 6];
            seen[child >>> 6] = word | 1L << child;
            queue[end] = child;
            parents[end] = parent;
            end += (int) (~word >>> child) & 1;
        }
        tail = end;
    }

    private void resize(int length) {
        queue = ledger.resized(queue, length);
        parents = ledger.resized(parents, length);
    }

    private List<int[]> path(int goal) {
        List<int[]> path = new ArrayList<>();
        for (int position = goal; position >= 0; position = parents[position]) {
            code[0] = queue[position];
            path.add(Expander.decode(problem, codec, code, 0));
        }
        Collections.reverse(path);
        return path;
    }
}
