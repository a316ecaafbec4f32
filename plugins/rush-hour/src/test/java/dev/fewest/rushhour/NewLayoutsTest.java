package dev.fewest.rushhour;

import static org.assertj.core.api.Assertions.assertThat;

import dev.fewest.api.Options;
import dev.fewest.api.Problem;
import dev.fewest.host.Fewest;
import dev.fewest.host.Request;
import dev.fewest.host.Result;
import dev.fewest.host.Status;
import dev.fewest.host.generate.Generator;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

class NewLayoutsTest {
    private static final Fewest FEWEST = Fewest.create();

    private static List<Problem> made(Generator generator, long least, long most, int threads) {
        List<Problem> made = new ArrayList<>();
        Status status = generator
                .withRequest(Request.defaults().withThreads(threads))
                .generate(BigDecimal.valueOf(least), BigDecimal.valueOf(most), 2, (problem, distance) -> {
                    Result reference = FEWEST.solve(problem, Request.defaults().withEngine("reference"));
                    assertThat(reference.distance()).hasValue(distance);
                    assertThat(distance).isBetween(least, most);
                    made.add(problem);
                })
                .status();
        assertThat(status).isEqualTo(Status.SOLVED);
        return made;
    }

    @Test
    @Tag("release")
    void boardsHarderThanRandomOnesAreTheSameOnAnyNumberOfThreads() {
        Generator generator =
                Generator.of(FEWEST, new RushHourPuzzle(), Options.none()).withSeed(1);

        assertThat(made(generator, 15, 18, 3).stream().map(Problem::source))
                .containsExactlyElementsOf(
                        made(generator, 15, 18, 1).stream().map(Problem::source).toList());
    }

    @Test
    void aGivenBoardIsChangedOnlyWhenThatIsAskedFor() {
        Problem given = FEWEST.problem("rush-hour", "..B../AAB../..CC./...../.....");
        Generator generator = Generator.of(FEWEST, given);

        assertThat(made(generator, 1, 2, 2)).allMatch(problem -> problem.rules().equals(given.rules()));
        assertThat(made(generator.withNewLayouts(true).withUniqueSolution(true), 4, 6, 2))
                .allSatisfy(problem -> {
                    assertThat(problem.rules()).isNotEqualTo(given.rules());
                    assertThat(FEWEST.count(problem, Request.defaults()).solutions())
                            .contains(BigInteger.ONE);
                });
    }
}
