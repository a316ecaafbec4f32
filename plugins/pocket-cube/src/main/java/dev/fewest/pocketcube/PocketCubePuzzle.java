package dev.fewest.pocketcube;

import com.google.auto.service.AutoService;
import dev.fewest.api.InstanceFile;
import dev.fewest.api.Option;
import dev.fewest.api.Options;
import dev.fewest.api.Problem;
import dev.fewest.api.Puzzle;
import dev.fewest.api.Solvability;
import dev.fewest.api.Source;
import java.util.List;
import java.util.Optional;
import java.util.StringJoiner;
import java.util.random.RandomGenerator;

/**
 * The 2x2x2 cube. A scramble may turn any face. A solution turns U, R and F of the cube as the scramble left it, and
 * ends with each face in one colour.
 */
@AutoService(Puzzle.class)
public final class PocketCubePuzzle implements Puzzle {
    private static final Option METRIC = Option.choice(
                    "metric", "Whether a half turn counts as one move (htm) or as two (qtm).", "htm", "qtm")
            .withDefault("htm");
    private static final Option NOTATION = Option.choice(
            "notation",
            "What the letters U R F D L B are, where that is in doubt.",
            CubeText.SCRAMBLE,
            CubeText.STICKERS);

    /** As deep as a blind search gets in a moment. */
    private static final int LONGEST_RANDOM_SCRAMBLE = 6;

    @Override
    public String name() {
        return "pocket-cube";
    }

    @Override
    public String description() {
        return "Solve the 2x2x2 cube from a scramble, or from its 24 stickers.";
    }

    @Override
    public String moveNotation() {
        return "A move turns the face U (up), R (right) or F (front) clockwise; ' is the other way, and 2 a half turn.";
    }

    @Override
    public List<Option> options() {
        return List.of(METRIC, NOTATION);
    }

    @Override
    public List<Source> examples() {
        return List.of(Source.of("R U2 F'"), Source.of("D L2 B'").withOption(METRIC, "qtm"));
    }

    @Override
    public Problem parse(Source source) {
        String text = CubeText.cleaned(source.text());
        Cube cube = CubeText.read(text, notation(source.options()));
        CubeRules rules = new CubeRules(countsHalfTurnsAsOne(source.options()), cube.faceColours());
        return Problem.builder(this, source.withText(text), rules)
                .start(cube.state())
                .goal(Corners.solved())
                .inverses(Corners::inverse)
                .moveClasses(state -> 0)
                .heuristic(new CornersHeuristic(rules))
                .encoder(new CoordinatesEncoder())
                .solvability(state -> Solvability.solvable())
                .validStates(Corners::isValid)
                .picture(state -> CubePicture.of(rules, state))
                .build();
    }

    private static boolean countsHalfTurnsAsOne(Options options) {
        return options.choice(METRIC).equals("htm");
    }

    private static String notation(Options options) {
        return options.isSet(NOTATION) ? options.choice(NOTATION) : "";
    }

    @Override
    public void split(InstanceFile file, Options options) {
        new CubeSplitter(file, notation(options).equals(CubeText.SCRAMBLE)).split();
    }

    @Override
    public Optional<Source> random(RandomGenerator random, Options options) {
        boolean halfTurns = countsHalfTurnsAsOne(options);
        StringJoiner scramble = new StringJoiner(" ").setEmptyValue("solved");
        for (int left = random.nextInt(LONGEST_RANDOM_SCRAMBLE + 1); left > 0; left--) {
            int quarters = halfTurns ? 1 + random.nextInt(3) : 1 + 2 * random.nextInt(2);
            scramble.add(new CubeMove(random.nextInt(Stickers.FACES.length()), quarters, false).name());
        }
        return Optional.of(Source.of(scramble.toString(), options));
    }
}
