package dev.fewest.api.engine;

import java.util.List;
import java.util.Optional;

/**
 * How a search ended. The host replays a solution through the plain rules, and takes its cost from the replay.
 *
 * @param moves the solution, if it was given as move ids
 * @param path the solution, if it was given as states
 * @param reason why there is no solution here; empty if there is one
 * @param lowerBound the bound that a stopped search proved; otherwise 0
 */
public record Outcome(Kind kind, Optional<int[]> moves, Optional<List<int[]>> path, String reason, long lowerBound) {
    /** The ways to end. */
    public enum Kind {
        /** A solution was found. */
        SOLVED,
        /** It is proven that there is none. */
        UNSOLVABLE,
        /** The search ended without an answer. */
        STOPPED
    }

    /** Solved by these move ids, from the start. */
    public static Outcome solved(int... moves) {
        return new Outcome(Kind.SOLVED, Optional.of(moves.clone()), Optional.empty(), "", 0);
    }

    /** Solved along these states, from the start to a goal, by the cheapest move between each two. */
    public static Outcome solvedAlong(List<int[]> path) {
        return new Outcome(Kind.SOLVED, Optional.empty(), Optional.of(List.copyOf(path)), "", 0);
    }

    /** Proven unsolvable, for the given reason. A limit proves nothing. */
    public static Outcome unsolvable(String reason) {
        return new Outcome(Kind.UNSOLVABLE, Optional.empty(), Optional.empty(), reason, 0);
    }

    /** Given up for a reason of the engine's own, having proven that no solution costs less than the bound. */
    public static Outcome stopped(String reason, long lowerBound) {
        return new Outcome(Kind.STOPPED, Optional.empty(), Optional.empty(), reason, lowerBound);
    }
}
