package dev.fewest.tables.internal.subgroup;

import dev.fewest.api.limit.Budget;
import dev.fewest.tables.internal.model.Permutations;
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
    private static final int MOST_RANDOM_LETTERS = 24;

    private final Generators generators;
    private final Budget budget;
    private final int[] base;

    /** By level and point: an element that brings the point to the level's base point, and fixes those before. */
    private final @Nullable Word[][] table;

    /** The places in the table that are filled, as a level and a point. */
    private final List<int[]> filled = new ArrayList<>();

    private final SplittableRandom random = new SplittableRandom(1);
    private long mostLetters = 8;

    /** The last batch filled few places. The rest need longer words, so small batches get there sooner. */
    private boolean stalled;

    /** The word that moves the fewest pieces of those seen. */
    private @Nullable Word smallest;

    @SuppressWarnings("ArrayRecordComponent")
    private record Word(int[] letters, int[] permutation) {}

    ShortWords(GroupProblem problem, Budget budget) {
        this.budget = budget;
        generators = problem.generators;
        base = sparingMoves(problem.base);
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

    /** Sifts a batch of new words. With {@code longer}, it keeps longer ones from now on. */
    void improve(boolean longer) {
        mostLetters += longer ? mostLetters / 6 : 0;
        for (int move = 0; move < generators.moves(); move++) {
            sift(letter(move));
        }
        for (int tried = 0; tried < 16; tried++) {
            considerPowers(randomWord());
        }
        int before = filled.size();
        int rounds = 64 + (longer && stalled ? before / 16 : 2 * before);
        for (int round = 0; round < rounds; round++) {
            budget.checkpoint();
            int[] place = filled.get(random.nextInt(filled.size()));
            // A conjugate moves as few pieces as the word does, so it gets as deep.
            switch (round % 4) {
                case 0 -> sift(conjugate(entry(place), letter(random.nextInt(generators.moves()))));
                case 1 -> sift(conjugate(smallest == null ? entry(place) : smallest, randomWord()));
                default -> sift(product(entry(atOrJustBelow(place[0])), entry(place)));
            }
        }
        stalled = 64 * (filled.size() - before) < rounds;
    }

    /** A filled place at this level or soon after, if a few tries find one. */
    private int[] atOrJustBelow(int level) {
        int[] nearest = filled.get(random.nextInt(filled.size()));
        for (int tries = 0; tries < 16 && nearest[0] != level; tries++) {
            int[] other = filled.get(random.nextInt(filled.size()));
            nearest = other[0] >= level && (nearest[0] < level || other[0] < nearest[0]) ? other : nearest;
        }
        return nearest;
    }

    private Word randomWord() {
        Word word = letter(random.nextInt(generators.moves()));
        for (int more = random.nextInt(MOST_RANDOM_LETTERS); more > 0; more--) {
            Word move = letter(random.nextInt(generators.moves()));
            word = product(word, random.nextBoolean() ? move : inverse(move));
        }
        return word;
    }

    /** Where each move stirs all the pieces, words double in length from level to level unless one moves only a few. */
    private void considerPowers(Word word) {
        Word power = word;
        for (int exponent = 1; exponent <= base.length && power.letters.length <= mostLetters; exponent++) {
            budget.checkpoint();
            int moved = moved(power);
            if (moved > 0
                    && (smallest == null
                            || moved < moved(smallest)
                            || (moved == moved(smallest) && power.letters.length < smallest.letters.length))) {
                smallest = power;
            }
            power = product(power, word);
        }
    }

    private int moved(Word word) {
        int moved = 0;
        for (int point : base) {
            moved += word.permutation[point] == point ? 0 : 1;
        }
        return moved;
    }

    private Word conjugate(Word word, Word by) {
        return product(product(by, word), inverse(by));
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
