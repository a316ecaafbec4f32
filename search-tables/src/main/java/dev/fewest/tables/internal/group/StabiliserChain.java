package dev.fewest.tables.internal.group;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.List;
import java.util.Queue;
import java.util.random.RandomGenerator;
import org.jspecify.annotations.Nullable;

/**
 * A permutation group by the Schreier-Sims method, in Knuth's form (1991). Level {@code k} is the subgroup that fixes the
 * first {@code k} base points, and holds one element for each point that it can bring to the next.
 */
final class StabiliserChain {
    /** In points multiplied: some tenths of a second. */
    private static final long MOST_WORK = 400_000_000;

    /** What is kept counts as so much more work, which bounds the memory. */
    private static final int KEEPING = 60;

    private final int points;
    private final Level[] levels;
    private long work;

    private StabiliserChain(int points, int[] base) {
        this.points = points;
        levels = new Level[base.length];
        for (int level = 0; level < base.length; level++) {
            levels[level] = new Level(base[level], points);
        }
    }

    /** Null if it is too much work. Only the identity may fix all of the base. */
    static @Nullable StabiliserChain of(int points, int[] base, List<int[]> generators, Runnable checkpoint) {
        StabiliserChain chain = new StabiliserChain(points, base);
        for (int[] generator : generators) {
            chain.add(0, generator, checkpoint);
        }
        for (int level = 0; level < base.length && chain.work <= MOST_WORK; level++) {
            chain.levels[level].orbits = Permutations.orbits(points, chain.levels[level].generators);
        }
        return chain.work <= MOST_WORK ? chain : null;
    }

    private void add(int depth, int[] generator, Runnable checkpoint) {
        if (work > MOST_WORK || holds(depth, generator)) {
            return;
        }
        Level level = levels[depth];
        level.generators.add(generator);
        work += (long) KEEPING * points;
        Queue<int[]> found = new ArrayDeque<>();
        for (int[] coset : level.cosets) {
            found.add(times(generator, coset));
        }
        while (!found.isEmpty() && work <= MOST_WORK) {
            int[] element = found.remove();
            int[] back = level.inverses[element[level.point]];
            if (back != null) {
                add(depth + 1, times(back, element), checkpoint);
                continue;
            }
            checkpoint.run();
            level.keep(element);
            work += (long) KEEPING * points;
            for (int[] known : level.generators) {
                found.add(times(known, element));
            }
        }
    }

    private boolean holds(int depth, int[] element) {
        int[] rest = element;
        for (int at = depth; at < levels.length; at++) {
            int image = rest[levels[at].point];
            int[] back = levels[at].inverses[image];
            if (back == null) {
                return false;
            }
            rest = image == levels[at].point ? rest : times(back, rest);
        }
        return true;
    }

    private int[] times(int[] first, int[] then) {
        work += points;
        return Permutations.product(first, then);
    }

    int depth() {
        return levels.length;
    }

    int basePoint(int level) {
        return levels[level].point;
    }

    /** The level's elements, the identity first. Each element of the group is a product of one from each level. */
    List<int[]> cosets(int level) {
        return levels[level].cosets;
    }

    /** The orbits of the level's subgroup; see {@link Permutations#orbits}. */
    int[] orbits(int level) {
        return levels[level].orbits;
    }

    /** Each element is equally likely. */
    int[] random(RandomGenerator random) {
        int[] element = Permutations.identity(points);
        for (Level level : levels) {
            element = Permutations.product(element, level.cosets.get(random.nextInt(level.cosets.size())));
        }
        return element;
    }

    private static final class Level {
        private final int point;
        private final List<int[]> generators = new ArrayList<>();
        private final List<int[]> cosets = new ArrayList<>();
        private final int[] @Nullable [] inverses;
        private int[] orbits = {};

        Level(int point, int points) {
            this.point = point;
            inverses = new int[points][];
            keep(Permutations.identity(points));
        }

        void keep(int[] element) {
            cosets.add(element);
            inverses[element[point]] = Permutations.inverse(element);
        }
    }
}
