package dev.fewest.host.generate;

import dev.fewest.api.Derivation;
import dev.fewest.api.InputException;
import dev.fewest.api.Options;
import dev.fewest.api.Problem;
import dev.fewest.api.Puzzle;
import dev.fewest.api.Source;
import dev.fewest.host.Fewest;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** The problems whose rules and goals a generator uses when it is given none: random instances, else examples. */
final class BaseProblems {
    private static final int DRAWS_COMPARED = 16;

    private final Fewest fewest;
    private final Puzzle puzzle;
    private final Options options;
    private final SplittableRandom random;
    private @Nullable Iterator<Problem> unusedExamples;
    private @Nullable String whyNoExample = "it has no example";

    BaseProblems(Fewest fewest, Puzzle puzzle, Options options, SplittableRandom random) {
        this.fewest = fewest;
        this.puzzle = puzzle;
        this.options = options;
        this.random = random;
    }

    Problem next() {
        return drawn().orElseGet(this::firstExample);
    }

    /** A random instance, if the puzzle makes them. */
    Optional<Problem> drawn() {
        return fewest.call(puzzle, () -> puzzle.random(random, options))
                .map(source -> Derivation.of(fewest.problem(puzzle, source)));
    }

    /** An example that was not given before, while there is one; a puzzle's examples may be harder than its random ones. */
    Problem nextExample() {
        if (unusedExamples == null) {
            unusedExamples = examples().iterator();
        }
        return unusedExamples.hasNext() ? unusedExamples.next() : next();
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

    /** The examples that can take the options. */
    private List<Problem> examples() {
        List<Problem> problems = new ArrayList<>();
        for (Source example : fewest.call(puzzle, puzzle::examples)) {
            try {
                problems.add(Derivation.of(fewest.problem(
                        puzzle, Source.of(example.text(), example.options().with(options)))));
            } catch (InputException unsuited) {
                whyNoExample = unsuited.getMessage();
            }
        }
        return problems;
    }

    private Problem firstExample() {
        return examples().stream()
                .findFirst()
                .orElseThrow(() ->
                        new InputException("give an instance of " + puzzle.name() + " to start from: " + whyNoExample));
    }
}
