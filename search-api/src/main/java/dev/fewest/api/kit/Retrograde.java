package dev.fewest.api.kit;

import dev.fewest.api.engine.Meter;
import dev.fewest.api.limit.Budget;
import org.jspecify.annotations.Nullable;

/** Works out the contents of one table of distances, by Dijkstra's algorithm from the goals. */
final class Retrograde {
    static final long NONE = -1;

    private static final int ALL_SETTLED = -1;

    final StateSpace space;
    final Numbering states;
    final MoveGraph moves;
    final WordList distances;
    final WordList nearestFirst;
    long radius = Long.MAX_VALUE;

    private final Budget budget;
    private final @Nullable Meter meter;
    private final Ledger scratch;
    private final OpenList open;
    private final long[] entry = new long[1];
    private final long[] code;

    Retrograde(StateSpace space, boolean unitCosts, Budget budget, @Nullable Meter meter) {
        this.space = space;
        this.budget = budget;
        this.meter = meter;
        Ledger kept = new Ledger(budget);
        states = new Numbering(space.words(), kept);
        moves = new MoveGraph(unitCosts, kept);
        distances = new WordList(kept);
        nearestFirst = new WordList(kept);
        scratch = new Ledger(budget);
        open = new OpenList(scratch, 1);
        code = new long[space.words()];
    }

    Retrograde reachable() {
        budget.progress("listing states", -1);
        Expander expander = space.expander();
        number(space.roots().get(0), 0);
        for (int state = 0; state < states.size(); state++) {
            int count = expand(state, expander);
            for (int index = 0; index < count; index++) {
                moves.add(number(expander.codes(), index * code.length), expander.cost(index));
            }
            moves.endState();
            if (expander.isGoal(code, 0)) {
                relax(state, 0);
            }
        }
        budget.progress("measuring distances", -1);
        MoveGraph back = space.problem().isReversible() ? moves : moves.reversed(scratch, budget);
        for (int state = settleNext(); state != ALL_SETTLED; state = settleNext()) {
            for (long position = back.first(state); position < back.first(state + 1); position++) {
                relax(back.target(position), Math.addExact(distances.get(state), back.cost(position)));
            }
        }
        scratch.close();
        return this;
    }

    Retrograde nearGoals(long maxDistance, long maxStates) {
        StateSpace backwards = space.isReversed() ? space : space.reversed();
        Expander expander = backwards.expander();
        for (long[] goal : backwards.roots()) {
            relax(number(goal, 0), 0);
        }
        radius = maxDistance;
        long distance = -1;
        long statesBefore = Math.max(1, states.size());
        for (int state = settleNext(); state != ALL_SETTLED; state = settleNext()) {
            if (distances.get(state) > distance) {
                distance = distances.get(state);
                long expected = (long) states.size() * states.size() / statesBefore;
                radius = expected > maxStates ? distance : radius;
                statesBefore = states.size();
            }
            int count = distance < radius || !moves.unitCosts ? expand(state, expander) : 0;
            for (int index = 0; index < count; index++) {
                // Moves that cost nothing can make one layer of any size, so that layer is left unfinished.
                radius = expander.cost(index) == 0 && states.size() / 2 > maxStates ? distance - 1 : radius;
                if (expander.cost(index) <= radius - distance) {
                    relax(number(expander.codes(), index * code.length), distance + expander.cost(index));
                }
            }
        }
        scratch.close();
        return this;
    }

    private int expand(int state, Expander expander) {
        states.read(state, code);
        int count = expander.expand(code, 0);
        if (meter != null) {
            meter.expand();
            meter.generated(count);
        }
        states.prefetch(expander.codes(), count);
        return count;
    }

    private int number(long[] codes, int at) {
        int state = states.findOrAdd(codes, at);
        if (state == distances.size()) {
            distances.add(NONE);
        }
        return state;
    }

    private void relax(int state, long distance) {
        long known = distances.get(state);
        if (known == NONE || distance < known) {
            distances.set(state, distance);
            entry[0] = state;
            open.push(distance, 0, entry, 0);
        }
    }

    /** Takes the nearest state that is still open, whose distance is now final. Any beyond the radius is given up. */
    private int settleNext() {
        MoveGraph.pause(nearestFirst.size(), budget);
        while (!open.isEmpty()) {
            long distance = open.topPriority();
            open.pop(entry);
            if (distances.get(entry[0]) == distance && distance > radius) {
                distances.set(entry[0], NONE);
            } else if (distances.get(entry[0]) == distance) {
                nearestFirst.add(entry[0]);
                return (int) entry[0];
            }
        }
        return ALL_SETTLED;
    }
}
