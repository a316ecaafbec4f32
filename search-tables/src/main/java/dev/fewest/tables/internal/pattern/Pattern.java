package dev.fewest.tables.internal.pattern;

import dev.fewest.api.limit.Budget;
import dev.fewest.api.table.TableRecipe;
import dev.fewest.tables.internal.Digest;
import dev.fewest.tables.internal.model.Coordinate;
import dev.fewest.tables.internal.model.Model;
import dev.fewest.tables.internal.model.Ranking;
import dev.fewest.tables.internal.placement.PlacementRecipe;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Some coordinates of a model, and the table of their distances to the goal (Culberson and Schaeffer, 1998). A move is
 * charged to the pattern if it changes a coordinate that the pattern owns; the others, such as a blank, are followed for
 * free. Immutable.
 */
final class Pattern implements TableRecipe {
    static final int DEAD_END = PlacementRecipe.DEAD_END;

    private static final int HIGHEST_CHARGE = 32;

    /** A smaller pattern keeps what it follows in its index, which costs little there. */
    private static final int LEAST_PLACED = 3;

    final Model model;
    /** Indexes of the model's coordinates that tell an entry, in the order of the ranking. */
    final int[] members;

    final boolean[] owns;
    final Ranking ranking;

    /** Where the moves treat the pieces alike: a table that is far quicker to build, and leaves out what is followed. */
    final @Nullable PlacementRecipe placed;

    private final List<Coordinate> coordinates;
    /** What one step in the table costs. */
    private final long unit;

    private String key = "";

    Pattern(Model model, List<Integer> owned, List<Integer> followed) {
        this.model = model;
        boolean isPlaced = isPlaced(model, owned, followed);
        List<Integer> ordered = new ArrayList<>(owned);
        ordered.sort(null);
        // The sort is stable, so what moves for free is last on its track, and its moves stay within a cache line.
        ordered.addAll(isPlaced ? List.of() : followed);
        ordered.sort(
                Comparator.comparingInt(index -> model.coordinates().get(index).track()));
        members = ordered.stream().mapToInt(Integer::intValue).toArray();
        coordinates = ordered.stream().map(model.coordinates()::get).toList();
        owns = new boolean[members.length];
        IntStream.range(0, members.length).forEach(index -> owns[index] = owned.contains(members[index]));
        ranking = new Ranking(coordinates);
        unit = unitOf(model);
        placed = isPlaced ? new PlacementRecipe(coordinates, follower(followed)) : null;
    }

    private Coordinate follower(List<Integer> followed) {
        return followed.isEmpty()
                ? coordinates.get(0).constant()
                : model.coordinates().get(followed.get(0));
    }

    /** How many entries such a pattern would have. */
    static double sizeOf(Model model, List<Integer> owned, List<Integer> followed) {
        return Ranking.sizeOf(
                Stream.concat(owned.stream(), isPlaced(model, owned, followed) ? Stream.of() : followed.stream())
                        .map(model.coordinates()::get)
                        .toList());
    }

    private static boolean isPlaced(Model model, List<Integer> owned, List<Integer> followed) {
        return owned.size() >= LEAST_PLACED
                && (followed.isEmpty() || (followed.size() == 1 && model.isReversible()))
                && PlacementRecipe.suits(
                        owned.stream().map(model.coordinates()::get).toList())
                && IntStream.range(0, model.moves()).allMatch(move -> model.cost(move) == Math.max(1, model.cost(0)));
    }

    /** The greatest common divisor of the costs, unless a byte would then hold too few moves. */
    static long unitOf(Model model) {
        long divisor = 0;
        long highest = 0;
        for (int move = 0; move < model.moves(); move++) {
            highest = Math.max(highest, model.cost(move));
            for (long other = model.cost(move); other != 0; ) {
                long remainder = divisor % other;
                divisor = other;
                other = remainder;
            }
        }
        return Math.max(1, Math.max(divisor, highest / HIGHEST_CHARGE));
    }

    /** Each move's cost in units, rounded down so that the table never overestimates. */
    private int[] charges() {
        return IntStream.range(0, model.moves())
                .map(move -> (int) (model.cost(move) / unit))
                .toArray();
    }

    /** A digest of all that {@link PatternBuilder} reads. */
    @Override
    public String key() {
        if (placed != null) {
            return placed.key();
        }
        if (key.isEmpty()) {
            Digest digest = new Digest();
            digest.add(charges());
            for (int index = 0; index < members.length; index++) {
                digest.add(owns[index] ? 1 : 0);
                coordinates.get(index).addTo(digest);
            }
            key = "pattern of " + members.length + " coordinates of declared rules, " + digest.finish();
        }
        return key;
    }

    @Override
    public int size() {
        return Math.toIntExact(ranking.size());
    }

    @Override
    public void fill(byte[] table, Budget budget) {
        if (placed != null) {
            placed.fill(table, budget);
        } else {
            new PatternBuilder(coordinates, owns, charges(), table, budget).build();
        }
    }

    byte[] build(Budget budget) {
        byte[] table = new byte[size()];
        fill(table, budget);
        return table;
    }

    /** The mean cost over the entries that are not dead ends. */
    double meanCost(Budget budget) {
        long sum = 0;
        long alive = 0;
        for (byte entry : build(budget)) {
            if ((entry & 0xFF) != DEAD_END) {
                sum += entry & 0xFF;
                alive++;
            }
        }
        return (double) sum * unit / Math.max(1, alive);
    }

    /**
     * Like the mean, in moves, but an entry counts twice as much for each move that it is lower. Most of a search is among
     * states with low estimates (Korf, Reid and Edelkamp, 2001).
     */
    double softMinimum(Budget budget) {
        double perMove = Math.max(1, Arrays.stream(charges()).average().orElseThrow());
        int[] counts = new int[DEAD_END + 1];
        for (byte entry : build(budget)) {
            counts[entry & 0xFF]++;
        }
        double weight = Double.MIN_NORMAL;
        for (int entry = 0; entry < DEAD_END; entry++) {
            weight += counts[entry] == 0 ? 0 : counts[entry] * StrictMath.pow(2, -entry / perMove);
        }
        return -StrictMath.log(weight / Math.max(1, size() - counts[DEAD_END])) / Math.log(2);
    }
}
