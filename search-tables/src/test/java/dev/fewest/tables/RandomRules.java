package dev.fewest.tables;

import dev.fewest.api.InputException;
import dev.fewest.api.Moves;
import dev.fewest.api.Problem;
import dev.fewest.api.Puzzle;
import dev.fewest.api.Shape;
import dev.fewest.api.Source;
import dev.fewest.api.declared.Condition;
import dev.fewest.api.declared.DeclaredRules;
import dev.fewest.api.declared.Goal;
import dev.fewest.api.declared.Move;
import dev.fewest.tables.internal.derive.RuleAnalysis;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.SplittableRandom;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;

/**
 * Seeded random declared rules, with some thousands of states at most: {@code RandomRules.problem(Family.TWISTY, 7)}.
 * In every family some seeds have costs (0 too), open goals, several goals, or a start that is out of reach. As a puzzle
 * it reads "FAMILY SEED", with a state after it if the start was moved.
 */
public final class RandomRules implements Puzzle {
    /** The kinds of rules. */
    public enum Family {
        /** Any conditions and effects: one-way, overwriting, merging, and comparing slots. */
        ANY,
        /** Unconditional cycles of pieces, with twists, identical pieces and ignored twists. */
        TWISTY,
        /** One or two blanks on a graph, whose edges may be one-way and whose tiles may be identical. */
        SLIDING,
        /** Discs on pegs that block one another, with a slot for each disc. */
        TOWERS,
        /** The same, with a slot for each disc and peg. */
        SPREAD_TOWERS
    }

    private static final RandomRules PUZZLE = new RandomRules();

    public static Problem problem(Family family, long seed) {
        return PUZZLE.parse(Source.of(family + " " + seed));
    }

    /** Seeds 0 to {@code seeds - 1} of every family. */
    public static List<Problem> problems(int seeds) {
        return Arrays.stream(Family.values())
                .flatMap(family -> IntStream.range(0, seeds).mapToObj(seed -> problem(family, seed)))
                .toList();
    }

    @Override
    public String name() {
        return "random-rules";
    }

    @Override
    public List<Source> examples() {
        return List.of(Source.of("ANY 1"));
    }

    @Override
    public Problem parse(Source source) {
        if (!source.text().matches("[A-Z_]+ \\d+( \\d+)*")) {
            throw new InputException("give a family and a seed");
        }
        String[] words = source.text().split(" ");
        Draw draw = new Draw(Family.valueOf(words[0]), Long.parseLong(words[1]));
        DeclaredRules rules = draw.rules.build();
        List<Goal> goals = draw.goals(rules);
        int[] start = words.length == 2
                ? draw.start(rules)
                : Arrays.stream(words).skip(2).mapToInt(Integer::parseInt).toArray();
        return Problem.builder(this, source, rules)
                .start(start)
                .declaredGoals(goals)
                .restart(state -> Source.of(words[0] + " " + words[1] + " " + rules.print(state)))
                .build();
    }

    private static final class Draw {
        private final Random random;
        private final boolean weighted;
        private final boolean oneWay;
        private Shape shape;
        private DeclaredRules.Builder rules;
        private int[] home;
        private int names;

        Draw(Family family, long seed) {
            random = new Random(new SplittableRandom(seed * 8 + family.ordinal()).nextLong());
            weighted = chance(3);
            oneWay = chance(3);
            switch (family) {
                case ANY -> any();
                case TWISTY -> twisty();
                case SLIDING -> sliding();
                case TOWERS -> towers(false);
                case SPREAD_TOWERS -> towers(true);
            }
        }

        private boolean chance(int oneIn) {
            return random.nextInt(oneIn) == 0;
        }

        private void begin(Shape chosen, int[] goal) {
            shape = chosen;
            rules = DeclaredRules.builder(chosen);
            home = goal;
        }

        private long cost() {
            return weighted ? random.nextInt(chance(4) ? 0 : 1, 5) : 1;
        }

        private Move.Builder move(long cost) {
            return rules.move(chance(5) ? "same" : "m" + names++).cost(cost);
        }

        private List<Integer> shuffled(int from, int count) {
            List<Integer> numbers =
                    new ArrayList<>(IntStream.range(from, from + count).boxed().toList());
            Collections.shuffle(numbers, random);
            return numbers;
        }

        private void any() {
            int[] sizes =
                    random.ints(random.nextInt(2, 6), chance(4) ? 1 : 2, 5).toArray();
            begin(Shape.of(sizes), Arrays.stream(sizes).map(random::nextInt).toArray());
            for (int count = random.nextInt(2, 10); count > 0; count--) {
                Move.Builder move = move(cost());
                for (int tests = random.nextInt(3); tests > 0; tests--) {
                    move.when(condition());
                }
                for (int slot :
                        shuffled(0, sizes.length).subList(0, random.nextInt(1, Math.min(4, sizes.length + 1)))) {
                    int source = random.nextInt(sizes.length);
                    if (chance(3)) {
                        move.set(slot, random.nextInt(sizes[slot]));
                    } else if (sizes[source] <= sizes[slot] && chance(2)) {
                        move.copy(slot, source);
                    } else if (chance(2)) {
                        move.copy(slot, slot, table(sizes[slot], value -> (value + 1) % sizes[slot]));
                    } else {
                        move.copy(
                                slot,
                                source,
                                random.ints(sizes[source], 0, sizes[slot]).toArray());
                    }
                }
            }
        }

        private Condition condition() {
            int slot = random.nextInt(shape.slots());
            int value = random.nextInt(shape.size(slot));
            return switch (random.nextInt(3)) {
                case 0 -> Condition.is(slot, value);
                case 1 -> Condition.isNot(slot, value);
                default -> Condition.same(slot, random.nextInt(shape.slots()));
            };
        }

        private static int[] table(int size, IntUnaryOperator function) {
            return IntStream.range(0, size).map(function).toArray();
        }

        /** Two sets of pieces; only those of the first twist. */
        private void twisty() {
            int twists = random.nextInt(1, 4);
            int first = twists == 1 ? random.nextInt(4, 7) : twists == 2 ? 4 : 3;
            int second = first == 6 ? 2 : random.nextInt(2, 4);
            int alike = chance(2) ? 1 : 2;
            int untwisted = chance(4) ? 0 : -1;
            begin(
                    Shape.of(table(first + second, slot -> slot < first ? first * twists : second)),
                    table(first + second, slot -> slot < first ? slot / alike * twists : slot - first));
            for (int count = random.nextInt(2, 4); count > 0; count--) {
                List<List<Integer>> cycles = List.of(
                        shuffled(0, first).subList(0, random.nextInt(2, first + 1)),
                        shuffled(first, second).subList(0, random.nextInt(second + 1)));
                int[] turn = table(first + second, slot -> slot < first ? random.nextInt(twists) : 0);
                long cost = cost();
                Move.Builder forth = move(cost);
                Move.Builder back = oneWay ? DeclaredRules.builder(shape).move("unused") : move(cost);
                for (List<Integer> cycle : cycles) {
                    for (int at = 0; at < cycle.size(); at++) {
                        int to = cycle.get(at);
                        int from = cycle.get((at + 1) % cycle.size());
                        forth.copy(to, from, twist(shape.size(to), twists, turn[to], untwisted));
                        back.copy(from, to, twist(shape.size(to), twists, (twists - turn[to]) % twists, untwisted));
                    }
                }
            }
        }

        private static int[] twist(int size, int twists, int by, int untwisted) {
            return table(
                    size,
                    value -> value / twists == untwisted ? value : value / twists * twists + (value + by) % twists);
        }

        private void sliding() {
            int cells = random.nextInt(4, 8);
            int blanks = chance(4) ? 2 : 1;
            int alike = chance(3) ? 2 : 1;
            boolean plain = blanks == 1 && alike == 1;
            begin(
                    plain && chance(2) ? Shape.permutation(cells) : Shape.uniform(cells, cells),
                    table(cells, cell -> cell < blanks ? 0 : (cell - blanks) / alike + 1));
            for (int edge = 0, edges = cells + random.nextInt(3); edge < edges; edge++) {
                List<Integer> ends = edge < cells ? List.of(edge, (edge + 1) % cells) : shuffled(0, cells);
                int one = ends.get(0);
                int other = ends.get(1);
                long cost = cost();
                move(cost).when(one, 0).swap(one, other);
                if (!oneWay || chance(2)) {
                    move(cost).when(other, 0).copy(other, one).set(one, 0);
                }
            }
        }

        private void towers(boolean spread) {
            int pegs = random.nextInt(3, 5);
            int discs = random.nextInt(2, spread ? 5 : 6);
            if (spread) {
                begin(Shape.uniform(discs * pegs, 2), table(discs * pegs, slot -> slot % pegs == 0 ? 1 : 0));
            } else {
                begin(Shape.uniform(discs, pegs), new int[discs]);
            }
            for (int disc = 0; disc < discs; disc++) {
                long cost = cost();
                int[] blockers =
                        IntStream.range(0, disc).filter(other -> !chance(6)).toArray();
                for (int pair = 0; pair < pegs * pegs; pair++) {
                    int from = pair / pegs;
                    int to = pair % pegs;
                    if (from == to || (oneWay && chance(3))) {
                        continue;
                    }
                    Move.Builder move = move(cost);
                    if (spread) {
                        int base = disc * pegs;
                        move.when(base + from, 1)
                                .when(base + to, 0)
                                .set(base + from, 0)
                                .set(base + to, 1);
                        Arrays.stream(blockers)
                                .forEach(other ->
                                        move.when(other * pegs + from, 0).when(other * pegs + to, 0));
                    } else {
                        move.when(disc, from).set(disc, to);
                        Arrays.stream(blockers)
                                .forEach(other -> move.unless(other, from).unless(other, to));
                    }
                }
            }
        }

        List<Goal> goals(DeclaredRules built) {
            List<Goal> goals = new ArrayList<>();
            for (int count = chance(3) ? random.nextInt(2, 4) : 1; count > 0; count--) {
                int[] state = goals.isEmpty() ? home : walk(built, home);
                List<Condition> conditions = new ArrayList<>(Goal.of(state).conditions());
                if (chance(3)) {
                    conditions.removeIf(condition -> chance(3));
                    if (chance(3)) {
                        conditions.add(condition());
                    }
                }
                goals.add(Goal.where(conditions));
            }
            return goals;
        }

        int[] start(DeclaredRules built) {
            int[] state = walk(RuleAnalysis.of(built).reversed().orElse(built), home);
            List<Integer> slots = shuffled(0, state.length);
            int one = slots.get(0);
            int other = slots.get(1);
            if (chance(3) && shape.size(one) == shape.size(other)) {
                int held = state[one];
                state[one] = state[other];
                state[other] = held;
            }
            return state;
        }

        private int[] walk(DeclaredRules built, int[] from) {
            Moves moves = new Moves(built);
            int[] state = from.clone();
            for (int steps = random.nextInt(10, 60);
                    steps > 0 && moves.from(state).size() > 0;
                    steps--) {
                state = moves.state(random.nextInt(moves.size())).clone();
            }
            return state;
        }
    }
}
