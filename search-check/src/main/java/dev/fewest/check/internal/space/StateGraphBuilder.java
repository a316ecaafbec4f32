package dev.fewest.check.internal.space;

import dev.fewest.api.Moves;
import dev.fewest.api.Predecessors;
import dev.fewest.api.Problem;
import dev.fewest.api.Rules;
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
    private static final int SLOTS_PER_WALK = 300_000;
    private static final int RANDOM_VECTORS = 200;
    private static final int MOST_FOUND_GOALS = 100;

    /** Lists the moves from a state, or with predecessors those into it. The list is valid until the next call. */
    public interface Neighbours {
        Moves of(int[] state, @Nullable Predecessors backwards);
    }

    private final Problem problem;
    private final Neighbours neighbours;
    private final int mostStates;
    private final Map<StateKey, Integer> numbers = new HashMap<>();
    private final List<int[]> states = new ArrayList<>();
    private final List<List<StateGraph.Link>> leaving = new ArrayList<>();
    private final BitSet expanded = new BitSet();
    private final BitSet connected = new BitSet();
    private final List<Integer> goals = new ArrayList<>();
    private long links;
    private boolean whole = true;

    /** A builder that takes the rules on trust. */
    public StateGraphBuilder(Problem problem, int mostStates) {
        this(problem, mostStates, trusting(new Moves(problem.rules())));
    }

    public StateGraphBuilder(Problem problem, int mostStates, Neighbours neighbours) {
        this.problem = problem;
        this.neighbours = neighbours;
        this.mostStates =
                Math.min(mostStates, MOST_SLOTS / problem.rules().shape().slots());
        number(problem.start());
    }

    private static Neighbours trusting(Moves moves) {
        return (state, backwards) -> backwards == null ? moves.from(state) : moves.into(state, backwards);
    }

    /** Where a random walk of so many moves ends. */
    public static int[] walk(Rules rules, int[] origin, int length, RandomGenerator random) {
        int[] state = origin;
        Moves moves = new Moves(rules);
        for (int left = length; left > 0 && moves.from(state).size() > 0; left--) {
            state = moves.state(random.nextInt(moves.size())).clone();
        }
        return state;
    }

    /** Adds what the start can reach. */
    public StateGraphBuilder reachable() {
        connected.or(flood(List.of(0), null));
        return this;
    }

    /** Adds what the start or a goal can reach or be reached from. Unlisted goals count if the start came upon them. */
    public StateGraphBuilder connected() {
        reachable();
        problem.goals()
                .ifPresentOrElse(
                        listed -> listed.forEach(goal -> goals.add(number(goal))),
                        () -> connected.stream()
                                .filter(state ->
                                        problem.isGoal(states.get(state).clone()))
                                .limit(MOST_FOUND_GOALS)
                                .forEach(goals::add));
        if (!goals.isEmpty() && !(whole && goals.stream().allMatch(connected::get))) {
            connected.or(flood(goals, null));
        }
        List<Integer> ends = Stream.concat(goals.stream(), Stream.of(0)).toList();
        if (!problem.isReversible()) {
            problem.predecessors().ifPresent(backwards -> connected.or(flood(ends, backwards)));
        }
        return this;
    }

    /** Adds random walks from the start and, backwards if that can be, from the goals, unless nothing is left to find. */
    public StateGraphBuilder walks(RandomGenerator random) {
        for (int walk = 0; !whole && walk < WALKS; walk++) {
            boolean fromGoal = walk % 2 == 1 && !goals.isEmpty();
            Predecessors backwards =
                    fromGoal && !problem.isReversible() ? problem.predecessors().orElse(null) : null;
            int here = fromGoal ? goals.get(random.nextInt(goals.size())) : 0;
            long slotsLeft = SLOTS_PER_WALK;
            for (int step = 0; step < Math.min(WALK_LENGTH, mostStates / 20) && slotsLeft > 0; step++) {
                connected.set(here);
                List<StateGraph.Link> out = expand(here);
                slotsLeft -= (long) out.size() * states.get(here).length;
                if (backwards == null) {
                    here = out.isEmpty()
                            ? here
                            : out.get(random.nextInt(out.size())).to();
                } else {
                    Moves before = neighbours.of(states.get(here), backwards);
                    here = before.size() == 0 ? here : number(before.state(random.nextInt(before.size())));
                }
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
            long limit = links + MOST_SLOTS / 4 / shape.slots();
            (few
                            ? Vectors.all(shape)
                            : Stream.generate(() -> Vectors.random(shape, random))
                                    .limit(RANDOM_VECTORS))
                    .filter(vector -> (few || links < limit) && valid.test(vector.clone()))
                    .forEachOrdered(vector -> expand(number(vector)));
        });
        return this;
    }

    public StateGraph space() {
        return space(() -> {});
    }

    /** Calls {@code checkpoint} as it works, so that its own slowness is not taken for a plugin that hangs. */
    public StateGraph space(Runnable checkpoint) {
        if (whole && expanded.cardinality() < states.size()) {
            flood(IntStream.range(0, states.size()).boxed().toList(), null);
        }
        return new StateGraph(problem, states, leaving, expanded, connected, whole, checkpoint);
    }

    /** Expands breadth first, along the moves or against them, and returns the states that it came to. */
    private BitSet flood(List<Integer> origins, @Nullable Predecessors backwards) {
        long stateLimit = Math.max(mostStates, states.size() + mostStates / 8);
        long linkLimit = Math.max(LINKS_PER_STATE * (long) mostStates, links + mostStates);
        BitSet seen = new BitSet();
        origins.forEach(seen::set);
        Queue<Integer> open = new ArrayDeque<>(origins);
        while (!open.isEmpty() && states.size() <= stateLimit && links <= linkLimit) {
            int state = open.remove();
            List<StateGraph.Link> out = expand(state);
            Moves before = backwards == null ? null : neighbours.of(states.get(state), backwards);
            for (int index = 0; index < (before == null ? out.size() : before.size()); index++) {
                int next = before == null ? out.get(index).to() : number(before.state(index));
                if (!seen.get(next)) {
                    seen.set(next);
                    open.add(next);
                }
            }
        }
        whole &= open.isEmpty();
        return seen;
    }

    private List<StateGraph.Link> expand(int state) {
        if (!expanded.get(state)) {
            Moves moves = neighbours.of(states.get(state), null);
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
