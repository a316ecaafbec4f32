package dev.fewest.tables.internal.subgroup;

import dev.fewest.api.limit.Budget;
import dev.fewest.tables.internal.group.StabiliserChain;
import dev.fewest.tables.internal.model.Permutations;
import dev.fewest.tables.internal.model.Repeats;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.stream.IntStream;

/**
 * Some of a phase's {@link Invariants}, and a hash of where their tokens are. The hash sums the keys of the tokens' places,
 * each times a weight for its set, so the tokens of one set are interchangeable.
 */
final class Projection {
    private static final int MOST_PROJECTIONS = 8;

    /** In how many projections each set should be. */
    private static final int COVER = 2;

    private static final int SHUFFLES = 16;

    /** How many pairs of samples should agree on a projection of the largest size. */
    private static final int COLLISIONS = 6;

    final Invariants invariants;
    final int[] tokens;
    private final long[] weights;

    private Projection(Invariants invariants, int... sets) {
        this.invariants = invariants;
        tokens = Arrays.stream(sets)
                .flatMap(set -> Arrays.stream(invariants.sets.get(set)))
                .toArray();
        weights = Arrays.stream(sets)
                .boxed()
                .flatMapToLong(set -> Arrays.stream(invariants.sets.get(set))
                        .mapToLong(token -> new SplittableRandom(-1 - set).nextLong() | 1))
                .toArray();
    }

    static Projection ofAll(Invariants invariants) {
        return new Projection(invariants, Permutations.identity(invariants.sets.size()));
    }

    /**
     * Overlapping projections of up to about so many states, unless a set alone has more. The sets depend on each other in
     * all kinds of ways, so a projection's size is told by how often random positions agree on it.
     */
    static List<Projection> choose(Invariants invariants, StabiliserChain group, double states, Budget budget) {
        long[][] samples = sample(invariants, group, (int) Math.sqrt(2 * COLLISIONS * states), budget);
        int[] uses = new int[samples.length];
        List<Integer> order =
                new ArrayList<>(IntStream.range(0, uses.length).boxed().toList());
        Set<BitSet> chosen = new LinkedHashSet<>();
        Random random = new Random(1);
        while (chosen.size() < MOST_PROJECTIONS && Arrays.stream(uses).anyMatch(count -> count < COVER)) {
            Collections.shuffle(order, random);
            order.sort(Comparator.comparingInt(set -> uses[set]));
            BitSet sets = new BitSet();
            long[] hashes = new long[samples[0].length];
            long collisions = Long.MAX_VALUE;
            for (int set : order) {
                budget.checkpoint();
                long[] joint = hashes.clone();
                Arrays.setAll(joint, at -> joint[at] + samples[set][at]);
                long fewer = Repeats.in(joint).equalPairs();
                if (sets.isEmpty() || (fewer >= COLLISIONS && fewer < collisions)) {
                    sets.set(set);
                    hashes = joint;
                    collisions = fewer;
                }
                uses[set] += sets.get(set) || (fewer == collisions && fewer >= COLLISIONS) ? 1 : 0;
            }
            chosen.add(sets);
        }
        return chosen.stream()
                .map(sets -> new Projection(invariants, sets.stream().toArray()))
                .toList();
    }

    /** Each set's hash in the same random positions. */
    private static long[][] sample(Invariants invariants, StabiliserChain group, int count, Budget budget) {
        SplittableRandom random = new SplittableRandom(1);
        int[][] shuffles = new int[SHUFFLES][];
        Arrays.setAll(shuffles, unused -> group.random(random));
        Projection[] singles = new Projection[invariants.sets.size()];
        Arrays.setAll(singles, set -> new Projection(invariants, set));
        long[][] samples = new long[singles.length][count];
        int[] where = shuffles[0];
        for (int at = 0; at < count; at++) {
            budget.checkpoint();
            where = Permutations.product(shuffles[random.nextInt(SHUFFLES)], where);
            char[] places = invariants.places(where);
            for (int set = 0; set < singles.length; set++) {
                samples[set][at] = singles[set].hash(places, 0);
            }
        }
        return samples;
    }

    /** The hash of the state whose places begin at this index. */
    long hash(char[] places, int at) {
        long hash = 0;
        for (int index = 0; index < tokens.length; index++) {
            hash += weights[index] * invariants.key(places[at + tokens[index]]);
        }
        return hash;
    }

    /** The hashes after each move. */
    void hashMoves(char[] places, int at, long[][] keys, long[] hashes) {
        Arrays.fill(hashes, 0);
        int index = 0;
        for (; index + 3 <= tokens.length; index += 3) {
            long[] first = keys[places[at + tokens[index]]];
            long[] second = keys[places[at + tokens[index + 1]]];
            long[] third = keys[places[at + tokens[index + 2]]];
            long firstWeight = weights[index];
            long secondWeight = weights[index + 1];
            long thirdWeight = weights[index + 2];
            for (int move = 0; move < hashes.length; move++) {
                hashes[move] += firstWeight * first[move] + secondWeight * second[move] + thirdWeight * third[move];
            }
        }
        for (; index < tokens.length; index++) {
            long[] row = keys[places[at + tokens[index]]];
            long weight = weights[index];
            for (int move = 0; move < hashes.length; move++) {
                hashes[move] += weight * row[move];
            }
        }
    }

    /** Writes where a move takes this projection's tokens. */
    void move(char[] places, int at, char[][] images, int move, char[] into, int to) {
        for (int token : tokens) {
            into[to + token] = images[places[at + token]][move];
        }
    }
}
