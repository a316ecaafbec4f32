package dev.fewest.check.internal.engine;

import dev.fewest.api.Excerpt;
import dev.fewest.api.Moves;
import dev.fewest.api.Problem;
import dev.fewest.api.Puzzle;
import dev.fewest.api.Rules;
import dev.fewest.api.Shape;
import dev.fewest.api.Source;
import dev.fewest.api.declared.DeclaredRules;
import dev.fewest.api.declared.Goal;
import dev.fewest.check.internal.StateGraph;
import dev.fewest.check.internal.VectorPuzzle;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.SplittableRandom;
import java.util.stream.Stream;

/**
 * Seeded rules on states of up to 260 slots: groups of permutations, sums, and planning tasks. The moves have few degrees of
 * freedom, so all the states can be listed however long they are. An instance is {@code SLOTS DEGREE RULES ENDS}: see
 * {@link RandomMoves} for the degree; the last two are seeds.
 */
public final class RandomRulesPuzzle implements Puzzle {
    /** On both sides of where a state outgrows a word at three to six bits a slot, and a value outgrows a byte. */
    private static final int[] SLOTS = {3, 4, 5, 6, 7, 8, 8, 9, 10, 12, 13, 16, 17, 18, 22, 33, 65, 130, 260};

    private static final int MOST_DESCRIBED = 600;

    @Override
    public String name() {
        return "random-rules";
    }

    @Override
    public List<Source> examples() {
        return List.of(Source.of("9 4 1 1"), Source.of("17 0 1 1"));
    }

    /** Endless problems, two on each set of rules, so that what an engine remembers of one meets the other. */
    static Stream<Problem> problems(Random random) {
        return Stream.generate(() -> {
                    int slots = SLOTS[random.nextInt(SLOTS.length)];
                    int degree = random.nextInt(2) == 0
                            ? random.nextInt(3) / 2
                            : Math.min(slots, random.nextInt(3, slots > 40 ? 6 : 7));
                    return slots + " " + degree + " " + random.nextInt(1_000_000);
                })
                .flatMap(rules -> Stream.of(rules + " 1", rules + " 2"))
                .map(text -> new RandomRulesPuzzle().parse(Source.of(text)));
    }

    /** Solvable problems with far too many states to list: a group of permutations, and one of sums. */
    static List<Problem> large() {
        return Stream.of("30 30 0 0", "60 1 0 0")
                .map(text -> new RandomRulesPuzzle().parse(Source.of(text)))
                .toList();
    }

    static String describe(Problem problem) {
        String moves = problem.declaredRules()
                .map(rules -> "declared moves " + rules.declaredMoves())
                .orElse("plain moves");
        return problem.rules().shape().slots() + " slots, from "
                + problem.rules().print(problem.start()) + ", with "
                + Excerpt.of(moves, MOST_DESCRIBED);
    }

    @Override
    public Problem parse(Source source) {
        int[] numbers = source.numbers(0, Integer.MAX_VALUE);
        RandomMoves moves = new RandomMoves(numbers[0], numbers[1], numbers[2]);
        SplittableRandom random = new SplittableRandom(31L * numbers[2] + numbers[3]);
        int[] start = moves.origin;
        int[] goal = StateGraph.walk(moves.rules, start, numbers[3] == 0 ? 1_000 : random.nextInt(30), random);
        if (numbers[1] > 0 && random.nextBoolean()) {
            start = goal;
            goal = moves.origin;
        }
        int one = moves.moved.get(0);
        int other = moves.moved.get(1);
        int variant = numbers[3] == 0 ? 5 : random.nextInt(6);
        int[] end = goal.clone();
        if (variant == 0) {
            // With two values exchanged, the goal is often out of reach.
            end[one] = goal[other];
            end[other] = goal[one];
        }
        boolean plain = numbers[2] % 4 == 3;
        Problem.Builder problem = Problem.builder(this, source, plain ? new Plain(moves.rules) : moves.rules)
                .start(start)
                // No instance spells another start, so shrinking must not take a printed state for one.
                .restart(state -> source.withText(source.text() + " from " + Arrays.toString(state)))
                .goal(end)
                .heuristic(VectorPuzzle.ZERO);
        Shape shape = moves.rules.shape();
        if (variant > 0 && variant < 3 && (numbers[1] == 0 || shape.isPermutation() || shape.size(one) == 2)) {
            problem.goal(Goal.where(Goal.of(end).conditions().stream()
                    .filter(test -> test.slot() != one && test.slot() != other)
                    .toList()));
        }
        return (plain && moves.reversible ? problem.reversible() : problem).build();
    }

    /** The same moves, which engines cannot read. */
    private record Plain(DeclaredRules rules) implements Rules {
        @Override
        public Shape shape() {
            return rules.shape();
        }

        @Override
        public void moves(int[] state, Moves out) {
            rules.moves(state, out);
        }

        @Override
        public boolean unitCosts() {
            return rules.unitCosts();
        }
    }
}
