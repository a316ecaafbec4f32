package dev.fewest.tables.internal.group;

import dev.fewest.tables.internal.model.DisjointSets;
import dev.fewest.tables.internal.model.Permutations;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.List;
import java.util.Queue;
import java.util.SplittableRandom;
import java.util.random.RandomGenerator;
import org.jspecify.annotations.Nullable;

/**
 * A permutation group by the Schreier-Sims method, in Knuth's form (1991). Level {@code k} is the subgroup that fixes the
 * first {@code k} base points, and holds one element for each point that it can bring to the next.
 */
public final class StabiliserChain {
    /** In points multiplied: some tenths of a second. */
    private static final long MOST_WORK = 400_000_000;

    /** What is kept counts as so much more work, which bounds the memory. */
    private static final int KEEPING = 60;

    /** Sampling ends when so many random elements in a row are nothing new. */
    private static final int CONVINCING = 20;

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
        return chain.work <= MOST_WORK ? chain : null;
    }

    /**
     * As {@link #of}, but from random elements (Celler and others, 1995), which is far quicker. It is the same each time.
     * All that it holds is in the group, but on rare occasions it is not all of the group, so it can prove no absence.
     */
    public static @Nullable StabiliserChain sampled(
            int points, int[] base, List<int[]> generators, Runnable checkpoint) {
        StabiliserChain chain = new StabiliserChain(points, base);
        List<int[]> pool = new ArrayList<>();
        for (int[] generator : generators) {
            checkpoint.run();
            if (chain.work <= MOST_WORK && chain.absorb(generator)) {
                pool.add(generator);
            }
        }
        for (int at = 0; !pool.isEmpty() && pool.size() < 8; at++) {
            pool.add(pool.get(at));
        }
        SplittableRandom random = new SplittableRandom(1);
        int[] element = Permutations.identity(points);
        int stirs = 8 * pool.size();
        for (int idle = 0; idle < CONVINCING && !pool.isEmpty() && chain.work <= MOST_WORK; stirs = 2) {
            checkpoint.run();
            for (int stir = 0; stir < stirs; stir++) {
                int one = random.nextInt(pool.size());
                int other = (one + 1 + random.nextInt(pool.size() - 1)) % pool.size();
                pool.set(one, chain.times(pool.get(one), pool.get(other)));
                element = chain.times(element, pool.get(one));
            }
            idle = chain.absorb(element) ? 0 : idle + 1;
        }
        return chain.work <= MOST_WORK ? chain : null;
    }

    /** Sifts the element, and adds what is left of it to every level that it belongs to. False if nothing is left. */
    private boolean absorb(int[] element) {
        int[] rest = residue(0, element);
        for (int depth = 0; rest != null && work <= MOST_WORK; depth++) {
            Level level = levels[depth];
            level.generators.add(rest);
            int old = level.cosets.size();
            for (int at = 0; at < level.cosets.size(); at++) {
                int[] coset = level.cosets.get(at);
                for (int index = at < old ? level.generators.size() - 1 : 0; index < level.generators.size(); index++) {
                    int[] generator = level.generators.get(index);
                    if (level.inverses[generator[coset[level.point]]] == null) {
                        level.keep(times(generator, coset));
                        work += (long) KEEPING * points;
                    }
                }
            }
            if (rest[level.point] != level.point) {
                break;
            }
        }
        return rest != null;
    }

    private void add(int depth, int[] generator, Runnable checkpoint) {
        if (work > MOST_WORK || residue(depth, generator) == null) {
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

    public boolean contains(int[] element) {
        return residue(0, element) == null;
    }

    /** What is left of the element at the first level that lacks it, or null if it is in the level's subgroup. */
    private int @Nullable [] residue(int depth, int[] element) {
        int[] rest = element;
        for (int at = depth; at < levels.length; at++) {
            int image = rest[levels[at].point];
            int[] back = levels[at].inverses[image];
            if (back == null) {
                return rest;
            }
            rest = image == levels[at].point ? rest : times(back, rest);
        }
        return null;
    }

    private int[] times(int[] first, int[] then) {
        work += points;
        return Permutations.product(first, then);
    }

    public int depth() {
        return levels.length;
    }

    public int basePoint(int level) {
        return levels[level].point;
    }

    /** The level's elements, the identity first. Each element of the group is a product of one from each level. */
    public List<int[]> cosets(int level) {
        return levels[level].cosets;
    }

    /** The orbits of the level's subgroup; see {@link DisjointSets#orbits}. */
    int[] orbits(int level) {
        int[] orbits = levels[level].orbits;
        if (orbits == null) {
            orbits = DisjointSets.orbits(points, levels[level].generators);
            levels[level].orbits = orbits;
        }
        return orbits;
    }

    /** Each element is equally likely. */
    public int[] random(RandomGenerator random) {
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
        private volatile int @Nullable [] orbits;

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
