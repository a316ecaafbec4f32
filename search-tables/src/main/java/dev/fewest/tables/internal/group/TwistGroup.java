package dev.fewest.tables.internal.group;

import dev.fewest.tables.internal.model.Permutations;
import java.nio.IntBuffer;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** The group of maps that the values in one orbit of slots go through, numbered from the identity. */
final class TwistGroup {
    private static final int MOST = 128;

    private final List<int[]> elements = new ArrayList<>();
    private final Map<IntBuffer, Integer> numbers = new HashMap<>();
    private final Set<IntBuffer> generators = new LinkedHashSet<>();
    private final Map<IntBuffer, int[]> products = new HashMap<>();
    private final int values;

    TwistGroup(int values) {
        this.values = values;
    }

    /** Grows to hold the map. False if it merges values, or the group would be too large. */
    boolean add(int[] map, Runnable checkpoint) {
        if (generators.contains(IntBuffer.wrap(map))) {
            return true;
        }
        if (!Permutations.isPermutation(map)) {
            return false;
        }
        generators.add(IntBuffer.wrap(map));
        number(Permutations.identity(values));
        for (int at = 0; at < elements.size() && elements.size() <= MOST; at++) {
            for (IntBuffer generator : generators) {
                checkpoint.run();
                number(Permutations.product(elements.get(at), generator.array()));
            }
        }
        return elements.size() <= MOST;
    }

    private int number(int[] element) {
        Integer known = numbers.putIfAbsent(IntBuffer.wrap(element), elements.size());
        if (known != null) {
            return known;
        }
        elements.add(element);
        return elements.size() - 1;
    }

    int size() {
        return Math.max(1, elements.size());
    }

    int apply(int twist, int value) {
        return twist == 0 ? value : elements.get(twist)[value];
    }

    /** For each twist, the one that does a map that was added, and then that twist. All maps must be in by now. */
    int[] after(int[] map) {
        return products.computeIfAbsent(
                IntBuffer.wrap(map),
                unused -> elements.stream()
                        .mapToInt(twist -> number(Permutations.product(twist, map)))
                        .toArray());
    }

    /** The twist that does {@code twist}, and then a map that was added. */
    int before(int[] map, int twist) {
        return number(Permutations.product(map, elements.get(twist)));
    }
}
