package dev.fewest.tables.internal.model;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/** Disjoint sets of the numbers from 0, as a union-find forest. For one thread. */
public final class DisjointSets {
    private final int[] parent;

    /** Each number begins in a set of its own. */
    public DisjointSets(int size) {
        parent = IntStream.range(0, size).toArray();
    }

    public void join(int one, int other) {
        parent[root(one)] = root(other);
    }

    /** Joins each number with its image, so that the sets become the orbits of all the permutations given. */
    public void joinImages(int[] permutation) {
        for (int member = 0; member < permutation.length; member++) {
            join(member, permutation[member]);
        }
    }

    /** The number that stands for the member's set. */
    public int root(int member) {
        int at = member;
        while (parent[at] != at) {
            parent[at] = parent[parent[at]];
            at = parent[at];
        }
        return at;
    }

    /** The sets, each in rising order, by their least members. */
    public List<int[]> list() {
        Map<Integer, IntStream.Builder> members = new LinkedHashMap<>();
        for (int member = 0; member < parent.length; member++) {
            members.computeIfAbsent(root(member), unused -> IntStream.builder()).add(member);
        }
        List<int[]> sets = new ArrayList<>();
        members.values().forEach(set -> sets.add(set.build().toArray()));
        return sets;
    }
}
