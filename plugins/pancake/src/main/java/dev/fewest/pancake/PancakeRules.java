package dev.fewest.pancake;

import dev.fewest.api.Moves;
import dev.fewest.api.Rules;
import dev.fewest.api.Shape;
import java.util.Arrays;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * A state lists the pancakes from the top, the smallest as 0. Move {@code m} flips the top {@code m + 2}.
 *
 * @param smallest what the user calls the smallest pancake
 */
record PancakeRules(int height, int smallest) implements Rules {
    static int flipped(int move) {
        return move + 2;
    }

    static void flip(int[] stack, int count) {
        for (int top = 0, bottom = count - 1; top < bottom; top++, bottom--) {
            int pancake = stack[top];
            stack[top] = stack[bottom];
            stack[bottom] = pancake;
        }
    }

    int[] sorted() {
        return IntStream.range(0, height).toArray();
    }

    @Override
    public Shape shape() {
        return Shape.permutation(height);
    }

    @Override
    public void moves(int[] state, Moves out) {
        for (int move = 0; flipped(move) <= height; move++) {
            flip(out.add(move), flipped(move));
        }
    }

    @Override
    public String moveName(int[] state, int move) {
        return Integer.toString(flipped(move));
    }

    @Override
    public String print(int[] state) {
        return Arrays.stream(state)
                .mapToObj(pancake -> Integer.toString(pancake + smallest))
                .collect(Collectors.joining(" "));
    }
}
