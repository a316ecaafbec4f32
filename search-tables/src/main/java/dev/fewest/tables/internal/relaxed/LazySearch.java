package dev.fewest.tables.internal.relaxed;

import dev.fewest.api.Codec;
import dev.fewest.api.Estimator;
import dev.fewest.api.Problem;
import dev.fewest.api.declared.DeclaredRules;
import dev.fewest.api.declared.Move;
import dev.fewest.api.engine.Meter;
import dev.fewest.api.engine.Outcome;
import dev.fewest.api.engine.SearchContext;
import dev.fewest.api.kit.Ledger;
import dev.fewest.api.kit.OpenList;
import dev.fewest.tables.internal.derive.MoveIndex;
import dev.fewest.tables.internal.derive.RuleAnalysis;
import dev.fewest.tables.internal.task.Nodes;
import java.util.List;
import java.util.Optional;
import java.util.function.LongBinaryOperator;

/**
 * A best-first search that plans from a state only when it is taken, and ranks its moves by that plan. The moves of the
 * plan also wait in a second list, which gets extra turns after progress (Richter and Helmert, 2009). For one thread.
 */
final class LazySearch implements AutoCloseable {
    private static final int TURNS_FOR_PROGRESS = 1000;
    /** Ties go to the shallower state, down to this depth; an open list has buckets for no more. */
    private static final int DEEPEST_TIE = 255;

    // An entry of an open list.
    private static final int LINK = 0;
    private static final int COST = 1;

    private final Problem problem;
    private final MoveIndex index;
    private final List<Move> moves;
    private final RelaxedPlan plan;
    private final LongBinaryOperator priority;
    private final SearchContext context;
    private final Codec codec;
    private final Ledger ledger;
    private final Nodes nodes;
    private final OpenList all;
    private final OpenList preferred;
    private final int[] legal;
    private final long[] entry = {Nodes.ROOT, 0};
    private long preferredTurns;
    private long nearest = Long.MAX_VALUE;
    private long expanded;
    private boolean exhausted;

    /** The priority is a formula of the cost so far and the plan's. */
    LazySearch(Problem problem, RelaxedPlan plan, LongBinaryOperator priority, SearchContext context) {
        this.problem = problem;
        this.plan = plan;
        this.priority = priority;
        this.context = context;
        DeclaredRules rules = problem.declaredRules().orElseThrow();
        index = RuleAnalysis.of(rules).index();
        moves = rules.declaredMoves();
        codec = context.codec();
        ledger = new Ledger(context);
        nodes = new Nodes(ledger, codec.words());
        all = new OpenList(ledger, entry.length);
        preferred = new OpenList(ledger, entry.length);
        legal = new int[moves.size()];
    }

    /**
     * Looks for a solution that costs less than the bound, with at most so many expansions. With no bound, a state is
     * expanded once; with one, again whenever it is reached more cheaply.
     */
    Optional<Outcome> below(long bound, long mostExpanded) {
        Meter meter = context.meter();
        int[] state = problem.start();
        long[] code = new long[codec.words()];
        while (expanded < mostExpanded) {
            context.checkpoint();
            codec.encode(state, code, 0);
            if (entry[COST] < bound && nodes.improves(code, 0, bound == Long.MAX_VALUE ? 0 : entry[COST])) {
                long node = nodes.add(entry[LINK], code, 0);
                if (problem.isGoal(state)) {
                    return Optional.of(nodes.solution(node));
                }
                meter.expand();
                expanded++;
                meter.generated(expand(node, state));
            }
            if (all.isEmpty()) {
                exhausted = true;
                break;
            }
            boolean prefers = preferredTurns >= 0 && !preferred.isEmpty();
            preferredTurns += prefers ? -1 : 1;
            (prefers ? preferred : all).pop(entry);
            nodes.read(Nodes.parentOf(entry[LINK]), code);
            codec.decode(code, 0, state);
            state = moves.get(Nodes.moveOf(entry[LINK])).after(state);
        }
        return Optional.empty();
    }

    /** Whether it has proven that there is no solution below the bound. */
    boolean isExhausted() {
        return exhausted;
    }

    private int expand(long node, int[] state) {
        long estimate = plan.from(state);
        if (estimate == Estimator.DEAD_END) {
            return 0;
        }
        if (estimate < nearest) {
            nearest = estimate;
            preferredTurns += TURNS_FOR_PROGRESS;
        }
        long before = entry[COST];
        int count = index.legal(state, legal);
        for (int at = count - 1; at >= 0; at--) {
            entry[LINK] = Nodes.link(node, legal[at]);
            entry[COST] = Math.addExact(before, moves.get(legal[at]).cost());
            long rank = priority.applyAsLong(entry[COST], estimate);
            long tie = Math.max(0, DEEPEST_TIE - entry[COST]);
            all.push(rank, tie, entry, 0);
            if (plan.uses(legal[at])) {
                preferred.push(rank, tie, entry, 0);
            }
        }
        return count;
    }

    @Override
    public void close() {
        ledger.close();
    }
}
