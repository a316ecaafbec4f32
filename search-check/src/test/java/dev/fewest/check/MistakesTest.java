package dev.fewest.check;

import static org.assertj.core.api.Assertions.assertThat;

import dev.fewest.api.Puzzle;
import dev.fewest.check.internal.VectorPuzzle;
import dev.fewest.check.mistakes.WrongEncoder;
import dev.fewest.check.mistakes.WrongHeuristic;
import dev.fewest.check.mistakes.WrongPuzzle;
import dev.fewest.host.Fewest;
import java.util.List;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Puzzles, encoders and heuristics that are right on their examples, at their defaults, and near the goal. */
class MistakesTest {
    private static final Fewest FEWEST = Fewest.create();
    private static final CheckPlan BRIEF = CheckPlan.defaults().withHost(FEWEST).withCases(1);
    private static final Puzzle DIALS = WrongPuzzle.NO_MISTAKE.create();

    @Test
    void aRightPuzzlePassesAndLearnsWhatWasTried() {
        CheckReport report = Checks.puzzle(DIALS, BRIEF);
        report.assertPassed();
        assertThat(report.laws()).containsKeys("symmetry", "equal-rules");
        assertThat(report.notes()).anyMatch(note -> note.contains("target = 1, 2, 3, 5; wrap = true; turns = down"));
        assertThat(Checks.puzzle(new VectorPuzzle(), BRIEF).notes())
                .anyMatch(note -> note.contains("only on its examples"));
    }

    @Tag("release")
    @ParameterizedTest
    @CsvSource({
        "HEURISTIC_IGNORES_THE_TARGET, admissible, target=1",
        "HEURISTIC_IGNORES_WRAPPING, admissible, wrap=true",
        "REVERSIBLE_EVEN_WITH_A_RATCHET, reversible, turns=down",
        "RESTART_DROPS_THE_OPTIONS, round-trip, notches=7",
        "DIGITS_PRINTED_WITHOUT_SPACES, printing, notches=12",
        "MOVE_NAMES_OF_ONE_DIGIT, move-names, dials=11",
        "MIRROR_IGNORES_THE_TARGET, symmetry, target=1",
        "MIRROR_IGNORES_THE_RATCHET, symmetry, turns=down",
        "EQUAL_RULES_IGNORE_WRAPPING, equal-rules, fewest check puzzle dials --seed",
        "SIZE_IN_A_FIELD_OF_THE_PUZZLE, determinism, fewest check puzzle dials --seed",
        "HEURISTIC_KNOWS_THE_START, admissible, '1 0 2'",
        "TWIN_IS_NOT_CANONICAL, symmetry, '1 0 2'",
        "TWIN_FORGETS_A_DIAL, symmetry, '1 0 2'"
    })
    void catchesAWrongPuzzle(WrongPuzzle mistake, String law, String inCommand) {
        assertThat(Checks.puzzle(mistake.create(), BRIEF).failures())
                .filteredOn(failure -> failure.law().equals(law))
                .singleElement()
                .satisfies(failure -> assertThat(failure.command()).contains(inCommand));
    }

    @ParameterizedTest
    @CsvSource({
        "TOO_HIGH_ONLY_FAR_AWAY, admissible, 'notches estimates 103, but a path to a goal costs 101'",
        "TOO_HIGH_ONLY_AT_THE_FARTHEST, admissible, 'notches estimates 151, but a path to a goal costs 150'",
        "ESTIMATE_IN_A_BYTE, admissible, notches estimates -128",
        "DEAD_END_ONLY_FAR_AWAY, admissible, 'notches estimates a dead end, but a path to a goal costs 127'",
        "UNSOLVABLE_ONLY_FAR_AWAY, solvability, it is called unsolvable"
    })
    void climbsToWhatIsWrongFarFromTheGoal(WrongPuzzle mistake, String law, String detail) {
        assertThat(Checks.puzzle(mistake.create(), BRIEF).failures())
                .singleElement()
                .satisfies(failure -> {
                    assertThat(failure.law()).isEqualTo(law);
                    assertThat(failure.detail()).startsWith(detail);
                });
    }

    @ParameterizedTest
    @CsvSource({
        "NO_MISTAKE,",
        "SHIFTS_AN_INT, exact",
        "TRUSTS_THE_WIDTH_OPTION, exact",
        "CACHES_BY_THE_NUMBER_OF_SLOTS, exact",
        "MEASURES_THE_START, exact",
        "DECODES_THROUGH_A_FIELD, threads"
    })
    void judgesAnEncoder(WrongEncoder mistake, String law) {
        assertLaw(Checks.encoder(mistake.create(), BRIEF), law);
    }

    @ParameterizedTest
    @CsvSource({
        "NO_MISTAKE,",
        "ASSUMES_THE_USUAL_GOAL, admissible",
        "REMEMBERS_THE_GOAL_BY_RULES, admissible",
        "ADMISSIBLE_AT_ANY_SCALE, admissible",
        "CONSISTENT_BUT_FOR_A_BONUS, consistent",
        "GOAL_ESTIMATES_FROM_THE_START, from-start",
        "TAKES_NOTHING, takes-a-case"
    })
    void judgesAHeuristic(WrongHeuristic mistake, String law) {
        assertLaw(Checks.heuristic(mistake.create(), BRIEF.withCases(2).withPuzzles(List.of(DIALS))), law);
    }

    @Test
    void aHeuristicIsOfferedEveryPuzzleUnlessOneIsNamed() {
        assertThat(Checks.heuristic(WrongHeuristic.TAKES_EVERY_PUZZLE.create()).failures())
                .extracting(Failure::law)
                .containsAnyOf("admissible", "from-start");
    }

    private static void assertLaw(CheckReport report, String broken) {
        if (broken == null) {
            report.assertPassed();
        } else {
            assertThat(report.failures())
                    .as(report.toString())
                    .extracting(Failure::law)
                    .contains(broken);
        }
    }
}
