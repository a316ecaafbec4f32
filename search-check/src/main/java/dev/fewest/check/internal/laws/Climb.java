package dev.fewest.check.internal.laws;

import dev.fewest.api.Estimator;
import dev.fewest.api.Moves;
import dev.fewest.api.Predecessors;
import dev.fewest.check.internal.Law;
import dev.fewest.check.internal.StateGraph;
import dev.fewest.check.internal.StateKey;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * Tests estimates far from the goal, in a space too large to list. Any path bounds the true cost from above, but a random
 * walk is so much longer than need be that it convicts nothing. So beam searches walk away from the goal along the moves
 * that keep the estimate closest to the cost of the walk.
 */
final class Climb {
    private static final int WIDENING = 8;
    private static final int MOST_ORIGINS = 50;
    private static final int DESCENT_WIDTH = 64;

    /** A beam ends after so many layers without a better estimate. */
    private static final int PATIENCE = 16;

    @SuppressWarnings("ArrayRecordComponent") // Steps are never compared.
    private record Step(
            int[] state, long cost, long estimate, @Nullable Step parent, int lot) {}

    private final Trial trial;
    private final String name;
    private final Estimator estimator;
    private final boolean consistent;
    private final Moves moves;
    private long left;

    Climb(Trial trial, String name, Estimator estimator, boolean consistent) {
        this.trial = trial;
        this.name = name;
        this.estimator = estimator;
        this.consistent = consistent;
        moves = new Moves(trial.problem.rules());
        left = trial.climbingBudget;
    }

    /** Tests estimates of the cost to a goal. */
    void fromGoals() {
        StateGraph space = trial.space;
        Predecessors backwards = trial.problem.predecessors().orElse(null);
        List<int[]> goals = new ArrayList<>(trial.known.stream()
                .limit(MOST_ORIGINS)
                .filter(space::isGoal)
                .map(space::state)
                .toList());
        trial.once(Law.ADMISSIBLE, () -> {
            descend(space.state(0), goals);
            while (backwards == null && left > 0) {
                descend(space.state(trial.random.nextInt(space.size())), goals);
            }
            if (backwards != null) {
                climb(goals, state -> moves.into(state, backwards), Law.ADMISSIBLE, this::testBackwards);
            }
        });
    }

    /** Tests estimates of the cost from the start. */
    void fromStart() {
        left /= 2;
        trial.once(
                Law.FROM_START,
                () -> climb(List.of(trial.problem.start()), moves::from, Law.FROM_START, step -> test(step, true)));
    }

    /** Ever wider beams, each no wider than can finish. */
    private void climb(List<int[]> origins, Function<int[], Moves> next, Law law, Consumer<Step> test) {
        for (long budget = left, width = 1, last = 0; width > last && left > 0; ) {
            long before = left;
            beam(origins, next, (int) width, false, test);
            last = width;
            width = Math.min(Math.min(budget, WIDENING * width), left * width / Math.max(1, before - left));
            trial.findings.tried(law, before - left);
        }
    }

    /** Follows the estimate down to a goal, if it can, and tests the states on the way by what the rest of it cost. */
    private void descend(int[] origin, List<int[]> goals) {
        long kept = left - Math.min(left, trial.climbingBudget / 4) - 1;
        List<Step> ends = new ArrayList<>();
        left -= kept + 1;
        beam(List.of(origin), moves::from, DESCENT_WIDTH, true, step -> {
            if (ends.isEmpty() && trial.problem.isGoal(step.state)) {
                ends.add(step);
            }
        });
        left += kept;
        for (Step end : ends) {
            goals.add(end.state);
            for (Step step = end; step != null; step = step.parent) {
                test(new Step(step.state, end.cost - step.cost, step.estimate, null, 0), false);
            }
        }
    }

    private void beam(List<int[]> origins, Function<int[], Moves> next, int width, boolean down, Consumer<Step> test) {
        Comparator<Step> order = Comparator.comparingLong(
                        (Step step) -> down ? step.estimate : step.cost - step.estimate)
                .thenComparingInt(Step::lot);
        Set<StateKey> seen = new HashSet<>();
        List<Step> candidates = new ArrayList<>(
                origins.stream().map(origin -> step(origin, 0, null)).toList());
        long best = Long.MIN_VALUE;
        for (int idle = 0; !candidates.isEmpty() && idle < PATIENCE && left > 0; idle++) {
            trial.context.checkpoint();
            List<Step> layer = candidates.stream()
                    .sorted(order)
                    .filter(step -> seen.add(new StateKey(step.state)))
                    .limit(width)
                    .toList();
            candidates.clear();
            for (int at = 0; at < layer.size() && left > 0; at++) {
                Step from = layer.get(at);
                long progress = down ? -from.estimate : from.estimate;
                idle = progress > best ? 0 : idle;
                best = Math.max(best, progress);
                Moves out = next.apply(from.state);
                for (int index = 0; index < out.size(); index++) {
                    candidates.add(step(out.state(index).clone(), from.cost + out.cost(index), from));
                    test.accept(candidates.get(candidates.size() - 1));
                }
                left -= out.size();
            }
        }
    }

    private Step step(int[] state, long cost, @Nullable Step parent) {
        long estimate = Broken.guard(Law.ADMISSIBLE, state, () -> estimator.estimate(state));
        return new Step(state, cost, estimate, parent, trial.random.nextInt());
    }

    private void testBackwards(Step last) {
        try {
            test(last, false);
            if (trial.random.nextInt(WIDENING) == 0) {
                trial.problem.solvability(last.state).whyUnsolvable().ifPresent(why -> {
                    String detail = "it is called unsolvable (" + why + "), but it reaches a goal for " + last.cost;
                    throw new Broken(Law.SOLVABILITY, last.state, detail);
                });
            }
        } catch (Broken broken) {
            // The walk came by predecessors, so it proves nothing until the plain rules have played it.
            for (Step step = last, next = last.parent; next != null; step = next, next = next.parent) {
                if (!AbilityLaws.holds(moves.from(step.state), next.state, step.cost - next.cost)) {
                    Law law = trial.problem.isReversible() ? Law.REVERSIBLE : Law.PREDECESSORS;
                    throw Broken.noMoveFrom(law, next.state, trial.print(step.state), step.cost - next.cost);
                }
            }
            throw broken;
        }
    }

    private void test(Step step, boolean fromStart) {
        Step parent = step.parent;
        if (step.estimate < 0 || step.estimate > step.cost) {
            throw Broken.tooHigh(
                    fromStart ? Law.FROM_START : Law.ADMISSIBLE, step.state, name, step.estimate, step.cost);
        }
        if (consistent && parent != null && step.estimate - parent.estimate > step.cost - parent.cost) {
            throw new Broken(
                    fromStart ? Law.FROM_START : Law.CONSISTENT,
                    step.state,
                    name + " estimates " + step.estimate + " here and " + parent.estimate + " at "
                            + trial.print(parent.state) + ", across a move that costs " + (step.cost - parent.cost));
        }
    }
}
