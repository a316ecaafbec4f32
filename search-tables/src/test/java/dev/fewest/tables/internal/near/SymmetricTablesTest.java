package dev.fewest.tables.internal.near;

import static org.assertj.core.api.Assertions.assertThat;

import dev.fewest.api.Derivation;
import dev.fewest.api.Estimator;
import dev.fewest.api.Kernel;
import dev.fewest.api.Moves;
import dev.fewest.api.Problem;
import dev.fewest.api.Shape;
import dev.fewest.api.Source;
import dev.fewest.api.declared.Condition;
import dev.fewest.api.declared.DeclaredRules;
import dev.fewest.api.declared.Move;
import dev.fewest.api.table.GrowingTable;
import dev.fewest.tables.RandomRules;
import dev.fewest.tables.internal.Unlimited;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Queue;
import java.util.Random;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** Tables of classes against exact distances, on seeded rules that turn with a ring of slots, or very nearly do. */
class SymmetricTablesTest {
    private static final int SLOTS = 6;
    private static final int SEEDS = Integer.getInteger("fewest.seeds", 4);
    private static final int STEPS = 3;

    private enum Family {
        /** Six pieces that differ; turning the ring renames them. */
        DISTINCT(6, 0, 1, 2, 3, 4, 5),
        /** Two kinds of piece, each with a twist. */
        TWISTED(4, 0, 2, 0, 2, 0, 2),
        /** Moves that test slots and set them, and mostly have no inverse. */
        CONDITIONAL(4, 0, 0, 0, 0, 0, 0);

        final int values;
        final int[] goal;

        Family(int values, int... goal) {
            this.values = values;
            this.goal = goal;
        }
    }

    /** What spoils the symmetry. */
    private enum Flaw {
        NONE,
        MISSING_MOVE,
        EXTRA_CONDITION,
        EXTRA_EQUALITY,
        EXTRA_GOAL
    }

    @ParameterizedTest
    @EnumSource(Family.class)
    void everyLayoutIsAdmissibleAndTheFinestIsNearlyExact(Family family) {
        int reduced = 0;
        for (int seed = 0; seed < SEEDS; seed++) {
            for (Flaw flaw : Flaw.values()) {
                Problem problem = ring(family, flaw, seed);
                Unlimited host = new Unlimited();
                CompiledRules rules = CompiledRules.of(problem, host).orElseThrow();
                SymmetryGroup group = SymmetryGroup.of(rules, host).orElse(null);
                if (flaw == Flaw.NONE) {
                    assertThat(group.order() % SLOTS).isZero();
                }
                if (group != null) {
                    compare(problem, rules, group, family == Family.DISTINCT && flaw == Flaw.NONE);
                    reduced++;
                }
            }
        }
        assertThat(reduced).as("some flawed rules keep a subgroup").isGreaterThan(SEEDS);
    }

    private static void compare(Problem problem, CompiledRules rules, SymmetryGroup group, boolean hasInverses) {
        Unlimited host = new Unlimited();
        Map<List<Integer>, Long> distances = distances(problem);
        Perimeter perimeter = new Perimeter(problem, rules, group, 1, host);
        int steps = perimeter.isComplete() ? 0 : STEPS;
        for (SymmetryGroup.Layout layout : hasInverses ? group.layoutsWithInverses() : group.layouts) {
            List<Filter> filters = IntStream.rangeClosed(0, steps)
                    .mapToObj(step -> new FilterRecipe(perimeter, step, 1 << 16, layout).build(problem, host, host))
                    .toList();
            NearGoal table = new NearGoal(perimeter, filters, false);
            Estimator estimator = table.estimator(problem);
            int lowered = 0;
            for (Map.Entry<List<Integer>, Long> known : distances.entrySet()) {
                long most = Math.min(known.getValue(), perimeter.floor() + steps);
                long estimate = estimator.estimate(unboxed(known.getKey()));
                assertThat(estimate).isBetween(Math.min(most, perimeter.floor()), most);
                lowered += estimate < most ? 1 : 0;
            }
            if (layout.lanes() == group.order() && !layout.mergesInverses()) {
                assertThat(lowered).isLessThanOrEqualTo(distances.size() / 50);
            }
            assertKernelAgrees(problem, table);
        }
    }

    /** Walks at random with limits near the table's edge, where the kernel tests ahead. */
    private static void assertKernelAgrees(Problem problem, NearGoal table) {
        Random random = new Random(1);
        Filter outermost = table.filters.get(table.filters.size() - 1);
        Estimator estimator = table.estimator(problem);
        Kernel kernel = new NearKernel(problem, table.perimeter.compiled.forwards, outermost, estimator, 0);
        List<Move> moves = problem.declaredRules().orElseThrow().declaredMoves();
        List<int[]> path = new ArrayList<>(List.of(problem.start()));
        kernel.load(problem.start());
        for (int step = 0; step < 300; step++) {
            int move = random.nextInt(moves.size());
            int limit = (int) Math.min(outermost.floor, 99) - random.nextInt(2);
            int[] state = path.get(path.size() - 1);
            long estimate = moves.get(move).isLegal(state)
                    ? estimator.estimate(moves.get(move).after(state))
                    : Kernel.NEVER;
            assertThat(kernel.advance(move, limit)).isEqualTo(Math.min(estimate, Kernel.NEVER));
            if (estimate <= limit) {
                path.add(moves.get(move).after(state));
            }
            while (path.size() > 1 && random.nextInt(3) == 0) {
                path.remove(path.size() - 1);
                kernel.undo(move);
            }
        }
    }

    @Tag("release")
    @Test
    void growingTurnsToClassesAndALaterRunFindsTheFilterWithOtherMemory() {
        DeclaredRules.Builder rules = DeclaredRules.builder(Shape.permutation(14));
        for (int first = 0; first < 14; first++) {
            rules.move("turn" + first).swap(first, (first + 3) % 14).swap((first + 1) % 14, (first + 2) % 14);
        }
        int[] goal = IntStream.range(0, 14).toArray();
        Problem problem = problem(rules.build(), List.of(goal));
        Unlimited host = new Unlimited();
        host.memory = 24 << 20;
        GrowingTable table = NearGoalProvider.empty(1);
        while (host.built.isEmpty()) {
            table = table.grown(problem, table.workToGrow(host), host, host).orElseThrow();
        }
        assertThat(((NearGoal) table).perimeter.group.order()).isEqualTo(28);
        List<String> keys = List.copyOf(host.built.keySet());
        assertThat(keys).singleElement().asString().contains("by symmetry");

        host.memory = Long.MAX_VALUE;
        List<Filter> filters = ((NearGoal) table).filters;
        NearGoal before = new NearGoal(((NearGoal) table).perimeter, filters.subList(0, filters.size() - 1), false);
        assertThat(before.workToGrow(host)).isLessThan(200_000);
        GrowingTable again = before.grown(problem, 200_000, host, host).orElseThrow();
        assertThat(again.bytes()).isEqualTo(table.bytes());
        assertThat(host.built).containsOnlyKeys(keys);
    }

    @Test
    void movesThatCostNothingLeaveTheTableSmall() {
        DeclaredRules.Builder rules = DeclaredRules.builder(Shape.uniform(40, 2));
        for (int slot = 0; slot < 40; slot++) {
            rules.move("off" + slot).when(slot, 1).set(slot, 0).cost(slot == 0 ? 1 : 0);
        }
        Problem problem = problem(rules.build(), List.of(new int[40]));
        GrowingTable table = NearGoalProvider.empty(1)
                .grown(problem, 0, new Unlimited(), new Unlimited())
                .orElseThrow();
        int[] free = new int[40];
        Arrays.fill(free, 1, 40, 1);
        assertThat(((NearGoal) table).perimeter.size()).isLessThan(10_000);
        assertThat(table.estimator(problem).estimate(free)).isZero();
    }

    /** Each of two random moves is declared at every turn of the ring. */
    private static Problem ring(Family family, Flaw flaw, int seed) {
        DeclaredRules.Builder rules = DeclaredRules.builder(Shape.uniform(SLOTS, family.values));
        for (int turn = flaw == Flaw.MISSING_MOVE ? 1 : 0; turn < 2 * SLOTS; turn++) {
            Random random = new Random(new SplittableRandom(2L * seed + turn / SLOTS).nextLong());
            int by = turn;
            int[] slots = random.ints(0, SLOTS)
                    .distinct()
                    .limit(4)
                    .map(slot -> (slot + by) % SLOTS)
                    .toArray();
            Move.Builder move = rules.move("m" + turn);
            switch (family) {
                case DISTINCT -> {
                    move.swap(slots[0], slots[1]);
                    if (turn < SLOTS) {
                        move.swap(slots[2], slots[3]);
                    }
                }
                case TWISTED ->
                    move.copy(slots[0], slots[1], new int[] {1, 0, 3, 2})
                            .copy(slots[1], slots[2])
                            .copy(slots[2], slots[0]);
                case CONDITIONAL ->
                    move.when(turn < SLOTS ? Condition.same(slots[0], slots[1]) : Condition.isNot(slots[0], 2))
                            .when(slots[2], 1 + random.nextInt(3))
                            .set(slots[2], turn < SLOTS ? 0 : random.nextInt(4))
                            .copy(slots[3], slots[3], new int[] {0, 2, 3, 1});
            }
            if (turn == 0 && flaw == Flaw.EXTRA_CONDITION) {
                move.unless(slots[1], 0);
            } else if (turn % 3 == 0 && flaw == Flaw.EXTRA_EQUALITY) {
                move.when(Condition.same(slots[1], slots[3]));
            }
        }
        int[] other = family.goal.clone();
        other[0] = other[3] == 0 ? 1 : other[3];
        other[3] = family.goal[0] == other[3] ? 1 : family.goal[0];
        return problem(rules.build(), flaw == Flaw.EXTRA_GOAL ? List.of(family.goal, other) : List.of(family.goal));
    }

    private static Problem problem(DeclaredRules rules, List<int[]> goals) {
        return Derivation.of(Problem.builder(new RandomRules(), Source.of("test"), rules)
                .start(goals.get(0))
                .goals(goals)
                .build());
    }

    /** By the plain moves, of every vector or, where pieces differ, every permutation. */
    private static Map<List<Integer>, Long> distances(Problem problem) {
        int values = problem.rules().shape().size(0);
        Map<List<Integer>, Long> distances = new HashMap<>();
        Map<List<Integer>, List<List<Integer>>> sources = new HashMap<>();
        Queue<List<Integer>> queue = new ArrayDeque<>();
        Moves moves = new Moves(problem.rules());
        for (int code = 0; code < Math.pow(values, SLOTS); code++) {
            int[] state = new int[SLOTS];
            for (int slot = 0, rest = code; slot < SLOTS; slot++, rest /= values) {
                state[slot] = rest % values;
            }
            if (values == SLOTS && Arrays.stream(state).distinct().count() < SLOTS) {
                continue;
            }
            distances.put(boxed(state), problem.isGoal(state) ? 0 : Estimator.DEAD_END);
            if (problem.isGoal(state)) {
                queue.add(boxed(state));
            }
            for (int index = 0, count = moves.from(state).size(); index < count; index++) {
                sources.computeIfAbsent(boxed(moves.state(index)), unused -> new ArrayList<>())
                        .add(boxed(state));
            }
        }
        while (!queue.isEmpty()) {
            List<Integer> state = queue.remove();
            for (List<Integer> source : sources.getOrDefault(state, List.of())) {
                if (distances.replace(source, Estimator.DEAD_END, distances.get(state) + 1)) {
                    queue.add(source);
                }
            }
        }
        return distances;
    }

    private static List<Integer> boxed(int[] state) {
        return Arrays.stream(state).boxed().toList();
    }

    private static int[] unboxed(List<Integer> state) {
        return state.stream().mapToInt(Integer::intValue).toArray();
    }
}
