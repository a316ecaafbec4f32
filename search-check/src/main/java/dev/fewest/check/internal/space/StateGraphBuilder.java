package dev.fewest.check.internal.space;

import dev.fewest.api.Moves;
import dev.fewest.api.Predecessors;
import dev.fewest.api.Problem;
import dev.fewest.api.Shape;
import dev.fewest.check.internal.StateKey;
import dev.fewest.check.internal.Vectors;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Queue;
import java.util.function.IntConsumer;
import java.util.random.RandomGenerator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Gathers a {@link StateGraph}: all the states if they are few, else those near the start and the goals, and a sample. */
public final class StateGraphBuilder {
    private static final int MOST_SLOTS = 8_000_000;
    private static final int LINKS_PER_STATE = 6;
    private static final int WALKS = 8;
    private static final int WALK_LENGTH = 100;
    private static final int RANDOM_VECTORS = 200;

    /** Gives a state's neighbours; a check tests them on the way. The list is valid until the next call. */
    public interface Neighbours {
        Moves after(int[] state);

        Moves before(int[] state, Predecessors predecessors);

        /** Throws if the work must stop. */
        default void checkpoint() {}
    }

    private final Problem problem;
    private final Neighbours neighbours;
    private final int mostStates;
    private final Map<StateKey, Integer> numbers = new HashMap<>();
    private final List<int[]> states = new ArrayList<>();
    private final List<List<StateGraph.Link>> leaving = new ArrayList<>();
    private final BitSet expanded = new BitSet();
    private final BitSet connected = new BitSet();
    private long links;
    private boolean whole = true;

    public StateGraphBuilder(Problem problem, Neighbours neighbours, int mostStates) {
        this.problem = problem;
        this.neighbours = neighbours;
        this.mostStates =
                Math.min(mostStates, MOST_SLOTS / problem.rules().shape().slots());
        number(problem.start());
    }

    /** A builder that takes the rules on trust. */
    public static StateGraphBuilder trusting(Problem problem, int mostStates) {
        Moves moves = new Moves(problem.rules());
        Neighbours plain = new Neighbours() {
            @Override
            public Moves after(int[] state) {
                return moves.from(state);
            }

            @Override
            public Moves before(int[] state, Predecessors predecessors) {
                return moves.into(state, predecessors);
            }
        };
        return new StateGraphBuilder(problem, plain, mostStates);
    }

    /** Adds what the start can reach. */
    public StateGraphBuilder reachable() {
        connected.or(flood(List.of(0), null));
        return this;
    }

    /** Adds what the start or a listed goal can reach or be reached from. */
    public StateGraphBuilder connected() {
        reachable();
        List<Integer> ends = new ArrayList<>();
        problem.goals().orElse(List.of()).forEach(goal -> ends.add(number(goal)));
        if (!ends.isEmpty() && !(whole && ends.stream().allMatch(connected::get))) {
            connected.or(flood(ends, null));
        }
        ends.add(0);
        if (!problem.isReversible()) {
            problem.predecessors().ifPresent(backwards -> connected.or(flood(ends, backwards)));
        }
        return this;
    }

    /** Adds random walks from the start and the goals, unless nothing is left to find. */
    public StateGraphBuilder walks(RandomGenerator random) {
        List<int[]> goals = problem.goals().orElse(List.of());
        for (int walk = 0; !whole && walk < WALKS; walk++) {
            int here = walk % 2 == 0 || goals.isEmpty() ? 0 : number(goals.get(random.nextInt(goals.size())));
            for (int step = 0; step < WALK_LENGTH && !expand(here).isEmpty(); step++) {
                connected.set(here);
                here = expand(here).get(random.nextInt(expand(here).size())).to();
            }
        }
        return this;
    }

    /** Adds the valid states, or a sample of them. */
    public StateGraphBuilder valid(RandomGenerator random) {
        problem.validStates().ifPresent(valid -> {
            Shape shape = problem.rules().shape();
            boolean few = Vectors.count(shape) <= mostStates;
            whole &= few;
            Stream<int[]> vectors = few
                    ? Vectors.all(shape)
                    : Stream.generate(() -> Vectors.random(shape, random)).limit(RANDOM_VECTORS);
            vectors.filter(vector -> valid.test(vector.clone())).forEachOrdered(vector -> expand(number(vector)));
        });
        return this;
    }

    public StateGraph space() {
        if (whole && expanded.cardinality() < states.size()) {
            flood(IntStream.range(0, states.size()).boxed().toList(), null);
        }
        return new StateGraph(problem, states, leaving, expanded, connected, whole, neighbours::checkpoint);
    }

    /** Expands breadth first, along the moves or against them, and returns the states that it came to. */
    private BitSet flood(List<Integer> origins, @Nullable Predecessors backwards) {
        long stateLimit = Math.max(mostStates, states.size() + mostStates / 8);
        long linkLimit = Math.max(LINKS_PER_STATE * (long) mostStates, links + mostStates);
        BitSet seen = new BitSet();
        origins.forEach(seen::set);
        Queue<Integer> open = new ArrayDeque<>(origins);
        IntConsumer visit = state -> {
            if (!seen.get(state)) {
                seen.set(state);
                open.add(state);
            }
        };
        while (!open.isEmpty() && states.size() <= stateLimit && links <= linkLimit) {
            int state = open.remove();
            List<StateGraph.Link> out = expand(state);
            if (backwards == null) {
                out.forEach(link -> visit.accept(link.to()));
            } else {
                Moves before = neighbours.before(states.get(state), backwards);
                IntStream.range(0, before.size()).forEach(index -> visit.accept(number(before.state(index))));
            }
        }
        whole &= open.isEmpty();
        return seen;
    }

    private List<StateGraph.Link> expand(int state) {
        if (!expanded.get(state)) {
            Moves moves = neighbours.after(states.get(state));
            StateGraph.Link[] out = new StateGraph.Link[moves.size()];
            Arrays.setAll(out, index -> new StateGraph.Link(state, number(moves.state(index)), moves.cost(index)));
            leaving.set(state, Arrays.asList(out));
            expanded.set(state);
            links += out.length;
        }
        return leaving.get(state);
    }

    private int number(int[] state) {
        Integer known = numbers.get(new StateKey(state));
        if (known != null) {
            return known;
        }
        int[] copy = state.clone();
        numbers.put(new StateKey(copy), states.size());
        states.add(copy);
        leaving.add(List.of());
        return states.size() - 1;
    }
}
