package dev.fewest.host.forbid;

import dev.fewest.api.Moves;
import dev.fewest.api.Predecessors;
import dev.fewest.api.Rules;
import java.util.Arrays;

/** Predecessors have no move names, so each is kept only if a permitted move does lead from it to the state. */
final class PermittedPredecessors implements Predecessors {
    private final Predecessors all;

    @SuppressWarnings("ThreadLocalUsage") // The scratch space belongs to these rules.
    private final ThreadLocal<Moves> onward;

    PermittedPredecessors(Predecessors all, Rules permitted) {
        this.all = all;
        onward = ThreadLocal.withInitial(() -> new Moves(permitted));
    }

    @Override
    public void before(int[] state, Moves out) {
        all.before(state, out);
        Moves moves = onward.get();
        for (int index = out.size() - 1; index >= 0; index--) {
            int[] from = out.state(index);
            long cost = out.cost(index);
            // A state with two like moves to this one is listed twice, and may have lost just one of them.
            if (count(out, index, from, cost) >= count(moves.from(from), moves.size(), state, cost)) {
                out.remove(index);
            }
        }
    }

    private static int count(Moves moves, int end, int[] state, long cost) {
        int count = 0;
        for (int index = 0; index < end; index++) {
            count += moves.cost(index) == cost && Arrays.equals(moves.state(index), state) ? 1 : 0;
        }
        return count;
    }
}
