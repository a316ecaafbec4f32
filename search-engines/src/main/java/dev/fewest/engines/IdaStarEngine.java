package dev.fewest.engines;

import com.google.auto.service.AutoService;
import dev.fewest.api.Problem;
import dev.fewest.api.engine.Outcome;
import dev.fewest.api.engine.SearchContext;
import dev.fewest.api.engine.SearchEngine;
import dev.fewest.engines.internal.deepening.TableDeepening;
import dev.fewest.engines.internal.deepening.TreeDeepening;
import dev.fewest.engines.internal.space.Guidance;
import java.util.Optional;

/**
 * {@code idastar}: iterative-deepening A* (Korf, 1985), for any problem, in little memory.
 *
 * <p>Each round is a depth-first search of the paths whose cost plus estimate is within a bound, and the next bound is
 * the least that was cut off; so the first solution is optimal. Duplicates are held down in one of two ways, which must
 * not be mixed:
 *
 * <ul>
 *   <li>A solvable, unit-cost problem with a kernel or move classes is searched as a tree, on all cores, leaving out
 *       redundant move sequences (Taylor and Korf, 1993).
 *   <li>Any other is searched on one core with a bounded transposition table, which can prove it unsolvable. If the
 *       table fills and the problem could be searched as a tree, it carries on as one.
 * </ul>
 */
@AutoService(SearchEngine.class)
public final class IdaStarEngine implements SearchEngine {
    /** Creates the engine. */
    public IdaStarEngine() {}

    @Override
    public String name() {
        return "idastar";
    }

    @Override
    public String description() {
        return "Iterative-deepening A*, in little memory and on all cores.";
    }

    @Override
    public boolean isOptimal() {
        return true;
    }

    @Override
    public Outcome search(Problem problem, SearchContext context) {
        Guidance guidance = Guidance.among(problem.heuristics(), context.tables());
        Optional<TreeDeepening> tree = TreeDeepening.of(problem, guidance, context);
        if (tree.isPresent()) {
            Optional<Outcome> outcome = problem.solvability(problem.start()).isSolvable()
                    ? Optional.empty()
                    : TableDeepening.untilTableIsFull(problem, guidance.first(), context);
            outcome = outcome.or(tree.get()::search);
            if (outcome.isPresent()) {
                return outcome.get();
            }
        }
        return guidance.escalate(
                (heuristic, allowance) -> TableDeepening.within(allowance, problem, heuristic, context));
    }
}
