package dev.fewest.check;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.fewest.api.Codec;
import dev.fewest.api.Encoder;
import dev.fewest.api.Options;
import dev.fewest.api.Problem;
import dev.fewest.api.Shape;
import dev.fewest.api.Source;
import dev.fewest.check.Line.Bug;
import dev.fewest.check.internal.graph.GraphPuzzle;
import dev.fewest.host.Request;
import java.time.Duration;
import java.util.Optional;
import java.util.function.Function;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PuzzleCheckTest {
    @Test
    void aSoundPuzzlePassesEveryLawThatItCanBreak() {
        CheckReport report =
                Checks.puzzle(new Line(Bug.NONE), CheckPlan.defaults().withCases(2));
        report.assertPassed();
        assertThat(report.laws()).containsKeys("round-trip", "inverses", "kernel", "stepper", "picture", "from-start");
    }

    @Test
    void aGraphPassesWithEveryAbility() {
        String all = "goals,predecessors,inverses,classes,solvability,landmark,kernel,stepper";
        CheckReport report = Checks.puzzle(
                new GraphPuzzle(),
                Source.of("S-A:2 A-B B-G:3 X-Y", Options.of("abilities", all)),
                Source.of("S>A:2 A-B B>G:3 A>X", Options.of("abilities", all + ",wide")));
        report.assertPassed();
        assertThat(report.laws()).containsKeys("predecessors", "inverses", "kernel", "stepper", "solvability");
    }

    @Test
    @Tag("release")
    void theGraphPuzzlePassesWithEveryAbility() {
        CheckReport report =
                Checks.puzzle(new GraphPuzzle(), CheckPlan.defaults().withCases(60));
        report.assertPassed();
        assertThat(report.laws()).containsKeys("predecessors", "inverses", "kernel", "stepper", "solvability");
    }

    @ParameterizedTest
    @CsvSource({
        "BAD_NAME, declaration,",
        "NO_EXAMPLE, examples,",
        "UNSEEDED_RANDOM, random,",
        "THROWS, runs, 9",
        "EDITS_INPUT, input, 9",
        "HEURISTIC_EDITS_INPUT, input, 4",
        "OUT_OF_RANGE, shape, 8",
        "FICKLE, determinism, 9",
        "SAME_IDS, move-ids, 8",
        "TWO_WORDS, move-names, 4",
        "SAME_NAMES, move-names, 4",
        "SAME_PRINT, printing, 3",
        "PRINTS_ONE_MORE, round-trip, 1",
        "RESTART_MOVES_THE_GOAL, round-trip,",
        "TOO_FEW_VALID, valid-states, 3",
        "ONE_WAY, reversible, 5",
        "MISSING_PREDECESSOR, predecessors, 4",
        "EXTRA_PREDECESSOR, predecessors, 4",
        "WRONG_INVERSE, inverses, 0",
        "ONE_CLASS, move-classes, 1",
        "FALSE_PROOF, solvability, 4",
        "FALSE_HOPE, solvability, 10",
        "NAMED_NONE, heuristic-names,",
        "TOO_HIGH, admissible, 4",
        "FALSE_DEAD_END, admissible, 4",
        "JUMPY, consistent, 2",
        "TOO_HIGH_FROM_START, from-start, 4",
        "KERNEL_ILLEGAL_MOVE, kernel, 9",
        "KERNEL_IGNORES_LIMIT, kernel, 0",
        "KERNEL_BAD_UNDO, kernel, 1",
        "KERNEL_DRIFTS, kernel,",
        "ONE_KERNEL_FOR_ALL, threads, 0",
        "MISREAD_CODE, on-codes, 4",
        "LOSSY_CODE, exact, 4",
        "CODE_NEEDS_ZEROS, exact, 0",
        "NOT_DENSE, dense, 4",
        "WRONG_STEP, stepper, 4",
        "SAME_FIGURES, picture, 4"
    })
    void namesTheLawAndTheSmallestState(Bug bug, String law, String state) {
        CheckReport report = Checks.puzzle(new Line(bug), CheckPlan.defaults().withCases(1));
        assertThat(report.passed()).isFalse();
        assertThat(report.failures())
                .as(report.toString())
                .filteredOn(failure -> failure.law().equals(law))
                .hasSize(1);
        if (state != null) {
            assertThat(Checks.puzzle(new Line(bug), Source.of("9")).failures())
                    .filteredOn(failure -> failure.law().equals(law))
                    .singleElement()
                    .satisfies(failure -> {
                        assertThat(failure.state()).hasValue(state);
                        assertThat(failure.command()).isEqualTo("fewest check puzzle line 9 --seed 1");
                    });
        }
    }

    @Test
    void aLargeTableIsCheckedOnlyWhenNamed() {
        CheckReport unasked = Checks.puzzle(new Line(Bug.LARGE_TABLE));
        assertThat(unasked.passed()).isTrue();
        assertThat(unasked.notes()).anyMatch(note -> note.contains("--heuristic"));
        CheckPlan named = CheckPlan.defaults().withRequest(Request.defaults().withHeuristic("distance"));
        assertThat(Checks.puzzle(new Line(Bug.LARGE_TABLE), named).failures())
                .extracting(Failure::law)
                .containsExactly("admissible");
    }

    @Test
    void aCheckThatIsCutShortDoesNotPass() {
        CheckPlan hurried = CheckPlan.defaults().withRequest(Request.defaults().withTimeout(Duration.ZERO));
        CheckReport report = Checks.puzzle(new Line(Bug.NONE), hurried);
        assertThat(report.failures()).isEmpty();
        assertThatThrownBy(report::assertPassed).hasMessageContaining("not fully checked");
    }

    @Test
    void anEncoderIsTriedOnShapesOfEveryWidth() {
        CheckPlan plan = CheckPlan.defaults().withCases(2);
        Checks.encoder(encoder(shape -> Optional.of(Codec.packed(shape))), plan).assertPassed();
        Encoder bytes = encoder(shape -> Optional.of(Codec.packed(Shape.uniform(shape.slots(), 16))));
        assertThat(Checks.encoder(bytes, plan).failures())
                .extracting(Failure::law)
                .containsExactly("exact");
        assertThat(Checks.encoder(encoder(shape -> Optional.empty()), plan).failures())
                .extracting(Failure::law)
                .containsExactly("takes-a-case");
    }

    private static Encoder encoder(Function<Shape, Optional<Codec>> bind) {
        return new Encoder() {
            @Override
            public String name() {
                return "trial";
            }

            @Override
            public Optional<Codec> bind(Problem problem, Options options) {
                return bind.apply(problem.rules().shape());
            }
        };
    }
}
