package dev.fewest.tables.internal.subgroup;

import com.google.auto.service.AutoService;
import dev.fewest.api.Moves;
import dev.fewest.api.Problem;
import dev.fewest.api.declared.DeclaredRules;
import dev.fewest.api.declared.Goal;
import dev.fewest.api.engine.Outcome;
import dev.fewest.api.engine.SearchContext;
import dev.fewest.api.engine.SearchEngine;
import dev.fewest.api.limit.Budget;
import dev.fewest.api.limit.SearchStopped;
import dev.fewest.tables.internal.derive.RuleAnalysis;
import dev.fewest.tables.internal.group.StabiliserChain;
import dev.fewest.tables.internal.model.Permutations;
import java.util.List;
import java.util.Optional;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * {@code subgroups}: solves a permutation puzzle in phases, each of which takes it into a smaller subgroup, as
 * Thistlethwaite and Kociemba did for Rubik's cube. It finds the subgroups in the rules.
 *
 * <p>It offers a solution at once and better ones as it goes, and returns when wider searches would not fit in memory or
 * could find nothing new. It proves nothing, so for plain rules it may work on a {@linkplain SampledMoves guess}.
 */
@AutoService(SearchEngine.class)
public final class SubgroupsEngine implements SearchEngine {
    private static final int MOST_MOVES = 1024;
    private static final String NO_PIECES =
            "it needs moves that only rearrange and twist pieces, of at most 2,048 stickers in all";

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
        if (problem.declaredGoals().isEmpty()) {
            return Optional.of("it needs goals that are declared or listed");
        }
        DeclaredRules rules = problem.declaredRules().orElse(null);
        if (rules == null) {
            return new SampledMoves(problem).arePromising()
                    ? Optional.empty()
                    : Optional.of("it needs declared rules, or small plain ones whose moves are always legal");
        }
        if (rules.declaredMoves().stream().anyMatch(move -> !move.conditions().isEmpty())) {
            return Optional.of("it needs moves that form a group, and some of these are not always legal");
        }
        if (rules.declaredMoves().size() > MOST_MOVES) {
            return Optional.of("it takes at most " + MOST_MOVES + " moves");
        }
        return RuleAnalysis.of(rules).pieces().isEmpty() && !PlacesOfPieces.suit(rules)
                ? Optional.of(NO_PIECES)
                : Optional.empty();
    }

    @Override
    public Outcome search(Problem problem, SearchContext context) {
        if (problem.isGoal(problem.start())) {
            return Outcome.solved();
        }
        if (problem.declaredRules().isPresent()) {
            return search(problem, problem.declaredRules().get(), UnaryOperator.identity(), context);
        }
        SampledMoves sampled = new SampledMoves(problem);
        return sampled.guess(context)
                .map(rules -> search(problem, rules, sampled::plainIds, context))
                .orElseGet(() -> Outcome.stopped(NO_PIECES, 0));
    }

    private static Outcome search(
            Problem problem, DeclaredRules rules, UnaryOperator<int[]> ids, SearchContext context) {
        List<Goal> goals = problem.declaredGoals().orElseThrow();
        GroupProblem group = asGroup(rules, problem.start(), goals, context);
        if (group == null && PlacesOfPieces.suit(rules)) {
            PlacesOfPieces places = new PlacesOfPieces(rules);
            group = asGroup(
                    places.rules(),
                    places.state(problem.start()),
                    goals.stream().map(places::goal).toList(),
                    context);
        }
        if (group == null) {
            return Outcome.stopped(NO_PIECES, 0);
        }
        StabiliserChain chain = group.chain(Permutations.identity(group.generators.moves()));
        if (chain == null) {
            return Outcome.stopped("the group of the moves is too large to work out", 0);
        }
        if (group.starts(1, false).isEmpty()) {
            return Outcome.stopped("no element of the group was found to take the start to a goal", 0);
        }
        int[] best =
                new ChainSearch(group, moves -> context.offer(replayed(problem, ids.apply(moves))), context).run(chain);
        return Outcome.solved(ids.apply(best));
    }

    private static @Nullable GroupProblem asGroup(DeclaredRules rules, int[] start, List<Goal> goals, Budget budget) {
        return RuleAnalysis.of(rules, budget::checkpoint)
                .pieces()
                .map(pieces -> new GroupProblem(rules, pieces, start, goals, budget))
                .orElse(null);
    }

    /** The host would take moves that fail for a fault, but here they only show that the group was a wrong guess. */
    private static Outcome replayed(Problem problem, int[] moves) {
        Moves legal = new Moves(problem.quickRules());
        int[] state = problem.start();
        int played = 0;
        for (; played < moves.length && legal.from(state).indexOf(moves[played]) >= 0; played++) {
            state = legal.state(legal.indexOf(moves[played])).clone();
        }
        if (played < moves.length || !problem.isGoal(state)) {
            throw new SearchStopped("the rules and goals are not those of the group that they seemed to be");
        }
        return Outcome.solved(moves);
    }
}
