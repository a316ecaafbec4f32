package dev.fewest.tables.internal.task;

import dev.fewest.api.Problem;
import dev.fewest.api.declared.DeclaredRules;
import dev.fewest.api.declared.Goal;
import dev.fewest.api.declared.Move;
import dev.fewest.api.limit.Budget;
import dev.fewest.api.table.Tables;
import dev.fewest.tables.internal.model.Facts;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;

/**
 * Declared rules and goals as operators, which do exactly what the moves do. Immutable.
 *
 * @param unit what an operator's cost of 1 is worth; high costs are divided by it and rounded down
 * @param goals any one of them suffices; they set nothing
 */
public record Task(Facts facts, List<Operator> operators, List<Operator> goals, long unit) {
    /** The highest cost of an operator, so that distances fit in ints. */
    public static final int HIGHEST_COST = 1 << 20;

    static final int MOST_MOVES = 1 << 18;

    private static final int MOST_FACTS = 1 << 13;
    private static final int MOST_GOALS = 1 << 8;
    /** How many operators the splitting of moves may add. */
    private static final int MOST_ADDED = 1 << 14;

    /** Whether the rules and goals are declared, and split into few enough cases. */
    public static boolean fits(Problem problem) {
        DeclaredRules rules = problem.declaredRules().orElse(null);
        if (rules == null || rules.declaredMoves().size() > MOST_MOVES || Facts.countOf(rules.shape()) > MOST_FACTS) {
            return false;
        }
        double added = 0;
        for (Move move : rules.declaredMoves()) {
            added += Cases.count(move.conditions(), move.effects(), rules.shape()) - 1;
            if (added > MOST_ADDED) {
                return false;
            }
        }
        double goals = 0;
        for (Goal goal : problem.declaredGoals().orElse(List.of())) {
            goals += Cases.count(goal.conditions(), List.of(), rules.shape());
        }
        return goals > 0 && goals <= MOST_GOALS;
    }

    /** For an engine that needs a task. */
    public static Optional<String> objection(Problem problem) {
        return fits(problem)
                ? Optional.empty()
                : Optional.of("it needs declared rules and goals, whose moves copy few slots: use astar or anytime");
    }

    /** The task of a problem that {@link #fits}. The searches of a process share the operators of equal rules. */
    public static Task of(Problem problem, Tables tables) {
        DeclaredRules rules = problem.declaredRules().orElseThrow();
        Task shared = tables.shared(List.of(Task.class, rules), Task.class, () -> withNoGoal(rules, tables.budget()));
        Cases cases = new Cases(shared.facts);
        List<Operator> goals = new ArrayList<>();
        for (Goal goal : problem.declaredGoals().orElseThrow()) {
            cases.split(goals.size(), 0, goal.conditions(), List.of(), goals);
        }
        return new Task(shared.facts, shared.operators, List.copyOf(goals), shared.unit);
    }

    private static Task withNoGoal(DeclaredRules rules, Budget budget) {
        List<Move> moves = rules.declaredMoves();
        long unit = 1;
        for (Move move : moves) {
            unit = Math.max(unit, (move.cost() + HIGHEST_COST - 1) / HIGHEST_COST);
        }
        Facts facts = new Facts(rules.shape());
        Cases cases = new Cases(facts);
        List<Operator> operators = new ArrayList<>();
        for (int id = 0; id < moves.size(); id++) {
            budget.checkpoint();
            Move move = moves.get(id);
            cases.split(id, (int) (move.cost() / unit), move.conditions(), move.effects(), operators);
        }
        operators.removeIf(operator -> operator.sets().length == 0);
        return new Task(facts, List.copyOf(operators), List.of(), unit);
    }

    /** For each key from 0 to {@code keys - 1}, the places of the items that have it. */
    public static <T> int[][] invert(List<T> items, Function<T, int[]> keysOf, int keys) {
        int[][] places = new int[keys][];
        Arrays.fill(places, new int[0]);
        int[] counts = new int[keys];
        for (int place = 0; place < items.size(); place++) {
            for (int key : keysOf.apply(items.get(place))) {
                if (counts[key] == places[key].length) {
                    places[key] = Arrays.copyOf(places[key], 2 * counts[key] + 2);
                }
                places[key][counts[key]++] = place;
            }
        }
        Arrays.setAll(places, key -> Arrays.copyOf(places[key], counts[key]));
        return places;
    }
}
