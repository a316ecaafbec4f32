package dev.fewest.check;

import dev.fewest.api.Codec;
import dev.fewest.api.Estimator;
import dev.fewest.api.Moves;
import dev.fewest.api.Problem;
import dev.fewest.api.engine.Outcome;
import dev.fewest.api.engine.SearchContext;
import dev.fewest.api.engine.SearchEngine;
import dev.fewest.api.limit.SearchStopped;
import dev.fewest.check.internal.StateKey;
import dev.fewest.check.internal.VectorPuzzle;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.PriorityQueue;
import java.util.Queue;
import java.util.Set;

/** Engines that are right, or wrong in one chosen way. */
final class Searches implements SearchEngine {
    enum Style {
        A_STAR,
        BIDIRECTIONAL,
        GREEDY,
        DEPTH_FIRST,
        ITERATIVE_DEEPENING
    }

    enum Bug {
        NONE,
        FIRST_CONTACT,
        SUCCESSORS_AS_PREDECESSORS,
        FIRST_GOAL_ONLY,
        COSTS_IGNORED,
        GOAL_TEST_ON_GENERATION,
        NO_REOPENING,
        NO_DECREASE_KEY,
        INT_COSTS,
        DEAD_END_OVERFLOW,
        HASH_AS_IDENTITY,
        FIRST_WORD_ONLY,
        LIMIT_AS_UNSOLVABLE,
        MEMORY_AS_UNSOLVABLE,
        INDEX_AS_MOVE_ID,
        START_NEVER_A_GOAL,
        BOUND_TOO_HIGH,
        NO_METER,
        NO_RESERVING,
        NO_CYCLE_CHECK,
        KEEPS_STATE,
        THROWS_WHEN_STUCK,
        DECLINES_ALL
    }

    private record Node(int[] state, long cost, long priority, Node parent, int move) {}

    private final Style style;
    private final Bug bug;
    private final Map<Object, Node> kept = new HashMap<>();

    Searches(Style style, Bug bug) {
        this.style = style;
        this.bug = bug;
    }

    @Override
    public String name() {
        return style.name().toLowerCase(Locale.ROOT).replace('_', '-');
    }

    @Override
    public boolean isOptimal() {
        return style != Style.GREEDY && style != Style.DEPTH_FIRST;
    }

    @Override
    public Optional<String> objection(Problem problem) {
        boolean unit = problem.rules().unitCosts() || bug == Bug.COSTS_IGNORED;
        boolean backwards =
                problem.goals().isPresent() && problem.predecessors().isPresent();
        boolean takes = style == Style.BIDIRECTIONAL ? unit && backwards : style != Style.ITERATIVE_DEEPENING || unit;
        return takes && bug != Bug.DECLINES_ALL ? Optional.empty() : Optional.of("not for this engine");
    }

    @Override
    public Outcome search(Problem problem, SearchContext context) {
        try {
            return switch (style) {
                case A_STAR, GREEDY -> bestFirst(problem, context);
                case BIDIRECTIONAL -> bidirectional(problem, context);
                case DEPTH_FIRST, ITERATIVE_DEEPENING -> depthFirst(problem, context);
            };
        } catch (SearchStopped stop) {
            boolean memory = stop.getMessage().contains("memory");
            if (bug == (memory ? Bug.MEMORY_AS_UNSOLVABLE : Bug.LIMIT_AS_UNSOLVABLE)) {
                return Outcome.unsolvable("nothing was found");
            }
            throw stop;
        }
    }

    private Object key(int[] state, Codec codec) {
        long[] code = new long[codec.words()];
        codec.encode(state, code, 0);
        return switch (bug) {
            case HASH_AS_IDENTITY -> Arrays.hashCode(state);
            case FIRST_WORD_ONLY -> code[0];
            default -> new StateKey(state);
        };
    }

    private Outcome bestFirst(Problem problem, SearchContext context) {
        Estimator estimator = problem.heuristics().stream()
                .findFirst()
                .orElse(VectorPuzzle.ZERO)
                .toGoal(context.tables());
        Codec codec = context.codec();
        Moves moves = new Moves(problem.rules());
        Map<Object, Node> best = bug == Bug.KEEPS_STATE ? kept : new HashMap<>();
        Set<Object> closed = new HashSet<>();
        Queue<Node> open = new PriorityQueue<>(Comparator.comparingLong(Node::priority));
        open.add(new Node(problem.start(), 0, 0, null, 0));
        for (Node node = open.poll(); node != null; node = open.poll()) {
            if (problem.isGoal(node.state) && (node.parent != null || bug != Bug.START_NEVER_A_GOAL)) {
                return solved(node);
            }
            if (bug == Bug.NO_REOPENING && !closed.add(key(node.state, codec))) {
                continue;
            }
            account(context, node);
            moves.from(node.state);
            for (int index = 0; index < moves.size(); index++) {
                Node next = child(node, moves, index, estimator);
                if (next == null) {
                    continue;
                }
                if (bug == Bug.GOAL_TEST_ON_GENERATION && problem.isGoal(next.state)) {
                    return solved(next);
                }
                Node known = best.get(key(next.state, codec));
                if (known == null || (next.cost < known.cost && bug != Bug.NO_DECREASE_KEY)) {
                    best.put(key(next.state, codec), next);
                    open.add(next);
                }
            }
        }
        return Outcome.unsolvable(bug == Bug.THROWS_WHEN_STUCK ? open.remove().toString() : "no goal is in reach");
    }

    private void account(SearchContext context, Node node) {
        if (bug == Bug.BOUND_TOO_HIGH) {
            try {
                context.meter().expand();
            } catch (SearchStopped stop) {
                context.lowerBound(node.priority + 2);
                throw stop;
            }
        } else if (bug != Bug.NO_METER) {
            context.meter().expand();
        }
        if (bug != Bug.NO_RESERVING) {
            context.reserve(400);
        }
    }

    private Node child(Node node, Moves moves, int index, Estimator estimator) {
        long estimate = estimator.estimate(moves.state(index));
        if (estimate == Estimator.DEAD_END && bug != Bug.DEAD_END_OVERFLOW) {
            return null;
        }
        long cost = node.cost
                + (bug == Bug.INT_COSTS ? (int) moves.cost(index) & Integer.MAX_VALUE >> 4 : moves.cost(index));
        long priority = bug == Bug.DEAD_END_OVERFLOW ? Math.addExact(cost, estimate) : cost + estimate;
        int move = bug == Bug.INDEX_AS_MOVE_ID ? index : moves.move(index);
        return new Node(moves.state(index).clone(), cost, style == Style.GREEDY ? estimate : priority, node, move);
    }

    private static Outcome solved(Node goal) {
        List<Integer> moves = new ArrayList<>();
        for (Node node = goal; node.parent != null; node = node.parent) {
            moves.add(node.move);
        }
        Collections.reverse(moves);
        return Outcome.solved(moves.stream().mapToInt(Integer::intValue).toArray());
    }

    private Outcome bidirectional(Problem problem, SearchContext context) {
        List<Map<StateKey, Node>> seen = List.of(new HashMap<>(), new HashMap<>());
        List<Queue<Node>> open = List.of(new ArrayDeque<>(), new ArrayDeque<>());
        List<int[]> goals = problem.goals().orElseThrow();
        List<List<int[]>> roots =
                List.of(List.of(problem.start()), bug == Bug.FIRST_GOAL_ONLY ? goals.subList(0, 1) : goals);
        for (int side = 0; side < 2; side++) {
            for (int[] root : roots.get(side)) {
                open.get(side).add(new Node(root, 0, 0, null, 0));
                seen.get(side).put(new StateKey(root), new Node(root, 0, 0, null, 0));
            }
        }
        if (problem.isGoal(problem.start())) {
            return Outcome.solved();
        }
        Moves moves = new Moves(problem.rules());
        for (int side = 0; !open.get(0).isEmpty() && !open.get(1).isEmpty(); side = 1 - side) {
            for (int left = bug == Bug.FIRST_CONTACT ? 1 : open.get(side).size(); left > 0; left--) {
                Node node = open.get(side).remove();
                account(context, node);
                if (side == 0 || bug == Bug.SUCCESSORS_AS_PREDECESSORS) {
                    moves.from(node.state);
                } else {
                    moves.into(node.state, problem.predecessors().orElseThrow());
                }
                for (int index = 0; index < moves.size(); index++) {
                    Node next = new Node(moves.state(index).clone(), 0, 0, node, 0);
                    Node met = seen.get(1 - side).get(new StateKey(next.state));
                    if (met != null) {
                        return side == 0 ? joined(next, met) : joined(met, next);
                    }
                    if (seen.get(side).putIfAbsent(new StateKey(next.state), next) == null) {
                        open.get(side).add(next);
                    }
                }
            }
        }
        return Outcome.unsolvable("a side ran dry");
    }

    private static Outcome joined(Node forwards, Node backwards) {
        Deque<int[]> path = new ArrayDeque<>();
        for (Node node = forwards; node != null; node = node.parent) {
            path.addFirst(node.state);
        }
        for (Node node = backwards.parent; node != null; node = node.parent) {
            path.addLast(node.state);
        }
        return Outcome.solvedAlong(List.copyOf(path));
    }

    private Outcome depthFirst(Problem problem, SearchContext context) {
        for (long bound = style == Style.DEPTH_FIRST ? Long.MAX_VALUE : 0; ; bound++) {
            boolean[] cut = {false};
            Node goal =
                    descend(new Node(problem.start(), 0, 0, null, 0), bound, new HashSet<>(), cut, problem, context);
            if (goal != null) {
                return solved(goal);
            }
            if (!cut[0]) {
                return Outcome.unsolvable("every path was tried");
            }
            context.lowerBound(bound + 1);
        }
    }

    private Node descend(
            Node node, long bound, Set<StateKey> path, boolean[] cut, Problem problem, SearchContext context) {
        if (problem.isGoal(node.state)) {
            return node;
        }
        if (!path.add(new StateKey(node.state)) && bug != Bug.NO_CYCLE_CHECK) {
            return null;
        }
        context.meter().expand();
        Moves moves = new Moves(problem.rules()).from(node.state);
        cut[0] |= node.cost == bound;
        Node goal = null;
        for (int index = 0; goal == null && node.cost < bound && index < moves.size(); index++) {
            goal = descend(child(node, moves, index, state -> 0), bound, path, cut, problem, context);
        }
        path.remove(new StateKey(node.state));
        return goal;
    }
}
