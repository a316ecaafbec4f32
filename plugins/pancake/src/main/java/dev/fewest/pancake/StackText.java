package dev.fewest.pancake;

import dev.fewest.api.InputException;
import dev.fewest.api.Source;
import java.util.Arrays;
import java.util.BitSet;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The spelling of a stack: {@code 3 1 2}, {@code [3,1,2]} or LeetCode's {@code arr = [3,1,2]}. */
final class StackText {
    static final int MAX_HEIGHT = 256;

    /** Brackets only go round the whole stack: inside it they would be cycles, or several stacks. */
    private static final Pattern STACK = Pattern.compile(
            "[\\s\\h]*+(?:input\\h*+:\\h*+)?(?:(?:arr|a|stack|pancakes)\\h*+=)?[\\s\\h\\[(]*+([^\\[\\]()]*+)[\\s\\h\\]),]*+",
            Pattern.CASE_INSENSITIVE);

    private StackText() {}

    /** The pancakes as the user numbers them, from the top. */
    static int[] read(String text) {
        int[] sizes = numbers(text, MAX_HEIGHT);
        if (sizes.length == 0 || sizes.length > MAX_HEIGHT) {
            throw new InputException("a stack has 1 to " + MAX_HEIGHT + " pancakes, not " + sizes.length
                    + ": list them from the top, such as \"3 1 2\"");
        }
        if (missing(sizes) >= 0) {
            throw new InputException("pancake " + missing(sizes) + " is missing: a stack of " + sizes.length
                    + " holds each of " + smallest(sizes) + " to " + (sizes.length - 1 + smallest(sizes)) + " once");
        }
        return sizes;
    }

    /** The numbers, whether or not they are a stack. */
    static int[] numbers(String text, int max) {
        Matcher stack = STACK.matcher(text);
        if (!stack.matches() || openBrackets(text) != 0) {
            throw new InputException(
                    "brackets can only enclose the whole stack, as in [3,1,2]: write one stack, from the top");
        }
        return Source.of(stack.group(1)).numbers(0, max);
    }

    private static int openBrackets(String text) {
        return text.chars()
                .map(letter -> letter == '[' || letter == '(' ? 1 : letter == ']' || letter == ')' ? -1 : 0)
                .sum();
    }

    /** What the user calls the smallest pancake. */
    static int smallest(int[] sizes) {
        return Arrays.stream(sizes).anyMatch(size -> size == 0) ? 0 : 1;
    }

    /** The smallest pancake that a stack of this height should hold and does not, or -1. */
    static int missing(int[] sizes) {
        BitSet present = new BitSet();
        Arrays.stream(sizes).filter(size -> size <= sizes.length).forEach(present::set);
        int missing = present.nextClearBit(smallest(sizes));
        return missing < smallest(sizes) + sizes.length ? missing : -1;
    }
}
