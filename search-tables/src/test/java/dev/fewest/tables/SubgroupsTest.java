package dev.fewest.tables;

import static org.assertj.core.api.Assertions.assertThat;

import dev.fewest.api.Moves;
import dev.fewest.api.Problem;
import dev.fewest.api.Rules;
import dev.fewest.api.Shape;
import dev.fewest.api.Source;
import dev.fewest.api.declared.Condition;
import dev.fewest.api.declared.DeclaredRules;
import dev.fewest.api.declared.Goal;
import dev.fewest.api.declared.Move;
import dev.fewest.host.Fewest;
import dev.fewest.host.Request;
import dev.fewest.host.Result;
import dev.fewest.host.Status;
import dev.fewest.tables.RandomRules.Family;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.function.IntUnaryOperator;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** The host replays every solution, so a solved result is a right one. */
class SubgroupsTest {
    private static final Fewest FEWEST = Fewest.create();
    private static final Request SUBGROUPS =
            Request.defaults().withEngine("subgroups").withThreads(1);

    @Test
    void onSmallGroupsItEndsByItselfAndAgreesWithTheReference() {
        int solvable = 0;
        int optimal = 0;
        for (int seed = 0; seed < Integer.getInteger("fewest.seeds", 30); seed++) {
            Problem problem = RandomRules.problem(Family.TWISTY, seed);
            Result truth =
                    FEWEST.solve(problem, SUBGROUPS.withEngine("reference").withoutPuzzleProofs());
            Result result = FEWEST.solve(problem, SUBGROUPS);
            assertThat(result.status())
                    .as("seed " + seed + ": " + result.reason())
                    .isEqualTo(truth.status());
            if (truth.status() == Status.SOLVED) {
                assertThat(cost(result)).isGreaterThanOrEqualTo(cost(truth));
                solvable++;
                optimal += cost(result) == cost(truth) ? 1 : 0;
            } else {
                assertThat(FEWEST.solve(problem, SUBGROUPS.withoutPuzzleProofs())
                                .status())
                        .isEqualTo(Status.LIMIT);
            }
        }
        assertThat(solvable).isGreaterThan(10);
        assertThat(optimal).isGreaterThan(solvable * 8 / 10);
    }

    /** A power of a move may commute with another move that the move itself does not commute with. */
    @Test
    void solvesTangledGroupsWithAllPowersAsMoves() {
        for (int seed = 0; seed < Integer.getInteger("fewest.seeds", 12); seed++) {
            Random random = new Random(seed);
            int[] goal = IntStream.range(0, 14).map(slot -> random.nextInt(14)).toArray();
            DeclaredRules.Builder builder = DeclaredRules.builder(
                    Shape.of(IntStream.range(0, 14).map(slot -> 14).toArray()));
            for (int turn = 0; turn < 4; turn++) {
                List<Integer> slots =
                        new ArrayList<>(IntStream.range(0, 14).boxed().toList());
                Collections.shuffle(slots, random);
                for (int power = 1; power < (seed % 3 == 0 ? 3 : 6); power++) {
                    Move.Builder move = builder.move(turn + "^" + power).cost(seed % 2 == 0 ? 1 : random.nextInt(4));
                    for (int at = 0; at < 5; at++) {
                        move.copy(slots.get(at), slots.get(at < 3 ? (at + power) % 3 : 3 + (at - 3 + power) % 2));
                    }
                }
            }
            DeclaredRules rules = builder.build();
            int[] start = goal;
            for (int step = 0; step < 200; step++) {
                start = rules.declaredMoves()
                        .get(random.nextInt(rules.declaredMoves().size()))
                        .after(start);
            }
            Problem problem = Problem.builder(new RandomRules(), Source.of("tangle " + seed), rules)
                    .start(start)
                    .goal(goal)
                    .build();
            Result result = FEWEST.solve(problem, SUBGROUPS.withMaxExpanded(500));
            assertThat(result.status())
                    .as("seed " + seed + ": " + result.reason())
                    .isEqualTo(Status.SOLVED);
        }
    }

    @Test
    void objectsToMovesThatAreNoGroup() {
        for (Family family : List.of(Family.SLIDING, Family.TOWERS)) {
            assertThat(FEWEST.solve(RandomRules.problem(family, 1), SUBGROUPS).status())
                    .isEqualTo(Status.UNSUPPORTED);
        }
    }

    @Test
    void hasASolutionBeforeItExpandsAState() {
        assertThat(FEWEST.solve(torus(true, cell -> cell).build(), SUBGROUPS.withMaxExpanded(1))
                        .status())
                .isEqualTo(Status.SOLVED);
    }

    @Test
    void phasesShortenIt() {
        Problem problem = torus(true, cell -> cell).build();
        Result one = FEWEST.solve(problem, SUBGROUPS.withMaxExpanded(40_000));
        Result two = FEWEST.solve(problem, SUBGROUPS.withMaxExpanded(40_000).withThreads(2));
        long first = cost(FEWEST.solve(problem, SUBGROUPS.withMaxExpanded(1)));
        assertThat(cost(one)).isLessThan(first * 2 / 3).isEqualTo(cost(two));
    }

    @Test
    void takesLikePiecesAsAlike() {
        assertThat(cost(FEWEST.solve(torus(true, cell -> cell / 6).build(), SUBGROUPS.withMaxExpanded(20_000))))
                .isLessThan(18);
    }

    @Test
    void solvesOnlyWhatAGoalAsks() {
        Problem problem = torus(true, cell -> cell)
                .declaredGoals(List.of(
                        Goal.where(Condition.is(0, 0), Condition.is(1, 1), Condition.is(2, 2)),
                        Goal.where(Condition.is(0, 2), Condition.is(1, 1), Condition.is(2, 0))))
                .build();
        assertThat(cost(FEWEST.solve(problem, SUBGROUPS)))
                .isEqualTo(cost(FEWEST.solve(problem, SUBGROUPS.withEngine("bfs"))));
    }

    @Test
    void needsNoInverseMoves() {
        assertThat(cost(FEWEST.solve(torus(false, cell -> cell).build(), SUBGROUPS.withMaxExpanded(40_000))))
                .isLessThan(80);
    }

    @Test
    void returnsWhenMemoryIsShort() {
        Result result = Fewest.create()
                .withMaxMemory(6 << 20)
                .solve(torus(true, cell -> cell).build(), SUBGROUPS);
        assertThat(result.status()).isEqualTo(Status.SOLVED);
        assertThat(result.reason()).isEmpty();
    }

    @Test
    void guessesTheGroupOfPlainRules() {
        Problem declared = torus(true, cell -> cell).build();
        Result result = FEWEST.solve(plainly(declared, state -> false), SUBGROUPS.withMaxExpanded(2000));
        assertThat(cost(result)).isEqualTo(cost(FEWEST.solve(declared, SUBGROUPS.withMaxExpanded(2000))));
    }

    @Test
    void aWrongGuessIsNoSolutionAndNoFault() {
        Problem declared = torus(true, cell -> cell).build();
        // The samples never come this near the goal, where all moves stop working.
        Problem problem = plainly(
                declared,
                state -> IntStream.range(0, 24)
                                .filter(cell -> state[cell] == cell)
                                .count()
                        >= 16);

        Result result = FEWEST.solve(problem, SUBGROUPS);

        assertThat(result.status()).isEqualTo(Status.LIMIT);
        assertThat(result.reason()).contains("not those of the group");
        assertThat(result.upperBound()).isEmpty();
    }

    @Test
    void takesRulesWhoseSlotsSayWhereEachPieceIs() {
        Problem byCell = torus(true, cell -> cell).build();
        DeclaredRules.Builder rules = DeclaredRules.builder(byCell.rules().shape());
        int[] goal = IntStream.range(0, 24).toArray();
        for (Move move : byCell.declaredRules().orElseThrow().declaredMoves()) {
            Move.Builder byPiece = rules.move(move.name());
            IntStream.range(0, 24).forEach(piece -> byPiece.copy(piece, piece, move.after(goal)));
        }
        Problem problem = Problem.builder(new RandomRules(), Source.of("pieces"), rules.build())
                .start(byCell.start())
                .goal(goal)
                .build();

        for (Problem form : List.of(problem, plainly(problem, state -> false))) {
            assertThat(cost(FEWEST.solve(form, SUBGROUPS.withMaxExpanded(40_000))))
                    .isLessThan(40);
        }
    }

    /** With plain rules and other move ids. In a stuck state the moves do nothing. */
    private static Problem plainly(Problem declared, Predicate<int[]> isStuck) {
        List<Move> moves = declared.declaredRules().orElseThrow().declaredMoves();
        Rules plain = new Rules() {
            @Override
            public Shape shape() {
                return declared.rules().shape();
            }

            @Override
            public void moves(int[] state, Moves out) {
                for (int id = 0; id < moves.size(); id++) {
                    int[] next = isStuck.test(state) ? state : moves.get(id).after(state);
                    System.arraycopy(next, 0, out.add(3 * id + 1), 0, next.length);
                }
            }
        };
        return declared.toBuilder(plain, "plainly").build();
    }

    private static long cost(Result result) {
        return result.distance().orElseThrow();
    }

    /** A shuffled board of 4 by 6 whose rows and columns roll round: by any amount, or else by one cell in one direction. */
    private static Problem.Builder torus(boolean anyAmount, IntUnaryOperator pieceOf) {
        int[] sizes = IntStream.range(0, 24).map(cell -> 24).toArray();
        DeclaredRules.Builder rules = DeclaredRules.builder(Shape.of(sizes));
        for (int line = 0; line < 10; line++) {
            int length = line < 4 ? 6 : 4;
            int first = line < 4 ? 6 * line : line - 4;
            int stride = line < 4 ? 1 : 6;
            for (int by = 1; by < (anyAmount ? length : 2); by++) {
                Move.Builder move = rules.move("line" + line + "+" + by);
                for (int at = 0; at < length; at++) {
                    move.copy(first + (at + by) % length * stride, first + at * stride);
                }
            }
        }
        List<Integer> pieces =
                new ArrayList<>(IntStream.range(0, 24).map(pieceOf).boxed().toList());
        Collections.shuffle(pieces, new Random(7));
        return Problem.builder(new RandomRules(), Source.of("torus"), rules.build())
                .start(pieces.stream().mapToInt(piece -> piece).toArray())
                .goal(IntStream.range(0, 24).map(pieceOf).toArray());
    }
}
