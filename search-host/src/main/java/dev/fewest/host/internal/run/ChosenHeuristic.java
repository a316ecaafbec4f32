package dev.fewest.host.internal.run;

import dev.fewest.api.Estimator;
import dev.fewest.api.Heuristic;
import dev.fewest.api.Kernel;
import dev.fewest.api.table.Tables;
import java.util.Optional;
import java.util.function.Supplier;

/** The run's one heuristic. The choice may build tables, so it waits until an engine asks something of it. */
record ChosenHeuristic(Supplier<Heuristic> choice) implements Heuristic {
    @Override
    public String name() {
        return choice.get().name();
    }

    @Override
    public Estimator toGoal(Tables tables) {
        return choice.get().toGoal(tables);
    }

    @Override
    public boolean isConsistent() {
        return choice.get().isConsistent();
    }

    @Override
    public Optional<Estimator> fromStart(int[] start) {
        return choice.get().fromStart(start);
    }

    @Override
    public Optional<Kernel> kernel(Tables tables) {
        return choice.get().kernel(tables);
    }
}
