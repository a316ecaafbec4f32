package dev.fewest.engines.internal.deepening;

import dev.fewest.api.Codec;
import dev.fewest.api.Estimator;
import dev.fewest.api.Heuristic;
import dev.fewest.api.Problem;
import dev.fewest.api.engine.Meter;
import dev.fewest.api.engine.Outcome;
import dev.fewest.api.engine.SearchContext;
import dev.fewest.engines.internal.space.Expander;
import dev.fewest.engines.internal.space.GoalTest;
import dev.fewest.engines.internal.space.Guidance;
import dev.fewest.engines.internal.space.Proofs;
import dev.fewest.engines.internal.store.Ledger;
import dev.fewest.engines.internal.store.StateTable;
import dev.fewest.engines.internal.store.WordList;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * IDA* on the plain rules, with a table of the cheapest cost at which each state was expanded, kept from round to round.
 * A state is expanded only at that cost or a lower one, and once a round. So in a space that fits the table a round comes
 * that cuts nothing off, which proves that there is no solution.
 */
public final class TableDeepening {
    private static final long MOST_STATES = 1 << 24;
    private static final long MOST_STATES_BEFORE_TREE = 1 << 20;
    private static final int COST = 0;
    private static final int ROUND = 1;
    private static final long NO_BOUND = Long.MAX_VALUE;

    private final Problem problem;
    private final SearchContext context;
    private final Codec codec;
    private final Estimator estimator;
    private final Expander expander;
    private final GoalTest goals;
    private final StateTable table;
    private final long capacity;
    private final WordList pending;
    private final WordList path;
    private final long[] code;
    private final int words;
    private long nextBound;

    private TableDeepening(Problem problem, Heuristic heuristic, SearchContext context, Ledger ledger, long most) {
        this.problem = problem;
        this.context = context;
        estimator = heuristic.toGoal(context.tables());
        codec = context.codec();
        words = codec.words();
        expander = Expander.forward(problem, codec);
        goals = new GoalTest(problem, codec);
        table = new StateTable(ledger, words, 2);
        // A table is at worst three eighths full, and may have about half of the free memory.
        capacity = Math.min(most, context.availableMemory() / (6L * Long.BYTES * (words + 2)));
        pending = new WordList(ledger);
        path = new WordList(ledger);
        code = new long[words];
    }

    /** Searches, and gives up after an allowance of expansions. */
    public static Optional<Outcome> within(
            long allowance, Problem problem, Heuristic heuristic, SearchContext context) {
        try (Ledger ledger = new Ledger(context)) {
            return new TableDeepening(problem, heuristic, context, ledger, MOST_STATES).search(allowance, false);
        }
    }

    /** Searches, and gives up when a smaller table is full. */
    public static Optional<Outcome> untilTableIsFull(Problem problem, Heuristic heuristic, SearchContext context) {
        try (Ledger ledger = new Ledger(context)) {
            return new TableDeepening(problem, heuristic, context, ledger, MOST_STATES_BEFORE_TREE)
                    .search(Long.MAX_VALUE, true);
        }
    }

    private Optional<Outcome> search(long allowance, boolean stopWhenFull) {
        Meter meter = context.meter();
        long[] start = Expander.encode(codec, problem.start());
        long left = allowance;
        nextBound = Guidance.estimate(estimator, problem.start());
        for (long round = 1; nextBound != NO_BOUND; round++) {
            long bound = nextBound;
            nextBound = NO_BOUND;
            context.lowerBound(bound);
            push(start, 0, 0, 0);
            while (!pending.isEmpty()) {
                path.truncate(pending.pop());
                long cost = pending.pop();
                pending.pop(code);
                if (!claim(cost, round)) {
                    continue;
                }
                path.add(code, 0, words);
                if (goals.test(code, 0)) {
                    return Optional.of(solution());
                }
                if (left-- == 0 || (stopWhenFull && table.size() >= capacity)) {
                    return Optional.empty();
                }
                meter.expand();
                meter.generated(pushChildren(cost, bound));
            }
        }
        return Optional.of(Outcome.unsolvable(Proofs.EVERY_PATH_FAILS));
    }

    /** Whether the current state should be expanded at this cost; if so, the table remembers that it was. */
    private boolean claim(long cost, long round) {
        if (table.find(code, 0)) {
            long known = table.get(COST);
            if (known < cost || (known == cost && table.get(ROUND) == round)) {
                return false;
            }
        } else if (table.size() < capacity) {
            table.add(code, 0);
        } else {
            return !isOnPath();
        }
        table.set(COST, cost);
        table.set(ROUND, round);
        return true;
    }

    /** Keeps the search out of cycles among the states that the table has no room for. */
    private boolean isOnPath() {
        for (long at = path.size() - words; at >= 0; at -= words) {
            int same = 0;
            while (same < words && path.get(at + same) == code[same]) {
                same++;
            }
            if (same == words) {
                return true;
            }
        }
        return false;
    }

    private int pushChildren(long cost, long bound) {
        int count = expander.expand(code);
        long[] codes = expander.codes();
        table.prefetch(codes, count);
        for (int index = count - 1; index >= 0; index--) {
            long reached = Math.addExact(cost, expander.cost(index));
            if (table.find(codes, index * words) && table.get(COST) < reached) {
                continue;
            }
            long estimate = Guidance.estimate(estimator, expander.state(index));
            if (estimate <= bound - reached) {
                push(codes, index * words, reached, path.size());
            } else if (estimate != Estimator.DEAD_END) {
                nextBound = Math.min(nextBound, Math.addExact(reached, estimate));
            }
        }
        return count;
    }

    private void push(long[] codes, int at, long cost, long pathLength) {
        pending.add(codes, at, words);
        pending.add(cost);
        pending.add(pathLength);
    }

    private Outcome solution() {
        List<int[]> states = new ArrayList<>();
        for (long at = 0; at < path.size(); at += words) {
            path.read(at, code);
            states.add(Expander.decode(problem, codec, code, 0));
        }
        return Outcome.solvedAlong(states);
    }
}
