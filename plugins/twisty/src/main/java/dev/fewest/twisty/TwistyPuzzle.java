package dev.fewest.twisty;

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
    static final Option RULES =
            Option.file("rules", "The puzzle: a .tws file or KPuzzle JSON, such as examples/3x3x3.tws.");
    static final Option TURNS =
            Option.of("turns", "U,R,F", "The moves to search with, and their multiples; by default all but rotations.");
    static final Option METRIC = Option.choice(
                    "metric",
                    "With htm each power of a turn costs 1; qtm has only a turn and its inverse.",
                    "htm",
                    "qtm")
            .withDefault("htm");
    static final Option GOAL = Option.file(
            "goal", "States, patterns or scrambles, any of which counts as solved; identical pieces make one partial.");

    private static final int MOST_SETUPS = 32;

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

    private final Map<Options, Setup> setups = new HashMap<>();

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
        return List.of(RULES, TURNS, METRIC, GOAL);
    }

    @Override
    public List<Source> examples() {
        Options floppy = Options.none().withFile(RULES.name(), "examples/floppy.tws", FLOPPY);
        return List.of(Source.of("R F L B R F", floppy), Source.of("CORNERS 1 2 3 4 EDGES 1 2 3 4 / 1 1 1 1", floppy));
    }

    @Override
    public Problem parse(Source source) {
        return setup(source.options()).problem(this, source);
    }

    @Override
    public void split(InstanceFile file, Options options) {
        new ScrambleFile(file, "").split();
    }

    @Override
    public Optional<Source> random(RandomGenerator random, Options options) {
        Options whole =
                options.isSet(RULES) ? options : examples().get(0).options().with(options);
        return Optional.of(Source.of(setup(whole).random(random), whole));
    }

    /** A batch reads its rule file once, and shares what is derived from it. */
    private synchronized Setup setup(Options options) {
        Setup setup = setups.get(options);
        if (setup == null) {
            setup = new Setup(options);
            if (setups.size() == MOST_SETUPS) {
                setups.clear();
            }
            setups.put(options, setup);
        }
        return setup;
    }
}
