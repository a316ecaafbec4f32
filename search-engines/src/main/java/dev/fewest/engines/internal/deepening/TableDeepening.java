package dev.fewest.engines.internal.deepening;

import dev.fewest.api.Estimator;
import dev.fewest.api.Problem;
import dev.fewest.api.engine.Meter;
import dev.fewest.api.engine.Outcome;
import dev.fewest.api.engine.SearchContext;
import dev.fewest.api.kit.Expander;
import dev.fewest.api.kit.Ledger;
import dev.fewest.api.kit.StateSpace;
import dev.fewest.api.kit.StateTable;
import dev.fewest.api.kit.WordList;
import dev.fewest.api.table.Tables;
import dev.fewest.engines.internal.space.Estimates;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * IDA* on the plain rules, with a table of the cheapest cost at which each state was expanded, kept from one iteration to
 * the next. A state is expanded only at that cost or a lower one, and once an iteration. So in a space that fits the table
 * an iteration comes that cuts nothing off, which proves that there is no solution. For a textbook tree the table has no
 * room at all.
 */
final class TableDeepening implements Deepening {
    private static final long MOST_STATES = 1 << 24;
    private static final long MOST_STATES_BEFORE_TREE = 1 << 20;
    /** A state costs this many times as much here as in a kernel. */
    private static final int WORK_PER_GENERATED = 3;

    private static final int COST = 0;
    private static final int ITERATION = 1;

    private final StateSpace space;
    private final Pruning pruning;
    private final Meter meter;
    private final IterationForecast forecast;
    private final Tables tables;
    private final Expander expander;
    private final Ledger ledger;
    private final StateTable table;
    private final long capacity;
    private final boolean stopsWhenFull;
    private final int words;
    private final long[] code;

    /** A stack of codes, each followed by its cost and by the size that the path had at its parent. */
    private final WordList pending;

    /** The codes from the start to the current state, each followed by its cost. */
    private final WordList path;

    private Estimator estimator;

    private long generated;

    private boolean givenUp;
    private long iteration;
    private long nextBound;

    /** One that {@code stopsWhenFull} has a smaller table. Any other never gives up. */
    TableDeepening(
            Problem problem,
            IterationForecast forecast,
            Pruning pruning,
            SearchContext context,
            boolean stopsWhenFull) {
        this.stopsWhenFull = stopsWhenFull;
        this.forecast = forecast;
        tables = context.tables();
        this.pruning = pruning;
        StateSpace merged = StateSpace.of(problem, context.codec());
        space = pruning == Pruning.LEARNT ? merged : merged.unmerged();
        meter = context.meter();
        estimator = forecast.heuristic().toGoal(tables);
        words = space.words();
        expander = space.expander();
        ledger = new Ledger(context);
        table = new StateTable(ledger, words, 2);
        long most = pruning != Pruning.LEARNT ? 0 : stopsWhenFull ? MOST_STATES_BEFORE_TREE : MOST_STATES;
        // A table is at worst three eighths full, and may have about half of the free memory.
        capacity = Math.min(most, context.availableMemory() / (6L * Long.BYTES * (words + 2)));
        pending = new WordList(ledger);
        path = new WordList(ledger);
        code = new long[words];
        nextBound = Estimates.of(estimator, problem.start());
    }

    @Override
    public long nextBound() {
        return nextBound;
    }

    @Override
    public Optional<Outcome> searchWithin(long bound) {
        if (forecast.beforeIteration(WORK_PER_GENERATED * generated)) {
            estimator = forecast.heuristic().toGoal(tables);
        }

        generated = 0;
        iteration++;
        nextBound = NO_BOUND;
        push(space.roots().get(0), 0, 0, 0);
        while (!pending.isEmpty()) {
            path.truncate(pending.pop());
            long cost = pending.pop();
            pending.pop(code);
            if (!claim(cost)) {
                continue;
            }
            path.add(code, 0, words);
            path.add(cost);
            if (expander.isGoal(code, 0)) {
                return Optional.of(solution());
            }
            givenUp = stopsWhenFull && table.size() >= capacity;
            if (givenUp) {
                break;
            }
            expand(cost, bound);
        }
        return Optional.empty();
    }

    @Override
    public boolean hasGivenUp() {
        return givenUp;
    }

    @Override
    public void close() {
        ledger.close();
    }

    /** Whether the current state should be expanded at this cost; if so, the table remembers that it was. */
    private boolean claim(long cost) {
        long entry = table.find(code, 0);
        if (entry != StateTable.ABSENT) {
            long known = table.get(entry, COST);
            if (known < cost || (known == cost && table.get(entry, ITERATION) == iteration)) {
                return false;
            }
        } else if (table.size() < capacity) {
            entry = table.findOrAdd(code, 0);
        } else {
            // Even a textbook tree must leave out cycles that cost nothing, or an iteration would not end.
            return !isOnPath(pruning == Pruning.LEARNT ? 0 : cost);
        }
        table.set(entry, COST, cost);
        table.set(entry, ITERATION, iteration);
        return true;
    }

    /** Whether the current state is on the part of the path that costs {@code least} or more. */
    private boolean isOnPath(long least) {
        for (long step = path.size() - words - 1; step >= 0 && path.get(step + words) >= least; step -= words + 1) {
            if (isAt(step, code, 0)) {
                return true;
            }
        }
        return false;
    }

    private boolean isAt(long step, long[] codes, int at) {
        int same = 0;
        while (same < words && path.get(step + same) == codes[at + same]) {
            same++;
        }
        return same == words;
    }

    private void expand(long cost, long bound) {
        meter.expand();
        int count = expander.expand(code, 0);

        generated += count;
        long[] codes = expander.codes();
        estimator.prefetch(space.codec(), codes, count);
        long parent = path.size() - 2L * (words + 1);
        for (int index = count - 1; index >= 0; index--) {
            if (pruning == Pruning.PARENT && parent >= 0 && isAt(parent, codes, index * words)) {
                continue;
            }
            meter.generated(1);
            long reached = Math.addExact(cost, expander.cost(index));
            long estimate = Estimates.of(estimator, expander.state(index));
            if (estimate <= bound - reached) {
                push(codes, index * words, reached, path.size());
            } else if (estimate < nextBound - reached && !isKnownCheaper(codes, index * words, reached)) {
                nextBound = reached + estimate;
            }
        }
    }

    private boolean isKnownCheaper(long[] codes, int at, long cost) {
        long entry = table.find(codes, at);
        return entry != StateTable.ABSENT && table.get(entry, COST) < cost;
    }

    private void push(long[] codes, int at, long cost, long pathSize) {
        pending.add(codes, at, words);
        pending.add(cost);
        pending.add(pathSize);
    }

    private Outcome solution() {
        List<int[]> states = new ArrayList<>();
        for (long step = 0; step < path.size(); step += words + 1) {
            path.read(step, code);
            states.add(space.decode(code, 0));
        }
        return Outcome.solvedAlong(space.playable(states));
    }
}
