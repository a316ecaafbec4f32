package dev.fewest.engines;

import dev.fewest.api.Moves;
import dev.fewest.api.Problem;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Function;
import java.util.stream.IntStream;

/** Layers by the book, to compare with. */
final class PlainLayers {
    private PlainLayers() {}

    static List<Long> fromStart(Problem problem) {
        return sizes(layers(List.of(problem.start()), state -> states(new Moves(problem.rules()).from(state))));
    }

    static List<Long> fromGoal(Problem problem) {
        if (problem.goals().isPresent() && problem.predecessors().isPresent()) {
            return sizes(layers(
                    problem.goals().get(),
                    state -> states(new Moves(problem.rules())
                            .into(state, problem.predecessors().get()))));
        }
        Function<int[], List<int[]>> after = state -> states(new Moves(problem.rules()).from(state));
        List<int[]> reachable = layers(List.of(problem.start()), after).stream()
                .flatMap(List::stream)
                .toList();
        return sizes(layers(
                reachable.stream().filter(problem::isGoal).toList(),
                state -> reachable.stream()
                        .filter(before -> after.apply(before).stream().anyMatch(next -> Arrays.equals(next, state)))
                        .toList()));
    }

    private static List<List<int[]>> layers(List<int[]> roots, Function<int[], List<int[]>> neighbours) {
        Set<int[]> seen = new TreeSet<>(Arrays::compare);
        List<List<int[]>> layers = new ArrayList<>();
        List<int[]> layer = roots.stream().filter(seen::add).toList();
        while (!layer.isEmpty()) {
            layers.add(layer);
            layer = layer.stream()
                    .flatMap(state -> neighbours.apply(state).stream())
                    .filter(seen::add)
                    .toList();
        }
        return layers;
    }

    private static List<int[]> states(Moves moves) {
        return IntStream.range(0, moves.size()).mapToObj(moves::state).toList();
    }

    private static List<Long> sizes(List<List<int[]>> layers) {
        return layers.stream().map(layer -> (long) layer.size()).toList();
    }
}
