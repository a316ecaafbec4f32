package dev.fewest.tables.internal.subgroup;

import dev.fewest.api.kit.Ledger;
import dev.fewest.api.limit.Budget;
import dev.fewest.tables.internal.model.DisjointSets;
import dev.fewest.tables.internal.model.Permutations;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.TreeMap;

/**
 * What a subgroup keeps and the group above it does not: sets of points, such as the edges of a slice, and sets of pairs
 * that move as one, such as the two halves of a big cube's edge. Each member of a set is a token, which the moves carry
 * from place to place. A position is in the subgroup only if each set's tokens are on that set's own places.
 */
final class Invariants {
    private static final int MOST_PLACES = 1 << 14;

    /** The tokens of each set. */
    final List<int[]> sets = new ArrayList<>();

    final Direction forward;
    final Direction backward;

    private final List<int[]> moves;
    private final int points;
    /** A place is two points, which are the same for a token of one point. */
    private final List<int[]> places = new ArrayList<>();
    /** By the two points, the place's number plus one. */
    private final char[][] numbers;

    private final List<int[]> homes = new ArrayList<>();
    private final long[] keys;

    /** By place and then by move: where a token goes, and that place's key. */
    @SuppressWarnings("ArrayRecordComponent")
    record Direction(char[][] places, long[][] keys) {}

    Invariants(GroupProblem problem, Subgroup upper, Subgroup lower, Ledger ledger, Budget budget) {
        moves = problem.generators.permutations(upper.moves);
        points = problem.points();
        numbers = new char[points][0];
        DisjointSets bonds = new DisjointSets(points);
        for (int point = 0; point < points; point++) {
            for (int other = 0; other < points && upper.orbits[point] == point && !upper.isPlain(point); other++) {
                budget.checkpoint();
                bond(bonds, bondedPairs(moves, point, other));
            }
        }
        addPointSets(problem.colours, upper, lower, bonds.roots());
        List<int[]> kept = problem.generators.permutations(lower.moves);
        for (int point = 0; point < points; point++) {
            for (int other = 0; other < points && lower.orbits[point] == point && !lower.isPlain(point); other++) {
                budget.checkpoint();
                if (bonds.root(point) != bonds.root(other) && !lower.isPlain(other) && places.size() < MOST_PLACES) {
                    List<int[]> pairs = bondedPairs(kept, point, other);
                    bond(bonds, pairs);
                    addSet(pairs);
                }
            }
        }
        ledger.reserve(places.size() * (128 + 20L * moves.size()));
        keys = new SplittableRandom(1).longs(places.size()).toArray();
        forward = direction(moves.stream().map(Permutations::inverse).toList());
        backward = direction(moves);
    }

    /** The pair's orbit if the first point's place always tells the other's, as with two stickers of a piece; else none. */
    private List<int[]> bondedPairs(List<int[]> generators, int point, int other) {
        List<int[]> pairs = new ArrayList<>(List.of(new int[] {point, other}));
        int[] partners = new int[points];
        partners[point] = other + 1;
        for (int at = 0; at < pairs.size(); at++) {
            for (int[] generator : generators) {
                int image = generator[pairs.get(at)[0]];
                int partner = generator[pairs.get(at)[1]];
                if (partners[image] == 0) {
                    partners[image] = partner + 1;
                    pairs.add(new int[] {image, partner});
                } else if (partners[image] != partner + 1) {
                    return List.of();
                }
            }
        }
        boolean oneToOne = pairs.stream().mapToInt(pair -> pair[1]).distinct().count() == pairs.size();
        return oneToOne ? pairs : List.of();
    }

    private static void bond(DisjointSets bonds, List<int[]> pairs) {
        pairs.forEach(pair -> bonds.join(pair[0], pair[1]));
    }

    /** The subgroup's orbits, with like pieces together, less those whose places follow from the smaller ones'. */
    private void addPointSets(int[] colours, Subgroup upper, Subgroup lower, int[] bonds) {
        Map<Integer, List<int[]>> orbits = new TreeMap<>();
        int[] untold = new int[points];
        for (int point = 0; point < points; point++) {
            int orbit = upper.orbits[point];
            int label = lower.isPlain(point) ? points * (1 + orbit) + colours[point] : lower.orbits[point];
            orbits.computeIfAbsent(label, unused -> new ArrayList<>()).add(new int[] {point, point});
            untold[orbit]++;
        }
        List<List<int[]>> bySize = new ArrayList<>(orbits.values());
        bySize.sort(Comparator.comparingInt(List::size));
        BitSet told = new BitSet();
        for (List<int[]> set : bySize) {
            untold[upper.orbits[set.get(0)[0]]] -= set.size();
            if (untold[upper.orbits[set.get(0)[0]]] > 0 && !set.stream().allMatch(pair -> told.get(bonds[pair[0]]))) {
                set.forEach(pair -> told.set(bonds[pair[0]]));
                addSet(set);
            }
        }
    }

    private void addSet(List<int[]> pairs) {
        int first = places.size();
        pairs.forEach(pair -> number(pair[0], pair[1]));
        for (int at = first; at < places.size() && places.size() < Character.MAX_VALUE / 2; at++) {
            for (int[] move : moves) {
                number(move[places.get(at)[0]], move[places.get(at)[1]]);
            }
        }
        if (places.size() >= Character.MAX_VALUE / 2) {
            // Too many places to follow. The test at the end of the phase still asks for these pairs.
            places.subList(first, places.size()).forEach(place -> numbers[place[0]][place[1]] = 0);
            places.subList(first, places.size()).clear();
        } else if (!pairs.isEmpty()) {
            int[] tokens = new int[pairs.size()];
            Arrays.setAll(tokens, at -> homes.size() + at);
            sets.add(tokens);
            homes.addAll(pairs);
        }
    }

    private int number(int point, int other) {
        if (numbers[point].length == 0) {
            numbers[point] = new char[points];
        }
        if (numbers[point][other] == 0) {
            places.add(new int[] {point, other});
            numbers[point][other] = (char) places.size();
        }
        return numbers[point][other] - 1;
    }

    private Direction direction(List<int[]> images) {
        Direction direction = new Direction(new char[keys.length][images.size()], new long[keys.length][images.size()]);
        for (int place = 0; place < keys.length; place++) {
            for (int move = 0; move < images.size(); move++) {
                int[] image = images.get(move);
                int next = number(image[places.get(place)[0]], image[places.get(place)[1]]);
                direction.places[place][move] = (char) next;
                direction.keys[place][move] = keys[next];
            }
        }
        return direction;
    }

    int moves() {
        return moves.size();
    }

    int tokens() {
        return homes.size();
    }

    /** A random number for the place. */
    long key(int place) {
        return keys[place];
    }

    /** The tokens' places, given where the piece of each point is. */
    char[] places(int[] where) {
        char[] found = new char[tokens()];
        for (int token = 0; token < found.length; token++) {
            found[token] = (char) (numbers[where[homes.get(token)[0]]][where[homes.get(token)[1]]] - 1);
        }
        return found;
    }

    char[] home() {
        return places(Permutations.identity(points));
    }
}
