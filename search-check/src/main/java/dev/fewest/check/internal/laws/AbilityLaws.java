package dev.fewest.check.internal.laws;

import static dev.fewest.check.internal.laws.Broken.require;

import dev.fewest.api.Moves;
import dev.fewest.api.Predecessors;
import dev.fewest.api.Problem;
import dev.fewest.api.Solvability;
import dev.fewest.check.internal.Law;
import dev.fewest.check.internal.StateGraph;
import dev.fewest.check.internal.StateKey;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntUnaryOperator;
import java.util.function.Predicate;
import java.util.function.ToIntFunction;

/** The laws of what a problem may say about its moves and states. */
final class AbilityLaws {
    private static final int DEEP_STATES = 300;
    private static final int DEEP_SEQUENCES = 300;

    private final Trial trial;
    private final Problem problem;
    private final Moves moves;
    private final Moves others;

    AbilityLaws(Trial trial) {
        this.trial = trial;
        problem = trial.problem;
        moves = new Moves(problem.rules());
        others = new Moves(problem.rules());
    }

    void check() {
        problem.validStates().ifPresent(this::validStates);
        problem.predecessors().ifPresent(this::predecessors);
        problem.inverses().ifPresent(this::inverses);
        problem.moveClasses().ifPresent(this::moveClasses);
        solvability();
    }

    private void validStates(Predicate<int[]> valid) {
        boolean listed = problem.goals().isPresent();
        trial.each(Law.VALID_STATES, (number, state) -> {
            if (!valid.test(state)) {
                require(number != 0, () -> "the start is not valid");
                require(!listed || !trial.space.isGoal(number), () -> "this goal is not valid");
                return;
            }
            for (StateGraph.Link link : trial.space.leaving(number)) {
                int[] next = trial.space.state(link.to());
                require(valid.test(next), () -> "it has a move to " + trial.print(next) + ", which is not valid");
            }
        });
    }

    private void predecessors(Predecessors backwards) {
        boolean reversible = problem.isReversible();
        trial.each(reversible ? Law.REVERSIBLE : Law.PREDECESSORS, (number, state) -> {
            moves.from(state);
            for (int index = 0; index < moves.size(); index++) {
                if (!holds(others.into(moves.state(index), backwards), state, moves.cost(index))) {
                    throw new Broken(describe(state, index)
                            + (reversible ? ", and no move leads back" : ", whose predecessors do not list it")
                            + " for " + moves.cost(index));
                }
            }
            moves.into(state, backwards);
            for (int index = 0; !reversible && index < moves.size(); index++) {
                if (!holds(others.from(moves.state(index)), state, moves.cost(index))) {
                    throw Broken.noMoveFrom(
                            Law.PREDECESSORS, state, trial.print(moves.state(index)), moves.cost(index));
                }
            }
        });
    }

    private void inverses(IntUnaryOperator inverse) {
        trial.each(Law.INVERSES, (number, state) -> {
            moves.from(state);
            for (int index = 0; index < moves.size(); index++) {
                int undo = inverse.applyAsInt(moves.move(index));
                int back = others.from(moves.state(index)).indexOf(undo);
                if (back < 0 || others.cost(back) != moves.cost(index) || !Arrays.equals(others.state(back), state)) {
                    throw new Broken(describe(state, index) + ", where its inverse, move " + undo
                            + (back < 0 ? ", is not legal" : ", does not lead back at the same cost"));
                }
            }
        });
    }

    private void moveClasses(ToIntFunction<int[]> classOf) {
        if (compareClasses(classOf, trial.subjects, 1)) {
            compareClasses(classOf, trial.sample(trial.subjects, DEEP_STATES), DEEP_SEQUENCES);
        }
    }

    private boolean compareClasses(ToIntFunction<int[]> classOf, List<Integer> states, int sequences) {
        Map<Integer, Map.Entry<Integer, List<Integer>>> firstOfClass = new HashMap<>();
        return trial.each(Law.MOVE_CLASSES, states, (number, state) -> {
            List<Integer> pattern = pattern(state, classOf, sequences);
            Map.Entry<Integer, List<Integer>> first =
                    firstOfClass.computeIfAbsent(classOf.applyAsInt(state), unused -> Map.entry(number, pattern));
            require(
                    first.getValue().equals(pattern),
                    () -> "it is in class " + classOf.applyAsInt(state) + " with "
                            + trial.print(trial.space.state(first.getKey())) + ", but "
                            + (sequences == 1
                                    ? "their moves differ, or lead to different classes"
                                    : "move sequences that meet from one of them do not meet from the other"));
        });
    }

    /** For the first few move sequences: the last move, the class that it ends in, and the first that ends there. */
    private List<Integer> pattern(int[] origin, ToIntFunction<int[]> classOf, int sequences) {
        List<Integer> pattern = new ArrayList<>();
        List<int[]> ends = new ArrayList<>(List.of(origin));
        Map<StateKey, Integer> firstToArrive = new HashMap<>(Map.of(new StateKey(origin), 0));
        for (int at = 0; at < ends.size() && ends.size() <= sequences; at++) {
            moves.from(ends.get(at));
            pattern.add(moves.size());
            int[] ids = new int[moves.size()];
            Arrays.setAll(ids, moves::move);
            Arrays.sort(ids);
            for (int id : ids) {
                int[] next = moves.state(moves.indexOf(id)).clone();
                Integer earlier = firstToArrive.putIfAbsent(new StateKey(next), ends.size());
                pattern.addAll(List.of(id, classOf.applyAsInt(next), earlier == null ? -1 : earlier));
                if (earlier == null) {
                    ends.add(next);
                }
            }
        }
        return pattern;
    }

    private void solvability() {
        StateGraph space = trial.space;
        List<Integer> judged = trial.known.stream()
                .filter(number -> space.isExpanded(number) || space.reachesGoal(number))
                .toList();
        // A derived proof that gives up on like pieces takes a long time for each state.
        trial.most(Law.SOLVABILITY, judged, (number, state) -> {
            Solvability said = problem.solvability(state);
            long cost = space.toGoal(number);
            if (said.isSolvable()) {
                require(
                        cost != StateGraph.NO_PATH || !space.isSettled(number),
                        () -> "it is called solvable, but no goal can be reached from it");
                return;
            }
            if (said.whyUnsolvable().isEmpty()) {
                return;
            }
            String claim = "it is called unsolvable (" + said.whyUnsolvable().get() + "), but ";
            require(cost == StateGraph.NO_PATH, () -> claim + "it reaches a goal for " + cost);
            for (StateGraph.Link link : space.leaving(number)) {
                int[] next = space.state(link.to());
                require(
                        !problem.solvability(next).isSolvable(),
                        () -> claim + "it has a move to " + trial.print(next) + ", which is called solvable");
            }
        });
    }

    private String describe(int[] state, int index) {
        return "the move " + trial.name(state, moves.move(index)) + " leads to " + trial.print(moves.state(index));
    }

    static boolean holds(Moves list, int[] state, long cost) {
        for (int index = 0; index < list.size(); index++) {
            if (list.cost(index) == cost && Arrays.equals(list.state(index), state)) {
                return true;
            }
        }
        return false;
    }
}
