package dev.fewest.check;

import static org.assertj.core.api.Assertions.assertThat;

import dev.fewest.api.Codec;
import dev.fewest.api.Encoder;
import dev.fewest.api.Options;
import dev.fewest.api.Problem;
import dev.fewest.api.Puzzle;
import dev.fewest.api.Solvability;
import dev.fewest.api.Source;
import dev.fewest.api.Twins;
import dev.fewest.check.mistakes.Coins;
import dev.fewest.check.mistakes.Stack;
import dev.fewest.host.Fewest;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;

/** Mistakes that show only at other sizes, in other states, or when a plugin is used in another way. */
class BeyondTheExampleTest {
    private static final CheckPlan PLAN =
            CheckPlan.defaults().withHost(Fewest.create()).withCases(2);

    private static Failure failure(Puzzle puzzle, CheckPlan plan, String law) {
        CheckReport report = Checks.puzzle(puzzle, plan);
        assertThat(report.failures())
                .as(report.toString())
                .extracting(Failure::law)
                .containsExactly(law);
        return report.failures().get(0);
    }

    @Test
    void aHeuristicIsTriedAtTheLargestSizes() {
        assertThat(failure(new Stack.InBytes(), PLAN.withCases(3), "admissible")
                        .instance()
                        .orElseThrow()
                        .text())
                .endsWith(" 128 129");
    }

    @Test
    void theLargestSizeThatAPuzzleTakesIsFound() {
        assertThat(Checks.puzzle(new Stack(), PLAN.withCases(4)).notes()).anyMatch(note -> note.endsWith("150 slots"));
    }

    @Test
    void aDeadEndTestIsTriedOverTheWholeShape() {
        Puzzle mistyped = new Coins(
                3,
                4,
                problem -> problem.solvability(coins ->
                        coins[1] == 3 && coins[2] == 2 ? Solvability.unsolvable("stuck") : Solvability.unknown()));
        assertThat(failure(mistyped, PLAN, "solvability").state().orElseThrow()).endsWith("3 2");
    }

    @Test
    void aUsedPluginParsesAsAFreshOneDoes() {
        assertThat(failure(new Stack.BySize(), PLAN, "fresh")
                        .instance()
                        .orElseThrow()
                        .toString())
                .contains("least=3");
    }

    @Test
    void scratchSpaceInCanonicalIsFoundEveryTime() {
        for (int round = 0; round < 3; round++) {
            assertThat(failure(new Stack.SharedScratch(), PLAN, "threads").detail())
                    .contains("canonical twin");
        }
    }

    @Test
    void twoImplementationsAreCompared() {
        CheckReport same = Checks.puzzle(new Stack(), PLAN.withCases(1).withSameAs(new Stack.Declared(false)));
        same.assertPassed();
        assertThat(same.laws()).containsKeys("same-as", "fresh");

        Failure slip = failure(new Stack(), PLAN.withSameAs(new Stack.Declared(true)), "same-as");
        assertThat(slip.detail()).endsWith("it has a move for 1, but stack has no move");
        assertThat(slip.command()).contains("--same-as stack");

        Puzzle lax = new Coins(3, 4, problem -> problem.goal(coins -> coins[0] + coins[1] == 0));
        assertThat(failure(lax, PLAN.withSameAs(new Coins(3, 4, problem -> problem)), "same-as")
                        .detail())
                .isEqualTo("0 0 1 is no goal to coins");
    }

    @Test
    void twinsAreSuggestedOnlyWhereTheGoalAllowsThem() {
        assertThat(Checks.puzzle(new Coins(3, 4, problem -> problem), PLAN).notes())
                .anyMatch(note -> note.contains(".canonical(Twins.slots(0, 3))"));
        assertThat(Checks.puzzle(new Coins(3, 4, problem -> problem.goal(1, 0, 0)), PLAN)
                        .notes())
                .anyMatch(note -> note.contains(".canonical(Twins.slots(1, 3))"));
        assertThat(Checks.puzzle(new Stack(), Source.of("2 0 3 1")).notes()).noneMatch(note -> note.contains("Twins"));

        // The goal is its own twin, and the start reaches none of its images.
        Puzzle wrong = new Coins(3, 4, problem -> problem.goal(0, 0, 4).canonical(Twins.slots(0, 3)));
        assertThat(failure(wrong, PLAN, "symmetry").detail()).endsWith("is a goal");
    }

    @Test
    void aPuzzleWhoseShapeIsTooSmallIsNotTheEncodersFault() {
        Encoder bits = new Encoder() {
            @Override
            public String name() {
                return "bits";
            }

            @Override
            public Optional<Codec> bind(Problem problem, Options options) {
                return Optional.of(Codec.packed(problem.rules().shape()));
            }
        };
        CheckReport report =
                Checks.encoder(bits, PLAN.withCases(1).withPuzzles(List.of(new Line(Line.Bug.OUT_OF_RANGE))));
        report.assertPassed();
        assertThat(report.notes()).anyMatch(note -> note.contains("the puzzle line itself breaks the law shape"));
    }
}
