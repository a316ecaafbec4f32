package dev.fewest.tables;

import static org.assertj.core.api.Assertions.assertThat;

import dev.fewest.api.Moves;
import dev.fewest.api.Problem;
import dev.fewest.api.Shape;
import dev.fewest.api.Source;
import dev.fewest.api.declared.DeclaredRules;
import dev.fewest.api.declared.Move;
import dev.fewest.host.Fewest;
import dev.fewest.host.Request;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.OptionalLong;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Searches of one host share automata and tables, which must not change any answer. */
class SharingTest {
    private static final int[][] BOARDS = {{2, 3}, {3, 2}, {2, 4}};

    @ParameterizedTest
    @ValueSource(longs = {1, 2, 3})
    void inAShuffledBatchOfMixedRulesGoalsAndForbiddenMovesEachAnswerIsWhatItIsAlone(long seed, @TempDir Path cache) {
        Random random = new Random(seed);
        List<Problem> batch = new ArrayList<>();
        for (int count = 0; count < 40; count++) {
            int[] board = BOARDS[random.nextInt(BOARDS.length)];
            batch.add(board(board[0], board[1], random));
            Problem drawn =
                    RandomRules.problem(RandomRules.Family.values()[count % RandomRules.Family.values().length], seed);
            batch.add(withoutAMove(drawn, random));
        }
        Collections.shuffle(batch, random);
        Fewest shared = Fewest.builder().cache(cache).build();

        for (Problem problem : batch) {
            OptionalLong alone = shared.solve(
                            problem, Request.defaults().withEngine("reference").withoutPuzzleProofs())
                    .distance();
            assertThat(alone).isPresent();
            for (String engine : alone.getAsLong() < 0 ? List.of("auto") : List.of("auto", "idastar")) {
                assertThat(shared.solve(
                                        problem,
                                        Request.defaults().withEngine(engine).withThreads(1))
                                .distance())
                        .as("%s on %s", engine, problem.source())
                        .isEqualTo(alone);
            }
        }
    }

    /** Rules that are built anew, and equal to others', with the blank starting anywhere and one of two goals. */
    private static Problem board(int rows, int columns, Random random) {
        int cells = rows * columns;
        DeclaredRules.Builder builder = DeclaredRules.builder(Shape.permutation(cells));
        for (int cell = 0; cell < cells; cell++) {
            for (int other = 0; other < cells; other++) {
                int apart = Math.abs(cell / columns - other / columns) + Math.abs(cell % columns - other % columns);
                if (apart == 1) {
                    builder.move("by" + (other - cell)).when(cell, 0).swap(cell, other);
                }
            }
        }
        builder.move("jump").when(0, 0).swap(0, cells - 1);
        builder.move("jump").when(cells - 1, 0).swap(0, cells - 1);
        boolean forbidsJumps = random.nextBoolean();
        DeclaredRules rules =
                builder.build().without(move -> forbidsJumps && move.name().equals("jump"));
        int shift = random.nextInt(2);
        int[] goal =
                IntStream.range(0, cells).map(cell -> (cell + shift) % cells).toArray();
        int[] start = goal;
        Moves moves = new Moves(rules);
        for (int step = 20 + random.nextInt(20); step > 0; step--) {
            start = moves.state(random.nextInt(moves.from(start).size())).clone();
        }
        return Problem.builder(new RandomRules(), Source.of(Arrays.toString(start)), rules)
                .start(start)
                .goal(goal)
                .build();
    }

    private static Problem withoutAMove(Problem problem, Random random) {
        DeclaredRules rules = problem.declaredRules().orElseThrow();
        Move dropped =
                rules.declaredMoves().get(random.nextInt(rules.declaredMoves().size()));
        return problem.toBuilder(rules.without(dropped::equals), "without " + dropped)
                .build();
    }
}
