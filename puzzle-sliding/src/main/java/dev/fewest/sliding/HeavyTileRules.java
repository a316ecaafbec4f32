package dev.fewest.sliding;

import dev.fewest.api.Moves;
import dev.fewest.api.Rules;
import dev.fewest.api.Shape;
import java.util.List;

/** The heavy tile puzzle: a move costs the number of the tile that slides. */
record HeavyTileRules(SlidingRules board) implements Rules {
    @Override
    public Shape shape() {
        return board.shape();
    }

    @Override
    public void moves(int[] state, Moves out) {
        board.moves(state, out, true);
    }

    @Override
    public String moveName(int[] state, int move) {
        return board.moveName(state, move);
    }

    @Override
    public List<String> readMoves(int[] start, List<String> typed) {
        return board.readMoves(start, typed);
    }

    @Override
    public String print(int[] state) {
        return board.print(state);
    }

    @Override
    public boolean unitCosts() {
        return false;
    }
}
