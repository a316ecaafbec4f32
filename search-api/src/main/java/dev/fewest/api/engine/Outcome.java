package dev.fewest.api.engine;

import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** How a search ended. The host replays a solution through the plain rules, and takes its cost from the replay. */
public final class Outcome {
    /** The ways to end. */
    public enum Kind {
        /** A solution was found. */
        SOLVED,
        /** It is proven that there is none. */
        UNSOLVABLE,
        /** The search ended without an answer. */
        STOPPED
    }

    private final Kind kind;
    private final int @Nullable [] moves;
    private final @Nullable List<int[]> path;
    private final String reason;
    private final long lowerBound;

    private Outcome(Kind kind, int @Nullable [] moves, @Nullable List<int[]> path, String reason, long lowerBound) {
        this.kind = kind;
        this.moves = moves;
        this.path = path;
        this.reason = reason;
        this.lowerBound = lowerBound;
    }

    /** Solved by these move ids, from the start. */
    public static Outcome solved(int... moves) {
        return new Outcome(Kind.SOLVED, moves.clone(), null, "", 0);
    }

    /** Solved along these states, from the start to a goal, by the cheapest move between each two. */
    public static Outcome solvedAlong(List<int[]> path) {
        return new Outcome(Kind.SOLVED, null, List.copyOf(path), "", 0);
    }

    /** Proven unsolvable, for the given reason. A limit proves nothing. */
    public static Outcome unsolvable(String reason) {
        return new Outcome(Kind.UNSOLVABLE, null, null, reason, 0);
    }

    /** Given up for a reason of the engine's own, having proven that no solution costs less than the bound. */
    public static Outcome stopped(String reason, long lowerBound) {
        return new Outcome(Kind.STOPPED, null, null, reason, lowerBound);
    }

    /** How the search ended. */
    public Kind kind() {
        return kind;
    }

    /** The solution, if it was given as move ids. */
    public Optional<int[]> moves() {
        return Optional.ofNullable(moves).map(int[]::clone);
    }

    /** The solution, if it was given as states. */
    public Optional<List<int[]>> path() {
        return Optional.ofNullable(path);
    }

    /** Why there is no solution here; empty if there is one. */
    public String reason() {
        return reason;
    }

    /** The bound that a stopped search proved; otherwise 0. */
    public long lowerBound() {
        return lowerBound;
    }
}
