package dev.fewest.check.internal.laws;

import static dev.fewest.check.internal.laws.Broken.require;

import dev.fewest.api.InputException;
import dev.fewest.api.Moves;
import dev.fewest.api.Picture;
import dev.fewest.api.Problem;
import dev.fewest.api.Puzzle;
import dev.fewest.api.Rules;
import dev.fewest.check.internal.Law;
import dev.fewest.check.internal.StateGraph;
import java.util.Arrays;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** The laws of what users see: names, printed states, sources and pictures. */
final class TextLaws {
    private static final Pattern ONE_WORD = Pattern.compile("[^\\s\\h\\v]+");

    private static final int MOST_SOLVED = 8;
    private static final int MOST_DRAWN = 2_000;

    private TextLaws() {}

    static void check(Trial trial, Puzzle puzzle) {
        // Derived predecessors and open goals also give vectors that are no states, and that no user will see.
        boolean declared = trial.problem.declaredRules().isPresent();
        Predicate<int[]> valid = trial.problem.validStates().orElse(state -> false);
        List<Integer> shown = trial.subjects.stream()
                .filter(state -> !declared
                        || trial.space.fromStart(state) != StateGraph.NO_PATH
                        || valid.test(trial.space.state(state)))
                .toList();
        moveNames(trial, shown);
        if (printing(trial, shown)) {
            roundTrip(trial, shown, puzzle);
        }
        pictures(trial, shown);
    }

    /** What two problems must share to be the same at their starts, whatever numbers they use for states. */
    static String outline(Problem problem) {
        Rules rules = problem.rules();
        Moves moves = new Moves(rules).from(problem.start());
        String next = IntStream.range(0, moves.size())
                .mapToObj(index -> "'" + rules.print(moves.state(index)) + "'"
                        + (moves.cost(index) == 1 ? "" : " for " + moves.cost(index)))
                .sorted()
                .collect(Collectors.joining(", "));
        return "'" + rules.print(problem.start()) + "'" + (problem.isGoal(problem.start()) ? ", a goal," : "")
                + (next.isEmpty() ? " with no move" : " with moves to " + next);
    }

    private static void moveNames(Trial trial, List<Integer> shown) {
        Moves moves = new Moves(trial.problem.rules());
        trial.each(Law.MOVE_NAMES, shown, (number, state) -> {
            Set<String> names = new HashSet<>();
            moves.from(state);
            for (int index = 0; index < moves.size(); index++) {
                String name = trial.name(state, moves.move(index));
                require(ONE_WORD.matcher(name).matches(), () -> "the name '" + name + "' is not one word");
                require(names.add(name), () -> "two moves are named " + name);
            }
        });
    }

    private static boolean printing(Trial trial, List<Integer> shown) {
        Map<String, Integer> printed = new HashMap<>();
        return trial.each(Law.PRINTING, shown, (number, state) -> {
            String text = trial.print(state);
            require(text.indexOf('\n') < 0 && text.indexOf('\r') < 0, () -> "it prints on several lines");
            Integer other = printed.put(text, number);
            if (other != null) {
                throw new Broken(Arrays.toString(trial.space.state(other)) + " and " + Arrays.toString(state)
                        + " print the same");
            }
        });
    }

    private static void roundTrip(Trial trial, List<Integer> shown, Puzzle puzzle) {
        Problem problem = trial.problem;
        StateGraph space = trial.space;
        boolean holds = trial.each(Law.ROUND_TRIP, List.of(0), (number, state) -> reparse(puzzle, problem))
                && trial.some(Law.ROUND_TRIP, shown, (number, state) -> reparse(puzzle, problem.startingAt(state)));
        if (!holds) {
            return;
        }
        List<Integer> solved = trial.sample(shown, trial.isBrief() ? MOST_SOLVED / 2 : MOST_SOLVED);
        trial.each(Law.ROUND_TRIP, solved, (number, state) -> {
            Problem parsed = reparse(puzzle, problem.startingAt(state));
            StateGraph again = StateGraph.reachable(parsed, Math.min(trial.mostStates, Trial.BRIEF));
            long cost = space.toGoal(number);
            long parsedCost = again.toGoal(0);
            boolean differs = parsedCost < cost ? space.isSettled(number) : parsedCost > cost && again.isSettled(0);
            require(
                    !differs,
                    () -> "from here the goal is " + spell(cost) + ", but in its source, " + parsed.source()
                            + ", it is " + spell(parsedCost));
        });
    }

    private static String spell(long cost) {
        return cost == StateGraph.NO_PATH ? "out of reach" : cost + " away";
    }

    private static Problem reparse(Puzzle puzzle, Problem problem) {
        String advice = "; where an instance is more than a printed state, give Problem.Builder.restart";
        Problem parsed;
        try {
            parsed = puzzle.parse(problem.source());
        } catch (RuntimeException refused) {
            String why = refused instanceof InputException ? refused.getMessage() : refused.toString();
            throw new Broken("its source, " + problem.source() + ", does not parse: " + why + advice);
        }
        String expected = outline(problem);
        String actual = outline(parsed);
        require(
                actual.equals(expected) || Relabelling.relates(problem, parsed),
                () -> "it is " + expected + ", but its source, " + problem.source() + ", reads as " + actual + advice);
        return parsed;
    }

    private static void pictures(Trial trial, List<Integer> shown) {
        Problem problem = trial.problem;
        if (trial.make(Law.PICTURE, () -> problem.picture(problem.start())).isEmpty()) {
            return;
        }
        trial.some(Law.PICTURE, trial.sample(shown, MOST_DRAWN), (number, state) -> {
            Picture picture = problem.picture(state).orElseThrow(() -> new Broken("there is no picture"));
            require(isSize(picture.width()) && isSize(picture.height()), () -> "the canvas has no proper size");
            Set<String> ids = new HashSet<>();
            for (Picture.Figure figure : picture.figures()) {
                require(ids.add(figure.id()), () -> "two figures have the id '" + figure.id() + "'");
                require(
                        Double.isFinite(figure.x() + figure.y()) && isSize(figure.width()) && isSize(figure.height()),
                        () -> "the figure '" + figure.id() + "' has no proper place or size");
            }
        });
    }

    private static boolean isSize(double length) {
        return length >= 0 && Double.isFinite(length);
    }
}
