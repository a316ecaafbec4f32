package dev.fewest.tables.internal.group;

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

    static boolean isPermutation(int[] numbers) {
        boolean[] taken = new boolean[numbers.length];
        for (int number : numbers) {
            if (number < 0 || number >= taken.length || taken[number]) {
                return false;
            }
            taken[number] = true;
        }
        return true;
    }

    /** For each point, the least point that the generators can take it to. */
    public static int[] orbits(int points, Iterable<int[]> generators) {
        int[] least = identity(points);
        for (int[] generator : generators) {
            for (int point = 0; point < points; point++) {
                int one = root(least, point);
                int other = root(least, generator[point]);
                least[Math.max(one, other)] = Math.min(one, other);
            }
        }
        for (int point = 0; point < points; point++) {
            least[point] = least[least[point]];
        }
        return least;
    }

    private static int root(int[] least, int point) {
        int root = point;
        while (least[root] != root) {
            least[root] = least[least[root]];
            root = least[root];
        }
        return root;
    }
}
