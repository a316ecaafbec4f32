package dev.fewest.tables.internal.derive;

import com.google.auto.service.AutoService;
import dev.fewest.api.Derivation;
import dev.fewest.api.Derivation.Packer;
import dev.fewest.api.Problem;
import dev.fewest.api.Shape;
import dev.fewest.api.Solvability;
import dev.fewest.api.Stepper;
import dev.fewest.api.declared.DeclaredRules;
import dev.fewest.api.declared.Goal;
import dev.fewest.tables.internal.group.Rearrangements;
import java.util.List;
import java.util.Optional;
import java.util.function.ToIntFunction;
import java.util.random.RandomGenerator;

/** Gives a problem with declared rules the abilities that its author did not. */
@AutoService(Derivation.class)
public final class DerivedAbilities extends Derivation {
    @Override
    protected Problem complete(Problem problem, DeclaredRules rules, Runnable checkpoint) {
        RuleAnalysis analysis = RuleAnalysis.of(rules, checkpoint);
        Problem.Builder more = problem.toBuilder().quickRules(analysis.index());
        if (analysis.isReversible()) {
            more.reversible();
            problem.inverses().or(analysis::inverses).ifPresent(more::inverses);
        }
        problem.predecessors().or(() -> analysis.predecessors()).ifPresent(more::predecessors);
        analysis.rearrangements().ifPresent(pieces -> {
            Optional<ToIntFunction<int[]>> classes =
                    problem.moveClasses().or(() -> pieces.moveClasses(problem.start()));
            classes.ifPresentOrElse(
                    more::moveClasses,
                    () -> withDistinctPieces(problem, pieces, checkpoint).ifPresent(more::distinctPieces));
            problem.declaredGoals()
                    .ifPresent(goals -> more.solvability(state -> {
                        Solvability own = problem.solvability(state);
                        return !own.isSolvable() && own.whyUnsolvable().isEmpty()
                                ? pieces.solvability(state, goals, checkpoint)
                                : own;
                    }));
        });
        return more.build();
    }

    private static Optional<Problem> withDistinctPieces(Problem problem, Rearrangements pieces, Runnable checkpoint) {
        return pieces.withDistinctPieces(problem).flatMap(named -> {
            DeclaredRules rules = named.declaredRules().orElseThrow();
            return RuleAnalysis.of(rules, checkpoint)
                    .rearrangements()
                    .flatMap(distinct -> distinct.moveClasses(named.start()))
                    .map(classes -> named.toBuilder().moveClasses(classes).build());
        });
    }

    @Override
    protected Optional<List<int[]>> listed(List<Goal> anyOf, Shape shape, int most) {
        return GoalStates.of(anyOf, shape, most);
    }

    @Override
    protected Optional<Packer> packer(int[] sizes, int[] shifts, int[] wordEnds) {
        return Packers.of(sizes, shifts, wordEnds);
    }

    @Override
    protected Optional<Stepper> stepper(DeclaredRules rules, int[] shifts, int[] masks) {
        return RuleAnalysis.of(rules).stepper(shifts, masks);
    }

    @Override
    protected Optional<int[]> shuffled(DeclaredRules rules, int[] state, RandomGenerator random) {
        return RuleAnalysis.of(rules).rearrangements().map(pieces -> pieces.shuffled(state, random));
    }
}
