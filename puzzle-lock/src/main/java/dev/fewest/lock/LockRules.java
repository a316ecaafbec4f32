package dev.fewest.lock;

import dev.fewest.api.Moves;
import dev.fewest.api.Rules;
import dev.fewest.api.Shape;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A state is each wheel's digit, from the left. Move {@code 2w} turns wheel {@code w} up and {@code 2w + 1} turns it
 * down; with two digits they would be the same turn, so only the first exists. No move enters or leaves a deadend.
 */
record LockRules(Dial dial, Deadends deadends) implements Rules {
    boolean turnsBothWays() {
        return dial.digits() > 2;
    }

    int inverse(int move) {
        return turnsBothWays() ? move ^ 1 : move;
    }

    @Override
    public Shape shape() {
        return Shape.uniform(dial.wheels(), dial.digits());
    }

    @Override
    public void moves(int[] state, Moves out) {
        long hash = Deadends.hash(state);
        if (deadends.containsTurned(hash, state, 0, state[0])) {
            return;
        }
        for (int wheel = 0; wheel < state.length; wheel++) {
            int up = dial.up(state[wheel]);
            if (!deadends.containsTurned(hash, state, wheel, up)) {
                out.add(2 * wheel)[wheel] = up;
            }
            int down = dial.down(state[wheel]);
            if (turnsBothWays() && !deadends.containsTurned(hash, state, wheel, down)) {
                out.add(2 * wheel + 1)[wheel] = down;
            }
        }
    }

    @Override
    public String moveName(int[] state, int move) {
        return (move / 2 + 1) + (move % 2 == 0 ? "+" : "-");
    }

    @Override
    public List<String> readMoves(int[] start, List<String> typed) {
        return turnsBothWays()
                ? typed
                : typed.stream().map(move -> move.replace('-', '+')).toList();
    }

    @Override
    public String print(int[] state) {
        return dial.print(state);
    }

    // Written out for a quick start, as Dial's are.
    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof LockRules that && dial.equals(that.dial) && deadends.equals(that.deadends);
    }

    @Override
    public int hashCode() {
        return 31 * dial.hashCode() + deadends.hashCode();
    }
}
