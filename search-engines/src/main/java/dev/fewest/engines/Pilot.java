package dev.fewest.engines;

import dev.fewest.api.Option;
import dev.fewest.api.Problem;
import dev.fewest.api.declared.DeclaredRules;
import dev.fewest.api.engine.Outcome;
import dev.fewest.api.engine.SearchContext;
import dev.fewest.api.engine.SearchEngine;
import dev.fewest.api.limit.SearchStopped;
import dev.fewest.api.limit.StopReason;
import dev.fewest.engines.internal.space.Guidance;
import dev.fewest.engines.internal.space.History;
import java.util.List;
import java.util.Optional;

/** The course that {@code auto} steers. It bears the name of the engine that it expects to use. */
record Pilot(SearchEngine expected, String why) implements SearchEngine {
    private static final BreadthFirstEngine BFS = new BreadthFirstEngine();
    private static final BidirectionalEngine BIBFS = new BidirectionalEngine();
    private static final AStarEngine ASTAR = new AStarEngine();
    private static final IdaStarEngine IDASTAR = new IdaStarEngine();

    /** How many states a search with no table may store before one is thought of. */
    private static final long EASY = 10_000;
    /** From this many searches with the same rules and goals on, a table pays even where the layers grow slowly. */
    private static final int BATCH = 4;

    static Pilot of(Problem problem) {
        boolean unitCosts = problem.rules().unitCosts();
        boolean guided = !problem.heuristics().isEmpty()
                || (problem.rules() instanceof DeclaredRules
                        && !problem.derivedHeuristics().isEmpty());
        if (!unitCosts) {
            return new Pilot(ASTAR, "the moves have costs");
        }
        if (!guided) {
            return BIBFS.objection(problem).isEmpty()
                    ? new Pilot(BIBFS, "there is no heuristic, and the goal can be searched from")
                    : new Pilot(BFS, "there is no heuristic, and the goal cannot be searched from");
        }
        return suitsTree(problem)
                ? new Pilot(IDASTAR, "a solution is sure, and redundant moves can be told without storing states")
                : new Pilot(ASTAR, "only stored states can show what is redundant, or that there is no solution");
    }

    private static boolean suitsTree(Problem problem) {
        boolean hasClasses =
                problem.moveClasses().isPresent() || problem.distinctPieces().isPresent();
        return hasClasses && problem.solvability(problem.start()).isSolvable();
    }

    @Override
    public String name() {
        return expected.name();
    }

    @Override
    public boolean isOptimal() {
        return true;
    }

    @Override
    public List<Option> options() {
        return expected.options();
    }

    @Override
    public Outcome search(Problem problem, SearchContext context) {
        context.explain(name() + ", as " + why);
        try {
            if (expected.equals(BFS)) {
                return BFS.search(problem, context);
            }
            if (expected.equals(BIBFS)) {
                return fromBothEnds(problem, context);
            }
            Guidance guidance = Guidance.ofAll(problem, context);
            if (expected.equals(IDASTAR)) {
                return IDASTAR.search(problem, guidance, context, () -> false).orElseThrow();
            }
            boolean derivedOnly = problem.heuristics().isEmpty() && problem.rules() instanceof DeclaredRules;
            return derivedOnly && History.of(problem, context).isBushy()
                    ? deepening(problem, guidance, context)
                    : storing(problem, guidance, context);
        } catch (SearchStopped stop) {
            throw stop.reason() == StopReason.CANCELLED
                    ? stop
                    : new SearchStopped(stop.reason(), stop.getMessage() + " (" + advice(problem) + ")");
        }
    }

    /** Plain rules, for which the table of the states near the goal is the only heuristic. */
    private static Outcome fromBothEnds(Problem problem, SearchContext context) {
        if (problem.derivedHeuristics().isEmpty()) {
            return BIBFS.search(problem, context);
        }
        History history = History.of(problem, context);
        if (history.hardSearches() < (history.isBushy() ? 1 : BATCH)) {
            Optional<Outcome> outcome = BIBFS.search(problem, context, stored -> {
                history.note(stored, stored > EASY);
                return history.isBushy() && stored > EASY;
            });
            if (outcome.isPresent()) {
                return outcome.get();
            }
        }
        Guidance guidance = Guidance.ofAll(problem, context);
        guidance.credit(history.takeStored());
        if (history.isBushy()) {
            return deepening(problem, guidance, context);
        }
        handOver(ASTAR, "searches with these rules and goals can share a table", context);
        return storing(problem, guidance, context);
    }

    private static Outcome deepening(Problem problem, Guidance guidance, SearchContext context) {
        handOver(IDASTAR, "the layers grow fast, so the last is better probed than stored", context);
        Optional<Outcome> outcome = IDASTAR.search(problem, guidance, context, guidance::hasStalled);
        if (outcome.isPresent()) {
            return outcome.get();
        }
        handOver(ASTAR, "the iterations have stopped growing, and only repeat each other", context);
        return storing(problem, guidance, context);
    }

    private static Outcome storing(Problem problem, Guidance guidance, SearchContext context) {
        try {
            return ASTAR.search(problem, guidance, context);
        } catch (SearchStopped stop) {
            if (stop.reason() != StopReason.MEMORY || !suitsTree(problem)) {
                throw stop;
            }
        }
        handOver(IDASTAR, "memory ran out", context);
        return IDASTAR.search(problem, guidance, context, () -> false).orElseThrow();
    }

    private static void handOver(SearchEngine engine, String why, SearchContext context) {
        context.handOver(engine);
        context.explain(engine.name() + ", as " + why);
    }

    private static String advice(Problem problem) {
        String ability;
        if (problem.rules() instanceof DeclaredRules || !problem.heuristics().isEmpty()) {
            ability = "";
        } else if (problem.predecessors().isEmpty()) {
            ability = "a heuristic or predecessors would help this puzzle, and ";
        } else if (problem.goals().isEmpty()) {
            ability = "a heuristic or listed goals would help this puzzle, and ";
        } else {
            ability = "a heuristic or declared rules would help this puzzle, and ";
        }
        return ability + "the engine anytime settles for a longer solution";
    }
}
