package dev.fewest.tables.internal.subgroup;

import dev.fewest.api.declared.Move;
import dev.fewest.api.limit.Budget;
import dev.fewest.tables.internal.model.Permutations;
import java.nio.IntBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/**
 * The moves as permutations, and how they combine. A word is an array of letters. The first letters are the moves, less
 * those that do nothing or do what a cheaper one does. Any further letters are inverses that are no moves themselves.
 */
final class Generators {
    private static final int IDENTITY = -1;
    private static final int NO_LETTER = -2;

    /** A letter looks back past so many that it commutes with, which keeps joining linear. */
    private static final int MOST_PASSED = 32;

    private final List<int[]> permutations = new ArrayList<>();
    private final Map<IntBuffer, Integer> letters = new HashMap<>();
    private final int[] ids;
    private final long[] costs;
    private final int[] inverses;
    private final int[][] products;
    private final boolean[][] commuting;

    Generators(List<Move> moves, List<int[]> effects, int points, Budget budget) {
        letters.put(IntBuffer.wrap(Permutations.identity(points)), IDENTITY);
        List<Integer> byCost = IntStream.range(0, moves.size())
                .boxed()
                .sorted(Comparator.comparingLong(id -> moves.get(id).cost()))
                .toList();
        IntStream.Builder kept = IntStream.builder();
        for (int id : byCost) {
            if (!letters.containsKey(IntBuffer.wrap(effects.get(id)))) {
                letterFor(effects.get(id));
                kept.add(id);
            }
        }
        ids = kept.build().toArray();
        costs = Arrays.stream(ids).mapToLong(id -> moves.get(id).cost()).toArray();
        inverses = new int[2 * ids.length];
        for (int move = 0; move < ids.length; move++) {
            inverses[move] = letterFor(Permutations.inverse(permutation(move)));
            inverses[inverses[move]] = move;
        }
        int count = permutations.size();
        budget.reserve(5L * count * count);
        products = new int[count][count];
        commuting = new boolean[count][count];
        for (int first = 0; first < count; first++) {
            budget.checkpoint();
            for (int then = 0; then < count; then++) {
                combine(first, then);
            }
        }
    }

    private int letterFor(int[] permutation) {
        return letters.computeIfAbsent(IntBuffer.wrap(permutation), unused -> {
            permutations.add(permutation);
            return permutations.size() - 1;
        });
    }

    private void combine(int first, int then) {
        int[] product = Permutations.product(permutation(first), permutation(then));
        int letter = letters.getOrDefault(IntBuffer.wrap(product), NO_LETTER);
        boolean saves = letter < 0
                || (Math.max(letter, Math.max(first, then)) < moves() && cost(letter) <= cost(first) + cost(then));
        products[first][then] = saves ? letter : NO_LETTER;
        commuting[first][then] = Arrays.equals(product, Permutations.product(permutation(then), permutation(first)));
    }

    int moves() {
        return ids.length;
    }

    int[] permutation(int letter) {
        return permutations.get(letter);
    }

    List<int[]> permutations(int[] word) {
        return Arrays.stream(word).mapToObj(this::permutation).toList();
    }

    int inverse(int letter) {
        return inverses[letter];
    }

    /** The word that undoes this one. */
    int[] inverse(int[] word) {
        int[] letters = new int[word.length];
        Arrays.setAll(letters, at -> inverses[word[word.length - 1 - at]]);
        return letters;
    }

    /** Whether a move of the same cost undoes each move. */
    boolean isReversible() {
        return IntStream.range(0, moves())
                .allMatch(move -> inverses[move] < moves() && costs[inverses[move]] == costs[move]);
    }

    /** The moves are in rising order of cost. */
    long cost(int move) {
        return costs[move];
    }

    long cost(int[] moves) {
        long sum = 0;
        for (int move : moves) {
            sum += costs[move];
        }
        return sum;
    }

    /** At least 1. */
    double meanCost() {
        return Math.max(1, Arrays.stream(costs).average().orElse(1));
    }

    /** Whether one move, or none, does what the two do at no more cost. */
    boolean merge(int first, int then) {
        return products[first][then] != NO_LETTER;
    }

    /** By how much the words in these moves multiply with each letter, if none merge and those that commute are in order. */
    double branching(int[] moves) {
        double[] endingIn = new double[moves.length];
        Arrays.fill(endingIn, 1);
        double growth = 0;
        for (int length = 2; length <= 4; length++) {
            double[] longer = new double[moves.length];
            double before = 0;
            double after = 0;
            for (int first = 0; first < moves.length; first++) {
                before += endingIn[first];
                for (int then = 0; then < moves.length; then++) {
                    if (!merge(moves[first], moves[then]) && (first <= then || !commuting[moves[first]][moves[then]])) {
                        longer[then] += endingIn[first];
                        after += endingIn[first];
                    }
                }
            }
            growth = after / Math.max(1, before);
            endingIn = longer;
        }
        return growth;
    }

    /** One word and then the other, with letters merged where they meet, also across those that they commute with. */
    int[] join(int[] first, int[] then) {
        int[] word = Arrays.copyOf(first, first.length + then.length);
        int length = first.length;
        for (int letter : then) {
            int at = length - 1;
            while (at >= 0 && at > length - MOST_PASSED && !merge(word[at], letter) && commuting[word[at]][letter]) {
                at--;
            }
            if (at < 0 || !merge(word[at], letter)) {
                word[length++] = letter;
            } else if (products[word[at]][letter] == IDENTITY) {
                System.arraycopy(word, at + 1, word, at, --length - at);
            } else {
                word[at] = products[word[at]][letter];
            }
        }
        return Arrays.copyOf(word, length);
    }

    /** The word in moves alone: a run of inverses becomes the power of their move that does the same. */
    int[] inMoves(int[] word, Budget budget) {
        IntStream.Builder moves = IntStream.builder();
        for (int at = 0; at < word.length; at++) {
            if (word[at] < moves()) {
                moves.add(word[at]);
                continue;
            }
            int move = inverse(word[at]);
            int[] run = permutation(word[at]);
            while (at + 1 < word.length && word[at + 1] == word[at]) {
                run = Permutations.product(run, permutation(word[++at]));
            }
            for (int[] power = Permutations.identity(run.length); !Arrays.equals(power, run); ) {
                budget.checkpoint();
                budget.reserve(2 * Integer.BYTES);
                power = Permutations.product(power, permutation(move));
                moves.add(move);
            }
        }
        return join(new int[0], moves.build().toArray());
    }

    /** The ids that the rules give these moves. */
    int[] ids(int[] moves) {
        return Arrays.stream(moves).map(move -> ids[move]).toArray();
    }
}
