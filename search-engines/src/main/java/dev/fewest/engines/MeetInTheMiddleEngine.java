package dev.fewest.engines;

import com.google.auto.service.AutoService;
import dev.fewest.api.Estimator;
import dev.fewest.api.engine.SearchEngine;
import dev.fewest.api.kit.BestFirst;
import dev.fewest.api.kit.Priority;
import dev.fewest.api.kit.SearchTree;

/**
 * {@code mm}: MM (Holte, Felner, Sharon and Sturtevant, 2016), a bidirectional search that meets in the middle.
 *
 * <p>Each side orders states by max(g + h, 2g + e), where e is 1 with unit costs and otherwise 0, so neither expands a
 * state past half of a cheapest solution. It stops when its best path costs no more than the lower of the two sides'
 * priorities. The heuristic need not be consistent, and one with no estimate from the start is given zero.
 */
@AutoService(SearchEngine.class)
public final class MeetInTheMiddleEngine extends TwoEndedEngine {
    /** Creates the engine. */
    public MeetInTheMiddleEngine() {
        super("mm", "MM, an A* from both ends that meets in the middle.");
    }

    @Override
    long lowerBound(long forward, long backward) {
        return Math.min(forward, backward);
    }

    @Override
    BestFirst sideToExpand(BestFirst forward, BestFirst backward) {
        return forward.priority() <= backward.priority() ? forward : backward;
    }

    @Override
    Priority order(Meeting meeting, SearchTree tree, Estimator ahead, Estimator behind) {
        long cheapestMove = tree.space().problem().rules().unitCosts() ? 1 : 0;
        Priority halfway = Priority.of(
                tree.space(), ahead, (cost, estimate) -> Math.addExact(cost, Math.max(estimate, cost + cheapestMove)));
        return (codes, at, cost) -> {
            meeting.note(tree, codes, at, cost);
            return halfway.rank(codes, at, cost);
        };
    }
}
