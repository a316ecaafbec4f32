package dev.fewest.check.internal;

import dev.fewest.api.Moves;
import dev.fewest.api.Predecessors;
import dev.fewest.api.Problem;
import dev.fewest.api.Rules;
import dev.fewest.api.Shape;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.PriorityQueue;
import java.util.Queue;
import java.util.function.Predicate;
import java.util.function.ToLongFunction;
import java.util.random.RandomGenerator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Numbered states of a problem, with the moves of those that were expanded; the start is state 0. It holds all the states
 * if they are few, else the nearest ones. Its costs are those of real paths, so they are never too low, and they are exact
 * if the space is whole.
 */
public final class StateGraph {
    /** The cost where no path is known. */
    public static final long NO_PATH = Long.MAX_VALUE;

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

    /** A move between two numbered states. */
    public record Link(int from, int to, long cost) {}

    private record Reached(int state, long cost) {}

    private final Problem problem;
    private final int mostStates;
    private final Neighbours neighbours;
    private final Runnable checkpoint;
    private final Map<StateKey, Integer> numbers = new HashMap<>();
    private final List<int[]> states = new ArrayList<>();
    private final List<List<Link>> leaving = new ArrayList<>();
    private final List<List<Link>> entering = new ArrayList<>();
    private final BitSet expanded = new BitSet();
    private final BitSet connected = new BitSet();
    private final BitSet goals = new BitSet();

    /** The goals around which states are gathered. */
    private final List<Integer> knownGoals = new ArrayList<>();

    private long links;
    private boolean whole = true;
    private long[] toGoal = {};
    private long[] fromStart = {};
    private long[] toFrontier = {};

    private StateGraph(Problem problem, int mostStates, Neighbours neighbours, Runnable checkpoint) {
        this.problem = problem;
        this.mostStates =
                Math.min(mostStates, MOST_SLOTS / problem.rules().shape().slots());
        this.neighbours = neighbours;
        this.checkpoint = checkpoint;
        number(problem.start());
    }

    /** What the start can reach. */
    public static StateGraph reachable(Problem problem, int mostStates) {
        StateGraph graph = trusting(problem, mostStates);
        graph.addReachable();
        return graph.measured();
    }

    /** What the start or a goal can reach or be reached from. */
    public static StateGraph connected(Problem problem, int mostStates) {
        StateGraph graph = trusting(problem, mostStates);
        graph.addConnected();
        return graph.measured();
    }

    /**
     * The connected states, random walks and the valid states. It calls {@code checkpoint} as it works, so that its own
     * slowness is not taken for a plugin that hangs.
     */
    public static StateGraph survey(
            Problem problem, int mostStates, Neighbours neighbours, RandomGenerator random, Runnable checkpoint) {
        StateGraph graph = new StateGraph(problem, mostStates, neighbours, checkpoint);
        graph.addConnected();
        graph.addWalks(random);
        problem.validStates().ifPresent(valid -> graph.addValid(valid, random));
        return graph.measured();
    }

    private static StateGraph trusting(Problem problem, int mostStates) {
        Moves moves = new Moves(problem.rules());
        Neighbours plain = (state, backwards) -> backwards == null ? moves.from(state) : moves.into(state, backwards);
        return new StateGraph(problem, mostStates, plain, () -> {});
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

    public int size() {
        return states.size();
    }

    /** A copy of the state. */
    public int[] state(int number) {
        return states.get(number).clone();
    }

    public List<Link> leaving(int number) {
        return leaving.get(number);
    }

    /** Whether every state that the problem is known to have is here, with its moves. */
    public boolean isWhole() {
        return whole;
    }

    public boolean isExpanded(int number) {
        return expanded.get(number);
    }

    /** Whether the start or a listed goal can reach the state, or be reached from it. */
    public boolean isConnected(int number) {
        return connected.get(number);
    }

    public boolean isGoal(int number) {
        return goals.get(number);
    }

    /** Whether all that the state can reach is here, so that {@link #toGoal} is exact. */
    public boolean isSettled(int number) {
        return toFrontier[number] == NO_PATH;
    }

    public boolean reachesGoal(int number) {
        return toGoal[number] != NO_PATH;
    }

    public long toGoal(int number) {
        return toGoal[number];
    }

    public long fromStart(int number) {
        return fromStart[number];
    }

    /** The number of moves from each state to a goal, or else from the start to each. */
    public long[] depths(boolean toAGoal) {
        return costs(toAGoal ? goals.stream() : IntStream.of(0), !toAGoal, link -> 1);
    }

    /** Adds what the start can reach. */
    private void addReachable() {
        connected.or(flood(List.of(0), null));
    }

    /** Adds what the start or a goal can reach or be reached from. Unlisted goals count if the start came upon them. */
    private void addConnected() {
        addReachable();
        Stream<int[]> found = connected.stream().mapToObj(this::state).filter(state -> problem.isGoal(state.clone()));
        problem.goals()
                .orElseGet(() -> found.limit(MOST_FOUND_GOALS).toList())
                .forEach(goal -> knownGoals.add(number(goal)));
        if (!knownGoals.isEmpty() && !(whole && knownGoals.stream().allMatch(connected::get))) {
            connected.or(flood(knownGoals, null));
        }
        List<Integer> ends = Stream.concat(knownGoals.stream(), Stream.of(0)).toList();
        if (!problem.isReversible()) {
            problem.predecessors().ifPresent(backwards -> connected.or(flood(ends, backwards)));
        }
    }

    /** Adds random walks from the start and, backwards if that can be, from the goals, unless nothing is left to find. */
    private void addWalks(RandomGenerator random) {
        for (int walk = 0; !whole && walk < WALKS; walk++) {
            boolean fromGoal = walk % 2 == 1 && !knownGoals.isEmpty();
            Predecessors backwards =
                    fromGoal && !problem.isReversible() ? problem.predecessors().orElse(null) : null;
            int here = fromGoal ? knownGoals.get(random.nextInt(knownGoals.size())) : 0;
            long slotsLeft = SLOTS_PER_WALK;
            for (int step = 0; step < Math.min(WALK_LENGTH, mostStates / 20) && slotsLeft > 0; step++) {
                connected.set(here);
                List<Link> out = expand(here);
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
    }

    /** Adds the valid states, or a sample of them. */
    private void addValid(Predicate<int[]> valid, RandomGenerator random) {
        Shape shape = problem.rules().shape();
        boolean few = Vectors.count(shape) <= mostStates;
        whole &= few;
        long limit = links + MOST_SLOTS / 4 / shape.slots();
        Stream<int[]> sample =
                Stream.generate(() -> Vectors.random(shape, random)).limit(RANDOM_VECTORS);
        (few ? Vectors.all(shape) : sample)
                .filter(vector -> (few || links < limit) && valid.test(vector.clone()))
                .forEachOrdered(vector -> expand(number(vector)));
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
            List<Link> out = expand(state);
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

    private List<Link> expand(int state) {
        if (!expanded.get(state)) {
            Moves moves = neighbours.of(states.get(state), null);
            Link[] out = new Link[moves.size()];
            Arrays.setAll(out, index -> new Link(state, number(moves.state(index)), moves.cost(index)));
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

    /** Ends the gathering, and works out the costs. */
    private StateGraph measured() {
        if (whole && expanded.cardinality() < size()) {
            flood(IntStream.range(0, size()).boxed().toList(), null);
        }
        numbers.clear();
        for (int[] state : states) {
            checkpoint.run();
            goals.set(entering.size(), problem.isGoal(state.clone()));
            entering.add(new ArrayList<>(2));
        }
        for (List<Link> out : leaving) {
            checkpoint.run();
            out.forEach(link -> entering.get(link.to()).add(link));
        }
        toGoal = costs(goals.stream(), false, Link::cost);
        fromStart = costs(IntStream.of(0), true, Link::cost);
        toFrontier = costs(IntStream.range(0, size()).filter(state -> !expanded.get(state)), false, link -> 1);
        return this;
    }

    private long[] costs(IntStream origins, boolean forwards, ToLongFunction<Link> price) {
        long[] costs = new long[size()];
        Arrays.fill(costs, NO_PATH);
        Queue<Reached> open = new PriorityQueue<>(Comparator.comparingLong(Reached::cost));
        origins.forEach(origin -> {
            costs[origin] = 0;
            open.add(new Reached(origin, 0));
        });
        for (Reached next = open.poll(); next != null; next = open.poll()) {
            checkpoint.run();
            if (next.cost() == costs[next.state()]) {
                for (Link link : (forwards ? leaving : entering).get(next.state())) {
                    int other = forwards ? link.to() : link.from();
                    long cost = next.cost() + price.applyAsLong(link);
                    if (cost < costs[other]) {
                        costs[other] = cost;
                        open.add(new Reached(other, cost));
                    }
                }
            }
        }
        return costs;
    }
}
