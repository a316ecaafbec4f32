package dev.fewest.app;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.fewest.api.InputException;
import dev.fewest.api.Moves;
import dev.fewest.api.Options;
import dev.fewest.api.Problem;
import dev.fewest.api.Shape;
import dev.fewest.api.declared.DeclaredRules;
import dev.fewest.api.engine.Scope;
import dev.fewest.api.engine.SearchEngine;
import dev.fewest.host.Fewest;
import dev.fewest.host.Request;
import dev.fewest.host.Result;
import dev.fewest.host.Status;
import dev.fewest.host.forbid.ForbiddenMoves;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ForbidTest {
    private static final Fewest FEWEST = Fewest.create();

    private static Problem without(String globs, Problem problem) {
        return ForbiddenMoves.of(List.of(globs.split(" "))).from(problem);
    }

    private static Problem lock(String target) {
        return FEWEST.problem("lock", target, Options.of("wheels", "2"));
    }

    @ParameterizedTest
    @CsvSource({
        "lock, 0909, *-, 18",
        "lock, 0909, 2-, 10",
        "lock, 0909, 2?, -1",
        "sliding, 1 2 3/4 0 5, L, 1",
        "sliding, 1 2 3/4 0 5, R, -1"
    })
    void everyOptimalEngineAnswersForTheMovesThatAreLeft(String puzzle, String text, String globs, long distance) {
        Problem problem = without(globs, FEWEST.problem(puzzle, text));

        for (SearchEngine engine : FEWEST.catalog().engines()) {
            Result result = FEWEST.solve(problem, Request.defaults().withEngine(engine));
            if (engine.isOptimal() && result.status() != Status.UNSUPPORTED) {
                assertThat(result.distance()).as(engine.name()).hasValue(distance);
            }
        }
    }

    @Test
    void exploringCountsOnlyThePermittedMovesInBothDirections() {
        Problem upOnly = without("*-", lock("11"));

        for (Scope scope : List.of(Scope.fromStart(), Scope.fromGoal())) {
            assertThat(FEWEST.explore(upOnly, scope, Request.defaults()).layers())
                    .hasSize(19)
                    .startsWith(1L, 2L, 3L);
        }
    }

    @Test
    void aWorkFolderTellsForbiddenMovesApartEvenWhereTheyNeverComeUp(@TempDir Path folder) {
        Scope scope = Scope.fromStart().withWorkDir(folder).withMaxDepth(1);

        assertThat(FEWEST.explore(without("x", lock("11")), scope, Request.defaults())
                        .isComplete())
                .isTrue();
        assertThat(FEWEST.explore(without("y", lock("11")), scope, Request.defaults())
                        .failure())
                .contains(Status.INVALID);
    }

    @ParameterizedTest
    @CsvSource({
        "U, U2 U' u B+2 a*",
        "U*, u B+2 a*",
        "U?, U u B+2 a*",
        "[Uu], U2 U' B+2 a*",
        "[!a-z]*, u a*",
        "B+2 *\\*, U U2 U' u",
        "*, ''",
        "( [ ., U U2 U' u B+2 a*"
    })
    void globsMatchWholeNamesAndDeclaredRulesStayDeclared(String globs, String left) {
        DeclaredRules.Builder rules = DeclaredRules.builder(Shape.of(2));
        List.of("U", "U2", "U'", "u", "B+2", "a*")
                .forEach(name -> rules.move(name).set(0, 1));
        Problem base = lock("11");
        Problem problem = without(
                globs,
                Problem.builder(base.puzzle(), base.source(), rules.build())
                        .start(0)
                        .goal(1)
                        .build());
        Moves moves = new Moves(problem.rules()).from(problem.start());

        assertThat(problem.rules()).isInstanceOf(DeclaredRules.class);
        assertThat(IntStream.range(0, moves.size())
                        .mapToObj(index -> problem.rules().moveName(problem.start(), moves.move(index))))
                .containsExactly(left.isEmpty() ? new String[0] : left.split(" "));
        assertThat(FEWEST.solve(problem).distance()).hasValue(left.isEmpty() ? -1 : 1);
    }

    @Test
    void aMalformedGlobIsRefused() {
        assertThatThrownBy(() -> ForbiddenMoves.of(List.of("[z-a]"))).isInstanceOf(InputException.class);
        assertThatThrownBy(() -> ForbiddenMoves.of(List.of(" "))).isInstanceOf(InputException.class);
    }
}
