package dev.fewest.engines;

import com.google.auto.service.AutoService;
import dev.fewest.api.Codec;
import dev.fewest.api.Estimator;
import dev.fewest.api.Heuristic;
import dev.fewest.api.Problem;
import dev.fewest.api.engine.SearchEngine;
import dev.fewest.api.kit.BestFirst;
import dev.fewest.api.kit.Priority;
import dev.fewest.api.kit.SearchTree;
import dev.fewest.engines.internal.space.Estimates;
import java.util.Arrays;
import java.util.Optional;

/**
 * {@code bae}: BAE* (Sadhukhan, 2013), a bidirectional A*, for listable goals, predecessors and a consistent heuristic.
 *
 * <p>Each side orders states by 2g + h - h', where h estimates the way ahead and h' the way back: that is f, plus the
 * error that h' is known to make there. Consistency makes half the sum of the two sides' lowest priorities a lower
 * bound, and the search stops when its best path meets that. It builds no table towards the start: a heuristic with no
 * estimate from the start is given zero.
 */
@AutoService(SearchEngine.class)
public final class BaeEngine extends TwoEndedEngine {
    /** Creates the engine. */
    public BaeEngine() {
        super("bae", "BAE*, an A* from both ends, for consistent heuristics.");
    }

    @Override
    public Optional<String> objection(Problem problem) {
        // Unless the user names another, the host chooses only among those that are accepted.
        for (Heuristic named : problem.heuristics()) {
            if (!named.isConsistent()) {
                return Optional.of("bae needs a consistent heuristic, and " + named.name()
                        + " is not; choose another --heuristic (none will do) or --engine astar");
            }
        }
        return super.objection(problem);
    }

    @Override
    public boolean accepts(Heuristic heuristic) {
        return heuristic.isConsistent();
    }

    @Override
    long lowerBound(long forward, long backward) {
        long sum = Math.addExact(forward, backward);
        return sum / 2 + sum % 2;
    }

    @Override
    BestFirst sideToExpand(BestFirst forward, BestFirst backward) {
        return forward.openSize() <= backward.openSize() ? forward : backward;
    }

    @Override
    Priority order(Meeting meeting, SearchTree own, Estimator ahead, Estimator behind) {
        Codec codec = own.space().codec();
        int[] state = own.space().problem().start();
        return (codes, at, cost) -> {
            meeting.note(own, codes, at, cost);
            codec.decode(codes, at, state);
            long estimate = Estimates.of(ahead, state);
            if (estimate == Estimator.DEAD_END || estimate >= meeting.cost() - cost) {
                return Priority.NEVER;
            }
            long error = cost - Estimates.of(behind, state);
            if (error < 0) {
                throw new IllegalStateException("the heuristic overestimates at " + Arrays.toString(state));
            }
            return Math.addExact(cost + estimate, error);
        };
    }
}
