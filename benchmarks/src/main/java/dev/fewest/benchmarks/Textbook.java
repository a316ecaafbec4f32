package dev.fewest.benchmarks;

import java.util.ArrayDeque;
import java.util.List;
import java.util.Queue;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.function.Consumer;

/** Breadth-first search as it is usually written: states are strings, in a queue and a hash set. */
final class Textbook {
    private Textbook() {}

    /** {@code seen} starts with the states to avoid. The neighbours come through a callback, to spare a list. */
    static int distance(String start, String goal, Set<String> seen, BiConsumer<String, Consumer<String>> neighbours) {
        if (!seen.add(start)) {
            return -1;
        }
        Queue<String> queue = new ArrayDeque<>(List.of(start));
        Consumer<String> visit = next -> {
            if (seen.add(next)) {
                queue.add(next);
            }
        };
        for (int depth = 0; !queue.isEmpty(); depth++) {
            for (int left = queue.size(); left > 0; left--) {
                String state = queue.remove();
                if (state.equals(goal)) {
                    return depth;
                }
                neighbours.accept(state, visit);
            }
        }
        return -1;
    }

    static String with(String state, int index, char value) {
        char[] next = state.toCharArray();
        next[index] = value;
        return new String(next);
    }
}
