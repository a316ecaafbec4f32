package dev.fewest.psvn;

import dev.fewest.api.Derivation;
import dev.fewest.api.Moves;
import dev.fewest.api.Predecessors;
import dev.fewest.api.Problem;
import dev.fewest.api.Puzzle;
import dev.fewest.api.Source;
import dev.fewest.api.declared.Condition;
import dev.fewest.api.declared.DeclaredRules;
import dev.fewest.api.declared.Goal;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.random.RandomGenerator;
import org.jspecify.annotations.Nullable;

/**
 * All that the instances of one file have in common. Threads share it.
 *
 * <p>PSVN does not test a starred value, so a rule with one forgets it, and cannot be undone. Where the promises are
 * proven for all that a start can reach, the rules that test them do the same, and are used in their place.
 */
final class PsvnModel {
    private static final int RANDOM_WALK = 1000;
    private static final int MOST_PROOFS = 16;

    private final PsvnFile file;
    private final StateText text;
    private final Translation translation;
    private final DeclaredRules asWritten;
    private final List<Goal> goals;
    private final List<List<Condition>> promises;
    private final boolean provable;

    /** Whether some goal is more than one state. */
    private final boolean openGoal;

    private final List<ReachablePairs> proofs = new ArrayList<>();
    private @Nullable StatePicture picture;
    private @Nullable DeclaredRules testingPromises;

    PsvnModel(String name, String contents) {
        file = new PsvnFile(name, contents);
        Typos.refuseAny(file);
        text = new StateText(file.positions());
        translation = new Translation(file);
        asWritten = translation.rules(false, text::print);
        goals = translation.goals();
        openGoal = goals.stream()
                .anyMatch(goal ->
                        Derivation.states(List.of(goal), asWritten.shape(), 1).isEmpty());
        promises = translation.promises();
        provable =
                promises.stream().anyMatch(promised -> !promised.isEmpty()) && ReachablePairs.isAffordable(asWritten);
    }

    Problem problem(Puzzle puzzle, Source source) {
        int[] start = text.read(source.text());
        ReachablePairs proof = proofFor(start);
        Problem.Builder problem = Problem.builder(puzzle, source.withText(text.print(start)), rulesUnder(proof))
                .start(start)
                .declaredGoals(goals)
                .picture(state -> picture().draw(state));
        if (proof != null && openGoal) {
            problem.validStates(proof::covers);
        }
        return problem.build();
    }

    private synchronized StatePicture picture() {
        if (picture == null) {
            picture = new StatePicture(file);
        }
        return picture;
    }

    private synchronized @Nullable ReachablePairs proofFor(int[] start) {
        if (!provable) {
            return null;
        }
        for (ReachablePairs proof : proofs) {
            if (proof.covers(start)) {
                return proof;
            }
        }
        ReachablePairs pairs = new ReachablePairs(asWritten, start);
        if (!pairs.proves(promises)) {
            return null;
        }
        if (proofs.size() == MOST_PROOFS) {
            proofs.remove(0);
        }
        proofs.add(pairs);
        return pairs;
    }

    private synchronized DeclaredRules rulesUnder(@Nullable ReachablePairs proof) {
        if (proof == null) {
            return asWritten;
        }
        if (testingPromises == null) {
            testingPromises = translation.rules(true, text::print);
        }
        return testingPromises;
    }

    /** A printed state: an even draw if the rules form a group, and otherwise the end of a long walk back from a goal. */
    String random(Puzzle puzzle, RandomGenerator random) {
        int[] state = anyStateOf(goals.get(random.nextInt(goals.size())), random);
        DeclaredRules rules = rulesUnder(proofFor(state));
        Optional<int[]> drawn = Derivation.shuffle(rules, state, random);
        if (drawn.isPresent()) {
            return text.print(drawn.get());
        }
        Problem atGoal = Problem.builder(puzzle, Source.of(""), rules)
                .start(state)
                .goal(state)
                .build();
        Predecessors backwards = Derivation.of(atGoal).predecessors().orElse(rules::moves);
        Moves moves = new Moves(rules);
        for (int steps = RANDOM_WALK + random.nextInt(2);
                steps > 0 && moves.into(state, backwards).size() > 0;
                steps--) {
            state = moves.state(random.nextInt(moves.size())).clone();
        }
        return text.print(state);
    }

    private int[] anyStateOf(Goal goal, RandomGenerator random) {
        int[] state = new int[asWritten.shape().slots()];
        for (int slot = 0; slot < state.length; slot++) {
            state[slot] = random.nextInt(asWritten.shape().size(slot));
        }
        for (Condition condition : goal.conditions()) {
            if (condition.kind() == Condition.Kind.IS) {
                state[condition.slot()] = condition.operand();
            } else {
                state[condition.operand()] = state[condition.slot()];
            }
        }
        return state;
    }
}
