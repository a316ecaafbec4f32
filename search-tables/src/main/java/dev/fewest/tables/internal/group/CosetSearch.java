package dev.fewest.tables.internal.group;

import dev.fewest.tables.internal.model.Permutations;
import java.nio.IntBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Looks for an element of a group that takes some colours to a target, one base point at a time. With distinct pieces
 * there is never a choice, and this is Sims's membership test. Identical pieces and open slots make it backtrack.
 */
public final class CosetSearch {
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

        /** False only if this colour at the point can be no part of the target. */
        boolean allows(int point, int colour);

        /** False only if no element of the level's subgroup takes the colours to the target. */
        default boolean isPossible(StabiliserChain chain, int level, int[] colours) {
            return true;
        }
    }

    /** A target of one colour for each point. */
    @SuppressWarnings("ArrayRecordComponent")
    record Exactly(int[] wanted) implements Target {
        @Override
        public boolean isMet(int[] colours) {
            return Arrays.equals(colours, wanted);
        }

        @Override
        public boolean allows(int point, int colour) {
            return wanted[point] == colour;
        }

        /** Each orbit must hold the colours that it will need, which a sum of hashes compares. */
        @Override
        public boolean isPossible(StabiliserChain chain, int level, int[] colours) {
            int[] orbits = chain.orbits(level);
            long difference = 0;
            for (int point = 0; point < colours.length; point++) {
                difference += hash(orbits[point], colours[point]) - hash(orbits[point], wanted[point]);
            }
            return difference == 0;
        }
    }

    private final StabiliserChain chain;
    private final Target target;
    private final List<Set<IntBuffer>> failed = new ArrayList<>();
    private final int mostWork;
    private int work;

    private CosetSearch(StabiliserChain chain, Target target, int mostWork) {
        this.chain = chain;
        this.target = target;
        this.mostWork = mostWork;
    }

    static Verdict run(StabiliserChain chain, int[] colours, Target target) {
        CosetSearch search = new CosetSearch(chain, target, MOST_WORK);
        if (search.descend(0, colours) != null) {
            return Verdict.FOUND;
        }
        return search.work > MOST_WORK ? Verdict.GAVE_UP : Verdict.NONE;
    }

    /** An element that takes the colours to the target; null if there is none, or the search gave up. */
    static int @Nullable [] find(StabiliserChain chain, int[] colours, Target target) {
        return new CosetSearch(chain, target, MOST_WORK).descend(0, colours);
    }

    /** An element that takes the colours to those wanted; null if there is none, or none within so many descents. */
    public static int @Nullable [] find(StabiliserChain chain, int[] colours, int[] wanted, int descents) {
        int most = (int) Math.min(MOST_WORK, (long) descents * chain.depth() * colours.length);
        return new CosetSearch(chain, new Exactly(wanted), most).descend(0, colours);
    }

    private static long hash(int orbit, int colour) {
        long mixed = ((long) orbit << 32 | colour) * 0x9E3779B97F4A7C15L;
        mixed = (mixed ^ mixed >>> 29) * 0xBF58476D1CE4E5B9L;
        return mixed ^ mixed >>> 32;
    }

    private int @Nullable [] descend(int from, int[] colours) {
        if (target.isMet(colours)) {
            return Permutations.identity(colours.length);
        }
        int level = from;
        for (; level < chain.depth() && chain.cosets(level).size() == 1; level++) {
            if (!target.allows(chain.basePoint(level), colours[chain.basePoint(level)])) {
                return null;
            }
        }
        work += colours.length;
        if (level == chain.depth() || work > mostWork || !target.isPossible(chain, level, colours)) {
            return null;
        }
        if (level < failed.size() && failed.get(level).contains(IntBuffer.wrap(colours))) {
            return null;
        }
        int point = chain.basePoint(level);
        for (int[] coset : chain.cosets(level)) {
            int[] rest = target.allows(point, colours[coset[point]])
                    ? descend(level + 1, Permutations.product(colours, coset))
                    : null;
            if (rest != null) {
                return Permutations.product(coset, rest);
            }
        }
        while (failed.size() <= level) {
            failed.add(new HashSet<>());
        }
        failed.get(level).add(IntBuffer.wrap(colours));
        return null;
    }
}
