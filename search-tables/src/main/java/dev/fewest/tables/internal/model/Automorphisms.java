package dev.fewest.tables.internal.model;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.IntStream;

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

    /** The elements of a group of at most {@code most}, made by as many of the generators as fit. The identity is first. */
    public static List<int[]> group(List<int[]> generators, int nodes, int most, Runnable checkpoint) {
        List<int[]> taken = new ArrayList<>();
        List<int[]> group = List.of(IntStream.range(0, nodes).toArray());
        for (int[] generator : generators) {
            taken.add(generator);
            List<int[]> larger = new ArrayList<>(group);
            Set<int[]> seen = new TreeSet<>(Arrays::compare);
            seen.addAll(group);
            for (int at = 0; at < larger.size() && larger.size() <= most; at++) {
                checkpoint.run();
                for (int[] factor : taken) {
                    int[] product = larger.get(at).clone();
                    for (int node = 0; node < nodes; node++) {
                        product[node] = factor[product[node]];
                    }
                    if (seen.add(product)) {
                        larger.add(product);
                    }
                }
            }
            if (larger.size() <= most) {
                group = larger;
            } else {
                taken.remove(taken.size() - 1);
            }
        }
        return group;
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
        BitSet hit = new BitSet();
        boolean keeps = true;
        for (int node = 0; node < image.length; node++) {
            hit.set(image[node]);
            keeps &= given[node] == given[image[node]];
        }
        for (int at = 0; keeps && at < triples.length; at += 3) {
            long triple = packed(image[triples[at]], image[triples[at + 1]], image[triples[at + 2]]);
            keeps = Arrays.binarySearch(known, triple) >= 0;
        }
        return keeps && hit.cardinality() == image.length;
    }

    private long[] apart(long[] colours, int node) {
        long[] copy = colours.clone();
        copy[node]++;
        return refined(copy);
    }

    /** Recolours each node by the triples that it is in, until that tells no more of them apart. */
    private long[] refined(long[] colours) {
        int before = 0;
        for (int kinds = distinct(colours); kinds > before; kinds = distinct(colours)) {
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

    /** About how many different hashes there are. Here a miscount can only lose a symmetry. */
    public static int distinct(long[] colours) {
        long[] seen = new long[4 * Integer.highestOneBit(colours.length + 1)];
        int kinds = 0;
        for (long colour : colours) {
            long key = mixed(colour) | 1;
            int at = (int) (key >>> Integer.SIZE) & (seen.length - 1);
            while (seen[at] != 0 && seen[at] != key) {
                at = (at + 1) & (seen.length - 1);
            }
            kinds += seen[at] == 0 ? 1 : 0;
            seen[at] = key;
        }
        return kinds;
    }

    private static long mixed(long value) {
        long product = (value ^ value >>> 31 ^ 1) * 0x9E3779B97F4A7C15L;
        return product ^ product >>> 29;
    }

    private static long packed(int first, int second, int third) {
        return ((long) first * MOST_NODES + second) * MOST_NODES + third;
    }
}
