package dev.fewest.lock;

import dev.fewest.api.Excerpt;
import dev.fewest.api.InputException;
import org.jspecify.annotations.Nullable;

/** The wheels of a lock, and how its combinations are spelt: one character a wheel, 0 to 9 and then a to z. */
record Dial(int wheels, int digits) {
    static final int MAX_WHEELS = 64;
    static final int MAX_DIGITS = 36;

    int up(int digit) {
        return digit == digits - 1 ? 0 : digit + 1;
    }

    int down(int digit) {
        return digit == 0 ? digits - 1 : digit - 1;
    }

    /** The fewest turns between two combinations, deadends aside. */
    int turns(int[] from, int[] to) {
        int sum = 0;
        for (int wheel = 0; wheel < wheels; wheel++) {
            int apart = Math.abs(from[wheel] - to[wheel]);
            sum += Math.min(apart, digits - apart);
        }
        return sum;
    }

    /** Reads a combination; {@code role} is what an error calls it. */
    int[] read(String text, String role) {
        int[] combination = new int[text.length()];
        for (int wheel = 0; wheel < combination.length; wheel++) {
            combination[wheel] = Character.digit(text.charAt(wheel), digits);
            if (combination[wheel] < 0) {
                throw new InputException("the " + role + " " + Excerpt.quoted(text) + " holds '"
                        + Character.toString(text.codePointAt(wheel)) + "', but a wheel runs from 0 to "
                        + Character.forDigit(digits - 1, digits) + ": correct it, or see --digits");
            }
        }
        if (combination.length != wheels) {
            throw new InputException("the " + role + " " + Excerpt.quoted(text) + " has " + combination.length
                    + (combination.length == 1 ? " digit: " : " digits: ") + wheels
                    + (wheels == 1 ? " wheel" : " wheels") + " expected, "
                    + (combination.length < wheels ? "leading zeros may be lost, " : "") + "see --wheels");
        }
        return combination;
    }

    String print(int[] combination) {
        char[] text = new char[wheels];
        for (int wheel = 0; wheel < wheels; wheel++) {
            text[wheel] = Character.forDigit(combination[wheel], digits);
        }
        return new String(text);
    }

    // Written out, because a record's own versions bootstrap method handles, which slows every start.
    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Dial that && wheels == that.wheels && digits == that.digits;
    }

    @Override
    public int hashCode() {
        return wheels * MAX_DIGITS + digits;
    }
}
