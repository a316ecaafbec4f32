package dev.fewest.tables.internal.subgroup;

import dev.fewest.tables.internal.group.StabiliserChain;
import dev.fewest.tables.internal.model.DisjointSets;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.stream.IntStream;

/** What planning needs to know of a group that some of the moves generate. */
final class Subgroup {
    private static final double LEAST_BRANCHING = 1.5;

    /** All the moves that lie in it. */
    final int[] moves;

    final BitSet moveSet = new BitSet();
    /** For each point, the least of its orbit. */
    final int[] orbits;

    final double logBranching;
    /** Subgroups that are mirror images or rotations of each other have the same, and few others do. */
    final long signature;

    /** The points whose orbit has one colour. It does not matter which like piece is at such a point. */
    private final BitSet plain = new BitSet();
    /** For each level of the chain that has a choice: its base point, then the others of that colour that it reaches. */
    private final List<int[]> alike = new ArrayList<>();

    private final double logOrder;

    Subgroup(GroupProblem problem, StabiliserChain chain) {
        Generators generators = problem.generators;
        int[] colours = problem.colours;
        moves = IntStream.range(0, generators.moves())
                .filter(move -> chain.contains(generators.permutation(move)))
                .toArray();
        Arrays.stream(moves).forEach(moveSet::set);
        orbits = DisjointSets.orbits(colours.length, generators.permutations(moves));
        int[] sizes = new int[colours.length];
        BitSet mixed = new BitSet();
        for (int point = 0; point < colours.length; point++) {
            sizes[orbits[point]]++;
            mixed.set(orbits[point], mixed.get(orbits[point]) || colours[point] != colours[orbits[point]]);
        }
        for (int point = 0; point < colours.length; point++) {
            plain.set(point, !mixed.get(orbits[point]));
        }
        double sum = 0;
        for (int level = 0; level < chain.depth(); level++) {
            int point = chain.basePoint(level);
            int[] same = new int[chain.cosets(level).size()];
            int count = 0;
            for (int[] coset : chain.cosets(level)) {
                same[count] = coset[point];
                count += colours[coset[point]] == colours[point] ? 1 : 0;
            }
            if (count > 1) {
                alike.add(Arrays.copyOf(same, count));
            }
            sum += Math.log(same.length);
        }
        logOrder = sum;
        logBranching = Math.log(Math.max(LEAST_BRANCHING, generators.branching(moves)));
        Arrays.sort(sizes);
        signature = Math.round(1000 * logOrder) << 32 ^ (31L * Arrays.hashCode(sizes) + moves.length);
    }

    boolean isPlain(int point) {
        return plain.get(point);
    }

    boolean contains(Subgroup other) {
        for (int move : other.moves) {
            if (!moveSet.get(move)) {
                return false;
            }
        }
        return true;
    }

    /** The logarithm of about how many cosets of a subgroup there are to search, when like pieces are taken as alike. */
    double logIndex(Subgroup lower) {
        return Math.max(0, logOrder - logExchanges(lower.plain) - lower.logOrder + lower.logExchanges(lower.plain));
    }

    /** The logarithm of about how many ways it has to exchange like pieces among these points. */
    private double logExchanges(BitSet points) {
        double sum = 0;
        for (int[] level : alike) {
            int count = 0;
            for (int at = 0; at < level.length && points.get(level[0]); at++) {
                count += points.get(level[at]) ? 1 : 0;
            }
            sum += count > 1 ? Math.log(count) : 0;
        }
        return sum;
    }
}
