package dev.fewest.host.forbid;

import dev.fewest.api.Moves;
import dev.fewest.api.Rules;
import dev.fewest.api.Shape;
import java.util.List;
import java.util.function.Predicate;

/** Rules less the moves that are forbidden. The others keep their ids and their names. */
record PermittedRules(Rules all, Predicate<String> forbidden) implements Rules {
    @Override
    public void moves(int[] state, Moves out) {
        all.moves(state, out);
        for (int index = out.size() - 1; index >= 0; index--) {
            if (forbidden.test(all.moveName(state, out.move(index)))) {
                out.remove(index);
            }
        }
    }

    @Override
    public Shape shape() {
        return all.shape();
    }

    @Override
    public String moveName(int[] state, int move) {
        return all.moveName(state, move);
    }

    @Override
    public List<String> readMoves(int[] start, List<String> typed) {
        return all.readMoves(start, typed);
    }

    @Override
    public String print(int[] state) {
        return all.print(state);
    }

    @Override
    public boolean unitCosts() {
        return all.unitCosts();
    }
}
