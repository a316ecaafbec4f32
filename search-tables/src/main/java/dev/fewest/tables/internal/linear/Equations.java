package dev.fewest.tables.internal.linear;

import dev.fewest.api.Problem;
import dev.fewest.api.Shape;
import dev.fewest.api.declared.Condition;
import dev.fewest.api.declared.Effect;
import dev.fewest.api.declared.Goal;
import dev.fewest.api.declared.Move;
import dev.fewest.api.engine.Meter;
import dev.fewest.api.engine.Outcome;
import dev.fewest.api.engine.SearchContext;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.stream.IntStream;

/**
 * One equation for each condition of the goal, whose unknowns say how often each vector is added. A row holds what it adds
 * to the conditions' slots, and then how it is made of the vectors. All slots count modulo one number, in steps of their own.
 */
final class Equations {
    private static final int HIGHEST_MODULUS = 1 << 10;
    private static final int MOST_COLUMNS = 1 << 11;
    /** How many entries the search among the solutions may add up. */
    private static final long MOST_WORK = 1L << 28;

    private final SearchContext context;
    private final Meter meter;
    private final Shape shape;
    private final Goal goal;
    private final List<Condition> conditions;
    private final int modulus;
    private final List<Multiples> unknowns = new ArrayList<>();
    private final Echelon echelon;
    private int[] best = {};
    private long lowest = Long.MAX_VALUE;
    private long work;

    Equations(Problem problem, SearchContext context) {
        this.context = context;
        meter = context.meter();
        shape = problem.rules().shape();
        List<Move> moves = problem.declaredRules().orElseThrow().declaredMoves();
        goal = problem.declaredGoals().orElseThrow().get(0);
        conditions = onMovingSlots(goal, moves);
        modulus = modulus(shape, conditions);
        long columns = (long) conditions.size() + moves.size();
        context.reserve(2 * Integer.BYTES * columns * (columns + 2L * modulus));
        for (int id = 0; id < moves.size(); id++) {
            context.checkpoint();
            take(id, moves.get(id));
        }
        int width = conditions.size() + unknowns.size();
        List<int[]> rows = new ArrayList<>();
        for (Multiples unknown : unknowns) {
            int[] row = Arrays.copyOf(unknown.vector, width);
            row[conditions.size() + rows.size()] = 1;
            rows.add(row);
        }
        echelon = new Echelon(rows, width, modulus, context::checkpoint);
    }

    /** Whether one goal gives values to slots, and every move is always legal and turns slots by fixed amounts. */
    static boolean fit(Problem problem) {
        List<Move> moves =
                problem.declaredRules().map(rules -> rules.declaredMoves()).orElse(List.of());
        Shape shape = problem.rules().shape();
        if (moves.isEmpty() || !moves.stream().allMatch(move -> onlyAdds(move, shape))) {
            return false;
        }
        List<Goal> goals = problem.declaredGoals().orElse(List.of());
        return goals.size() == 1
                && goals.get(0).conditions().size() + moves.size() <= MOST_COLUMNS
                && goals.get(0).conditions().stream().allMatch(condition -> condition.kind() == Condition.Kind.IS)
                && modulus(shape, onMovingSlots(goals.get(0), moves)) <= HIGHEST_MODULUS;
    }

    private static boolean onlyAdds(Move move, Shape shape) {
        for (Effect effect : move.effects()) {
            int size = shape.size(effect.slot());
            if (effect.source() != effect.slot()
                    || IntStream.range(0, size)
                            .anyMatch(value -> effect.valueFor(value) != (effect.valueFor(0) + value) % size)) {
                return false;
            }
        }
        return move.conditions().isEmpty();
    }

    private static List<Condition> onMovingSlots(Goal goal, List<Move> moves) {
        BitSet moving = new BitSet();
        moves.forEach(move -> move.effects().forEach(effect -> moving.set(effect.slot())));
        return goal.conditions().stream()
                .filter(condition -> moving.get(condition.slot()))
                .toList();
    }

    /** The least common multiple of the slots' sizes, or some number above the highest that is allowed. */
    private static int modulus(Shape shape, List<Condition> conditions) {
        int modulus = 1;
        for (int at = 0; at < conditions.size() && modulus <= HIGHEST_MODULUS; at++) {
            int size = Math.min(shape.size(conditions.get(at).slot()), HIGHEST_MODULUS + 1);
            modulus *= size / Echelon.gcd(modulus, size);
        }
        return modulus;
    }

    private void take(int id, Move move) {
        int[] after = move.after(new int[shape.slots()]);
        int[] added = conditions.stream()
                .mapToInt(condition -> scaled(after[condition.slot()], condition))
                .toArray();
        if (Arrays.stream(added).allMatch(amount -> amount == 0)) {
            return;
        }
        for (Multiples unknown : unknowns) {
            if (unknown.take(id, move.cost(), added)) {
                return;
            }
        }
        Multiples fresh = new Multiples(added, modulus);
        fresh.take(id, move.cost(), added);
        unknowns.add(fresh);
    }

    private int scaled(int amount, Condition condition) {
        return Math.floorMod(amount * (modulus / shape.size(condition.slot())), modulus);
    }

    Outcome solve(int[] start) {
        int[] sum = new int[conditions.size() + unknowns.size()];
        for (int at = 0; at < conditions.size(); at++) {
            Condition condition = conditions.get(at);
            sum[at] = scaled(start[condition.slot()] - condition.operand(), condition);
        }
        int used = 0;
        for (; used < echelon.rows.size() && echelon.rows.get(used).column() < conditions.size(); used++) {
            Echelon.Row row = echelon.rows.get(used);
            for (int times = 1; times < row.order() && sum[row.column()] != 0; times++) {
                echelon.add(sum, 1, row.entries());
            }
        }
        boolean isStuck = goal.conditions().stream().anyMatch(test -> !test.holds(start) && !conditions.contains(test));
        if (isStuck || Arrays.stream(sum, 0, conditions.size()).anyMatch(left -> left != 0)) {
            return Outcome.unsolvable("no combination of the moves adds up to the goal");
        }
        context.explain(
                "the moves commute, and " + (echelon.rows.size() - used) + " combinations of them change nothing");
        cheapest(sum, used, conditions.size(), 0);
        Outcome solved = Outcome.solved(IntStream.range(0, unknowns.size())
                .flatMap(at -> unknowns.get(at).moves(best[conditions.size() + at]))
                .toArray());
        if (work <= MOST_WORK) {
            return solved;
        }
        context.offer(solved);
        return Outcome.stopped("the equations have too many solutions to compare", 0);
    }

    /** Adds each multiple of each remaining row, which leads to another solution. The columns before it are then settled. */
    private void cheapest(int[] sum, int next, int settled, long costSoFar) {
        int column = next < echelon.rows.size() ? echelon.rows.get(next).column() : sum.length;
        long cost = costSoFar;
        for (int at = settled; at < column; at++) {
            cost += unknowns.get(at - conditions.size()).costs[sum[at]];
        }
        if (column == sum.length && cost < lowest) {
            lowest = cost;
            best = sum.clone();
        }
        if (cost < lowest) {
            meter.expand();
            Echelon.Row row = echelon.rows.get(next);
            for (int times = 0; times < row.order() && (work <= MOST_WORK || lowest == Long.MAX_VALUE); times++) {
                meter.generated(1);
                work += sum.length;
                cheapest(sum, next + 1, column, cost);
                // After a whole round this leaves a sum of later rows, which changes no settled column.
                echelon.add(sum, 1, row.entries());
            }
        }
    }
}
