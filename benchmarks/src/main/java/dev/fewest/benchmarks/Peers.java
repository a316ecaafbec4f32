package dev.fewest.benchmarks;

import aima.core.agent.Action;
import aima.core.search.framework.qsearch.GraphSearch;
import aima.core.search.informed.AStarSearch;
import es.usc.citius.hipster.algorithm.Hipster;
import es.usc.citius.hipster.model.Transition;
import es.usc.citius.hipster.model.problem.ProblemBuilder;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;

/** A* on the 15-puzzle in Hipster4j and aima-java. */
final class Peers {
    private static final List<Set<Action>> ACTIONS = PackedBoard.NEIGHBOURS.stream()
            .<Set<Action>>map(cells ->
                    new LinkedHashSet<>(IntStream.of(cells).mapToObj(Slide::new).toList()))
            .toList();

    private Peers() {}

    static long hipster(PackedBoard start) {
        return Hipster.createAStar(ProblemBuilder.create()
                                .initialState(start)
                                .defineProblemWithoutActions()
                                .useTransitionFunction(Peers::transitions)
                                .useCostFunction(transition -> 1.0)
                                .useHeuristicFunction(board -> (double) board.manhattan())
                                .build())
                        .search(node -> node.state().manhattan() == 0)
                        .getGoalNode()
                        .pathSize()
                - 1L;
    }

    static long aima(PackedBoard start) {
        List<Action> actions = new AStarSearch(new GraphSearch(), board -> ((PackedBoard) board).manhattan())
                .findActions(new aima.core.search.framework.problem.Problem(
                        start,
                        board -> ACTIONS.get(((PackedBoard) board).blank()),
                        (board, action) -> ((PackedBoard) board).slideFrom(((Slide) action).cell()),
                        board -> ((PackedBoard) board).manhattan() == 0));
        return actions.stream().filter(action -> !action.isNoOp()).count();
    }

    private static Iterable<Transition<Void, PackedBoard>> transitions(PackedBoard board) {
        List<Transition<Void, PackedBoard>> transitions = new ArrayList<>(4);
        for (int cell : PackedBoard.NEIGHBOURS.get(board.blank())) {
            transitions.add(Transition.create(board, board.slideFrom(cell)));
        }
        return transitions;
    }

    private record Slide(int cell) implements Action {
        @Override
        public boolean isNoOp() {
            return false;
        }
    }
}
