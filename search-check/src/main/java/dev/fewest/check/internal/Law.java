package dev.fewest.check.internal;

import java.util.Locale;

/** A promise that a plugin makes, and that a check tests. */
public enum Law {
    DECLARATION("The name can be typed, and the options have distinct names."),
    EXAMPLES("There is an example, and each one parses."),
    RANDOM("A random instance parses, keeps the options that are set, and depends on the seed alone."),
    RUNS("The plugin's code returns, without throwing."),
    INPUT("A state that is passed in is left alone."),
    SHAPE("Every move leads to a state of the declared shape."),
    DETERMINISM("A state always has the same moves, in the same order, and is always a goal or never."),
    EQUAL_RULES("Rules that are equal have the same moves."),
    FRESH("A plugin that has been used reads an instance as a fresh one does."),
    SAME_AS("Both puzzles reach the same printed states at the same costs, and have the same goals."),
    MOVE_IDS("The moves of a state have distinct ids."),
    MOVE_NAMES("The moves of a state have distinct names of one word."),
    PRINTING("A state prints on one line, unlike any other state."),
    ROUND_TRIP("The source of a problem, started from any state, parses back to that problem."),
    VALID_STATES("The start, the listed goals and whatever a valid state moves to are valid states."),
    REVERSIBLE("Every move of reversible rules is undone by a move of the same cost."),
    PREDECESSORS("Predecessors mirror successors, at the same costs."),
    INVERSES("The inverse of a move undoes it, at the same cost."),
    MOVE_CLASSES("From states of one class, the same move sequences are legal, and the same ones meet."),
    SYMMETRY("A state and its canonical twin are both goals or both not, and their moves pair off."),
    SOLVABILITY("What the quick test of solvability says is true."),
    HEURISTIC_NAMES("Heuristics have distinct names, other than none."),
    ADMISSIBLE("An estimate is from 0 to the true cost, and only a dead end is called one."),
    CONSISTENT("No move lowers a consistent estimate by more than it costs."),
    FROM_START("Estimates from the start are admissible, and consistent where that is declared."),
    GROWTH("An estimator stays admissible when its heuristic grows."),
    KERNEL("The tuned kernel equals the plain rules, costs included, and the heuristic."),
    ON_CODES("An estimator gives the same estimate from a state's code as from the state."),
    EXACT("A code fills its own words, depends on the state alone, and decodes to that state."),
    DENSE("A dense code is one word, from 0 to one less than the declared size."),
    STEPPER("The stepper gives the moves of the plain rules, at their costs."),
    PICTURE("The figures of a picture have distinct ids and finite sizes."),
    THREADS("Threads that share the plugin get the answers that one thread gets."),
    TAKES_A_CASE("The plugin takes some of the cases, so that there is something to check."),
    REPLAYS("A solution that is returned or offered is a path that replays."),
    OPTIMAL("An engine that claims to be optimal finds a cheapest solution."),
    FACTOR("A solution costs at most the stated factor times the cheapest."),
    UNSOLVABLE("Only a problem with no solution is called unsolvable, and never because of a limit."),
    ENDS("On a graph of a few states the engine ends by itself, or objects."),
    LOWER_BOUND("No solution costs less than a reported lower bound."),
    STATELESS("The engine keeps no state between runs."),
    EXPANSION_LIMIT("The engine stops at the limit on expansions."),
    TIME_LIMIT("The engine stops when its time is up."),
    CANCELLATION("The engine stops when it is cancelled."),
    MEMORY_LIMIT("The engine reserves its memory, and stops when it gets none."),
    EXPLORER("The explorer counts the states at each distance, and shows states of the last layer."),
    SOLUTIONS("The solution finder counts and lists each cheapest move sequence once.");

    private final String statement;

    Law(String statement) {
        this.statement = statement;
    }

    public String label() {
        return name().toLowerCase(Locale.ROOT).replace('_', '-');
    }

    public String statement() {
        return statement;
    }
}
