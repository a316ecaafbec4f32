package dev.fewest.check.internal.laws;

import dev.fewest.api.Encoder;
import dev.fewest.api.InputException;
import dev.fewest.api.Options;
import dev.fewest.api.Problem;
import dev.fewest.api.Puzzle;
import dev.fewest.api.Shape;
import dev.fewest.api.Source;
import dev.fewest.check.internal.Breach;
import dev.fewest.check.internal.Findings;
import dev.fewest.check.internal.Law;
import dev.fewest.check.internal.Setup;
import dev.fewest.check.internal.Variations;
import dev.fewest.check.internal.VectorPuzzle;
import dev.fewest.check.internal.Vectors;
import dev.fewest.host.PluginException;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;

/** Tries an encoder on shapes at the edges of what fits in words, and on the examples of the host's puzzles. */
public final class EncoderCheck {
    private static final int RANDOM_SHAPES = 60;
    private static final int SHARE_PER_SETTING = 3;
    private static final int STATES_OF_AN_EXAMPLE = 20_000;
    private static final int[] PERMUTATIONS = {1, 2, 3, 4, 5, 6, 9, 12, 13, 16, 17, 20, 21, 25, 33, 65};
    private static final int[] SLOT_SIZES = {1, 2, 3, 4, 5, 10, 16, 17, 255, 256, 257, 65_537, Integer.MAX_VALUE};

    private final Encoder encoder;
    private final Setup setup;
    private final Findings findings;
    private final TrialRunner runner;
    private final List<Problem> offered = new ArrayList<>();
    private final List<Problem> taken = new ArrayList<>();
    private Options options;
    private int declined;

    public EncoderCheck(Encoder encoder, Setup setup, Findings findings) {
        this.encoder = encoder;
        this.setup = setup;
        this.findings = findings;
        options = setup.request().options();
        runner = new TrialRunner(setup, findings, problem -> setup.repeat("encoder", encoder, options));
    }

    public void run() {
        String command = setup.repeat("encoder", encoder);
        Declarations.check(encoder, findings, command);
        if (setup.instances().isEmpty()) {
            tryShapes();
            setup.host().catalog().puzzles().forEach(this::tryExamples);
        }
        setup.instances().forEach(problem -> attempt(problem, TrialRunner.THOROUGH));
        findings.note("the encoder took " + taken.size() + " problems and declined " + declined);
        if (!taken.isEmpty() && findings.breaches().isEmpty()) {
            varyOptions();
        }
        runner.finish();
        findings.tried(Law.TAKES_A_CASE, 1);
        if (taken.isEmpty()) {
            findings.add(new Breach(Law.TAKES_A_CASE, "it declined every problem", null, null, command, 0));
        }
    }

    /** Another setting may take problems that the defaults decline, so it is offered a share of them all. */
    private void varyOptions() {
        List<Problem> problems = List.copyOf(offered);
        Problem simplest = taken.get(0);
        Variations variations = new Variations(
                setup.host().call(encoder, encoder::options),
                options,
                setting -> Declarations.refusal(encoder, setting, () -> encoder.bind(simplest, setting)),
                List.of(),
                new Random(setup.seed()));
        variations.describe(findings);
        int first = 0;
        for (Options setting : variations.settings()) {
            options = setting;
            for (int at = first++ % SHARE_PER_SETTING % problems.size();
                    at < problems.size() && findings.breaches().isEmpty();
                    at += SHARE_PER_SETTING) {
                attempt(problems.get(at), TrialRunner.GLANCE);
            }
        }
    }

    private void tryShapes() {
        Random random = new Random(setup.seed());
        List<Shape> shapes = new ArrayList<>();
        IntStream.of(PERMUTATIONS).forEach(slots -> shapes.add(Shape.permutation(slots)));
        IntStream.of(31, 32, 33, 62, 63, 64, 65).forEach(slots -> shapes.add(Shape.uniform(slots, 2)));
        IntStream.of(4, 9, 10, 18, 19, 20).forEach(slots -> shapes.add(Shape.uniform(slots, 10)));
        for (int round = 0; round < setup.casesOr(RANDOM_SHAPES); round++) {
            int kinds = round % 2 == 0 ? SLOT_SIZES.length / 2 : SLOT_SIZES.length;
            shapes.add(Shape.of(random.ints(1 + random.nextInt(1 + round % 12), 0, kinds)
                    .map(kind -> SLOT_SIZES[kind])
                    .toArray()));
        }
        VectorPuzzle puzzle = new VectorPuzzle();
        for (Shape shape : shapes) {
            int[] lowest = Vectors.pick(shape, radix -> 0);
            int[] highest = Vectors.pick(shape, radix -> radix - 1);
            attempt(puzzle.between(shape, lowest, highest), TrialRunner.BRIEF);
        }
    }

    /** Another puzzle's faults are not the encoder's, so an example that does not parse is passed over. */
    private void tryExamples(Puzzle puzzle) {
        try {
            for (Source source : setup.host().call(puzzle, puzzle::examples)) {
                attempt(setup.host().problem(puzzle, source), STATES_OF_AN_EXAMPLE);
            }
        } catch (InputException | PluginException broken) {
            findings.note("examples of " + puzzle.name() + " were left out: " + broken.getMessage());
        }
    }

    private void attempt(Problem problem, int mostStates) {
        offered.add(problem);
        Options setting = options;
        // A puzzle's own encoder may be made anew for each problem.
        Encoder bound = problem.encoders().stream()
                .filter(own ->
                        own.getClass() == encoder.getClass() && own.name().equals(encoder.name()))
                .findFirst()
                .orElse(encoder);
        if (declines(bound, problem)) {
            declined++;
        } else {
            taken.add(problem);
            runner.run(problem, mostStates, List.of(trial -> CodecLaws.check(trial, bound, setting)));
        }
    }

    /** One that throws has not declined, so that the laws report it. */
    private boolean declines(Encoder bound, Problem problem) {
        try {
            return bound.bind(problem, options).isEmpty();
        } catch (InputException badOption) {
            if (options.equals(setup.request().options())) {
                throw badOption;
            }
            return true;
        } catch (RuntimeException | AssertionError | LinkageError thrown) {
            return false;
        }
    }
}
