package dev.fewest.host;

import dev.fewest.api.Rules;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/** Moves from a problem's start, replayed through the plain rules. Immutable. */
public final class Solution {
    private final Rules rules;
    private final List<int[]> states;
    private final int[] moves;
    private final long cost;

    Solution(Rules rules, List<int[]> states, int[] moves, long cost) {
        this.rules = rules;
        this.states = states;
        this.moves = moves;
        this.cost = cost;
    }

    /** The total cost. */
    public long cost() {
        return cost;
    }

    /** The names of the moves. */
    public List<String> moves() {
        List<String> names = new ArrayList<>(moves.length);
        for (int step = 0; step < moves.length; step++) {
            names.add(rules.moveName(states.get(step), moves[step]));
        }
        return Collections.unmodifiableList(names);
    }

    /** The states in the puzzle's own spelling, from the start; one more than there are moves. */
    public List<String> path() {
        List<String> printed = new ArrayList<>(states.size());
        for (int[] state : states) {
            printed.add(rules.print(state));
        }
        return Collections.unmodifiableList(printed);
    }

    /** Copies of the states, from the start. */
    public List<int[]> states() {
        return states.stream().map(int[]::clone).toList();
    }
}
