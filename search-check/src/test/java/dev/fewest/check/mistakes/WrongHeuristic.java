package dev.fewest.check.mistakes;

import dev.fewest.api.Estimator;
import dev.fewest.api.Heuristic;
import dev.fewest.api.HeuristicProvider;
import dev.fewest.api.Option;
import dev.fewest.api.Options;
import dev.fewest.api.Problem;
import dev.fewest.api.Rules;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.IntStream;

/** Providers that count the dials of {@link WrongPuzzle} which miss the target, with one realistic mistake each. */
public enum WrongHeuristic {
    NO_MISTAKE,
    ASSUMES_THE_USUAL_GOAL,
    REMEMBERS_THE_GOAL_BY_RULES,
    TAKES_EVERY_PUZZLE,
    ADMISSIBLE_AT_ANY_SCALE,
    CONSISTENT_BUT_FOR_A_BONUS,
    GOAL_ESTIMATES_FROM_THE_START,
    TAKES_NOTHING;

    private static final Option SCALE =
            Option.integer("scale", "N", "Multiplies the estimate.", 1, 3).withDefault("1");

    /** A new provider with this mistake. */
    public HeuristicProvider create() {
        Map<Rules, int[]> goals = new ConcurrentHashMap<>();
        return new HeuristicProvider() {
            @Override
            public String name() {
                return "misses";
            }

            @Override
            public List<Option> options() {
                return List.of(SCALE);
            }

            @Override
            public Optional<Heuristic> bind(Problem problem, Options options) {
                boolean takes = problem.puzzle().name().equals("dials") || WrongHeuristic.this == TAKES_EVERY_PUZZLE;
                if (!takes || problem.goals().isEmpty() || WrongHeuristic.this == TAKES_NOTHING) {
                    return Optional.empty();
                }
                int[] own = problem.goals().orElseThrow().get(0);
                int[] goal = switch (WrongHeuristic.this) {
                    case ASSUMES_THE_USUAL_GOAL -> new int[own.length];
                    case REMEMBERS_THE_GOAL_BY_RULES -> goals.computeIfAbsent(problem.rules(), rules -> own);
                    default -> own;
                };
                int scale = WrongHeuristic.this == ADMISSIBLE_AT_ANY_SCALE ? options.integer(SCALE) : 1;
                Estimator toGoal = state -> WrongHeuristic.this == CONSISTENT_BUT_FOR_A_BONUS && state[0] == goal[0]
                        ? 0
                        : scale * misses(state, goal);
                return Optional.of(Heuristic.consistent(
                        name(),
                        toGoal,
                        start -> WrongHeuristic.this == GOAL_ESTIMATES_FROM_THE_START
                                ? toGoal
                                : state -> misses(start, state)));
            }
        };
    }

    private static long misses(int[] state, int[] other) {
        return IntStream.range(0, state.length)
                .filter(slot -> state[slot] != other[slot])
                .count();
    }
}
