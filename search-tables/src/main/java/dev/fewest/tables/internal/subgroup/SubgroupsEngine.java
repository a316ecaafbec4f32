package dev.fewest.tables.internal.subgroup;

import com.google.auto.service.AutoService;
import dev.fewest.api.Problem;
import dev.fewest.api.declared.DeclaredRules;
import dev.fewest.api.engine.Outcome;
import dev.fewest.api.engine.SearchContext;
import dev.fewest.api.engine.SearchEngine;
import dev.fewest.tables.internal.derive.RuleAnalysis;
import dev.fewest.tables.internal.group.Pieces;
import dev.fewest.tables.internal.group.StabiliserChain;
import java.util.Optional;
import java.util.stream.IntStream;

/**
 * {@code subgroups}: solves a permutation puzzle in phases, each of which takes it into a smaller subgroup, as
 * Thistlethwaite and Kociemba did for Rubik's cube. It finds the subgroups in the rules.
 *
 * <p>It offers a solution at once and better ones as it goes, and returns when wider searches would not fit in memory or
 * could find nothing new. It proves nothing.
 */
@AutoService(SearchEngine.class)
public final class SubgroupsEngine implements SearchEngine {
    private static final int MOST_MOVES = 1024;

    @Override
    public String name() {
        return "subgroups";
    }

    @Override
    public String description() {
        return "Solves a permutation puzzle of any size along a chain of subgroups, and promises nothing.";
    }

    @Override
    public boolean isOptimal() {
        return false;
    }

    @Override
    public Optional<String> objection(Problem problem) {
        DeclaredRules rules = problem.declaredRules().orElse(null);
        if (rules == null || problem.declaredGoals().isEmpty()) {
            return Optional.of("it needs declared rules, and goals that are declared or listed");
        }
        if (rules.declaredMoves().stream().anyMatch(move -> !move.conditions().isEmpty())) {
            return Optional.of("it needs moves that form a group, and some of these are not always legal");
        }
        if (rules.declaredMoves().size() > MOST_MOVES) {
            return Optional.of("it takes at most " + MOST_MOVES + " moves");
        }
        return RuleAnalysis.of(rules).pieces().isEmpty()
                ? Optional.of("it needs moves that only rearrange and twist pieces, of at most 2,048 stickers in all")
                : Optional.empty();
    }

    @Override
    public Outcome search(Problem problem, SearchContext context) {
        if (problem.isGoal(problem.start())) {
            return Outcome.solved();
        }
        DeclaredRules rules = problem.declaredRules().orElseThrow();
        Pieces pieces = RuleAnalysis.of(rules, context::checkpoint).pieces().orElseThrow();
        GroupProblem group = new GroupProblem(
                rules, pieces, problem.start(), problem.declaredGoals().orElseThrow(), context);
        StabiliserChain chain =
                group.chain(IntStream.range(0, group.generators.moves()).toArray());
        if (chain == null) {
            return Outcome.stopped("the group of the moves is too large to work out", 0);
        }
        if (group.starts(1, false).isEmpty()) {
            return Outcome.stopped("no element of the group was found to take the start to a goal", 0);
        }
        return Outcome.solved(new ChainSearch(group, context).run(chain));
    }
}
