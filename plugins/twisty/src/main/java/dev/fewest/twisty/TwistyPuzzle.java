package dev.fewest.twisty;

import static dev.fewest.twisty.TwistyModel.GOAL;
import static dev.fewest.twisty.TwistyModel.METRIC;
import static dev.fewest.twisty.TwistyModel.ROTATIONS;
import static dev.fewest.twisty.TwistyModel.RULES;
import static dev.fewest.twisty.TwistyModel.TURNS;

import com.google.auto.service.AutoService;
import dev.fewest.api.InstanceFile;
import dev.fewest.api.Option;
import dev.fewest.api.Options;
import dev.fewest.api.Problem;
import dev.fewest.api.Puzzle;
import dev.fewest.api.Source;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.random.RandomGenerator;

/** Any twisty puzzle, from a file in the format of twsearch or of cubing.js. */
@AutoService(Puzzle.class)
public final class TwistyPuzzle implements Puzzle {
    private static final int MOST_MODELS = 32;

    /** The installation has this file too; the help and the checks may run anywhere. */
    private static final String FLOPPY = """
            # The floppy cube, 1x3x3: each side turns by halves, which swaps two corners and flips the edge between them.
            Name Floppy
            Set CORNERS 4 1
            Set EDGES 4 2

            Solved
            End

            Move F
            CORNERS
            2 1 3 4
            EDGES
            1 2 3 4
            1 0 0 0
            End

            Move y
            CORNERS
            2 3 4 1
            EDGES
            2 3 4 1
            End

            MoveSequence R y F y'
            MoveSequence B y2 F y2
            MoveSequence L y' F y
            """;

    private final Map<Options, TwistyModel> models = new HashMap<>();

    @Override
    public String name() {
        return "twisty";
    }

    @Override
    public String description() {
        return "Any twisty puzzle from a .tws or KPuzzle file; an instance is a scramble, 'solved' or a state.";
    }

    @Override
    public String moveNotation() {
        return "Moves have the names of the rule file; a number repeats a turn, and ' reverses it.";
    }

    @Override
    public List<Option> options() {
        return List.of(RULES, TURNS, METRIC, GOAL, ROTATIONS);
    }

    @Override
    public List<Source> examples() {
        Options floppy = Options.none().withFile(RULES.name(), "examples/floppy.tws", FLOPPY);
        return List.of(Source.of("R F L B R F", floppy), Source.of("CORNERS 1 2 3 4 EDGES 1 2 3 4 / 1 1 1 1", floppy));
    }

    @Override
    public Problem parse(Source source) {
        return model(source.options()).problem(this, source);
    }

    @Override
    public void split(InstanceFile file, Options options) {
        new ScrambleFile(file, "").split();
    }

    @Override
    public Optional<Source> random(RandomGenerator random, Options options) {
        Options whole =
                options.isSet(RULES) ? options : examples().get(0).options().with(options);
        return Optional.of(Source.of(model(whole).random(random), whole));
    }

    /** A batch reads its rule file once, and shares what is derived from it. */
    private synchronized TwistyModel model(Options given) {
        Options options = given.without(ROTATIONS.name());
        if (models.size() == MOST_MODELS && !models.containsKey(options)) {
            models.clear();
        }
        return models.computeIfAbsent(options, TwistyModel::new);
    }
}
