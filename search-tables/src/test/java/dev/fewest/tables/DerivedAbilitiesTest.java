package dev.fewest.tables;

import static org.assertj.core.api.Assertions.assertThat;

import dev.fewest.api.Derivation;
import dev.fewest.api.Moves;
import dev.fewest.api.Problem;
import dev.fewest.api.Shape;
import dev.fewest.api.Solvability;
import dev.fewest.api.declared.DeclaredRules;
import dev.fewest.api.declared.Goal;
import dev.fewest.tables.RandomRules.Family;
import java.nio.IntBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import org.junit.jupiter.api.Test;

/** What is derived from random rules, held against the interpreter. {@code -Dfewest.seeds=N} tries more. */
class DerivedAbilitiesTest {
    private static final int SEEDS = Integer.getInteger("fewest.seeds", 30);
    private static final List<Problem> PROBLEMS =
            RandomRules.problems(SEEDS).stream().map(Derivation::of).toList();

    @Test
    void predecessorsAreExactlyTheStatesWithAMoveHere() {
        for (int seed = 0; seed < 5 * SEEDS; seed++) {
            Problem problem = Derivation.of(RandomRules.problem(Family.ANY, seed));
            Moves moves = new Moves(problem.rules());
            Set<String> forward = new HashSet<>();
            Set<String> backward = new HashSet<>();
            for (int[] state : vectors(problem.rules().shape())) {
                for (int at = moves.from(state).size() - 1; at >= 0; at--) {
                    forward.add(edge(state, moves.state(at), moves.cost(at)));
                }
                for (int at = moves.into(state, problem.predecessors().orElseThrow())
                                        .size()
                                - 1;
                        at >= 0;
                        at--) {
                    backward.add(edge(moves.state(at), state, moves.cost(at)));
                }
            }
            assertThat(backward.equals(forward)).as("seed %d", seed).isTrue();
        }
    }

    @Test
    void inversesUndoTheirMoves() {
        List<Problem> paired = PROBLEMS.stream()
                .filter(problem -> problem.inverses().isPresent())
                .toList();
        assertThat(paired).hasSizeGreaterThan(2 * SEEDS);
        for (Problem problem : paired) {
            Moves forth = new Moves(problem.rules());
            Moves back = new Moves(problem.rules());
            for (int[] state : reachable(problem, 40)) {
                for (int at = forth.from(state).size() - 1; at >= 0; at--) {
                    int undo = back.from(forth.state(at))
                            .indexOf(problem.inverses().orElseThrow().applyAsInt(forth.move(at)));
                    boolean undone = Arrays.equals(back.state(undo), state) && back.cost(undo) == forth.cost(at);
                    assertThat(undone).as("%s", problem.source()).isTrue();
                }
            }
        }
    }

    @Test
    void proofsAgreeWithSearchAndAreCompleteWhereTheMovesFormAGroup() {
        int unsolvable = 0;
        for (Problem problem : PROBLEMS) {
            Solvability said = problem.solvability(problem.start());
            boolean decided = said.isSolvable() || said.whyUnsolvable().isPresent();
            assertThat(decided || !problem.source().text().startsWith("TWISTY"))
                    .as("%s", problem.source())
                    .isTrue();
            if (decided) {
                boolean found = reachable(problem, Integer.MAX_VALUE).stream().anyMatch(problem::isGoal);
                assertThat(said.isSolvable()).as("%s", problem.source()).isEqualTo(found);
                unsolvable += found ? 0 : 1;
            }
        }
        assertThat(unsolvable).isPositive();
    }

    @Test
    void sequencesThatMeetWithDistinctPiecesMeetFromEveryStateOfTheClass() {
        int tried = 0;
        for (Problem problem : PROBLEMS) {
            for (int[] state : reachable(problem, 3)) {
                Problem moved = Derivation.of(problem.startingAt(state));
                Problem twin = moved.moveClasses().isPresent()
                        ? moved
                        : moved.distinctPieces().orElse(null);
                if (twin != null) {
                    assertThat(twin.moveClasses()).as("%s", problem.source()).isPresent();
                    playTogether(twin, moved);
                    tried++;
                }
            }
        }
        assertThat(tried).isGreaterThan(3 * SEEDS);
    }

    private static void playTogether(Problem twin, Problem problem) {
        Map<IntBuffer, int[]> images = new HashMap<>(Map.of(IntBuffer.wrap(twin.start()), problem.start()));
        Moves named = new Moves(twin.rules());
        Moves real = new Moves(problem.rules());
        boolean agree = true;
        for (int[] state : reachable(twin, 150)) {
            agree &= named.from(state).size()
                    == real.from(images.get(IntBuffer.wrap(state))).size();
            for (int at = 0; agree && at < named.size(); at++) {
                int[] earlier = images.putIfAbsent(
                        IntBuffer.wrap(named.state(at).clone()), real.state(at).clone());
                agree = named.move(at) == real.move(at) && (earlier == null || Arrays.equals(earlier, real.state(at)));
            }
            assertThat(agree).as("%s", problem.source()).isTrue();
        }
        if (problem.moveClasses().isPresent()) {
            assertThat(images.values().stream().map(IntBuffer::wrap).distinct().count())
                    .as("with classes, no other sequences meet in %s", problem.source())
                    .isEqualTo(images.size());
        }
    }

    @Test
    void shufflesAreEvenOverAllThatIsReachable() {
        int tried = 0;
        for (Problem problem : PROBLEMS) {
            DeclaredRules rules = (DeclaredRules) problem.rules();
            Random random = new Random(1);
            List<int[]> states = reachable(problem, 25);
            if (states.size() == 25
                    || Derivation.shuffle(rules, problem.start(), random).isEmpty()) {
                continue;
            }
            Map<IntBuffer, Integer> counts = new HashMap<>();
            for (int draw = 0; draw < 60 * states.size(); draw++) {
                counts.merge(
                        IntBuffer.wrap(Derivation.shuffle(rules, problem.start(), random)
                                .orElseThrow()),
                        1,
                        Integer::sum);
            }
            assertThat(counts.keySet())
                    .isEqualTo(
                            new HashSet<>(states.stream().map(IntBuffer::wrap).toList()));
            assertThat(counts.values()).as("%s", problem.source()).allMatch(count -> count > 25 && count < 105);
            tried++;
        }
        assertThat(tried).isPositive();
    }

    private static String edge(int[] from, int[] to, long cost) {
        return Arrays.toString(from) + Arrays.toString(to) + cost;
    }

    private static List<int[]> vectors(Shape shape) {
        return Derivation.states(List.of(Goal.where()), shape, Integer.MAX_VALUE)
                .orElseThrow();
    }

    private static List<int[]> reachable(Problem problem, int most) {
        List<int[]> states = new ArrayList<>(List.of(problem.start()));
        Set<IntBuffer> seen = new HashSet<>(Set.of(IntBuffer.wrap(problem.start())));
        Moves moves = new Moves(problem.rules());
        for (int next = 0; next < states.size() && states.size() < most; next++) {
            moves.from(states.get(next));
            for (int at = 0; at < moves.size() && states.size() < most; at++) {
                int[] state = moves.state(at).clone();
                if (seen.add(IntBuffer.wrap(state))) {
                    states.add(state);
                }
            }
        }
        return states;
    }
}
