package dev.fewest.check.internal.graph;

import dev.fewest.api.InputException;
import dev.fewest.api.Shape;
import dev.fewest.check.internal.StateKey;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** How a graph's nodes are written as states. */
interface Layout {
    static Layout of(List<String> names, Set<Ability> abilities) {
        if (abilities.contains(Ability.VECTORS)) {
            return Named.of(names);
        }
        return abilities.contains(Ability.WIDE) ? new Wide() : new Numbered(names.size());
    }

    Shape shape();

    int node(int[] state);

    void write(int node, int[] state);

    /** A state is its node's number. */
    record Numbered(int nodes) implements Layout {
        @Override
        public Shape shape() {
            return Shape.of(nodes);
        }

        @Override
        public int node(int[] state) {
            return state[0];
        }

        @Override
        public void write(int node, int[] state) {
            state[0] = node;
        }
    }

    /**
     * A state packs into three words. For each word there are nodes that differ in it alone, and all states have the
     * same {@link Arrays#hashCode(int[])}, so an engine that compares less than the whole state confuses them.
     */
    record Wide() implements Layout {
        private static final int SLOTS = 6;
        private static final int RANGE = 1 << 30;

        @Override
        public Shape shape() {
            return Shape.uniform(SLOTS, RANGE);
        }

        @Override
        public int node(int[] state) {
            return state[0] + 2 * state[2] + 4 * state[4];
        }

        @Override
        public void write(int node, int[] state) {
            state[0] = node % 2;
            state[2] = node / 2 % 2;
            state[4] = node / 4;
            for (int slot = 0; slot < SLOTS; slot += 2) {
                state[slot + 1] = RANGE - 1 - 31 * state[slot];
            }
        }
    }

    /** A node's name spells its state: {@code 1_11} is [1, 11], and {@code 0x3_1} is [0, 0, 0, 1]. */
    record Named(List<int[]> states, Map<StateKey, Integer> nodes, Shape shape) implements Layout {
        private static final String RUN = "\\d{1,9}(x[1-9]\\d{0,2})?";

        static Named of(List<String> names) {
            List<int[]> states = names.stream().map(Named::spelt).toList();
            Map<StateKey, Integer> nodes = new HashMap<>();
            int[] sizes = new int[states.get(0).length];
            for (int[] state : states) {
                if (state.length != sizes.length || nodes.put(new StateKey(state), nodes.size()) != null) {
                    throw new InputException("with vectors, nodes must spell different states of one length");
                }
                Arrays.setAll(sizes, slot -> Math.max(sizes[slot], state[slot] + 1));
            }
            return new Named(states, nodes, Shape.of(sizes));
        }

        private static int[] spelt(String name) {
            if (!name.matches(RUN + "(_" + RUN + ")*")) {
                throw new InputException("with vectors, a node's name is its state, such as 1_11: rename " + name);
            }
            return Stream.of(name.split("_", -1))
                    .map(run -> (run + "x1").split("x", -1))
                    .flatMapToInt(run ->
                            IntStream.generate(() -> Integer.parseInt(run[0])).limit(Integer.parseInt(run[1])))
                    .toArray();
        }

        @Override
        public int node(int[] state) {
            return Objects.requireNonNull(nodes.get(new StateKey(state)), "no node has this state");
        }

        @Override
        public void write(int node, int[] state) {
            System.arraycopy(states.get(node), 0, state, 0, state.length);
        }
    }
}
