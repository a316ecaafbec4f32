package dev.fewest.pancake;

import com.google.auto.service.AutoService;
import dev.fewest.api.InstanceFile;
import dev.fewest.api.InstanceLines;
import dev.fewest.api.Option;
import dev.fewest.api.Options;
import dev.fewest.api.Problem;
import dev.fewest.api.Puzzle;
import dev.fewest.api.Solvability;
import dev.fewest.api.Source;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.random.RandomGenerator;

/** Pancake sorting: flip the top of a stack until it is in order, the smallest on top. */
@AutoService(Puzzle.class)
public final class PancakePuzzle implements Puzzle {
    private static final int USUAL_HEIGHT = 7;
    private static final int TALLEST_TO_SHUFFLE = 8;
    private static final int STATES_TO_SEARCH = 50_000;
    private static final Option SIZE = Option.integer(
            "size",
            "N",
            "How many pancakes a stack has, in a numbered file or at random (7 unless it is set).",
            1,
            StackText.MAX_HEIGHT);

    @Override
    public String name() {
        return "pancake";
    }

    @Override
    public String description() {
        return "Sort a stack, listed from the top, by flipping it from above; a move is the number flipped.";
    }

    @Override
    public String moveNotation() {
        return "A move is the number of pancakes that are flipped, from the top.";
    }

    @Override
    public List<Option> options() {
        return List.of(SIZE);
    }

    @Override
    public List<Source> examples() {
        return List.of(Source.of("3 1 2"), Source.of("4 6 2 5 1 3"));
    }

    @Override
    public Problem parse(Source source) {
        int[] sizes = StackText.read(source.text());
        PancakeRules rules = new PancakeRules(sizes.length, StackText.smallest(sizes));
        int[] stack = Arrays.stream(sizes).map(size -> size - rules.smallest()).toArray();
        return Problem.builder(this, Source.of(rules.print(stack)), rules)
                .start(stack)
                .goal(rules.sorted())
                .inverses(move -> move)
                .moveClasses(state -> 0)
                .heuristic(new GapHeuristic(rules.height()))
                .encoder(new InversionsEncoder(rules.height()))
                .solvability(state -> Solvability.solvable())
                .validStates(state -> true)
                .picture(state -> StackPicture.of(rules, state))
                .build();
    }

    @Override
    public void split(InstanceFile file, Options options) {
        new StackSplitter(new InstanceLines(file, "#"), options.isSet(SIZE) ? options.integer(SIZE) : 0).split();
    }

    /** Any short stack, or a tall one a few flips from sorted, so that blind engines finish too. */
    @Override
    public Optional<Source> random(RandomGenerator random, Options options) {
        PancakeRules rules = new PancakeRules(options.isSet(SIZE) ? options.integer(SIZE) : USUAL_HEIGHT, 1);
        int height = rules.height();
        int[] stack = rules.sorted();
        if (height <= TALLEST_TO_SHUFFLE && random.nextInt(TALLEST_TO_SHUFFLE) > 0) {
            for (int unsettled = height; unsettled > 1; unsettled--) {
                PancakeRules.flip(stack, 1 + random.nextInt(unsettled));
                PancakeRules.flip(stack, unsettled);
            }
        } else {
            int mostFlips = (int) (Math.log(STATES_TO_SEARCH) / Math.log(height + 1));
            for (int flips = random.nextInt(mostFlips + 1); flips > 0; flips--) {
                PancakeRules.flip(stack, 1 + random.nextInt(height));
            }
        }
        return Optional.of(Source.of(rules.print(stack)));
    }
}
