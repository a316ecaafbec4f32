package dev.fewest.tables.internal.model;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * Finds permutations of coloured nodes that keep a set of ordered triples, by individualisation and refinement (McKay,
 * 1981). Hashes only guide the search: each result is verified against the colours and the triples.
 */
public final class Automorphisms {
    public static final int MOST_NODES = 1 << 20;

    private static final long MOST_WORK = 20_000_000;
    private static final int DEEPEST = 64;

    private final long[] given;
    private final int[] triples;
    private final Runnable checkpoint;
    private final long[] known;
    /** The colours after each node of {@link #singled} was set apart. */
    private final List<long[]> path = new ArrayList<>();

    private final List<Integer> singled = new ArrayList<>();
    private final List<int[]> found = new ArrayList<>();
    private long work;

    private Automorphisms(long[] colours, int[] triples, Runnable checkpoint) {
        // Spread out, so that no two colours are neighbours.
        given = Arrays.stream(colours)
                .map(colour -> colour * 0x9E3779B97F4A7C15L)
                .toArray();
        this.triples = triples;
        this.checkpoint = checkpoint;
        known = new long[triples.length / 3];
        Arrays.setAll(known, at -> packed(triples[3 * at], triples[3 * at + 1], triples[3 * at + 2]));
        Arrays.sort(known);
    }

    /** Generators of the group, or of a part of it if they take long to find. The nodes are at most {@link #MOST_NODES}. */
    public static List<int[]> generators(long[] colours, int[] triples, Runnable checkpoint) {
        Automorphisms search = new Automorphisms(colours, triples, checkpoint);
        if (search.descend()) {
            search.ascend();
        }
        return search.found;
    }

    /** Sets nodes apart until all differ. */
    private boolean descend() {
        long[] colours = refined(given.clone());
        while (work < MOST_WORK && path.size() < DEEPEST) {
            path.add(colours);
            Map<Long, Integer> firstOf = new HashMap<>();
            Integer twin = null;
            for (int node = 0; node < colours.length && twin == null; node++) {
                twin = firstOf.putIfAbsent(colours[node], node);
            }
            if (twin == null) {
                return true;
            }
            singled.add(twin);
            colours = apart(colours, twin);
        }
        return false;
    }

    /** From the deepest level up, finds one automorphism for each image that those found before do not reach. */
    private void ascend() {
        DisjointSets orbits = new DisjointSets(given.length);
        for (int depth = singled.size() - 1; depth >= 0; depth--) {
            long[] colours = path.get(depth);
            int point = singled.get(depth);
            for (int node = 0; node < colours.length && work < MOST_WORK; node++) {
                if (colours[node] == colours[point]
                        && orbits.root(node) != orbits.root(point)
                        && match(depth + 1, apart(colours, node))) {
                    orbits.joinImages(found.get(found.size() - 1));
                }
            }
        }
    }

    /** Tries each node that could stand for the one that was set apart at this depth, until one leads to a result. */
    private boolean match(int depth, long[] colours) {
        long[] wanted = path.get(depth);
        if (Arrays.stream(colours).sum() != Arrays.stream(wanted).sum()) {
            return false;
        }
        if (depth == singled.size()) {
            Map<Long, Integer> nodeOf = new HashMap<>();
            for (int node = 0; node < colours.length; node++) {
                nodeOf.put(colours[node], node);
            }
            int[] image = new int[colours.length];
            Arrays.setAll(image, node -> nodeOf.getOrDefault(wanted[node], 0));
            return keepsAll(image) && found.add(image);
        }
        for (int node = 0; node < colours.length && work < MOST_WORK; node++) {
            if (colours[node] == wanted[singled.get(depth)] && match(depth + 1, apart(colours, node))) {
                return true;
            }
        }
        return false;
    }

    private boolean keepsAll(int[] image) {
        boolean keeps = Permutations.isPermutation(image);
        for (int node = 0; node < image.length; node++) {
            keeps &= given[node] == given[image[node]];
        }
        for (int at = 0; keeps && at < triples.length; at += 3) {
            long triple = packed(image[triples[at]], image[triples[at + 1]], image[triples[at + 2]]);
            keeps = Arrays.binarySearch(known, triple) >= 0;
        }
        return keeps;
    }

    private long[] apart(long[] colours, int node) {
        long[] copy = colours.clone();
        copy[node]++;
        return refined(copy);
    }

    /** Recolours each node by the triples that it is in, until that tells no more of them apart. */
    private long[] refined(long[] colours) {
        int before = 0;
        for (int kinds = Repeats.in(colours).distinct();
                kinds > before;
                kinds = Repeats.in(colours).distinct()) {
            before = kinds;
            checkpoint.run();
            work += triples.length / 3 + 4L * colours.length;
            long[] sums = new long[colours.length];
            for (int at = 0; at < triples.length; at += 3) {
                long hash =
                        mixed(mixed(mixed(colours[triples[at]]) + colours[triples[at + 1]]) + colours[triples[at + 2]]);
                for (int position = 0; position < 3; position++) {
                    sums[triples[at + position]] += Long.rotateLeft(hash, 21 * position);
                }
            }
            for (int node = 0; node < colours.length; node++) {
                colours[node] = mixed(mixed(colours[node]) + sums[node]);
            }
        }
        return colours;
    }

    private static long mixed(long value) {
        long product = (value ^ value >>> 31 ^ 1) * 0x9E3779B97F4A7C15L;
        return product ^ product >>> 29;
    }

    private static long packed(int first, int second, int third) {
        return ((long) first * MOST_NODES + second) * MOST_NODES + third;
    }
}
