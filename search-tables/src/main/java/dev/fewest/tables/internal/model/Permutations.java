package dev.fewest.tables.internal.model;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;

/** Permutations as arrays, in which {@code p[i]} is the point whose contents come to point {@code i}. */
public final class Permutations {
    private Permutations() {}

    public static int[] identity(int points) {
        int[] identity = new int[points];
        for (int point = 0; point < points; point++) {
            identity[point] = point;
        }
        return identity;
    }

    /** {@code first}, which may be any contents, rearranged by {@code then}. */
    public static int[] product(int[] first, int[] then) {
        int[] product = new int[then.length];
        for (int point = 0; point < product.length; point++) {
            product[point] = first[then[point]];
        }
        return product;
    }

    public static int[] inverse(int[] permutation) {
        int[] inverse = new int[permutation.length];
        for (int point = 0; point < inverse.length; point++) {
            inverse[permutation[point]] = point;
        }
        return inverse;
    }

    public static boolean isPermutation(int[] numbers) {
        boolean[] taken = new boolean[numbers.length];
        for (int number : numbers) {
            if (number < 0 || number >= taken.length || taken[number]) {
                return false;
            }
            taken[number] = true;
        }
        return true;
    }

    /** The elements of a group of at most {@code most}, made by as many of the generators as fit. The identity is first. */
    public static List<int[]> group(List<int[]> generators, int points, int most, Runnable checkpoint) {
        List<int[]> taken = new ArrayList<>();
        List<int[]> group = List.of(identity(points));
        for (int[] generator : generators) {
            taken.add(generator);
            List<int[]> larger = new ArrayList<>(group);
            Set<int[]> seen = new TreeSet<>(Arrays::compare);
            seen.addAll(group);
            for (int at = 0; at < larger.size() && larger.size() <= most; at++) {
                checkpoint.run();
                for (int[] factor : taken) {
                    int[] product = product(factor, larger.get(at));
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
}
