package dev.fewest.tables.internal.subgroup;

import dev.fewest.api.engine.SearchContext;
import dev.fewest.api.kit.Ledger;
import dev.fewest.tables.internal.group.StabiliserChain;
import java.util.List;
import java.util.Locale;
import java.util.function.Consumer;

/**
 * One run of the engine. Short words give the first solution. Then, at each level of effort, the planner looks at
 * more subgroups, and a search follows the chain that seems best for that effort.
 */
final class ChainSearch {
    private static final int MOST_FAILURES = 3;
    private static final int MOST_SPELT = 64;

    /** One phase is tried this far past its reach, as a logarithm of states. */
    private static final double ONE_PHASE_MARGIN = 4;

    private final GroupProblem problem;
    private final Generators generators;
    private final SearchContext context;
    private final Consumer<int[]> offer;
    private final ShortWords words;

    /** Empty until there is a solution. */
    private int[] best = {};

    /** Whether phases have ever led all the way. */
    private boolean chained;

    /** Every other level solves the inverse position, where it can, so as not to go over the same ground. */
    private boolean inverted;

    private boolean exhausted;

    /** It hands each better solution to {@code offer}, as the ids of its moves. */
    ChainSearch(GroupProblem problem, Consumer<int[]> offer, SearchContext context) {
        this.offer = offer;
        this.problem = problem;
        this.context = context;
        generators = problem.generators;
        words = new ShortWords(problem, context);
    }

    /** The ids of the moves that it offered last. The problem must have a start that is no goal. */
    int[] run(StabiliserChain group) {
        while (best.length == 0) {
            words.improve(true);
            spell(problem.starts(1, inverted));
        }
        context.explain("subgroups, with short words: cost " + generators.cost(best));
        ChainPlanner planner = new ChainPlanner(problem, group, context);
        double logStates = planner.whole().logIndex(planner.trivial());
        for (int level = 0; level <= Effort.MOST_LEVEL && !exhausted; level++) {
            Effort effort = new Effort(level);
            if (effort.bytes(problem.points(), generators.moves()) > context.availableMemory() / 2) {
                break;
            }
            context.progress("phases, with beams of width " + effort.width(), -1);
            inverted = level % 2 == 1 && problem.isInvertible();
            // Where the group is small, or the solution in hand is short, one phase is best.
            double logNearer = bound() / generators.meanCost() * planner.whole().logBranching;
            boolean direct = Math.min(logStates, logNearer) < effort.logReach() + ONE_PHASE_MARGIN;
            if (!direct) {
                planner.explore(effort);
            }
            try (Ledger handed = new Ledger(context)) {
                handed.reserve(effort.handed() * (1024 + 4L * problem.points()));
                spell(descend(planner, effort, direct));
            }
            for (int batch = 0;
                    !chained && !exhausted && bound() == generators.cost(best) && batch < 4 << level;
                    batch++) {
                words.improve(false);
                spell(problem.starts(MOST_SPELT, inverted));
            }
            exhausted |= Math.log(effort.width()) > logStates;
        }
        return generators.ids(best);
    }

    private long bound() {
        return Math.min(context.upperBound(), generators.cost(best));
    }

    /** Searches phase by phase, and returns how far that got. Where one fails, the planner finds another way on. */
    private List<Prefix> descend(ChainPlanner planner, Effort effort, boolean direct) {
        Subgroup group = planner.whole();
        List<Prefix> positions = problem.starts(effort.handed(), inverted);
        StringBuilder story = new StringBuilder("subgroups, width " + effort.width() + ": all moves");
        for (int failures = 0; group.moves.length > 0 && failures < MOST_FAILURES; ) {
            Subgroup lower = direct ? planner.trivial() : planner.next(group, effort);
            try (Ledger ledger = new Ledger(context)) {
                Phase phase = new Phase(problem, group, lower, effort, ledger, context);
                PhaseBeam beam = new PhaseBeam(phase, generators, effort, ledger, context);
                List<Prefix> arrivals = beam.run(positions, bound());
                exhausted |= group == planner.whole() && phase.isLast && beam.isComplete();
                Step step = planner.step(group, lower);
                long before = positions.get(0).cost();
                story.append(String.format(
                        Locale.ROOT,
                        " > %d moves (10^%.1f cosets, ",
                        lower.moves.length,
                        group.logIndex(lower) / Math.log(10)));
                if (arrivals.isEmpty()) {
                    double most = beam.wasBounded() ? bound() - before : Double.POSITIVE_INFINITY;
                    step.tookAtLeast(most / generators.meanCost(), effort);
                    failures += beam.wasBounded() || direct ? MOST_FAILURES : 1;
                    story.append("no way found)");
                } else {
                    step.took((arrivals.get(0).cost() - before) / generators.meanCost(), effort);
                    positions = List.copyOf(arrivals);
                    group = lower;
                    failures = 0;
                    chained |= phase.isLast;
                    story.append(arrivals.size() + " ways from cost "
                            + arrivals.get(0).cost() + ")");
                }
            }
        }
        context.explain(story.toString());
        return positions;
    }

    /** Finishes positions with short words, where any pieces are left, and offers each better solution. */
    private void spell(List<Prefix> positions) {
        for (Prefix position : positions.subList(0, Math.min(positions.size(), MOST_SPELT))) {
            context.checkpoint();
            int[] ending = words.spell(position.rest());
            int[] moves = ending == null ? null : generators.join(position.moves(), ending);
            if (moves != null && (best.length == 0 || generators.cost(moves) < generators.cost(best))) {
                // The host keeps each state along a solution, and the first one can be very long.
                context.reserve(best.length == 0 ? moves.length * (32 + 4L * problem.base.length) : 0);
                best = inverted ? generators.inverse(moves) : moves;
                offer.accept(generators.ids(best));
            }
        }
    }
}
