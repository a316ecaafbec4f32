package dev.fewest.check.internal.laws;

import dev.fewest.api.Estimator;
import dev.fewest.api.Moves;
import dev.fewest.api.Predecessors;
import dev.fewest.api.Problem;
import dev.fewest.check.internal.Law;
import dev.fewest.check.internal.StateKey;
import dev.fewest.check.internal.space.StateGraph;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.ToLongFunction;
import java.util.stream.IntStream;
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
    private final Problem problem;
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
        problem = trial.problem();
        moves = new Moves(problem.rules());
        left = trial.climbingBudget();
    }

    /** Tests estimates of the cost to a goal. */
    void fromGoals() {
        StateGraph space = trial.space();
        if (left == 0) {
            return;
        }
        Optional<Predecessors> backwards = problem.predecessors();
        trial.once(Law.ADMISSIBLE, () -> {
            List<int[]> goals = new ArrayList<>(IntStream.range(0, space.size())
                    .filter(space::isGoal)
                    .limit(MOST_ORIGINS)
                    .mapToObj(space::state)
                    .toList());
            descend(problem.start(), goals);
            while (backwards.isEmpty() && left > 0) {
                descend(space.state(trial.random().nextInt(space.size())), goals);
            }
            backwards.ifPresent(
                    before -> climb(goals, state -> moves.into(state, before), Law.ADMISSIBLE, this::testBackwards));
            return Optional.empty();
        });
    }

    /** Tests estimates of the cost from the start. */
    void fromStart() {
        left /= 2;
        trial.once(Law.FROM_START, () -> {
            climb(
                    List.of(problem.start()),
                    moves::from,
                    Law.FROM_START,
                    step -> fault(step, "from the start").ifPresent(fault -> {
                        throw new Broken(Law.FROM_START, fault.state(), fault.detail());
                    }));
            return Optional.empty();
        });
    }

    /** Ever wider beams, each no wider than can finish. */
    private void climb(List<int[]> origins, Direction next, Law law, Consumer<Step> test) {
        long budget = left;
        for (long width = 1, last = 0; width > last && left > 0; ) {
            long before = left;
            beam(origins, next, (int) width, step -> step.estimate() - step.cost(), Step::estimate, test);
            last = width;
            width = Math.min(Math.min(budget, WIDENING * width), left * width / Math.max(1, before - left));
            trial.tried(law, before - left);
        }
    }

    /** Follows the estimate down to a goal, if it can, and tests the states on the way by what the rest of it cost. */
    private void descend(int[] origin, List<int[]> goals) {
        long kept = left - Math.min(left, trial.climbingBudget() / 4) - 1;
        List<Step> ends = new ArrayList<>();
        left -= kept + 1;
        beam(List.of(origin), moves::from, DESCENT_WIDTH, step -> -step.estimate(), step -> -step.estimate(), step -> {
            if (ends.isEmpty() && problem.isGoal(step.state())) {
                ends.add(step);
            }
        });
        left += kept;
        for (Step end : ends) {
            goals.add(end.state());
            for (Step step = end; step != null; step = step.parent()) {
                Step seen = new Step(step.state(), end.cost() - step.cost(), step.estimate(), null, 0);
                fault(seen, "to a goal").ifPresent(fault -> {
                    throw fault;
                });
            }
        }
    }

    private void beam(
            List<int[]> origins,
            Direction next,
            int width,
            ToLongFunction<Step> merit,
            ToLongFunction<Step> progress,
            Consumer<Step> test) {
        Set<StateKey> seen = new HashSet<>();
        List<Step> candidates = new ArrayList<>();
        origins.forEach(origin -> candidates.add(step(origin, 0, null)));
        long best = Long.MIN_VALUE;
        for (int idle = 0; !candidates.isEmpty() && idle < PATIENCE && left > 0; idle++) {
            trial.context().checkpoint();
            List<Step> layer = candidates.stream()
                    .sorted(Comparator.comparingLong(merit).reversed().thenComparingInt(Step::lot))
                    .filter(step -> seen.add(new StateKey(step.state())))
                    .limit(width)
                    .toList();
            candidates.clear();
            for (Step from : layer) {
                if (progress.applyAsLong(from) > best) {
                    best = progress.applyAsLong(from);
                    idle = 0;
                }
                Moves out = next.of(from.state());
                for (int index = 0; index < out.size(); index++) {
                    Step step = step(out.state(index).clone(), from.cost() + out.cost(index), from);
                    test.accept(step);
                    candidates.add(step);
                }
                left -= out.size();
            }
        }
    }

    private Step step(int[] state, long cost, @Nullable Step parent) {
        try {
            return new Step(
                    state,
                    cost,
                    estimator.estimate(state),
                    parent,
                    trial.random().nextInt());
        } catch (RuntimeException thrown) {
            throw Broken.by(thrown, Law.ADMISSIBLE, state);
        }
    }

    private void testBackwards(Step step) {
        Optional<Broken> fault = fault(step, "to a goal");
        if (fault.isEmpty() && trial.random().nextInt(WIDENING) == 0) {
            fault = problem.solvability(step.state())
                    .whyUnsolvable()
                    .map(why -> new Broken(
                            Law.SOLVABILITY,
                            step.state(),
                            "it is called unsolvable (" + why + "), but it reaches a goal for " + step.cost()));
        }
        if (fault.isPresent()) {
            requireReal(step);
            throw fault.get();
        }
    }

    /** The walk came by predecessors, so it proves nothing until the plain rules have played it. */
    private void requireReal(Step last) {
        for (Step step = last, next = last.parent(); next != null; step = next, next = next.parent()) {
            if (!AbilityLaws.holds(
                    new Moves(problem.rules()).from(step.state()), next.state(), step.cost() - next.cost())) {
                throw new Broken(
                        problem.isReversible() ? Law.REVERSIBLE : Law.PREDECESSORS,
                        next.state(),
                        "its predecessors list " + trial.print(step.state()) + ", which has no move to it for "
                                + (step.cost() - next.cost()));
            }
        }
    }

    private Optional<Broken> fault(Step step, String way) {
        Step parent = step.parent();
        if (step.estimate() < 0 || step.estimate() > step.cost()) {
            return Optional.of(new Broken(
                    Law.ADMISSIBLE, step.state(), HeuristicLaws.tooHigh(name, step.estimate(), way, step.cost())));
        }
        if (consistent && parent != null && step.estimate() - parent.estimate() > step.cost() - parent.cost()) {
            return Optional.of(new Broken(
                    Law.CONSISTENT,
                    step.state(),
                    name + " estimates " + step.estimate() + " here and " + parent.estimate() + " at "
                            + trial.print(parent.state()) + ", across a move that costs "
                            + (step.cost() - parent.cost())));
        }
        return Optional.empty();
    }

    /** The moves out of a state, or into it. */
    private interface Direction {
        Moves of(int[] state);
    }
}
