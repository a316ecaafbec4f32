package dev.fewest.tables.internal.pattern;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;

/**
 * Finds permutations of coloured nodes that keep a set of ordered triples, by individualisation and refinement (McKay,
 * 1981). Hashes only guide the search: each result is verified against the colours and the triples.
 */
final class Automorphisms {
    static final int MOST_NODES = 1 << 20;

    private static final long MOST_WORK = 20_000_000;
    private static final int DEEPEST = 64;

    private final long[] given;
    private final int[] triples;
    private final int most;
    private final Set<Long> known = new HashSet<>();
    /** The colours after each node of {@link #singled} was set apart. */
    private final List<long[]> path = new ArrayList<>();

    private final List<Integer> singled = new ArrayList<>();
    private final List<int[]> found = new ArrayList<>();
    private long work;

    private Automorphisms(long[] colours, int[] triples, int most) {
        this.given = colours;
        this.triples = triples;
        this.most = most;
        for (int at = 0; at < triples.length; at += 3) {
            known.add(packed(triples[at], triples[at + 1], triples[at + 2]));
        }
    }

    /** Up to {@code most} of them, and fewer if they take long to find. */
    static List<int[]> find(long[] colours, int[] triples, int most) {
        Automorphisms search = new Automorphisms(colours, triples, most);
        if (search.descend()) {
            search.match(0, search.path.get(0));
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

    /** Tries each node that could stand for the one that was set apart at this depth. */
    private void match(int depth, long[] colours) {
        long[] wanted = path.get(depth);
        if (Arrays.stream(colours).sum() != Arrays.stream(wanted).sum()) {
            return;
        }
        if (depth == singled.size()) {
            Map<Long, Integer> nodeOf = new HashMap<>();
            IntStream.range(0, colours.length).forEach(node -> nodeOf.put(colours[node], node));
            int[] image = Arrays.stream(wanted)
                    .mapToInt(colour -> nodeOf.getOrDefault(colour, 0))
                    .toArray();
            if (keepsAll(image)) {
                found.add(image);
            }
            return;
        }
        for (int node = 0; node < colours.length && found.size() < most && work < MOST_WORK; node++) {
            if (colours[node] == wanted[singled.get(depth)]) {
                match(depth + 1, apart(colours, node));
            }
        }
    }

    private boolean keepsAll(int[] image) {
        boolean keeps = Arrays.stream(image).distinct().count() == image.length
                && IntStream.range(0, image.length).allMatch(node -> given[node] == given[image[node]]);
        for (int at = 0; keeps && at < triples.length; at += 3) {
            keeps = known.contains(packed(image[triples[at]], image[triples[at + 1]], image[triples[at + 2]]));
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
        for (int kinds = distinct(colours); kinds > before; kinds = distinct(colours)) {
            before = kinds;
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

    /** About how many colours there are. A miscount can only lose a symmetry. */
    private static int distinct(long[] colours) {
        long[] seen = new long[4 * Integer.highestOneBit(colours.length)];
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

    /** Multiplied by an odd number, which loses nothing, so that it hashes well. */
    private static long packed(int first, int second, int third) {
        return (((long) first * MOST_NODES + second) * MOST_NODES + third) * 0x9E3779B97F4A7C15L;
    }
}
