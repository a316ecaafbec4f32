package dev.fewest.engines.internal.finding;

import dev.fewest.api.Moves;
import dev.fewest.api.Problem;
import dev.fewest.api.engine.Meter;
import dev.fewest.api.engine.Outcome;
import dev.fewest.api.engine.SearchContext;
import dev.fewest.api.kit.Expander;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.SplittableRandom;
import java.util.stream.IntStream;

/**
 * A random walk among solutions. Each step drops, replaces, adds or brings forward one move, and plays the later ones where
 * they are still legal. It keeps the result if that reaches a goal at no greater cost. This undoes detours whose ends lie far
 * apart, as when a piece is parked in the wrong place and has to move again.
 */
public final class MoveEditing {
    /** One dearer result in so many is kept, so that the walk can leave a local best. */
    private static final int ODDS_AGAINST_DEARER = 24;

    private final Problem problem;
    private final SearchContext context;
    private final Meter meter;
    private final Moves legal;
    private final SplittableRandom random = new SplittableRandom(1);

    /** The present solution, with the start as its first step. */
    private List<Step> steps = List.of();

    private long lowestCost = Long.MAX_VALUE;
    private long played;

    /** A move, the state after it, and the cost so far. */
    @SuppressWarnings("ArrayRecordComponent")
    private record Step(int move, int[] state, long cost) {}

    public MoveEditing(Problem problem, SearchContext context) {
        this.problem = problem;
        this.context = context;
        meter = context.meter();
        legal = new Moves(problem.quickRules());
    }

    /** Edits until it has played about so many moves, and offers each solution that beats the best so far. */
    public void walk(long moves) {
        if (context.upperBound() < lowestCost) {
            adopt(context.bestPath());
        }
        for (played = 0; played < moves && steps.size() > 1; ) {
            long cost = last(steps).cost();
            boolean mayCostMore = cost == lowestCost && random.nextInt(ODDS_AGAINST_DEARER) == 0;
            steps = edited(mayCostMore ? cost + Math.max(1, cost / (steps.size() - 1)) : cost)
                    .orElse(steps);
            lowestCost = Math.min(lowestCost, last(steps).cost());
            if (last(steps).cost() < context.upperBound()) {
                context.offer(Outcome.solved(
                        steps.stream().skip(1).mapToInt(Step::move).toArray()));
            }
        }
    }

    private void adopt(List<int[]> path) {
        steps = new ArrayList<>(List.of(new Step(Expander.NO_MOVE, path.get(0), 0)));
        for (int[] next : path.subList(1, path.size())) {
            int cheapest = IntStream.range(0, list(last(steps)))
                    .filter(index -> Arrays.equals(legal.state(index), next))
                    .boxed()
                    .min(Comparator.comparingLong(legal::cost))
                    .orElseThrow();
            play(steps, cheapest);
        }
        lowestCost = last(steps).cost();
    }

    /** Empty unless the edit leads to a goal within that cost. */
    private Optional<List<Step>> edited(long mostCost) {
        int at = 1 + random.nextInt(steps.size() - 1);
        List<Step> edited = new ArrayList<>(steps.subList(0, at));
        int count = list(last(edited));
        int dropped = at;
        switch (random.nextInt(4)) {
            case 0 -> {}
            case 1 -> play(edited, random.nextInt(count));
            case 2 -> {
                play(edited, random.nextInt(count));
                dropped = 0;
            }
            default -> {
                List<Integer> playable = IntStream.range(at + 1, steps.size())
                        .filter(later -> legal.indexOf(steps.get(later).move()) >= 0)
                        .boxed()
                        .toList();
                if (playable.isEmpty()) {
                    return Optional.empty();
                }
                dropped = playable.get(random.nextInt(playable.size()));
                play(edited, legal.indexOf(steps.get(dropped).move()));
            }
        }
        return finished(edited, at, dropped, mostCost);
    }

    private Optional<List<Step>> finished(List<Step> edited, int from, int dropped, long mostCost) {
        boolean listed = false;
        for (int old = from; old < steps.size() && !problem.isGoal(last(edited).state()); old++) {
            if (!listed) {
                list(last(edited));
            }
            int index = old == dropped ? -1 : legal.indexOf(steps.get(old).move());
            listed = index < 0;
            if (!listed) {
                play(edited, index);
            }
        }
        Step end = last(edited);
        return end.cost() <= mostCost && problem.isGoal(end.state()) ? Optional.of(edited) : Optional.empty();
    }

    private int list(Step from) {
        meter.expand();
        played++;
        int count = legal.from(from.state()).size();
        meter.generated(count);
        return count;
    }

    private void play(List<Step> onto, int index) {
        onto.add(new Step(
                legal.move(index), legal.state(index).clone(), last(onto).cost() + legal.cost(index)));
    }

    private static Step last(List<Step> steps) {
        return steps.get(steps.size() - 1);
    }
}
