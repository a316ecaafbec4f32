package dev.fewest.host;

import static org.assertj.core.api.Assertions.assertThat;

import dev.fewest.api.Moves;
import dev.fewest.api.Problem;
import dev.fewest.api.Puzzle;
import dev.fewest.api.Rules;
import dev.fewest.api.Shape;
import dev.fewest.api.Source;
import dev.fewest.api.engine.Outcome;
import dev.fewest.api.engine.SearchContext;
import dev.fewest.api.engine.SearchEngine;
import java.util.List;
import java.util.function.UnaryOperator;
import org.junit.jupiter.api.Test;

class PuzzleAuditTest {
    private static String reason(int size, UnaryOperator<int[]> canonical) {
        Counter counter = new Counter(size);
        Problem problem =
                counter.parse(Source.of("0")).toBuilder().canonical(canonical).build();
        Result result = Fewest.create().solve(problem, Request.defaults().withEngine(counter));
        assertThat(result.status()).isEqualTo(Status.ERROR);
        return result.reason();
    }

    @Test
    void aShapeThatIsTooSmallIsThePuzzlesFault() {
        assertThat(reason(8, state -> state))
                .startsWith("puzzle counter")
                .contains("from [7] to [8], which is outside its shape");
    }

    @Test
    void soIsScratchSpaceInItsCanonicalFunction() {
        int[] scratch = new int[1];
        assertThat(reason(10, state -> {
                    scratch[0] = state[0];
                    return scratch;
                }))
                .startsWith("puzzle counter")
                .contains("canonical function");
    }

    @Test
    void aSoundPuzzleIsNotBlamed() {
        assertThat(reason(10, state -> state)).contains("does not replay");
    }

    /** Counts from 0 to 9, and is also an engine that gets lost. */
    private record Counter(int size) implements Puzzle, Rules, SearchEngine {
        @Override
        public String name() {
            return "counter";
        }

        @Override
        public List<Source> examples() {
            return List.of();
        }

        @Override
        public Problem parse(Source source) {
            return Problem.builder(this, source, this).start(0).goal(5).build();
        }

        @Override
        public Shape shape() {
            return Shape.of(size);
        }

        @Override
        public void moves(int[] state, Moves out) {
            out.add(0)[0] = (state[0] + 1) % 10;
        }

        @Override
        public boolean isOptimal() {
            return true;
        }

        @Override
        public Outcome search(Problem problem, SearchContext context) {
            return Outcome.solved(77);
        }
    }
}
