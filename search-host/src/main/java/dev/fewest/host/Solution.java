package dev.fewest.host;

import dev.fewest.host.internal.run.Replay;
import java.util.List;

/** Moves from a problem's start, replayed through the plain rules. Immutable. */
public final class Solution {
    private final Replay replay;

    Solution(Replay replay) {
        this.replay = replay;
    }

    /** The total cost. */
    public long cost() {
        return replay.cost();
    }

    /** The names of the moves. */
    public List<String> moves() {
        return replay.moveNames();
    }

    /** The states in the puzzle's own spelling, from the start; one more than there are moves. */
    public List<String> path() {
        return replay.printedStates();
    }

    /** Copies of the states, from the start. */
    public List<int[]> states() {
        return replay.states().stream().map(int[]::clone).toList();
    }
}
