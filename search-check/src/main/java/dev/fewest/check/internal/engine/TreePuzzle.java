package dev.fewest.check.internal.engine;

import dev.fewest.api.Moves;
import dev.fewest.api.Problem;
import dev.fewest.api.Puzzle;
import dev.fewest.api.Rules;
import dev.fewest.api.Shape;
import dev.fewest.api.Source;
import dev.fewest.check.internal.ZeroHeuristic;
import java.util.List;

/**
 * A tree of two-way moves, written {@code BRANCHING DEPTH START}, whose goal is a leaf. With one branch it is a
 * corridor, where no state can be lost unnoticed. With two it can be too big to search, yet shallow enough for an
 * engine that recurses.
 */
public final class TreePuzzle implements Puzzle {
    private static final int LOW_BITS = 30;

    @Override
    public String name() {
        return "tree";
    }

    @Override
    public List<Source> examples() {
        return List.of(Source.of("1 9 0"), Source.of("2 5 0"));
    }

    @Override
    public Problem parse(Source source) {
        String[] words = source.text().split(" ", -1);
        return problem(Integer.parseInt(words[0]), Integer.parseInt(words[1]), Long.parseLong(words[2]), () -> {});
    }

    /** The tree from node {@code start}; its rules call {@code onExpansion}, in this process, whenever they are used. */
    Problem problem(int branching, int depth, long start, Runnable onExpansion) {
        long firstLeaf = 0;
        long goal = 0;
        for (int level = 0; level < depth; level++) {
            firstLeaf = branching * firstLeaf + 1;
            goal = branching * goal + 1 + level % branching;
        }
        String tree = branching + " " + depth + " ";
        return Problem.builder(this, Source.of(tree + start), new Branches(branching, firstLeaf, onExpansion))
                .start(write(start, new int[3]))
                .goal(write(goal, new int[3]))
                .restart(state -> Source.of(tree + node(state)))
                .reversible()
                .heuristic(new ZeroHeuristic())
                .build();
    }

    private static long node(int[] state) {
        return ((long) state[1] << LOW_BITS) + state[0];
    }

    /** The last slot is noise, so that any hash of 32 bits has collisions in a long corridor. */
    private static int[] write(long node, int[] state) {
        long noise = node * 0x9E3779B97F4A7C15L;
        state[0] = (int) (node % (1 << LOW_BITS));
        state[1] = (int) (node >> LOW_BITS);
        state[2] = (int) (((noise ^ (noise >>> LOW_BITS)) * 0xBF58476D1CE4E5B9L) >>> (Long.SIZE - LOW_BITS));
        return state;
    }

    /** Nodes are numbered level by level, from 0. */
    private record Branches(int branching, long firstLeaf, Runnable onExpansion) implements Rules {
        @Override
        public Shape shape() {
            return Shape.of(1 << LOW_BITS, Math.toIntExact(((branching * firstLeaf) >> LOW_BITS) + 1), 1 << LOW_BITS);
        }

        @Override
        public void moves(int[] state, Moves out) {
            onExpansion.run();
            long node = node(state);
            for (int branch = 0; node < firstLeaf && branch < branching; branch++) {
                write(branching * node + 1 + branch, out.add(branch));
            }
            if (node > 0) {
                write((node - 1) / branching, out.add(branching));
            }
        }

        @Override
        public String print(int[] state) {
            return Long.toString(node(state));
        }
    }
}
