package dev.fewest.host.internal.text;

import dev.fewest.api.Excerpt;
import java.util.Collection;
import java.util.Comparator;
import java.util.Locale;
import java.util.Optional;

/** Finds the name that a user probably meant. */
public final class Names {
    private static final int LONGEST_COMPARED = 64;

    private Names() {}

    /** The nearest of the names; the first, of equals. */
    public static String nearest(String typed, Collection<String> names) {
        return names.stream()
                .min(Comparator.comparingInt(name -> distance(typed, name)))
                .orElse("");
    }

    /** The nearest name, if a slip of the fingers could have made the one into the other. */
    public static Optional<String> nearMiss(String typed, Collection<String> names) {
        String nearest = nearest(typed, names);
        int slips = nearest.length() <= 2 ? 0 : nearest.length() <= 6 ? 1 : 2;
        return !nearest.isEmpty() && distance(typed, nearest) <= slips ? Optional.of(nearest) : Optional.empty();
    }

    /** The fewest insertions, deletions, replacements and swaps of neighbours, in any letter case. */
    private static int distance(String first, String second) {
        String from = Excerpt.of(first, LONGEST_COMPARED).toLowerCase(Locale.ROOT);
        String to = Excerpt.of(second, LONGEST_COMPARED).toLowerCase(Locale.ROOT);
        int[][] cost = new int[from.length() + 1][to.length() + 1];
        for (int i = 0; i <= from.length(); i++) {
            for (int j = 0; j <= to.length(); j++) {
                if (i == 0 || j == 0) {
                    cost[i][j] = i + j;
                    continue;
                }
                int replace = cost[i - 1][j - 1] + (from.charAt(i - 1) == to.charAt(j - 1) ? 0 : 1);
                cost[i][j] = Math.min(replace, Math.min(cost[i - 1][j], cost[i][j - 1]) + 1);
                if (i > 1
                        && j > 1
                        && from.charAt(i - 1) == to.charAt(j - 2)
                        && from.charAt(i - 2) == to.charAt(j - 1)) {
                    cost[i][j] = Math.min(cost[i][j], cost[i - 2][j - 2] + 1);
                }
            }
        }
        return cost[from.length()][to.length()];
    }
}
