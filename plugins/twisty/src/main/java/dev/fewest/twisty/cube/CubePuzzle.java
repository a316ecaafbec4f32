package dev.fewest.twisty.cube;

import static dev.fewest.twisty.cube.LayerTurn.FACES;

import com.google.auto.service.AutoService;
import dev.fewest.api.InstanceFile;
import dev.fewest.api.Option;
import dev.fewest.api.Options;
import dev.fewest.api.Problem;
import dev.fewest.api.Puzzle;
import dev.fewest.api.Source;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.StringJoiner;
import java.util.concurrent.ConcurrentHashMap;
import java.util.random.RandomGenerator;

/** Rubik's Cube in any size from 2 to 7. A solution is for the cube as it is held, and may end in any orientation. */
@AutoService(Puzzle.class)
public sealed class CubePuzzle implements Puzzle {
    static final Option SIZE = Option.integer(
                    "size", "N", "How many layers; stickers show it by their number.", 2, Stickers.LARGEST_SIZE)
            .withDefault("3");
    static final Option METRIC = Option.choice(
                    "metric", "Whether a half turn counts as one move (htm) or as two (qtm).", "htm", "qtm")
            .withDefault("htm");
    static final Option NOTATION = Option.choice(
            "notation",
            "What the letters U R F D L B are, where that is in doubt.",
            CubeText.SCRAMBLE,
            CubeText.STICKERS);
    static final Option GOAL =
            Option.of("goal", "INSTANCE", "A scramble or stickers to reach, in place of the solved cube.");

    private final Map<List<Object>, CubeModel> models = new ConcurrentHashMap<>();

    @Override
    public String name() {
        return "cube";
    }

    @Override
    public String description() {
        return "Solve Rubik's Cube, from 2x2x2 to 7x7x7, from a scramble in WCA notation or from its stickers.";
    }

    @Override
    public String moveNotation() {
        return "A move turns the face U, R, F, D, L or B (up, right, front, down, left, back) clockwise; ' is the other"
                + " way, 2 a half turn, and Rw or 3Rw takes two or three layers.";
    }

    @Override
    public List<Option> options() {
        return List.of(SIZE, METRIC, NOTATION, GOAL);
    }

    @Override
    public List<Source> examples() {
        return List.of(Source.of("R U2 M'"), Source.of("Rw D").withOption(SIZE, "4"));
    }

    @Override
    public Problem parse(Source source) {
        String text = CubeText.cleaned(source.text());
        Source read = withSizeOfStickers(source.withText(text));
        Options options = read.options();
        int size = size(options);
        boolean halfTurns = options.choice(METRIC).equals("htm");
        CubeModel model = models.computeIfAbsent(List.of(size, halfTurns), key -> new CubeModel(size, halfTurns));
        return model.problem(this, read, notation(options), options.find(GOAL).orElse(null));
    }

    Source withSizeOfStickers(Source source) {
        int count =
                CubeText.coloursIn(source.text(), notation(source.options())).length();
        int size = (int) Math.sqrt(count / (double) FACES.length());
        boolean fits = count == FACES.length() * size * size && size >= 2 && size <= Stickers.LARGEST_SIZE;
        return fits && !source.options().isSet(SIZE) ? source.withOption(SIZE, Integer.toString(size)) : source;
    }

    int size(Options options) {
        return options.integer(SIZE);
    }

    private static String notation(Options options) {
        return options.isSet(NOTATION) ? options.choice(NOTATION) : "";
    }

    @Override
    public void split(InstanceFile file, Options options) {
        new CubeSplitter(file).split(size(options), notation(options).equals(CubeText.SCRAMBLE));
    }

    /** A scramble that is long enough to mix the cube well. */
    @Override
    public Optional<Source> random(RandomGenerator random, Options options) {
        return scramble(40 * (size(options) - 1) + random.nextInt(2), random, options);
    }

    Optional<Source> scramble(int length, RandomGenerator random, Options options) {
        boolean halfTurns = options.choice(METRIC).equals("htm");
        int widest = size(options) / 2;
        StringJoiner scramble = new StringJoiner(" ").setEmptyValue("solved");
        for (int left = length; left > 0; left--) {
            int quarters = halfTurns ? 1 + random.nextInt(3) : 1 + 2 * random.nextInt(2);
            int face = random.nextInt(FACES.length());
            scramble.add(new LayerTurn(face, 1, widest == 1 ? 1 : 1 + random.nextInt(widest), quarters).name());
        }
        return Optional.of(Source.of(scramble.toString(), options));
    }

    /** The cube of size 2, under a name of its own. */
    @AutoService(Puzzle.class)
    public static final class Pocket extends CubePuzzle {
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
        public List<Option> options() {
            return List.of(METRIC, NOTATION, GOAL);
        }

        @Override
        public List<Source> examples() {
            return List.of(Source.of("R U2 F'"), Source.of("D L2 B'").withOption(METRIC, "qtm"));
        }

        @Override
        Source withSizeOfStickers(Source source) {
            return source;
        }

        @Override
        int size(Options options) {
            return 2;
        }

        @Override
        public Optional<Source> random(RandomGenerator random, Options options) {
            return scramble(random.nextInt(LONGEST_RANDOM_SCRAMBLE + 1), random, options);
        }
    }
}
