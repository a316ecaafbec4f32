package dev.fewest.tables.internal.group;

import java.nio.IntBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/**
 * Looks for an element of a group that takes some colours to a target, one base point at a time. With distinct pieces
 * there is never a choice, and this is Sims's membership test. Identical pieces and open slots make it backtrack.
 */
final class CosetSearch {
    /** In points coloured. */
    private static final int MOST_WORK = 3_000_000;

    enum Verdict {
        FOUND,
        NONE,
        GAVE_UP
    }

    /** What the colours should become. */
    interface Target {
        boolean isMet(int[] colours);

        /** False only if this colour at the level's base point can be no part of the target. */
        boolean allows(int level, int colour);

        /** False only if no element of the level's subgroup takes the colours to the target. */
        boolean isPossible(int level, int[] colours);
    }

    private final StabiliserChain chain;
    private final Target target;
    private final List<Set<IntBuffer>> failed = new ArrayList<>();
    private int work;

    private CosetSearch(StabiliserChain chain, Target target) {
        this.chain = chain;
        this.target = target;
    }

    static Verdict run(StabiliserChain chain, int[] colours, Target target) {
        CosetSearch search = new CosetSearch(chain, target);
        return search.descend(0, colours) ? Verdict.FOUND : search.work > MOST_WORK ? Verdict.GAVE_UP : Verdict.NONE;
    }

    /** A target of one colour for each point. */
    static Target exactly(StabiliserChain chain, int[] wanted) {
        return new Target() {
            @Override
            public boolean isMet(int[] colours) {
                return Arrays.equals(colours, wanted);
            }

            @Override
            public boolean allows(int level, int colour) {
                return wanted[chain.basePoint(level)] == colour;
            }

            /** Each orbit must hold the colours that it will need, which a sum of hashes compares. */
            @Override
            public boolean isPossible(int level, int[] colours) {
                int[] orbits = chain.orbits(level);
                long difference = 0;
                for (int point = 0; point < colours.length; point++) {
                    difference += hash(orbits[point], colours[point]) - hash(orbits[point], wanted[point]);
                }
                return difference == 0;
            }
        };
    }

    private static long hash(int orbit, int colour) {
        long mixed = ((long) orbit << 32 | colour) * 0x9E3779B97F4A7C15L;
        mixed = (mixed ^ mixed >>> 29) * 0xBF58476D1CE4E5B9L;
        return mixed ^ mixed >>> 32;
    }

    private boolean descend(int from, int[] colours) {
        if (target.isMet(colours)) {
            return true;
        }
        int level = from;
        for (; level < chain.depth() && chain.cosets(level).size() == 1; level++) {
            if (!target.allows(level, colours[chain.basePoint(level)])) {
                return false;
            }
        }
        work += colours.length;
        if (level == chain.depth() || work > MOST_WORK || !target.isPossible(level, colours)) {
            return false;
        }
        if (level < failed.size() && failed.get(level).contains(IntBuffer.wrap(colours))) {
            return false;
        }
        for (int[] coset : chain.cosets(level)) {
            if (target.allows(level, colours[coset[chain.basePoint(level)]])
                    && descend(level + 1, Permutations.product(colours, coset))) {
                return true;
            }
        }
        while (failed.size() <= level) {
            failed.add(new HashSet<>());
        }
        failed.get(level).add(IntBuffer.wrap(colours));
        return false;
    }
}
