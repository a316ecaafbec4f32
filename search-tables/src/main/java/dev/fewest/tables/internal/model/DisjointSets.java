package dev.fewest.tables.internal.model;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/** Disjoint sets of the numbers from 0, as a union-find forest. For one thread. */
public final class DisjointSets {
    private final int[] parent;

    /** Each number begins in a set of its own. */
    public DisjointSets(int size) {
        parent = Permutations.identity(size);
    }

    /** For each point, the least point that the generators can take it to. */
    public static int[] orbits(int points, List<int[]> generators) {
        DisjointSets orbits = new DisjointSets(points);
        for (int[] generator : generators) {
            orbits.joinImages(generator);
        }
        return orbits.roots();
    }

    public void join(int one, int other) {
        int first = root(one);
        int second = root(other);
        parent[Math.max(first, second)] = Math.min(first, second);
    }

    /** Joins each number with its image, so that the sets become the orbits of all the permutations given. */
    public void joinImages(int[] permutation) {
        for (int member = 0; member < permutation.length; member++) {
            join(member, permutation[member]);
        }
    }

    /** The least number of the member's set. */
    public int root(int member) {
        int at = member;
        while (parent[at] != at) {
            parent[at] = parent[parent[at]];
            at = parent[at];
        }
        return at;
    }

    /** Each number's root. */
    public int[] roots() {
        int[] roots = new int[parent.length];
        for (int member = 0; member < roots.length; member++) {
            roots[member] = root(member);
        }
        return roots;
    }

    /** The sets, each in rising order, by their least members. */
    public List<int[]> list() {
        Map<Integer, IntStream.Builder> members = new LinkedHashMap<>();
        for (int member = 0; member < parent.length; member++) {
            members.computeIfAbsent(root(member), unused -> IntStream.builder()).add(member);
        }
        return members.values().stream().map(set -> set.build().toArray()).toList();
    }
}
