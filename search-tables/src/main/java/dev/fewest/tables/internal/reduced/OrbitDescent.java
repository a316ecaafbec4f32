package dev.fewest.tables.internal.reduced;

import dev.fewest.tables.internal.model.Facts;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;

/**
 * Takes a state to a symmetric one that many others share: it applies each generator of the symmetries that makes the
 * state lower, until none does (Pochter, Zohar and Rosenschein, 2011). Symmetric states may end apart, which only costs
 * search. For one thread.
 */
final class OrbitDescent {
    private final Generator[] generators;
    private final int[] images;

    /** For each slot that it changes, in order: the slot, the one whose value it gets, and what each value becomes. */
    @SuppressWarnings("ArrayRecordComponent")
    private record Generator(int[] slots, int[] sources, int[][] values) {}

    /** Each permutation begins with the facts. It must take to one slot all the facts of a slot that it does not fix. */
    OrbitDescent(Facts facts, List<int[]> permutations) {
        generators = permutations.stream().map(image -> generator(facts, image)).toArray(Generator[]::new);
        images = new int[facts.slots()];
    }

    private static Generator generator(Facts facts, int[] image) {
        int[] sourceOf = new int[facts.slots()];
        Arrays.fill(sourceOf, -1);
        for (int fact = 0; fact < facts.count(); fact++) {
            if (image[fact] != fact) {
                sourceOf[facts.slot(image[fact])] = facts.slot(fact);
            }
        }
        int[] slots = IntStream.range(0, sourceOf.length)
                .filter(slot -> sourceOf[slot] >= 0)
                .toArray();
        int[] sources = Arrays.stream(slots).map(slot -> sourceOf[slot]).toArray();
        int[][] values = new int[slots.length][];
        Arrays.setAll(
                values,
                at -> IntStream.range(0, facts.values(sources[at]))
                        .map(value -> facts.value(image[facts.of(sources[at], value)]))
                        .toArray());
        return new Generator(slots, sources, values);
    }

    /** Overwrites the state. */
    int[] lowered(int[] state) {
        for (int next = 0, failed = 0;
                failed < generators.length;
                next = next + 1 == generators.length ? 0 : next + 1) {
            failed = lowers(generators[next], state) ? 0 : failed + 1;
        }
        return state;
    }

    private boolean lowers(Generator generator, int[] state) {
        int[] slots = generator.slots();
        int order = 0;
        for (int at = 0; at < slots.length && order <= 0; at++) {
            images[at] = generator.values()[at][state[generator.sources()[at]]];
            order = order == 0 ? images[at] - state[slots[at]] : order;
        }
        for (int at = 0; order < 0 && at < slots.length; at++) {
            state[slots[at]] = images[at];
        }
        return order < 0;
    }
}
