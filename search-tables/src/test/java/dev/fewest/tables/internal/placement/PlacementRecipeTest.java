package dev.fewest.tables.internal.placement;

import static org.assertj.core.api.Assertions.assertThat;

import dev.fewest.tables.internal.Unlimited;
import dev.fewest.tables.internal.model.Coordinate;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Collections;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class PlacementRecipeTest {
    private static final int GOALS = 2;

    static IntStream seeds() {
        return IntStream.range(0, 60);
    }

    /** The moves go one way, are forbidden in some places, and may put two pieces in one. */
    @ParameterizedTest
    @MethodSource("seeds")
    void holdsTheDistancesUnderAnyMoves(int seed) {
        Random random = new Random(seed);
        int places = 5 + random.nextInt(3);
        int moves = 2 + random.nextInt(4);
        int[] next = new int[places * moves];
        for (int move = 0; move < moves; move++) {
            List<Integer> images =
                    new ArrayList<>(IntStream.range(0, places).boxed().toList());
            Collections.shuffle(images.subList(random.nextInt(places - 1), places), random);
            if (random.nextInt(3) == 0) {
                images.set(random.nextInt(places), random.nextInt(places + 1) - 1);
            }
            for (int place = 0; place < places; place++) {
                next[place * moves + move] = images.get(place);
            }
        }
        List<Coordinate> pieces = pieces(1 + random.nextInt(5), places, next, random);
        assertHoldsTheDistances(pieces, pieces.get(0).constant());
    }

    /** Tiles slide along the edges of a random graph, which may have odd cycles and may fall apart. */
    @ParameterizedTest
    @MethodSource("seeds")
    void holdsTheLeastDistanceOverThePlacesOfABlank(int seed) {
        Random random = new Random(seed);
        int places = 6 + random.nextInt(2);
        int moves = 2 * (places + random.nextInt(4));
        int[] ofTile = IntStream.range(0, places * moves).map(at -> at / moves).toArray();
        int[] ofBlank = new int[ofTile.length];
        Arrays.fill(ofBlank, Coordinate.ILLEGAL);
        for (int move = 0; move < moves; move += 2) {
            int one = random.nextInt(places);
            int other = (one + 1 + random.nextInt(places - 1)) % places;
            ofBlank[one * moves + move] = other;
            ofTile[other * moves + move] = one;
            ofBlank[other * moves + move + 1] = one;
            ofTile[one * moves + move + 1] = other;
        }
        assertHoldsTheDistances(
                pieces(2 + random.nextInt(4), places, ofTile, random),
                pieces(1, places, ofBlank, random).get(0));
    }

    private static List<Coordinate> pieces(int count, int places, int[] next, Random random) {
        List<Coordinate> pieces = new ArrayList<>();
        for (int piece = 0; piece < count; piece++) {
            List<BitSet> goals = new ArrayList<>();
            for (int goal = 0; goal < GOALS; goal++) {
                goals.add(BitSet.valueOf(new long[] {1L << piece | 1L << random.nextInt(places)}));
            }
            pieces.add(new Coordinate(0, places, 1, next, goals));
        }
        return pieces;
    }

    private static void assertHoldsTheDistances(List<Coordinate> pieces, Coordinate follower) {
        PlacementRecipe recipe = new PlacementRecipe(pieces, follower);
        byte[] table = new byte[recipe.size()];
        recipe.fill(table, new Unlimited());

        List<Coordinate> all = new ArrayList<>(pieces);
        all.add(follower);
        byte[] expected = new byte[table.length];
        Arrays.fill(expected, (byte) PlacementRecipe.DEAD_END);
        distances(all).forEach((state, distance) -> {
            int set = 0;
            int order = 0;
            for (int place : state.subList(0, pieces.size())) {
                order = Placements.orderWith(order, set, place);
                set |= 1 << place;
            }
            int index = recipe.placements().index(set, order);
            expected[index] = (byte) Math.min(expected[index] & 0xFF, distance);
        });
        assertThat(table).isEqualTo(expected);
    }

    /** Of the states that reach a goal, where a move that only changes the last coordinate is free. */
    private static Map<List<Integer>, Integer> distances(List<Coordinate> all) {
        int last = all.size() - 1;
        Map<List<Integer>, List<List<Integer>>> predecessors = new HashMap<>();
        Map<List<Integer>, Integer> distances = new HashMap<>();
        for (List<Integer> state : states(all)) {
            for (int move = 0; move < all.get(0).moves(); move++) {
                List<Integer> after = new ArrayList<>();
                for (int index = 0; index <= last; index++) {
                    after.add(all.get(index).after(state.get(index), move));
                }
                predecessors.computeIfAbsent(after, unused -> new ArrayList<>()).add(state);
            }
            if (IntStream.range(0, GOALS)
                    .anyMatch(goal -> IntStream.rangeClosed(0, last)
                            .allMatch(index -> all.get(index).goals().get(goal).get(state.get(index))))) {
                distances.put(state, 0);
            }
        }
        for (Deque<List<Integer>> open = new ArrayDeque<>(distances.keySet()); !open.isEmpty(); ) {
            List<Integer> state = open.remove();
            for (List<Integer> before : predecessors.getOrDefault(state, List.of())) {
                int distance = distances.get(state) + (before.subList(0, last).equals(state.subList(0, last)) ? 0 : 1);
                if (distance < distances.getOrDefault(before, Integer.MAX_VALUE)) {
                    distances.put(before, distance);
                    open.add(before);
                }
            }
        }
        return distances;
    }

    private static List<List<Integer>> states(List<Coordinate> all) {
        List<List<Integer>> states = List.of(List.of());
        for (Coordinate coordinate : all) {
            List<List<Integer>> longer = new ArrayList<>();
            for (List<Integer> state : states) {
                for (int value = 0; value < coordinate.size(); value++) {
                    if (coordinate.places() == 1 || !state.contains(value)) {
                        longer.add(new ArrayList<>(state));
                        longer.get(longer.size() - 1).add(value);
                    }
                }
            }
            states = longer;
        }
        return states;
    }
}
