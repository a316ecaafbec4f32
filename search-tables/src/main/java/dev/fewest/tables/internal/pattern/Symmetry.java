package dev.fewest.tables.internal.pattern;

import dev.fewest.tables.internal.model.Automorphisms;
import dev.fewest.tables.internal.model.Coordinate;
import dev.fewest.tables.internal.model.Model;
import dev.fewest.tables.internal.model.Permutations;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.LongStream;

/**
 * A renaming of a model's coordinates, values, moves and goals that keeps the moves' effects and costs, and so keeps every
 * distance. A table can be read through it for a second opinion.
 *
 * @param sources for each coordinate, the one that takes its part
 * @param values for each coordinate, its value for each value of its source
 */
@SuppressWarnings("ArrayRecordComponent")
record Symmetry(int[] sources, int[][] values) {
    private static final int MOST = 120;
    private static final int MOST_ENTRIES = 1 << 19;

    private static final long COORDINATE = -1;
    private static final long VALUE = -2;
    private static final long PLACE = -3;
    private static final long GOAL = -4;

    static Symmetry identity(Model model) {
        return new Symmetry(
                Permutations.identity(model.coordinates().size()),
                model.coordinates().stream()
                        .map(coordinate -> Permutations.identity(coordinate.size()))
                        .toArray(int[][]::new));
    }

    /**
     * The symmetries that could be found, the identity first.
     *
     * @param owned coordinates that may only trade parts among themselves, as the costs are split among them
     */
    static List<Symmetry> find(Model model, List<Integer> owned, Runnable checkpoint) {
        List<Coordinate> coordinates = model.coordinates();
        int count = coordinates.size();
        // The nodes are the coordinates, the moves, the goals, each coordinate's values, and each track's places.
        int[] firstValue = new int[count + 1];
        firstValue[0] = count + model.moves() + model.goals();
        for (int index = 0; index < count; index++) {
            firstValue[index + 1] = firstValue[index] + coordinates.get(index).size();
        }
        if ((long) firstValue[count] * (model.moves() + model.goals()) > MOST_ENTRIES) {
            return List.of(identity(model));
        }
        LongStream.Builder colours = LongStream.builder();
        IntStream.range(0, count).forEach(index -> colours.add(owned.contains(index) ? Long.MIN_VALUE : COORDINATE));
        IntStream.range(0, model.moves()).forEach(move -> colours.add(model.cost(move)));
        IntStream.range(0, model.goals()).forEach(goal -> colours.add(GOAL));
        IntStream.range(firstValue[0], firstValue[count]).forEach(value -> colours.add(VALUE));
        List<Integer> tracks = new ArrayList<>();
        IntStream.Builder triples = IntStream.builder();
        for (int index = 0; index < count; index++) {
            Coordinate coordinate = coordinates.get(index);
            if (!tracks.contains(coordinate.track())) {
                for (int place = 0; place < coordinate.places(); place++) {
                    tracks.add(coordinate.track());
                    colours.add(PLACE);
                }
            }
            relate(model, index, firstValue[index], firstValue[count] + tracks.indexOf(coordinate.track()), triples);
        }
        List<Symmetry> found = new ArrayList<>();
        long[] nodes = colours.build().toArray();
        List<int[]> generators = Automorphisms.generators(nodes, triples.build().toArray(), checkpoint);
        for (int[] image : Permutations.group(
                generators, nodes.length, Math.min(MOST, 2 * MOST_ENTRIES / nodes.length), checkpoint)) {
            int[] sources = new int[count];
            int[][] values = new int[count][];
            for (int source = 0; source < count; source++) {
                int first = firstValue[image[source]];
                sources[image[source]] = source;
                values[image[source]] = Arrays.stream(image, firstValue[source], firstValue[source + 1])
                        .map(node -> node - first)
                        .toArray();
            }
            found.add(new Symmetry(sources, values));
        }
        return found;
    }

    /** Adds the triples of one coordinate. The colours of a triple's nodes tell what it means. */
    private static void relate(Model model, int index, int firstValue, int firstPlace, IntStream.Builder triples) {
        Coordinate coordinate = model.coordinates().get(index);
        int firstMove = model.coordinates().size();
        for (int value = 0; value < coordinate.size(); value++) {
            int node = firstValue + value;
            triples.add(node).add(index).add(firstPlace + coordinate.place(value));
            for (int move = 0; move < model.moves(); move++) {
                int after = coordinate.after(value, move);
                if (after != value) {
                    triples.add(node)
                            .add(firstMove + move)
                            .add(after == Coordinate.ILLEGAL ? index : firstValue + after);
                }
            }
            for (int goal = 0; goal < model.goals(); goal++) {
                if (coordinate.goals().get(goal).get(value)) {
                    triples.add(node).add(firstMove + model.moves() + goal).add(index);
                }
            }
        }
    }
}
