package dev.fewest.tables.internal.subgroup;

import dev.fewest.api.Moves;
import dev.fewest.api.Problem;
import dev.fewest.api.Shape;
import dev.fewest.api.declared.DeclaredRules;
import dev.fewest.api.declared.Move;
import dev.fewest.api.kit.Ledger;
import dev.fewest.api.limit.Budget;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Optional;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Guesses declared rules from what plain ones do on a random walk: that each move gives each slot the value of one slot,
 * perhaps renamed. Nothing proves the guess, so whatever is found with it must be replayed.
 */
final class SampledMoves {
    private static final int MOST_VALUES_OF_ALL_MOVES = 1 << 14;
    private static final int MOST_VALUES_OF_A_SLOT = 1 << 10;
    private static final int FIRST_STEPS = 16;
    private static final int SAMPLES = 512;
    private static final int STEPS_BETWEEN = 8;
    private static final int UNSEEN = -1;

    private final Shape shape;
    private final Moves legal;
    private final SplittableRandom random = new SplittableRandom(1);
    /** The start's moves, which the guess numbers from 0. */
    private final int[] ids;

    private final long[] costs;
    private int[] here;

    SampledMoves(Problem problem) {
        shape = problem.rules().shape();
        here = problem.start();
        legal = new Moves(problem.rules()).from(here);
        ids = IntStream.range(0, legal.size()).map(legal::move).toArray();
        costs = IntStream.range(0, legal.size()).mapToLong(legal::cost).toArray();
    }

    /** A quick test: the rules are small enough, and the same moves are legal along a short walk. */
    boolean arePromising() {
        return ids.length > 0
                && (long) ids.length * shape.slots() <= MOST_VALUES_OF_ALL_MOVES
                && IntStream.range(0, shape.slots()).allMatch(slot -> shape.size(slot) <= MOST_VALUES_OF_A_SLOT)
                && walk(FIRST_STEPS);
    }

    /** The plain rules' ids for the guess's. */
    int[] plainIds(int[] guessed) {
        return Arrays.stream(guessed).map(id -> ids[id]).toArray();
    }

    /** Empty if some sample contradicts every such guess. */
    Optional<DeclaredRules> guess(Budget budget) {
        try (Ledger ledger = new Ledger(budget)) {
            ledger.reserve((long) SAMPLES * (ids.length + 1) * (shape.slots() + 4) * Integer.BYTES);
            int[][] before = new int[SAMPLES][];
            int[][][] after = new int[ids.length][SAMPLES][];
            for (int sample = 0; sample < SAMPLES; sample++) {
                budget.checkpoint();
                if (!walk(STEPS_BETWEEN)) {
                    return Optional.empty();
                }
                before[sample] = here;
                for (int move = 0; move < ids.length; move++) {
                    after[move][sample] = legal.state(move).clone();
                }
            }
            DeclaredRules.Builder rules = DeclaredRules.builder(shape);
            for (int move = 0; move < ids.length; move++) {
                Move.Builder guessed = rules.move("m" + move).cost(costs[move]);
                for (int slot = 0; slot < shape.slots(); slot++) {
                    budget.checkpoint();
                    if (!addEffect(slot, before, after[move], guessed)) {
                        return Optional.empty();
                    }
                }
            }
            return Optional.of(rules.build());
        }
    }

    /** Returns whether the same moves were legal all the way. */
    private boolean walk(int steps) {
        for (int step = 0; step < steps; step++) {
            here = legal.state(random.nextInt(ids.length)).clone();
            if (legal.from(here).size() != ids.length
                    || IntStream.range(0, ids.length).anyMatch(move -> legal.move(move) != ids[move])) {
                return false;
            }
        }
        return true;
    }

    /** The slot itself is tried first as the source, since one that never changes could be a copy of any other such. */
    private boolean addEffect(int slot, int[][] before, int[][] after, Move.Builder move) {
        for (int offset = 0; offset < shape.slots(); offset++) {
            int source = (slot + offset) % shape.slots();
            int[] map = shape.size(source) == shape.size(slot) ? renaming(source, before, slot, after) : null;
            if (map != null) {
                move.copy(slot, source, map);
                return true;
            }
        }
        return false;
    }

    /** A permutation that takes the source's value to the slot's in every sample, or null. */
    private int @Nullable [] renaming(int source, int[][] before, int slot, int[][] after) {
        int[] map = new int[shape.size(slot)];
        Arrays.fill(map, UNSEEN);
        BitSet taken = new BitSet();
        for (int sample = 0; sample < SAMPLES; sample++) {
            int value = before[sample][source];
            int image = after[sample][slot];
            if (map[value] == UNSEEN ? taken.get(image) : map[value] != image) {
                return null;
            }
            map[value] = image;
            taken.set(image);
        }
        for (int value = 0; value < map.length; value++) {
            if (map[value] == UNSEEN) {
                map[value] = taken.get(value) ? taken.nextClearBit(0) : value;
                taken.set(map[value]);
            }
        }
        return map;
    }
}
