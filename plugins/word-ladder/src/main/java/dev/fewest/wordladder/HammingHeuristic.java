package dev.fewest.wordladder;

import dev.fewest.api.Estimator;
import dev.fewest.api.Heuristic;
import dev.fewest.api.table.Tables;
import java.util.Optional;

/** The letters that are still wrong, as a move changes one. */
record HammingHeuristic(LadderRules rules, int target) implements Heuristic {
    @Override
    public String name() {
        return "hamming";
    }

    @Override
    public boolean isConsistent() {
        return true;
    }

    @Override
    public Estimator toGoal(Tables tables) {
        return differencesFrom(target);
    }

    @Override
    public Optional<Estimator> fromStart(int[] start) {
        return Optional.of(differencesFrom(start[0]));
    }

    private Estimator differencesFrom(int word) {
        return state -> rules.differences(state[0], word);
    }
}
