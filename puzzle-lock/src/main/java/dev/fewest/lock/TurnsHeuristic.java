package dev.fewest.lock;

import dev.fewest.api.Estimator;
import dev.fewest.api.Heuristic;
import dev.fewest.api.table.Tables;
import java.util.Optional;

/** The turns that each wheel needs, the shorter way round, as if there were no deadends. */
final class TurnsHeuristic implements Heuristic {
    private final Dial dial;
    private final int[] target;

    TurnsHeuristic(Dial dial, int[] target) {
        this.dial = dial;
        this.target = target;
    }

    @Override
    public String name() {
        return "manhattan";
    }

    @Override
    public boolean isConsistent() {
        return true;
    }

    @Override
    public Estimator toGoal(Tables tables) {
        return state -> dial.turns(state, target);
    }

    @Override
    public Optional<Estimator> fromStart(int[] start) {
        int[] origin = start.clone();
        return Optional.of(state -> dial.turns(origin, state));
    }
}
