package dev.fewest.lock;

import dev.fewest.api.Moves;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.random.RandomGenerator;
import java.util.stream.IntStream;

/** Locks that every engine can finish: trivial, open, obstructed, walled in, or with a dead start or target. */
final class RandomLocks {
    private static final int SMALL_SPACE = 20_000;
    private static final int KINDS = 32;
    private static final int MOST_DEADENDS = 40;

    private final RandomGenerator random;
    private final Dial dial;
    private final boolean small;

    RandomLocks(RandomGenerator random, Dial dial) {
        this.random = random;
        this.dial = dial;
        small = Math.pow(dial.digits(), dial.wheels()) <= SMALL_SPACE;
    }

    int[] target(int[] start) {
        if (random.nextInt(KINDS) < 2) {
            return walk(start, random.nextInt(2));
        }
        return small
                ? random.ints(dial.wheels(), 0, dial.digits()).toArray()
                : walk(start, 1 + random.nextInt(longestWalk()));
    }

    List<int[]> deadends(int[] start, int[] target) {
        List<int[]> deadends = new ArrayList<>();
        int kind = random.nextInt(KINDS);
        if (kind < 2) {
            deadends.add(kind == 0 ? start : target);
        } else if (kind < 4) {
            // Only the whole of a lock proves that its target is walled in.
            deadends.addAll(neighbours(kind == 2 && small ? target : start));
        } else if (kind < 8 && small) {
            deadends.addAll(neighbours(target));
            deadends.remove(random.nextInt(deadends.size()));
        } else if (kind >= 12) {
            for (int count = 1 + random.nextInt(small ? MOST_DEADENDS : dial.wheels()); count > 0; count--) {
                int[] obstacle = walk(random.nextBoolean() ? start : target, 1 + random.nextInt(3));
                if (!Arrays.equals(obstacle, start) && !Arrays.equals(obstacle, target)) {
                    deadends.add(obstacle);
                }
            }
        }
        return deadends;
    }

    /** The radius of a ball of roughly {@link #SMALL_SPACE} combinations. */
    private int longestWalk() {
        int length = 1;
        for (double ball = 2 * dial.wheels() + 1; ball < SMALL_SPACE / (double) dial.wheels(); length++) {
            ball *= 1 + 2.0 * dial.wheels() / (length + 1);
        }
        return length;
    }

    private int[] walk(int[] from, int length) {
        int[] state = from.clone();
        for (int step = 0; step < length; step++) {
            int wheel = random.nextInt(state.length);
            state[wheel] = random.nextBoolean() ? dial.up(state[wheel]) : dial.down(state[wheel]);
        }
        return state;
    }

    private List<int[]> neighbours(int[] state) {
        Moves moves = new Moves(new LockRules(dial, new Deadends(List.of()))).from(state);
        return IntStream.range(0, moves.size()).mapToObj(moves::state).toList();
    }
}
