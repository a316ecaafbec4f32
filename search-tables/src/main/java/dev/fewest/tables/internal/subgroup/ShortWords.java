package dev.fewest.tables.internal.subgroup;

import dev.fewest.api.limit.Budget;
import dev.fewest.tables.internal.group.Permutations;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.SplittableRandom;
import org.jspecify.annotations.Nullable;

/**
 * A stabiliser chain whose elements are short words in the moves (Minkwitz, 1998). It solves a piece at a time, so its
 * solutions are long, but it needs no subgroups and in the end has one for every position.
 */
final class ShortWords {
    private final Generators generators;
    private final Budget budget;
    private final int[] base;

    /** By level and point: an element that brings the point to the level's base point, and fixes those before. */
    private final @Nullable Word[][] table;

    /** The places in the table that are filled, as a level and a point. */
    private final List<int[]> filled = new ArrayList<>();

    private final SplittableRandom random = new SplittableRandom(1);
    private long mostLetters = 8;

    @SuppressWarnings("ArrayRecordComponent")
    private record Word(int[] letters, int[] permutation) {}

    ShortWords(GroupProblem problem, Budget budget) {
        this.budget = budget;
        generators = problem.generators();
        base = sparingMoves(problem.base());
        budget.reserve(4L * base.length * problem.points());
        table = new Word[base.length][problem.points()];
    }

    /** The points in an order that leaves as many moves as it can free for as long as it can. */
    private int[] sparingMoves(int[] points) {
        int[] order = points.clone();
        boolean[] spent = new boolean[generators.moves()];
        for (int level = 0; level < order.length; level++) {
            int fewest = Integer.MAX_VALUE;
            for (int at = level; at < order.length && fewest > 0; at++) {
                budget.checkpoint();
                int point = order[at];
                int moving = 0;
                for (int move = 0; move < spent.length; move++) {
                    moving += !spent[move] && generators.permutation(move)[point] != point ? 1 : 0;
                }
                if (moving < fewest) {
                    fewest = moving;
                    order[at] = order[level];
                    order[level] = point;
                }
            }
            for (int move = 0; move < spent.length; move++) {
                spent[move] |= generators.permutation(move)[order[level]] != order[level];
            }
        }
        return order;
    }

    /** Sifts a batch of new words. With {@code longer}, it will from now on keep longer ones. */
    void improve(boolean longer) {
        mostLetters += longer ? mostLetters / 8 + 1 : 0;
        for (int move = 0; move < generators.moves(); move++) {
            sift(letter(move));
        }
        for (int round = 0; round < 2 * filled.size() + 64; round++) {
            budget.checkpoint();
            int[] place = filled.get(random.nextInt(filled.size()));
            Word word = entry(place);
            if (random.nextBoolean()) {
                // A conjugate moves as few pieces as the word does, so it gets as deep.
                Word move = letter(random.nextInt(generators.moves()));
                sift(product(product(move, word), inverse(move)));
            } else {
                int[] other = filled.get(random.nextInt(filled.size()));
                for (int tries = 0; tries < 16 && other[0] != place[0]; tries++) {
                    int[] third = filled.get(random.nextInt(filled.size()));
                    other = third[0] >= place[0] && (other[0] < place[0] || third[0] < other[0]) ? third : other;
                }
                sift(product(entry(other), word));
            }
        }
    }

    private Word entry(int[] place) {
        return Objects.requireNonNull(table[place[0]][place[1]]);
    }

    private void sift(Word element) {
        Word word = element;
        for (int level = 0; level < base.length && word.letters.length <= mostLetters; level++) {
            int point = word.permutation[base[level]];
            if (point == base[level]) {
                continue;
            }
            Word known = table[level][point];
            if (known == null || word.letters.length < known.letters.length) {
                keep(level, word);
                keep(level, inverse(word));
            }
            if (known == null) {
                return;
            }
            word = product(inverse(known), word);
        }
    }

    private void keep(int level, Word word) {
        int point = word.permutation[base[level]];
        Word known = table[level][point];
        if (known == null) {
            budget.reserve(96 + 4L * (word.letters.length + word.permutation.length));
            filled.add(new int[] {level, point});
        }
        if (known == null || word.letters.length < known.letters.length) {
            table[level][point] = word;
        }
    }

    /** Moves that make the permutation, or null if the table still lacks an element for it. */
    int @Nullable [] spell(int[] permutation) {
        int[] rest = permutation;
        int[] letters = {};
        for (int level = 0; level < base.length; level++) {
            if (rest[base[level]] != base[level]) {
                Word word = table[level][rest[base[level]]];
                if (word == null) {
                    return null;
                }
                letters = generators.join(letters, word.letters);
                rest = Permutations.product(Permutations.inverse(word.permutation), rest);
            }
        }
        return generators.inMoves(letters, budget);
    }

    private Word letter(int move) {
        return new Word(new int[] {move}, generators.permutation(move));
    }

    private Word product(Word first, Word then) {
        return new Word(
                generators.join(first.letters, then.letters),
                Permutations.product(first.permutation, then.permutation));
    }

    private Word inverse(Word word) {
        return new Word(generators.inverse(word.letters), Permutations.inverse(word.permutation));
    }
}
