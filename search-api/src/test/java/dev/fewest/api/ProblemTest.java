package dev.fewest.api;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import org.junit.jupiter.api.Test;

class ProblemTest {
    private static final Source SOURCE = Source.of("1, 0 2", Options.of("goal", "sorted"));

    private static final class Frozen implements Puzzle, Rules {
        @Override
        public String name() {
            return "frozen";
        }

        @Override
        public Problem parse(Source source) {
            return Problem.builder(this, source, this)
                    .start(source.numbers(0, 2))
                    .goal(0, 1, 2)
                    .build();
        }

        @Override
        public List<Source> examples() {
            return List.of(SOURCE);
        }

        @Override
        public Shape shape() {
            return Shape.permutation(3);
        }

        @Override
        public void moves(int[] state, Moves out) {}
    }

    private final Problem problem = new Frozen().parse(SOURCE);

    @Test
    void nothingThatIsHandedOutCanChangeTheProblem() {
        problem.start()[0] = 2;
        problem.goals().orElseThrow().get(0)[0] = 2;
        problem.toBuilder().start(2, 1, 0).reversible();

        assertThat(problem.start()).containsExactly(1, 0, 2);
        assertThat(problem.isGoal(new int[] {0, 1, 2})).isTrue();
        assertThat(problem.predecessors()).isEmpty();
    }

    @Test
    void startingElsewhereGivesASourceToMatch() {
        int[] state = {2, 1, 0};
        Problem restarted =
                problem.toBuilder().restart(at -> Source.of("at " + at[0])).build();

        assertThat(problem.startingAt(state).source()).isEqualTo(SOURCE.withText("2 1 0"));
        assertThat(problem.startingAt(state).start()).isEqualTo(state);
        assertThat(restarted.startingAt(state).source().text()).isEqualTo("at 2");
    }

    @Test
    void goalsAreDistinctAndAPredicateCannotBeListed() {
        int[] goal = {2, 1, 0};
        Problem several =
                problem.toBuilder().goals(List.of(goal, problem.start(), goal)).build();

        assertThat(several.goals().orElseThrow()).hasSize(2);
        assertThat(several.isGoal(goal.clone())).isTrue();
        assertThat(several.toBuilder().goal(state -> true).build().goals()).isEmpty();
        assertThat(several.toBuilder().goals(List.of()).build().isGoal(goal)).isFalse();
    }

    @Test
    void aStartOrAGoalMustFitTheShape() {
        assertThatThrownBy(() -> problem.toBuilder().start(0, 0, 1)).hasMessageContaining("permutation");
        assertThatThrownBy(() -> problem.toBuilder().goal(0, 1)).hasMessageContaining("goal");
        assertThatThrownBy(Problem.builder(new Frozen(), SOURCE, new Frozen())::build)
                .isInstanceOf(IllegalStateException.class);
    }

    @Test
    void otherRulesKeepTheGoalAndDropEveryPromiseAboutMoves() {
        Problem rich = problem.toBuilder()
                .reversible()
                .heuristic(Heuristic.consistent("zero", state -> 0))
                .solvability(state -> Solvability.solvable())
                .build();
        Rules other = new Frozen();

        Problem changed = rich.toBuilder(other, "frozen again").build().startingAt(new int[] {0, 1, 2});

        assertThat(changed.rules()).isSameAs(other);
        assertThat(changed.changes()).containsExactly("frozen again");
        assertThat(changed.isGoal(changed.start())).isTrue();
        assertThat(changed.predecessors()).isEmpty();
        assertThat(changed.heuristics()).isEmpty();
        assertThat(changed.solvability(changed.start()).isSolvable()).isFalse();
    }

    @Test
    void aHeuristicMadeFromFunctionsEstimatesFromTheStart() {
        Heuristic apart = Heuristic.consistent("apart", state -> state[0], start -> state -> start[0] - state[0]);

        assertThat(apart.fromStart(new int[] {7}).orElseThrow().estimate(new int[] {3}))
                .isEqualTo(4);
    }
}
