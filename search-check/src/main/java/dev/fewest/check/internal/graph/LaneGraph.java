package dev.fewest.check.internal.graph;

import dev.fewest.api.Estimator;
import dev.fewest.api.Heuristic;
import dev.fewest.api.InputException;
import dev.fewest.api.Moves;
import dev.fewest.api.Option;
import dev.fewest.api.Problem;
import dev.fewest.api.Puzzle;
import dev.fewest.api.Rules;
import dev.fewest.api.Shape;
import dev.fewest.api.Source;
import dev.fewest.check.internal.graph.Lanes.Trait;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.IntStream;

/**
 * The rules of {@link Lanes}, which store no edge. A state is a level and a place in it, and prints as {@code 3.17}.
 * With unit costs, the other lanes have one more node in the middle, on a level of its own after the goal's.
 */
final class LaneGraph implements Rules {
    private static final int NOISE_BITS = 30;

    private final Lanes lanes;
    private final Runnable onUse;
    private final int[] widths;
    private final int beforeMiddle;
    private final int goalLevel;
    private final int detourLevel;
    private final boolean twoWay;
    private final boolean cut;
    private final boolean noisy;
    private final long cost;

    LaneGraph(Lanes lanes, Runnable onUse) {
        this.lanes = lanes;
        this.onUse = onUse;
        int fan = lanes.fanDepth();
        beforeMiddle = fan + lanes.length() / 2;
        goalLevel = lanes.goalLevel();
        detourLevel = goalLevel + 1;
        twoWay = lanes.has(Trait.TWO_WAY);
        cut = lanes.has(Trait.CUT);
        noisy = lanes.has(Trait.NOISY);
        cost = lanes.moveCost();
        widths = new int[detourLevel + 1];
        for (int level = 0; level <= goalLevel; level++) {
            widths[level] = lanes.count();
            for (int forks = Math.max(fan - level, level - fan - lanes.length()); forks > 0; forks--) {
                widths[level] = (widths[level] - 1) / lanes.fork() + 1;
            }
        }
        widths[detourLevel] = cut || cost > 1 ? 0 : lanes.count();
    }

    Lanes lanes() {
        return lanes;
    }

    Problem problem(Puzzle puzzle, Source source) {
        for (Option option : List.of(GraphOptions.GOAL, GraphOptions.ESTIMATES, GraphOptions.ABILITIES)) {
            if (!source.options().find(option).equals(option.defaultValue())) {
                throw new InputException("generated lanes take no --" + option.name() + ": leave it out");
            }
        }
        Problem.Builder problem = Problem.builder(puzzle, source, this)
                .start(read(source.options().text(GraphOptions.START)))
                .goals(IntStream.range(0, widths[goalLevel])
                        .mapToObj(place -> state(goalLevel, place))
                        .toList())
                .restart(state -> source.withOption(GraphOptions.START, print(state)))
                .heuristic(heuristic());
        return (twoWay ? problem.reversible() : problem.predecessors(this::before)).build();
    }

    private int[] read(String name) {
        int[] state = name.matches("\\d{1,8}\\.\\d{1,8}")
                ? Source.of(name.replace('.', ' ')).numbers(0, Integer.MAX_VALUE)
                : new int[2];
        if (!print(state).equals(name) || state[0] > detourLevel || state[1] >= widths[state[0]]) {
            throw new InputException("these lanes have no such node for --start: use S, or LEVEL.PLACE such as 1.0");
        }
        return state(state[0], state[1]);
    }

    private int[] state(int level, int place) {
        return write(level, place, new int[noisy ? 3 : 2]);
    }

    private Heuristic heuristic() {
        boolean misled = lanes.has(Trait.MISLED);
        boolean informed = lanes.has(Trait.INFORMED);
        int fan = lanes.fanDepth();
        Estimator toGoal = state -> {
            int level = state[0] == detourLevel ? beforeMiddle : state[0];
            boolean exact =
                    misled ? level > fan + lanes.length() || (level >= fan && state[1] == lanes.best()) : informed;
            onUse.run();
            return exact ? (goalLevel - level) * cost : 0;
        };
        return misled && twoWay
                ? Heuristic.admissible("levels", toGoal)
                : Heuristic.consistent(misled || informed ? "levels" : "zero", toGoal, start -> state -> 0);
    }

    @Override
    public Shape shape() {
        return noisy ? Shape.of(widths.length, lanes.count(), 1 << NOISE_BITS) : Shape.of(widths.length, lanes.count());
    }

    @Override
    public void moves(int[] state, Moves out) {
        step(state, 1, out);
        if (twoWay) {
            step(state, -1, out);
        }
        onUse.run();
    }

    private void before(int[] state, Moves out) {
        step(state, -1, out);
        onUse.run();
    }

    /** Adds the moves towards the goal, or with a {@code way} of -1 those towards the start. */
    private void step(int[] state, int way, Moves out) {
        int level = state[0];
        int place = state[1];
        int next = level + way;
        if (level == detourLevel) {
            add(way > 0 ? beforeMiddle + 1 : beforeMiddle, place, cost, out);
        } else if (next < 0 || next > goalLevel) {
            return;
        } else if (Math.min(level, next) == beforeMiddle && place != lanes.best()) {
            if (!cut) {
                add(cost > 1 ? next : detourLevel, place, cost > 1 ? cost + 1 : 1, out);
            }
        } else if (widths[next] > widths[level]) {
            int first = place * lanes.fork();
            for (int branch = first; branch < Math.min(widths[next], first + lanes.fork()); branch++) {
                add(next, branch, cost, out);
            }
        } else {
            add(next, widths[next] == widths[level] ? place : place / lanes.fork(), cost, out);
        }
    }

    private static void add(int level, int place, long cost, Moves out) {
        write(level, place, out.add(out.size(), cost));
    }

    private static int[] write(int level, int place, int[] state) {
        state[0] = level;
        state[1] = place;
        if (state.length > 2) {
            state[2] = new SplittableRandom((long) level << Integer.SIZE | place).nextInt(1 << NOISE_BITS);
        }
        return state;
    }

    @Override
    public String print(int[] state) {
        return state[0] == 0 ? "S" : state[0] + "." + state[1];
    }

    @Override
    public boolean unitCosts() {
        return cost == 1;
    }
}
