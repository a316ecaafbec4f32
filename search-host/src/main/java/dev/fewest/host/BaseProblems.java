package dev.fewest.host;

import dev.fewest.api.InputException;
import dev.fewest.api.Options;
import dev.fewest.api.Problem;
import dev.fewest.api.Puzzle;
import dev.fewest.api.Source;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.IntStream;

/** The problems whose rules and goals a generator uses when it is given none: random instances, else an example. */
final class BaseProblems {
    private static final int DRAWS_COMPARED = 16;

    private final Fewest fewest;
    private final Puzzle puzzle;
    private final Options options;
    private final SplittableRandom random;

    BaseProblems(Fewest fewest, Puzzle puzzle, Options options, SplittableRandom random) {
        this.fewest = fewest;
        this.puzzle = puzzle;
        this.options = options;
        this.random = random;
    }

    Problem next() {
        return fewest.call(puzzle, () -> puzzle.random(random, options))
                .map(source -> fewest.problem(puzzle, source))
                .orElseGet(this::example);
    }

    /** Whether further problems differ from this one in more than their starts. */
    boolean varyFrom(Problem first) {
        Source family = familyOf(first);
        return IntStream.range(0, DRAWS_COMPARED)
                .anyMatch(draw -> !familyOf(next()).equals(family));
    }

    /** Two problems that are the same when started at their goal have the same rules and goal. */
    private Source familyOf(Problem problem) {
        List<int[]> goals = problem.goals().orElse(List.of());
        if (goals.isEmpty() || problem.predecessors().isEmpty()) {
            return problem.source();
        }
        try {
            return fewest.call(puzzle, () -> problem.startingAt(goals.get(0)).source());
        } catch (InputException cannotStartThere) {
            return problem.source();
        }
    }

    private Problem example() {
        String why = "it has no example";
        for (Source example : fewest.call(puzzle, puzzle::examples)) {
            try {
                return fewest.problem(
                        puzzle, Source.of(example.text(), example.options().with(options)));
            } catch (InputException unsuited) {
                why = unsuited.getMessage();
            }
        }
        throw new InputException("give an instance of " + puzzle.name() + " to start from: " + why);
    }
}
